#include "support/imports.h"

#include "platform/file.h"

static void watabou_rects_are_shifted_and_rotundas_are_round(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "watabou/well.json", NULL);
    assert_string_equal(import_sketch(dungeon, 0), "#<########|"
                                                   "#+###...##|"
                                                   "...#.....#|"
                                                   "...+..~..>|"
                                                   "...#.....#|"
                                                   "#<###...##|");
    assert_string_equal(dungeon->title, "The Drowned Well");
    assert_string_equal(dungeon->background, "Nobody draws water here now.");
    assert_contains(import_warnings(dungeon), "water in rock (2)");
    assert_true(level_has_prop(dungeon_level(dungeon, 0), (Prop){{5, 2}, PROP_COLUMN, NORTH}));
}

static void watabou_starts_on_its_main_entrance_with_the_stairs_behind(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "watabou/well.json", NULL);
    assert_starts(dungeon, 1, 5, NORTH);
    assert_int_equal(import_cell(dungeon, 1, 5).facing, SOUTH);
    assert_int_equal(import_cell(dungeon, 9, 3).facing, EAST);
}

static void watabou_keeps_the_secret_one_of_two_doors_in_a_cell(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "watabou/well.json", NULL);
    assert_int_equal(import_cell(dungeon, 3, 3).door, SIDE_SECRET);
    assert_int_equal(import_cell(dungeon, 3, 3).facing, EAST);
    assert_contains(import_warnings(dungeon), "two doors in one cell");
}

static void watabou_door_types_take_their_axis_from_the_file(void **state)
{
    (void)state;
    const SideKind kinds[] = {
        [1] = SIDE_DOOR,   [2] = SIDE_ARCH,   [4] = SIDE_PORTCULLIS, [5] = SIDE_LOCKED,
        [6] = SIDE_SECRET, [7] = SIDE_BARRED, [10] = SIDE_DOOR};
    for (int type = 0; type < (int)G_N_ELEMENTS(kinds); type++) {
        g_autofree char *text =
            g_strdup_printf("{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 3}], \"doors\": "
                            "[{\"x\": 0, \"y\": 1, \"dir\": {\"x\": -1, \"y\": 0}, \"type\": %d}]}",
                            type);
        g_autoptr(Dungeon) dungeon = dungeon_from_text(text);
        assert_int_equal(import_cell(dungeon, 0, 1).door, kinds[type]);
        assert_true(kinds[type] == SIDE_OPEN || import_cell(dungeon, 0, 1).facing == EAST);
        assert_int_equal(dungeon->warnings->len, type >= 9);
    }
}

static void watabou_notes_cover_their_rooms_and_keep_their_numbers(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "watabou/well.json", NULL);
    Note note = g_array_index(dungeon_level(dungeon, 0)->notes, Note, 0);
    assert_string_equal(note.text, "1. A rope, cut short.");
    assert_string_equal(import_note(dungeon, 0, "bucket").text, "7. A bucket.");
    assert_true(point_equal(note.at, (Point){0, 3}));
    assert_memory_equal(&note.area, (&(Area){{0, 2}, 3, 3}), sizeof(Area));
}

static void donjon_json_places_doors_and_stairs_with_the_bleed(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "donjon/cellar.json", NULL);
    assert_string_equal(import_sketch(dungeon, 0), "######<#|"
                                                   "######.#|"
                                                   "#...+..#|"
                                                   "#...##.#|"
                                                   "#+####>#|"
                                                   "#..#####|");
    assert_int_equal(import_cell(dungeon, 4, 2).door, SIDE_SECRET);
    assert_int_equal(import_cell(dungeon, 4, 2).facing, EAST);
    assert_int_equal(import_cell(dungeon, 1, 4).door, SIDE_LOCKED);
    assert_int_equal(import_cell(dungeon, 1, 4).facing, NORTH);
    assert_int_equal(import_cell(dungeon, 6, 4).facing, SOUTH);
    assert_starts(dungeon, 6, 0, SOUTH);
    assert_string_equal(dungeon->title, "The Root Cellar");
    assert_string_equal(dungeon->background, "Dug for turnips.\nFloor: Packed Earth");
    assert_contains(import_warnings(dungeon), "wandering monsters");
}

static void donjon_monsters_traps_treasure_and_secrets_are_spoilers(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "donjon/cellar.json", NULL);
    Note room = import_note(dungeon, 0, "racks line");
    assert_string_equal(room.text, "Room 1. Empty racks line the walls");
    assert_memory_equal(&room.area, (&(Area){{1, 2}, 3, 2}), sizeof(Area));
    Note moss = import_note(dungeon, 0, "Moss");
    assert_true(point_equal(moss.at, (Point){5, 2}));
    assert_true(room.kind == NOTE_EXAMINE && moss.kind == NOTE_EXAMINE);
    const char *const secrets[] = {"Monster: 2 x Rat\nTreasure: 3 cp", "Hidden treasure: A jar",
                                   "Secret Oak Door", "to find; 1d6 damage"};
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++) {
        assert_true(import_note(dungeon, 0, secrets[i]).kind == NOTE_SPOILER);
    }
    assert_int_equal(dungeon_level(dungeon, 0)->notes->len, 5);
}

