#include "support/imports.h"

#include "image/image.h"
#include "platform/file.h"
#include "support/reading.h"

static const char HUT[] = FIXTURES "uvtt/hut.dd2vtt";

// Walls are written "X,Y X,Y ...", with ";" between them. `more` has further members.
static char *map_text(int width, int height, const char *walls, const char *more)
{
    g_autoptr(GString) lines = g_string_new(walls);
    g_string_replace(lines, ",", ",\"y\":", 0);
    g_string_replace(lines, " ", "},{\"x\":", 0);
    g_string_replace(lines, ";", "}],[{\"x\":", 0);
    return g_strdup_printf("{\"resolution\": {\"map_size\": {\"x\": %d, \"y\": %d}}, "
                           "\"line_of_sight\": [[{\"x\":%s}]]%s}",
                           width, height, lines->str, more);
}

static char *map_with_image(const char *image)
{
    g_autofree char *member = g_strdup_printf(", \"image\": \"%s\"", image);
    return map_text(8, 6, "1,1 2,2", member);
}

static GBytes *hut_picture(void)
{
    g_autoptr(Dungeon) dungeon = import_file(HUT, NULL);
    return g_bytes_ref(dungeon_level(dungeon, 0)->picture.bytes);
}

// A row for each line: # under a ceiling, and . under the sky.
static void assert_roofs(const char *walls, const char *expected)
{
    int width = (int)strcspn(expected, "/");
    g_autofree char *text = map_text(width, (int)strlen(expected) / (width + 1), walls, "");
    g_autoptr(Dungeon) dungeon = dungeon_from_text(text);
    const Level *level = dungeon_level(dungeon, 0);
    g_autoptr(GString) roofs = g_string_new(NULL);
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            g_string_append_c(roofs, level_zoning(level, at).ceiling == CEILING_SKY ? '.' : '#');
        }
        g_string_append_c(roofs, '/');
    }
    assert_string_equal(roofs->str, expected);
}

static void a_cropped_export_has_its_doors_windows_and_lights_in_place(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(HUT, NULL);
    const Level *level = dungeon_level(dungeon, 0);
    assert_string_equal(dungeon->format, "uvtt");
    assert_true(level->width == 8 && level->height == 6 && level->picture.is_lit);
    assert_int_equal(cell_side(import_cell(dungeon, 3, 2), EAST), SIDE_DOOR);
    assert_int_equal(cell_side(import_cell(dungeon, 5, 0), SOUTH), SIDE_WINDOW);
    assert_int_equal(cell_side(import_cell(dungeon, 3, 3), EAST), SIDE_OUTLINE);
    assert_int_equal(cell_side(import_cell(dungeon, 1, 4), EAST), SIDE_OUTLINE); // an object
    assert_starts(dungeon, 0, 2, EAST);
    assert_int_equal(level->lamps->len, 2);
    assert_int_equal(level_lamp_at(level, (Point){5, 2})->colour, 0xFF8040);
    assert_int_equal(level_lamp_at(level, (Point){5, 2})->reach, LAMP_MAX_REACH);
    assert_int_equal(level_lamp_at(level, (Point){0, 0})->colour, 0x0000BA); // half as bright
    assert_int_equal(level_lamp_at(level, (Point){0, 0})->reach, 250);
    assert_warned(dungeon, "share a cell with a stronger one (1)");
    assert_warned(dungeon, "not on the map (1)");
    assert_warned(dungeon, "shortened to the longest reach, 4 cells (1)");
}

