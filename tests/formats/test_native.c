#include "formats/native/write.h"
#include "support/random_dungeon.h"
#include "support/reading.h"
#include "support/same_dungeon.h"
#include "support/testing.h"

#define HEAD "dungeon 1\nlevel: A\n"
#define GRID HEAD "@.>\n"

static SideKind side_at(const Level *level, int x, int y, Direction side)
{
    return cell_side(level_cell(level, (Point){x, y}), side);
}

static void assert_link(const Level *level, Link expected)
{
    const Link *link = level_link(level, expected.from);
    assert_non_null(link);
    assert_true(place_equal(link->to, expected.to));
    assert_true(link->turns == expected.turns && link->facing == expected.facing);
}

static Dungeon *open_frozen_sample(void)
{
    g_autofree char *text = fixture_text("frozen/version-1.dungeon");
    return dungeon_from_text(text);
}

static void the_frozen_sample_keeps_its_keys_and_cells(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = open_frozen_sample();
    assert_int_equal(dungeon->warnings->len, 0);
    assert_string_equal(dungeon->title, "Everything é");
    assert_string_equal(dungeon->story, "One line.\nAnother, with a \\.");
    assert_string_equal(dungeon->theme, "temple");
    assert_int_equal(dungeon_level_count(dungeon), 3);

    const Level *edges = dungeon_level(dungeon, 0);
    assert_string_equal(edges->theme, "sewer");
    assert_true(edges->wraps_x && !edges->wraps_y && edges->start_facing == EAST);
    assert_cells(edges, ".~$x*/<%~T#/>^OED/");
    Cell shared = level_cell(edges, (Point){2, 1});
    assert_true(shared.crate && shared.dark && !shared.goal);
    assert_int_equal(level_cell(edges, (Point){4, 2}).facing, EAST);

    const Level *cells = dungeon_level(dungeon, 1);
    assert_true(cells->wraps_x && cells->wraps_y && !cells->theme);
    assert_cells(cells, "#########/#<.~,^T%#/#.#######/DLBP?A$x*/#O.E>####/");
    Cell added = level_cell(cells, (Point){3, 1});
    assert_true(added.dark && added.crate && added.goal);
    assert_true(point_equal(cells->start, (Point){1, 2}) && cells->start_facing == SOUTH);

    const Level *narrow = dungeon_level(dungeon, 2);
    assert_string_equal(narrow->name, "#1");
    assert_true(!narrow->wraps_x && narrow->wraps_y);
    assert_cells(narrow, ".</");
}

static void the_frozen_sample_keeps_its_sides(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = open_frozen_sample();
    const Level *level = dungeon_level(dungeon, 0);
    const SideKind across[] = {SIDE_DOOR, SIDE_LOCKED, SIDE_BARRED, SIDE_PORTCULLIS, SIDE_OPEN};
    const SideKind down[] = {SIDE_ARCH, SIDE_SECRET, SIDE_ILLUSION, SIDE_INVISIBLE};
    for (int x = 0; x < 5; x++) {
        assert_int_equal(side_at(level, x, 0, EAST), across[x]);
        assert_int_equal(side_at(level, x + 1, 0, WEST), across[x]);
    }
    for (int x = 0; x < 4; x++) {
        assert_int_equal(side_at(level, x, 0, SOUTH), down[x]);
        assert_int_equal(side_at(level, x, 1, NORTH), down[x]);
    }
    assert_int_equal(side_at(level, 4, 0, SOUTH), SIDE_DOOR);
    assert_true(side_at(level, 0, 1, EAST) == SIDE_DOOR && side_at(level, 1, 1, WEST) == SIDE_WALL);
    assert_true(side_at(level, 2, 1, WEST) == SIDE_DOOR && side_at(level, 1, 1, EAST) == SIDE_WALL);
    assert_int_equal(side_at(level, 1, 2, NORTH), SIDE_DOOR);
    assert_int_equal(side_at(level, 1, 1, SOUTH), SIDE_WALL);
    assert_int_equal(side_at(level, 3, 2, WEST), SIDE_SECRET);
    assert_int_equal(side_at(level, 2, 2, EAST), SIDE_OPEN);
    assert_int_equal(side_at(dungeon_level(dungeon, 1), 3, 1, WEST), SIDE_PORTCULLIS);
}

