// A level's picture as its plan. Pairs of pictures that differ only where the walker has not been
// must give the same pixels and the same files.
#include "image/png_encode.h"
#include "image/pyramid.h"
#include "support/random_drawing.h"
#include "ui/plan/known_floor.h"
#include "ui/plan/plan.h"
#include "ui/print/sheet.h"
#include "ui/ui_testing.h"

// The walker is west of a slanting wall, x = 2.2 + 0.4 y.
#define ROOMS "dungeon 2\nlevel: A\n@.....\n......\n......\n......\nwall: 2.2,0 3.8,4\n"
#define FITTED_ROOMS ROOMS "steps: fitted\n"

#define COLOUR_OPEN 0x3060C0FFU
#define COLOUR_SECRET 0xFF00FFFFU

// x and y are in cells, and are the middle of a pixel.
typedef bool IsHidden(const World *world, double x, double y);

static bool is_past_the_wall(const World *world, double x, double y)
{
    (void)world;
    return x > 2.2 + 0.4 * y;
}

static bool has_unexplored_owner(const World *world, double x, double y)
{
    KnownLevel known = known_level(world->game, 0, false);
    Point owner;
    return known_floor_owner(known.level, (Point){(int)(x * 1000), (int)(y * 1000)}, &owner) &&
           !known_is_explored(&known, owner);
}

// Gives the level a picture of one colour, with another wherever `is_hidden`, which may be NULL.
static void paint(const World *world, int cell, IsHidden *is_hidden)
{
    Level *level = g_ptr_array_index(world->dungeon->levels, 0);
    int width = level->width * cell;
    int height = level->height * cell;
    g_autofree uint32_t *pixels = g_new(uint32_t, (size_t)width * height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool hidden = is_hidden && is_hidden(world, (x + 0.5) / cell, (y + 0.5) / cell);
            pixels[y * width + x] = colour_pixel(hidden ? COLOUR_SECRET : COLOUR_OPEN);
        }
    }
    g_autoptr(GString) png = png_encode(pixels, width, height, false);
    g_free(level->picture.pixels);
    level->picture.pixels = pyramid_decode(png->str, png->len, G_MAXSIZE, NULL);
    assert_non_null(level->picture.pixels);
}

static cairo_surface_t *draw(const World *world, int cell, bool reveal)
{
    const Level *level = dungeon_level(world->dungeon, 0);
    Point size = {level->width * cell, level->height * cell};
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y);
    g_autoptr(cairo_t) cr = cairo_create(image);
    plan_draw(cr,
              &(Plan){world->game, .reveal = reveal, .box = {0, 0, size.x, size.y}, .cell = cell});
    assert_int_equal(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(image);
    return image;
}

static uint64_t digest_of_zooms(const World *world, bool reveal)
{
    static const int CELLS[] = {2, 5, 9, 23, 64};
    uint64_t digest = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(CELLS); i++) {
        g_autoptr(cairo_surface_t) image = draw(world, CELLS[i], reveal);
        digest = hash_bytes(digest, cairo_image_surface_get_data(image),
                            (size_t)cairo_image_surface_get_stride(image) *
                                cairo_image_surface_get_height(image));
    }
    return digest;
}

static uint32_t pixel_at(cairo_surface_t *image, double x, double y)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    return pixels[(int)y * cairo_image_surface_get_width(image) + (int)x];
}

static void the_picture_reaches_the_wall_and_stops_there(void **state)
{
    (void)state;
    enum { CELL = 60 };
    const char *maps[] = {FITTED_ROOMS, ROOMS};
    for (int i = 0; i < 4; i++) {
        g_auto(World) world = world_open(maps[i % 2]);
        paint(&world, i < 2 ? 8 : 150, is_past_the_wall);
        g_autoptr(cairo_surface_t) handout = draw(&world, CELL, false);
        g_autoptr(cairo_surface_t) whole = draw(&world, CELL, true);
        for (int y = CELL / 4; y < 3 * CELL; y++) {
            double wall = 2.2 * CELL + 0.4 * y;
            assert_int_equal(pixel_at(handout, wall - 7, y), colour_pixel(COLOUR_OPEN));
            assert_int_equal(pixel_at(handout, wall + 7, y), 0);
            assert_int_equal(pixel_at(whole, wall + 20, y), colour_pixel(COLOUR_SECRET));
        }
    }
}

