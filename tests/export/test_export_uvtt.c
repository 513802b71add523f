#include "support/testing.h"

#include "dungeon/step.h"
#include "export/uvtt/uvtt_sheet.h"
#include "formats/drawn/walls.h"
#include "formats/format.h"
#include "game/game.h"
#include "image/image.h"
#include "platform/file.h"
#include "support/random_drawing.h"
#include "support/random_dungeon.h"

#define OUT scratch_path("out.dd2vtt")

static Run export_text(const char *map, const char *option, const char *value)
{
    return run_program("export", scratch_file("map.txt", map), "--force", "--out", OUT, option,
                       value);
}

static char *exported(const char *map, const char *option, const char *value)
{
    g_auto(Run) run = export_text(map, option, value);
    assert_int_equal(run.status, 0);
    return file_read_text(OUT, FILE_MAX_BYTES, NULL);
}

// The lines of the first level, revealed, without the cost of a picture.
static Dungeon *read_lines_back(const Dungeon *dungeon, Dungeon *notes)
{
    const Level *level = dungeon_level(dungeon, 0);
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    g_autofree Marks *marks = g_new0(Marks, level_cell_count(level));
    for (size_t i = 0; i < level_cell_count(level); i++) {
        marks[i] = level->cells[i].floor == FLOOR_ROCK ? 0 : MARK_EXPLORED;
    }
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(DrawnWall));
    g_autoptr(GArray) portals = g_array_new(FALSE, FALSE, sizeof(Portal));
    g_autoptr(GArray) lights = g_array_new(FALSE, FALSE, sizeof(SheetLight));
    UvttSheet sheet = {game,
                       known_level(game, 0, true),
                       {{0, 0}, level->width, level->height},
                       true,
                       .walls = walls,
                       .portals = portals,
                       .lights = lights};
    sheet.known.marks = marks;
    uvtt_find_walls(&sheet);
    g_autoptr(json_t) root = uvtt_describe(&sheet);
    g_autofree char *text = json_dumps(root, 0);
    uvtt_list_losses(&sheet, text, notes);
    Dungeon *copy = format_read("copy", text, strlen(text), (LoadOptions){0}, NULL);
    assert_non_null(copy);
    return copy;
}

// Counts the steps from floor that the copy allows and the level does not, or the reverse. An edge
// that can be passed one way is taken as open.
static int count_changed_steps(const Dungeon *dungeon, Dungeon *notes, int *steps)
{
    g_autoptr(Dungeon) copy = read_lines_back(dungeon, notes);
    const Level *level = dungeon_level(dungeon, 0);
    int changed = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        Point at = {i % level->width, i / level->width};
        for (Direction way = NORTH; way <= WEST && floor_is_walkable(level->cells[i].floor);
             way++) {
            Point next = point_step(at, way);
            bool is_open = level_contains(level, next) &&
                           floor_is_walkable(level_cell(level, next).floor) &&
                           (step_is_clear(level, at, way) ||
                            step_is_clear(level, next, direction_opposite(way)));
            changed += is_open != step_is_clear(dungeon_level(copy, 0), at, way);
            *steps += is_open;
        }
    }
    return changed;
}

static void assert_same_steps(Dungeon *(*make)(uint64_t seed), uint64_t seeds)
{
    int steps = 0;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        g_autoptr(Dungeon) dungeon = make(seed);
        g_autoptr(Dungeon) notes = dungeon_new();
        int changed = count_changed_steps(dungeon, notes, &steps);
        if (changed > 0) {
            fail_msg("seed %d: %d steps differ", (int)seed, changed);
        }
    }
    assert_true(steps > 1000);
}

static void grids_read_back_with_the_same_steps(G_GNUC_UNUSED void **state)
{
    assert_same_steps(random_dungeon, 200);
}

static void drawn_walls_read_back_with_the_same_steps(G_GNUC_UNUSED void **state)
{
    assert_same_steps(random_drawing, 40);
}