static void the_frozen_sample_keeps_its_links_props_and_notes(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = open_frozen_sample();
    const Level *level = dungeon_level(dungeon, 0);
    assert_link(level, (Link){{0, 1}, {1, {1, 1}}, true, SOUTH});
    assert_link(level, (Link){{0, 2}, {2, {1, 0}}, false, NORTH});
    assert_link(level, (Link){{3, 1}, {0, {0, 0}}, true, WEST});
    assert_link(level, (Link){{1, 2}, {1, {2, 1}}, false, NORTH});
    assert_link(level, (Link){{3, 2}, {1, {99, 99}}, false, NORTH});
    assert_true(level_has_prop(level, (Prop){{0, 0}, PROP_TORCH, NORTH}));
    assert_true(level_has_prop(level, (Prop){{2, 1}, PROP_COLUMN, NORTH}));

    assert_int_equal(level->notes->len, 3);
    const Note *notes = &g_array_index(level->notes, Note, 0);
    assert_string_equal(notes[0].text, "Here.");
    assert_true(point_equal(notes[1].at, (Point){2, 0}) && notes[1].kind == NOTE_PUBLIC);
    assert_true(notes[1].area.width == 5 && notes[1].area.height == 1);
    assert_true(point_equal(notes[2].at, (Point){2, 2}) && notes[2].kind == NOTE_SPOILER);
    assert_string_equal(notes[2].text, "Hidden\ntext.");
}

static void assert_round_trip(const Dungeon *dungeon)
{
    g_autoptr(GString) text = native_text(dungeon);
    g_autoptr(Dungeon) again = read_as("written", text->str, (LoadOptions){0});
    assert_same_dungeon(again, dungeon);
    g_autoptr(GString) second = native_text(again);
    assert_string_equal(second->str, text->str);
}

static void writing_loses_nothing_and_then_gives_the_same_bytes(void **state)
{
    (void)state;
    g_autoptr(Dungeon) frozen = open_frozen_sample();
    assert_round_trip(frozen);
    for (uint64_t seed = 0; seed < 120; seed++) {
        g_autoptr(Dungeon) dungeon = random_dungeon(seed);
        assert_round_trip(dungeon);
    }
}

static void a_tidy_file_is_written_as_it_was_typed(void **state)
{
    (void)state;
    const char *typed = "dungeon 2\ntitle: Tidy\n\n"
                        "level: Top\nfacing: east\n"
                        "+---+---+---+\n"
                        "| @ D     > |\n"
                        "+-v-+---+---+\n"
                        "|   |#######|\n"
                        "+---+---+---+\n"
                        "2,0 stairs: Deep end 0,0 east\n"
                        "0,0-0,1 note: Damp.\n\n"
                        "level: Deep end\nfacing: east\n"
                        "<@D~E\n"
                        "3,0 cell: dark\n";
    g_autoptr(Dungeon) dungeon = dungeon_from_text(typed);
    g_autoptr(GString) text = native_text(dungeon);
    assert_string_equal(text->str, typed);
}

static void case_spacing_and_order_change_nothing(void **state)
{
    (void)state;
    g_autoptr(Dungeon) tidy = dungeon_from_text(
        "dungeon 1\ntitle: T\nlevel: A\nwrap: x\n@.T\n2,0 edge: east locked door\n"
        "2,0 teleporter: A 1,0 east\n0,0-1,0 note: a: b\n");
    g_autoptr(Dungeon) loose = dungeon_from_text(
        "\n; mine\nDungeon 1\n  Title :T\n\nLEVEL : A\n 2, 0 Edge:  E  Locked Door\n\n@.T\n; c: d\n"
        "2,0\tteleporter:A  1 , 0 e\n1,0 - 0,0\xC2\xA0note:   a: b\nwrap: X");
    assert_same_dungeon(loose, tidy);
}