static void walls_and_doors_have_both_dark_ink_and_a_pale_rim(void **state)
{
    (void)state;
    enum { CELL = 40 };
    g_auto(World) world = world_open("dungeon 2\nlevel: A\nsteps: fitted\n@...\n....\n....\n"
                                     "wall: 2,0 2,2\ndoor: 2,2 2,3\n");
    paint(&world, 16, NULL);
    g_autoptr(cairo_surface_t) image = draw(&world, CELL, true);
    for (int y = 3 * CELL / 2; y < 3 * CELL; y += CELL) {
        int dark = 0;
        int pale = 0;
        for (int x = 3 * CELL / 2; x < 5 * CELL / 2; x++) {
            uint32_t green = pixel_at(image, x, y) >> 8 & 0xFF;
            dark += green < 0x50;
            pale += green > 0xD0;
        }
        assert_true(dark >= 2 && pale >= 2);
    }
}

static void no_zoom_blends_in_what_is_behind_a_wall(void **state)
{
    (void)state;
    static const int PICTURE_CELLS[] = {1, 7, 50, 256};
    g_auto(World) world = world_open(FITTED_ROOMS);
    for (size_t i = 0; i < G_N_ELEMENTS(PICTURE_CELLS); i++) {
        paint(&world, PICTURE_CELLS[i], NULL);
        uint64_t handout = digest_of_zooms(&world, false);
        uint64_t whole = digest_of_zooms(&world, true);
        paint(&world, PICTURE_CELLS[i], is_past_the_wall);
        assert_int_equal(digest_of_zooms(&world, false), handout);
        assert_int_not_equal(digest_of_zooms(&world, true), whole);
    }
}

static void nor_what_is_unexplored_in_a_random_drawing(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 6; seed++) {
        g_auto(World) world = {.dungeon = random_drawing(seed)};
        world.game = game_new(world.dungeon, dungeon_start(world.dungeon, 0));
        world_wander(&world, seed, 150);
        paint(&world, 13, NULL);
        uint64_t plain = digest_of_zooms(&world, false);
        paint(&world, 13, has_unexplored_owner);
        assert_int_equal(digest_of_zooms(&world, false), plain);
    }
}

// Leaves out what differs from one file to the next: an SVG's numbering, and a PDF's date.
static uint64_t digest_of_sheet(const World *world, const char *name, bool reveal)
{
    SheetRequest request = {world->game, &KEYS, .reveal = reveal};
    bool lacks_glyphs = false;
    assert_true(sheet_format_of(name, &request.format));
    assert_true(sheet_write(&request, scratch_path(name), &lacks_glyphs, NULL));
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(scratch_path(name), &bytes, &size, NULL));
    g_autoptr(GRegex) serial =
        g_regex_new("(?<=[\"#])(surface|image)\\d+|/CreationDate \\(.*\\)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    uint64_t digest = 0;
    int done = 0;
    for (g_regex_match_full(serial, bytes, (gssize)size, 0, 0, &match, NULL);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        digest = hash_bytes(digest, bytes + done, (size_t)(start - done));
        done = end;
    }
    return hash_bytes(digest, bytes + done, size - (size_t)done);
}

static void a_handouts_file_holds_nothing_from_behind_a_wall(void **state)
{
    (void)state;
    static const char *const NAMES[] = {"plan.png", "plan.svg", "plan.pdf"};
    g_auto(World) plain = world_open(FITTED_ROOMS);
    g_auto(World) secret = world_open(FITTED_ROOMS);
    paint(&plain, 260, NULL);
    paint(&secret, 260, is_past_the_wall);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        assert_int_equal(digest_of_sheet(&secret, NAMES[i], false),
                         digest_of_sheet(&plain, NAMES[i], false));
        assert_int_not_equal(digest_of_sheet(&secret, NAMES[i], true),
                             digest_of_sheet(&plain, NAMES[i], true));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_reaches_the_wall_and_stops_there),
        cmocka_unit_test(walls_and_doors_have_both_dark_ink_and_a_pale_rim),
        cmocka_unit_test(no_zoom_blends_in_what_is_behind_a_wall),
        cmocka_unit_test(nor_what_is_unexplored_in_a_random_drawing),
        cmocka_unit_test(a_handouts_file_holds_nothing_from_behind_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
