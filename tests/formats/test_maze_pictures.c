#include "support/imports.h"

#include <cairo.h>

#include "dungeon/generate/generate.h"
#include "formats/format.h"
#include "image/image.h"
#include "support/maze_picture.h"

#define BLACK 0x000000FFU
#define WHITE 0xFFFFFFFFU

static bool chance(Random *random, int one_in)
{
    return random_below(random, one_in) == 0;
}

static MazeStyle random_style(Random *random)
{
    static const guint32 SCHEMES[][2] = {
        {BLACK, WHITE},           {BLACK, WHITE},      {WHITE, BLACK}, {0x503020FF, 0xF4E8C8FF},
        {0xE0E0D0FF, 0x202838FF}, {0x707070FF, WHITE}, {BLACK, 0},     {WHITE, 0}};
    const guint32 *scheme = SCHEMES[random_below(random, G_N_ELEMENTS(SCHEMES))];
    bool thin = chance(random, 2);
    bool fractional = chance(random, 2);
    MazeStyle style = {
        .ink = scheme[0], .paper = scheme[1], .smooth = fractional && !chance(random, 3)};
    style.pitch =
        thin ? 8 + random_below(random, 20) : 2 + 2 * fractional + random_below(random, 12);
    style.wall = thin ? 1 + random_below(random, (int)style.pitch / 4) : 0;
    style.margin = chance(random, 3) ? 0 : random_below(random, 30);
    if (fractional) {
        style.pitch += random_unit(random);
        style.wall += thin ? random_unit(random) : 0;
        style.margin += random_unit(random);
    }
    bool roomy = style.pitch >= 8;
    style.jpeg_quality =
        style.paper && roomy && chance(random, 3) ? 50 + random_below(random, 45) : 0;
    style.caption = roomy && chance(random, 4);
    style.solution = roomy && chance(random, 4);
    style.marks = roomy && chance(random, 4);
    return style;
}

static bool has_wall(const Level *level, bool thin, Point at)
{
    Point cell = {MIN(at.x >> thin, level->width - 1), MIN(at.y >> thin, level->height - 1)};
    if (!thin || (at.x % 2 && at.y % 2)) {
        return level_cell(level, cell).floor == FLOOR_ROCK;
    }
    Direction side =
        at.y % 2 ? (at.x > 2 * cell.x ? EAST : WEST) : (at.y > 2 * cell.y ? SOUTH : NORTH);
    return (at.x + at.y) % 2 == 0 || cell_side(level_cell(level, cell), side) == SIDE_WALL;
}

static Point cell_of(const Level *level, bool thin, Point at)
{
    return (Point){MIN(at.x >> thin, level->width - 1), MIN(at.y >> thin, level->height - 1)};
}

// NULL if the level is the maze.
static const char *difference(const Level *level, RandomMaze maze, bool thin)
{
    if (level->width != maze.walls->width >> thin || level->height != maze.walls->height >> thin) {
        return "the size";
    }
    for (Point at = {0, 0}; at.y < maze.walls->height; at.y++) {
        for (at.x = 0; at.x < maze.walls->width; at.x++) {
            if (has_wall(level, thin, at) != plane_at(maze.walls, at.x, at.y)) {
                return "a wall";
            }
        }
    }
    bool ends_match = point_equal(level->start, cell_of(level, thin, maze.start)) &&
                      level_cell(level, cell_of(level, thin, maze.exit)).floor == FLOOR_EXIT;
    return ends_match ? NULL : "the start or exit";
}

// The plan to choose by, and the --walls for its ticks, are both the level that was guessed.
static void assert_choices_show(const char *path, const Level *guessed, bool thin)
{
    g_autoptr(WallChoices) choices = format_list_walls(path, (LoadOptions){0}, NULL);
    g_autofree char *ticked = wall_choices_value(choices);
    g_autoptr(Dungeon) dungeon = import_file(path, ticked);
    const Level *named = dungeon_level(dungeon, 0);
    assert_true(named->width == guessed->width && named->height == guessed->height);
    assert_true(point_equal(named->start, guessed->start));
    assert_int_equal(choices->width, (guessed->width << thin) + thin);
    assert_int_equal(choices->height, (guessed->height << thin) + thin);
    const guint16 *shown = choices->layers->pdata[0];
    for (Point at = {0, 0}; at.y < choices->height; at.y++) {
        for (at.x = 0; at.x < choices->width; at.x++) {
            bool is_wall = has_wall(guessed, thin, at);
            assert_int_equal(has_wall(named, thin, at), is_wall);
            assert_int_equal(wall_option(choices, *shown++ - 1U)->is_wall, is_wall);
        }
    }
}