static void mistakes_are_named_with_their_line(void **state)
{
    (void)state;
    static const Refusal REFUSALS[] = {
        {"", 1, "empty"},
        {"dungeon 3\nanything", 1, "\"dungeon 3\""},
        {"level: A\n@.\n", 1, "begins with the line \"dungeon 2\""},
        {"dungeon 1\ntitle: T\n", 2, "no level"},
        {"dungeon 1\ntitel: T\n", 2, "no key \"titel\" (keys: title"},
        {"dungeon 1\ntitle: T\ntitle: U\n", 3, "given twice"},
        {"dungeon 1\n###\n#@#\n", 2, "\"level: NAME\""},
        {HEAD, 2, "no grid"},
        {HEAD "@.\n.q\n", 4, "\"q\" means nothing in a cell"},
        {HEAD "@.\n\n..\n", 4, "blank line"},
        {HEAD "@\t.\n", 3, "tab"},
        {HEAD "@.\n.S\n", 4, "second start"},
        {HEAD "+-----+\n|  @  |\n+-----+\n", 3, "every 2, 3 or 4 columns"},
        {HEAD "+---+\n| @ |\n", 4, "end with a line of posts"},
        {HEAD "+---+---+\n| @|    |\n+---+---+\n", 4, "out of step"},
        {HEAD "+---+\n| @ |   |\n+---+---+\n", 4, "longer"},
        {HEAD "+---+---+\n| @ |\n+---+\n", 5, "shorter"},
        {HEAD "+->-+\n| @ |\n+---+\n", 3, "\">\" means nothing on this edge"},
        {HEAD "+---+\n|>@E|\n+---+\n", 4, "both stairs down and exit"},
        {HEAD "+---+---+\n| @ |#E#|\n+---+---+\n", 4, "both rock and exit"},
        {GRID "2,0 stairs: A 0,0\n2,0 stairs: A 1,0\n", 5, "already leads somewhere"},
        {GRID "wrap: maybe\n", 4, "x, y, both or none"},
        {GRID "facing: up\n", 4, "north, east, south or west"},
        {GRID "note: hello\n", 4, "say which cell"},
        {GRID "title: T\n", 4, "before the first level"},
        {GRID "0,0 note: a\n...\n", 5, "one grid"},
        {GRID "0,0 note hello\n", 4, "colon"},
        {GRID "0,0 nite: hello\n", 4, "no key \"nite\""},
        {GRID "3,0 torch: north\n", 4, "runs from 0,0 to 2,0"},
        {GRID "0,0-1,0 cell: water\n", 4, "only a note"},
        {GRID "1,0 cell: lava\n", 4, "cannot be \"lava\""},
        {GRID "1,0 edge: north\n", 4, "a side cannot be"},
        {GRID "1,0 corner: statue\n", 4, "only a column"},
        {GRID "1,0 start: east\n", 4, "second start"},
        {GRID "1,0 stairs: A 0,0\n", 4, "1,0 is floor, not stairs"},
        {GRID "2,0 stairs: A\n", 4, "expected a level, a cell"},
        {GRID "2,0 stairs: A 0,5\n", 4, "runs from 0,0 to 2,0"},
        {GRID "2,0 stairs: Bee 0,0\nlevel: B\n@\n", 4,
         "\"Bee\", which does not exist (levels: A, B)"},
        {GRID "2,0 stairs: A 0,0\nlevel: A\n@\n", 4, "as in #2"},
    };
    assert_refusals("my.dungeon", NULL, REFUSALS, G_N_ELEMENTS(REFUSALS));
}

static void a_note_outside_its_level_gets_a_warning(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = dungeon_from_text(GRID "-1,7 note: lost\n");
    assert_warned(dungeon, "line 4");
    assert_round_trip(dungeon);
}

static void a_note_in_rock_and_a_torch_with_no_wall_get_warnings(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon =
        dungeon_from_text(HEAD "#@.\n0,0 note: lost\n1,0 torch: west\n1,0 torch: east\n");
    assert_warned(dungeon, "line 4: a note lies in rock");
    assert_warned(dungeon, "the torch at 1,0 has no wall to the east");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frozen_sample_keeps_its_keys_and_cells),
        cmocka_unit_test(the_frozen_sample_keeps_its_sides),
        cmocka_unit_test(the_frozen_sample_keeps_its_links_props_and_notes),
        cmocka_unit_test(writing_loses_nothing_and_then_gives_the_same_bytes),
        cmocka_unit_test(a_tidy_file_is_written_as_it_was_typed),
        cmocka_unit_test(case_spacing_and_order_change_nothing),
        cmocka_unit_test(mistakes_are_named_with_their_line),
        cmocka_unit_test(a_note_outside_its_level_gets_a_warning),
        cmocka_unit_test(a_note_in_rock_and_a_torch_with_no_wall_get_warnings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