static void the_file_holds_merged_walls_a_door_and_a_picture(G_GNUC_UNUSED void **state)
{
    g_autofree char *text = exported("#######\n#@.+..#\n#######\n", NULL, NULL);
    g_autoptr(json_t) root = json_loads(text, 0, NULL);
    const json_t *walls = json_object_get(root, "line_of_sight");
    assert_int_equal(json_array_size(walls), 1);
    assert_int_equal(json_array_size(json_array_get(walls, 0)), 5);
    assert_contains(text, "\"portals\":[{\"position\":{\"x\":3.5,\"y\":1.5}");
    assert_contains(text, "\"pixels_per_grid\":100");
    gsize size = 0;
    g_autofree guchar *png =
        g_base64_decode(json_string_value(json_object_get(root, "image")), &size);
    g_autoptr(Image) image = image_decode(png, size, (ImageLimits){.max_side = 700}, NULL);
    assert_int_equal(image->width, 700);
    assert_int_equal(image->height, 300);
    size_t rock = 4 * (size_t)(50 * 700 + 250);
    size_t paving = 4 * (size_t)(150 * 700 + 250);
    assert_true(image->pixels[paving] > 2 * image->pixels[rock]);
}

static void a_secret_room_changes_no_byte_unless_revealed(G_GNUC_UNUSED void **state)
{
    const char *secret = "########\n#@..?.~#\n#...#..#\n########\n";
    g_autofree char *hidden = exported(secret, NULL, NULL);
    g_autofree char *plain = exported("########\n#@..####\n#...####\n########\n", NULL, NULL);
    g_autofree char *revealed = exported(secret, "--reveal", NULL);
    assert_true(strcmp(hidden, plain) == 0);
    assert_contains(revealed, "\"portals\":[{\"position\":{\"x\":4.5,\"y\":1.5}");
}

static void what_is_lost_is_named(G_GNUC_UNUSED void **state)
{
    g_auto(Run) run = export_text("#######\n#@.L.>#\n#######\n", NULL, NULL);
    assert_contains(run.err, "stairs are only painted, and link to nothing (1): 5,1");
    assert_contains(run.err, "plain doors or windows (1): locked door");
}

static void a_step_that_reads_back_differently_is_named(G_GNUC_UNUSED void **state)
{
    int warned = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        g_autoptr(Dungeon) dungeon = random_built_dungeon(seed);
        g_autoptr(Dungeon) notes = dungeon_new();
        int steps = 0;
        int changed = count_changed_steps(dungeon, notes, &steps);
        bool is_named = false;
        for (guint i = 0; i < notes->warnings->len; i++) {
            is_named |= strstr(notes->warnings->pdata[i], "read back differently") != NULL;
        }
        assert_int_equal(is_named, changed > 0);
        warned += is_named;
    }
    assert_true(warned > 0);
}

static void a_vast_level_is_refused_but_a_part_is_written(G_GNUC_UNUSED void **state)
{
    g_autofree char *wall = g_strnfill(1100, '#');
    g_autofree char *hall = g_strnfill(1097, '.');
    g_autofree char *map = g_strdup_printf("%s\n#@%s#\n%s\n", wall, hall, wall);
    g_auto(Run) run = export_text(map, NULL, NULL);
    assert_int_not_equal(run.status, 0);
    assert_contains(run.err, "--area");
    g_autofree char *part = exported(map, "--area", "500,0-503,2");
    assert_contains(part, "\"map_size\":{\"x\":4,\"y\":3}");
    assert_contains(part, "{\"x\":4.0,\"y\":2.0}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_read_back_with_the_same_steps),
        cmocka_unit_test(drawn_walls_read_back_with_the_same_steps),
        cmocka_unit_test(the_file_holds_merged_walls_a_door_and_a_picture),
        cmocka_unit_test(a_secret_room_changes_no_byte_unless_revealed),
        cmocka_unit_test(what_is_lost_is_named),
        cmocka_unit_test(a_step_that_reads_back_differently_is_named),
        cmocka_unit_test(a_vast_level_is_refused_but_a_part_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