static void mazes_drawn_in_any_style_read_back(void **state)
{
    (void)state;
    const char *path = scratch_path("maze");
    for (uint64_t seed = 0; seed < 400; seed++) {
        Random random = {seed};
        MazeStyle style = random_style(&random);
        int width = 5 + random_below(&random, 14);
        RandomMaze maze = random_maze(&random, width, 5 + random_below(&random, 14), style.marks);
        maze_picture_save(maze, style, path);
        g_autoptr(GError) error = NULL;
        g_autoptr(Dungeon) dungeon = format_load(path, (LoadOptions){0}, &error);
        const char *fault =
            dungeon ? difference(dungeon_level(dungeon, 0), maze, style.wall > 0) : error->message;
        if (fault) {
            fail_msg("seed %d: %s", (int)seed, fault);
        }
        if (dungeon && seed % 4 == 0) {
            assert_choices_show(path, dungeon_level(dungeon, 0), style.wall > 0);
        }
        g_free(maze.walls);
    }
}

static void a_drawing_with_no_grid_is_refused(void **state)
{
    (void)state;
    const char *path = scratch_path("rings.png");
    for (int i = 0; i < 8; i++) {
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 300, 300);
        cairo_t *cairo = cairo_create(surface);
        cairo_set_antialias(cairo, i % 2 ? CAIRO_ANTIALIAS_GOOD : CAIRO_ANTIALIAS_NONE);
        cairo_set_source_rgb(cairo, 1, 1, 1);
        cairo_paint(cairo);
        cairo_set_source_rgb(cairo, 0, 0, 0);
        cairo_set_line_width(cairo, 1 << i / 2);
        for (int radius = 20; radius < 150; radius += 18) {
            cairo_arc(cairo, 150, 150, radius, radius, radius + 5.8);
            cairo_stroke(cairo);
        }
        cairo_surface_write_to_png(surface, path);
        cairo_destroy(cairo);
        cairo_surface_destroy(surface);
        g_autoptr(GError) error = NULL;
        assert_null(format_load(path, (LoadOptions){0}, &error));
        assert_contains(error->message, "no grid found");
        assert_contains(error->message, "Universal VTT");
    }
}

static void a_tilted_maze_is_refused(void **state)
{
    (void)state;
    const char *path = scratch_path("tilted.png");
    RandomMaze maze = random_maze(&(Random){3}, 16, 16, true);
    for (int wall = 1; wall <= 4; wall++) {
        maze_picture_save(maze, (MazeStyle){14, wall, 30, BLACK, WHITE, .tilt = 0.06}, path);
        g_autoptr(GError) error = NULL;
        assert_null(format_load(path, (LoadOptions){0}, &error));
        assert_contains(error->message, "no grid found");
    }
    g_free(maze.walls);
}

// Rows end with |. A pixel is # for black, - for grey, and . for white.
static const char *save_pixels(const char *rows)
{
    int width = (int)strcspn(rows, "|");
    g_autoptr(Image) image = image_new(width, (int)strlen(rows) / (width + 1));
    for (uint8_t *pixel = image->pixels; *rows; rows++) {
        if (*rows != '|') {
            memset(pixel, *rows == '#' ? 0 : *rows == '-' ? 205 : 255, 3);
            pixel[3] = 255;
            pixel += 4;
        }
    }
    assert_true(image_write_png(image, scratch_path("pixels.png"), NULL));
    return scratch_path("pixels.png");
}

static void one_pixel_maps_have_margins_and_gaps_too(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {".......|.#####.|.#...#.|.#####.|.......|", "#####|#...#|#####|"},
        {"-------|--####-|-#...#-|-####--|-------|", "#######|#######|##...##|#######|#######|"},
        {"#####|...##|##...|#####|", "#####|...##|##..E|#####|"},
        // Neither a corridor round a pillar nor a light wall round sealed rooms is a margin.
        {"#####|#...#|#.#.#|#...#|#####|", "#####|#...#|#.#.#|#...#|#####|"},
        {".......|.#####.|.#.#.#.|.#####.|.......|", "#######|#.....#|#.#.#.#|#.....#|#######|"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Dungeon) dungeon = import_file(save_pixels(cases[i][0]), NULL);
        assert_string_equal(import_sketch(dungeon, 0), cases[i][1]);
        assert_choices_show(scratch_path("pixels.png"), dungeon_level(dungeon, 0), false);
    }
    g_autoptr(Dungeon) whole = import_file(save_pixels(cases[0][0]), "#FFFFFF");
    assert_int_equal(dungeon_level(whole, 0)->width, 7);
}