static void what_walls_enclose_has_a_ceiling(void **state)
{
    (void)state;
    assert_roofs("1,1 4,1 4,3 1,3 1,1", "...../.###./.###./...../");
    assert_roofs("0,0 3,0 3,2 0,2 0,0", "###/###/");
    // A room that lacks a wall, and one that the export cuts through.
    assert_roofs("1,1 4,1 4,3 1,3", "...../.###./.###./...../");
    assert_roofs("-5,1 3,1 3,3 -5,3", "...../###../###../...../");
    // A doorway with no door, and a partition with another.
    assert_roofs("1,2 1,1 6,1 6,4 1,4 1,3;3,1 3,2;3,3 3,4",
                 "......./.#####./.#####./.#####./......./");
    // Not so a ruin's corner, a tree, or a yard between the wings of a house.
    assert_roofs("1,4 1,1 4,1", "...../...../...../...../...../");
    assert_roofs("1,1 2,1 2,2 1,2 1,1", ".../.../.../");
    assert_roofs("1,1 6,1 6,4 5,4 5,2 2,2 2,4 1,4 1,1", "......./.#####./.#...#./.#...#./......./");
}

static void a_broad_room_is_higher_than_a_long_passage(void **state)
{
    (void)state;
    g_autofree char *text =
        map_text(40, 20, "0,2 40,2;9,2 9,20;30,2 30,20;0,0 40,0 40,20 0,20 0,0", "");
    g_autoptr(Dungeon) dungeon = dungeon_from_text(text);
    const Level *level = dungeon_level(dungeon, 0);
    assert_int_equal(level_zoning(level, (Point){5, 1}).ceiling, 150);
    assert_int_equal(level_zoning(level, (Point){5, 5}).ceiling, 250);
    assert_int_equal(level_zoning(level, (Point){20, 5}).ceiling, 300);
}

static void the_start_is_in_the_dungeon_and_not_in_the_larger_void_around_it(void **state)
{
    (void)state;
    g_autofree char *text = map_text(20, 20, "5,5 14,5 14,10 5,10 5,5", "");
    g_autoptr(Dungeon) dungeon = dungeon_from_text(text);
    assert_starts(dungeon, 5, 7, EAST);
    assert_warned(dungeon, "no picture");
}