static void a_donjon_trick_is_seen_but_not_explained(void **state)
{
    (void)state;
    g_autofree char *json = file_read_text(FIXTURES "donjon/cellar.json", MEBIBYTE, NULL);
    g_autoptr(GString) edited = g_string_new(json);
    g_string_replace(edited, "Empty racks line the walls",
                     "A magical keg on the north wall refills itself, and a magical cat in the "
                     "center of the room grants wishes",
                     1);
    g_autoptr(Dungeon) dungeon = dungeon_from_text(edited->str);
    assert_string_equal(
        import_note(dungeon, 0, "wall, and").text,
        "Room 1. A magical keg on the north wall, and a magical cat in the center of the room");
    assert_int_equal(import_note(dungeon, 0, "refills").kind, NOTE_SPOILER);
    assert_int_equal(import_note(dungeon, 0, "wishes").kind, NOTE_SPOILER);
}

static void donjon_tsv_keeps_its_blank_row_and_turns_doors_and_stairs(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "donjon/gallery.txt", NULL);
    assert_string_equal(import_sketch(dungeon, 0), "########|"
                                                   "#<..+..#|"
                                                   "###.##+#|"
                                                   "###.##.#|"
                                                   "###>####|");
    assert_int_equal(import_cell(dungeon, 4, 1).door, SIDE_PORTCULLIS);
    assert_int_equal(import_cell(dungeon, 4, 1).facing, EAST);
    assert_int_equal(import_cell(dungeon, 6, 2).door, SIDE_SECRET);
    assert_int_equal(import_cell(dungeon, 1, 1).facing, WEST);
    assert_int_equal(import_cell(dungeon, 3, 4).facing, SOUTH);
    assert_starts(dungeon, 1, 1, EAST);
}

static void a_mark_crlf_spaces_and_blank_lines_change_nothing(void **state)
{
    (void)state;
    const char *const paths[] = {FIXTURES "watabou/well.json", FIXTURES "donjon/cellar.json",
                                 FIXTURES "donjon/gallery.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *clean = file_read_text(paths[i], MEBIBYTE, NULL);
        g_autoptr(GString) saved = g_string_new(clean);
        g_string_replace(saved, "\n", "  \r\n", 0);
        g_string_prepend(saved, *clean == '\t' ? "\xEF\xBB\xBFMy map\r\n\r\n" : "\xEF\xBB\xBF\r\n");
        g_autoptr(Dungeon) expected = dungeon_from_text(clean);
        g_autoptr(Dungeon) actual = dungeon_from_text(g_string_append(saved, "\r\n ")->str);
        assert_string_equal(import_sketch(actual, 0), import_sketch(expected, 0));
        assert_string_equal(import_warnings(actual), import_warnings(expected));
    }
}

static void maps_with_nothing_to_walk_say_what_is_missing(void **state)
{
    (void)state;
    assert_refused("{\"rects\": []}", "no \"rects\"");
    assert_refused("{\"rects\": [{\"x\": 0, \"y\": 0, \"w\": 2, \"h\": -1}]}", "rect 1 needs");
    assert_refused("{\"rects\": [{\"x\": \"n/a\", \"y\": 0, \"w\": 1, \"h\": 1}]}", "rect 1 needs");
    assert_refused("{\"cells\": 3, \"rooms\": []}", "no rows");
    assert_refused("{\"cells\": [[2, \"x\"]], \"rooms\": []}", "cell 1,0 is not a number");
    assert_refused("\tF\n\tfloor\n\tF\n", "map:2: not a row");
}

static void each_donjon_room_has_a_note_before_any_door_does(void **state)
{
    (void)state;
    json_auto_t *root = json_load_file(FIXTURES "donjon/cellar.json", 0, NULL);
    json_array_append_new(
        json_object_get(root, "rooms"),
        json_pack("{si si si si si}", "id", 2, "north", 0, "south", 0, "west", 5, "east", 5));
    g_autofree char *text = json_dumps(root, 0);
    g_autoptr(Dungeon) dungeon = dungeon_from_text(text);
    const GArray *notes = dungeon_level(dungeon, 0)->notes;
    assert_string_equal(g_array_index(notes, Note, 2).text,
                        "Room 2. No monsters, traps or treasure");
    assert_int_equal(g_array_index(notes, Note, 2).kind, NOTE_SPOILER);
    assert_contains(g_array_index(notes, Note, 3).text, "Secret Oak Door");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(watabou_rects_are_shifted_and_rotundas_are_round),
        cmocka_unit_test(watabou_starts_on_its_main_entrance_with_the_stairs_behind),
        cmocka_unit_test(watabou_keeps_the_secret_one_of_two_doors_in_a_cell),
        cmocka_unit_test(watabou_door_types_take_their_axis_from_the_file),
        cmocka_unit_test(watabou_notes_cover_their_rooms_and_keep_their_numbers),
        cmocka_unit_test(donjon_json_places_doors_and_stairs_with_the_bleed),
        cmocka_unit_test(donjon_monsters_traps_treasure_and_secrets_are_spoilers),
        cmocka_unit_test(a_donjon_trick_is_seen_but_not_explained),
        cmocka_unit_test(donjon_tsv_keeps_its_blank_row_and_turns_doors_and_stairs),
        cmocka_unit_test(a_mark_crlf_spaces_and_blank_lines_change_nothing),
        cmocka_unit_test(maps_with_nothing_to_walk_say_what_is_missing),
        cmocka_unit_test(each_donjon_room_has_a_note_before_any_door_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