static void a_large_field_of_obstacles_needs_no_outer_wall(void **state)
{
    (void)state;
    Random random = {1};
    g_autoptr(GString) rows = g_string_new(NULL);
    size_t floor = 0;
    for (int y = 0; y < 150; y++) {
        for (int x = 0; x < 200; x++) {
            bool is_wall = chance(&random, 10);
            g_string_append_c(rows, is_wall ? '#' : '.');
            floor += !is_wall;
        }
        g_string_append_c(rows, '|');
    }
    const char *path = save_pixels(rows->str);
    g_autoptr(Dungeon) dungeon = import_file(path, NULL);
    assert_int_equal(dungeon_level(dungeon, 0)->counts.floor_cells, floor);
    assert_choices_show(path, dungeon_level(dungeon, 0), false);
}

static void generated_dungeons_keep_one_pixel_for_each_cell(void **state)
{
    (void)state;
    const char *path = scratch_path("pixels.png");
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = {seed};
        g_autoptr(Dungeon) original =
            generate_dungeon((GenerateKind)(seed % 3), 15 + random_below(&random, 200),
                             15 + random_below(&random, 60), seed, NULL);
        const Level *drawn = dungeon_level(original, 0);
        g_autoptr(Image) image = image_new(drawn->width, drawn->height);
        for (size_t i = 0; i < level_cell_count(drawn); i++) {
            memset(&image->pixels[4 * i],
                   (drawn->cells[i].floor == FLOOR_ROCK) == seed % 2 ? 0 : 255, 3);
            image->pixels[4 * i + 3] = 255;
        }
        assert_true(image_write_png(image, path, NULL));
        g_autoptr(Dungeon) dungeon = import_file(path, NULL);
        const Level *level = dungeon_level(dungeon, 0);
        assert_true(level->width == drawn->width && level->height == drawn->height);
        assert_int_equal(level->counts.floor_cells, drawn->counts.floor_cells);
    }
}

static void the_listed_colours_and_the_format_settle_the_reading(void **state)
{
    (void)state;
    const char *path = scratch_path("maze");
    RandomMaze maze = random_maze(&(Random){1}, 9, 7, true);
    MazeStyle style = {20, 3, 5, BLACK, WHITE, .marks = true, .jpeg_quality = 80};
    maze_picture_save(maze, style, path);
    g_autoptr(WallChoices) choices = format_list_walls(path, (LoadOptions){0}, NULL);
    assert_in_range(choices->options->len, 4, 8);
    g_autofree char *ticked = wall_choices_value(choices);
    const char *const values[] = {ticked, "#000000"};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        g_autoptr(Dungeon) dungeon = import_file(path, values[i]);
        assert_null(difference(dungeon_level(dungeon, 0), maze, true));
    }

    style.jpeg_quality = 0;
    maze_picture_save(maze, style, path);
    g_autoptr(Dungeon) png = format_load(path, (LoadOptions){.format = "png"}, NULL);
    assert_null(difference(dungeon_level(png, 0), maze, true));
    g_autoptr(Dungeon) pixels = format_load(path, (LoadOptions){.format = "pixels"}, NULL);
    assert_int_equal(dungeon_level(pixels, 0)->width, 9 * 20 + 3);
    g_free(maze.walls);
}

static void a_guess_that_leaves_most_cells_sealed_is_a_question(void **state)
{
    (void)state;
    const char *path = scratch_path("maze");
    RandomMaze maze = random_maze(&(Random){2}, 12, 12, true);
    for (int y = 4; y < maze.walls->height; y += 4) {
        memset(&maze.walls->values[plane_index(maze.walls, 0, y)], 1, (size_t)maze.walls->width);
    }
    maze_picture_save(maze, (MazeStyle){12, 2, .ink = BLACK, .paper = WHITE}, path);
    g_autoptr(GError) error = NULL;
    assert_null(format_load(path, (LoadOptions){0}, &error));
    assert_int_equal(error->code, ERROR_WALLS);
    assert_contains(error->message, "\"#000000\"");
    g_autoptr(Dungeon) dungeon = import_file(path, "#000000");
    assert_int_equal(dungeon_level(dungeon, 0)->width, 12);
    g_free(maze.walls);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mazes_drawn_in_any_style_read_back),
        cmocka_unit_test(a_drawing_with_no_grid_is_refused),
        cmocka_unit_test(a_tilted_maze_is_refused),
        cmocka_unit_test(one_pixel_maps_have_margins_and_gaps_too),
        cmocka_unit_test(a_large_field_of_obstacles_needs_no_outer_wall),
        cmocka_unit_test(generated_dungeons_keep_one_pixel_for_each_cell),
        cmocka_unit_test(the_listed_colours_and_the_format_settle_the_reading),
        cmocka_unit_test(a_guess_that_leaves_most_cells_sealed_is_a_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