static void every_spelling_of_base64_gives_the_same_picture(void **state)
{
    (void)state;
    static const char *const CHANGES[][2] = {{"/", "\\/"},
                                             {"+", "\\u002B"},
                                             {"A", "\\r\\nA"},
                                             {"=", ""},
                                             {"iVBOR", "data:image/png;base64,iVBOR"}};
    g_autoptr(GBytes) picture = hut_picture();
    g_autofree char *plain =
        g_base64_encode(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
    for (size_t i = 0; i < G_N_ELEMENTS(CHANGES); i++) {
        g_autoptr(GString) image = g_string_new(plain);
        assert_true(g_string_replace(image, CHANGES[i][0], CHANGES[i][1], 0) > 0);
        g_autofree char *text = map_with_image(image->str);
        g_autoptr(Dungeon) dungeon = dungeon_from_text(text);
        assert_true(g_bytes_equal(dungeon_level(dungeon, 0)->picture.bytes, picture));
    }
}

static void a_picture_may_pass_the_limit_on_json(void **state)
{
    (void)state;
    g_autoptr(GByteArray) padded = g_bytes_unref_to_array(hut_picture());
    guint size = padded->len;
    g_byte_array_set_size(padded, 25 * MEBIBYTE);
    memset(padded->data + size, 0, padded->len - size);
    g_autofree char *image = g_base64_encode(padded->data, padded->len);
    g_autofree char *text = map_with_image(image);
    g_autoptr(Dungeon) dungeon = dungeon_from_text(text);
    assert_int_equal(g_bytes_get_size(dungeon_level(dungeon, 0)->picture.bytes), padded->len);
}

static void assert_picture_refused(const guint8 *bytes, size_t size, const char *cause)
{
    g_autofree char *image = g_base64_encode(bytes, size);
    g_autofree char *text = map_with_image(image);
    assert_refused(text, cause);
}

static void damage_is_refused_with_its_cause(void **state)
{
    (void)state;
    g_autoptr(GByteArray) png = g_bytes_unref_to_array(hut_picture());
    assert_picture_refused(png->data + 1, png->len - 1, "not a whole PNG, JPEG");
    assert_picture_refused(png->data, png->len - 20, "cut short");
    png->data[png->len - 20] ^= 1;
    assert_picture_refused(png->data, png->len, "a checksum is wrong");
    png->data[17] = 1; // of the width
    assert_picture_refused(png->data, png->len, "past the limit of 32768 pixels a side");
    assert_refused("{\"line_of_sight\": [], \"image\": \"iVBOR", "cut short");
    assert_refused("{\"line_of_sight\": []}", "resolution.map_size");
    g_autofree char *huge = map_text(8000, 8000, "1,1 2,2", "");
    assert_refused(huge, "past the limit of 262144 cells");
}

static void convert_writes_the_picture_beside_the_map_and_replaces_no_other(void **state)
{
    (void)state;
    const char *out = scratch_path("hut.dungeon");
    const char *png = scratch_file("hut.png", "An evening's work");
    g_auto(Run) refused = run_program("convert", HUT, "--out", out);
    assert_contains(refused.err, "--force");
    assert_false(g_file_test(out, G_FILE_TEST_EXISTS));
    g_auto(Run) forced = run_program("convert", HUT, "--out", out, "--force");
    assert_int_equal(forced.status, 0);
    size_t size = 0;
    g_autofree char *written = file_read(png, MEBIBYTE, &size, NULL);
    g_autoptr(GBytes) picture = hut_picture();
    assert_int_equal(size, g_bytes_get_size(picture));
    assert_memory_equal(written, g_bytes_get_data(picture, NULL), size);

    const char *moved = scratch_path("copies/hut.dungeon");
    assert_true(file_make_parents(moved, NULL));
    g_auto(Run) again = run_program("convert", out, "--out", moved);
    assert_int_equal(again.status, 0);
    g_autoptr(Dungeon) copy = import_file(moved, NULL);
    assert_string_equal(dungeon_level(copy, 0)->picture.path, "../hut.png");
    assert_true(dungeon_level(copy, 0)->picture.is_lit);
    assert_true(file_is_same(copy->companions->pdata[0], png));

    g_autofree char *text = fixture_text("uvtt/hut.dd2vtt");
    g_auto(Run) over_input = run_program("convert", scratch_file("odd.png", text), "--out",
                                         scratch_path("odd.dungeon"), "--force");
    assert_contains(over_input.err, "would overwrite the map");
}

static void check_reports_a_missing_or_broken_picture(void **state)
{
    (void)state;
    const char *map = scratch_file("inn.dungeon", "dungeon 2\nlevel: A\npicture: inn.png\n@.\n");
    g_auto(Run) missing = run_program("check", map);
    assert_contains(missing.out, "picture cannot be shown");
    scratch_file("inn.png", "text");
    g_auto(Run) broken = run_program("check", map);
    assert_contains(broken.out, "inn.png: not a whole");
    g_autoptr(Image) image = image_new(2, 1);
    assert_true(image_write_png(image, scratch_path("inn.png"), NULL));
    g_auto(Run) whole = run_program("check", map);
    assert_int_equal(whole.status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cropped_export_has_its_doors_windows_and_lights_in_place),
        cmocka_unit_test(a_broad_room_is_higher_than_a_long_passage),
        cmocka_unit_test(what_walls_enclose_has_a_ceiling),
        cmocka_unit_test(the_start_is_in_the_dungeon_and_not_in_the_larger_void_around_it),
        cmocka_unit_test(every_spelling_of_base64_gives_the_same_picture),
        cmocka_unit_test(a_picture_may_pass_the_limit_on_json),
        cmocka_unit_test(damage_is_refused_with_its_cause),
        cmocka_unit_test(convert_writes_the_picture_beside_the_map_and_replaces_no_other),
        cmocka_unit_test(check_reports_a_missing_or_broken_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
