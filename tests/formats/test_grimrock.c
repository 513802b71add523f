#include "support/imports.h"

#include "dungeon/check/check.h"
#include "dungeon/mechanisms/lookup.h"
#include "dungeon/step.h"
#include "formats/native/write.h"
#include "support/reading.h"
#include "support/same_dungeon.h"
#include "support/walking.h"

#define CELLARS FIXTURES "grimrock/cellars.lua"
#define SHORE FIXTURES "grimrock/shore.lua"

// A corridor from 0,0 to 4,0, and a closet at 6,0.
#define CORRIDOR                                                                                   \
    "newMap{width=7, height=1, tiles={'dungeon_floor','dungeon_wall'}}\n"                          \
    "loadLayer('tiles', {1,1,1,1,1,2,1})\n"                                                        \
    "spawn('starting_location',0,0,1,0,'start')\n"
#define DOOR "spawn('dungeon_door_iron',2,0,1,0,'door')\n"
#define LEVER "spawn('lever',0,0,0,0,'it')\n"
#define PLATE "spawn('floor_trigger',1,0,0,0,'it')\n"
#define SCRIPT(source)                                                                             \
    "spawn('script_entity',5,0,0,0,'script')script.script:setSource('" source "')"
#define WIRE(event, action) "it:addConnector('" event "','door','" action "')\n"

static void assert_leads(const Dungeon *dungeon, Place from, Place to)
{
    Link link;
    assert_true(step_link(dungeon, from, &link));
    assert_true(place_equal(link.to, to));
}

static void assert_checked(const Dungeon *dungeon, guint problems, guint undecided)
{
    g_auto(Report) report = check_dungeon(dungeon, dungeon_entrance(dungeon).place);
    assert_int_equal(report.problems->len, problems);
    assert_int_equal(report.undecided->len, undecided);
}

static void the_first_game_is_read(G_GNUC_UNUSED void **state)
{
    g_autoptr(Dungeon) dungeon = import_file(CELLARS, NULL);
    const Level *cellar = dungeon_level(dungeon, 1);
    assert_string_equal(dungeon->format, "grimrock");
    assert_string_equal(dungeon_level(dungeon, 0)->theme, "temple");
    assert_string_equal(cellar->name, "Cellar");
    assert_true(place_equal(dungeon_entrance(dungeon).place, (Place){1, {3, 1}}));
    assert_leads(dungeon, (Place){1, {6, 1}}, (Place){0, {6, 1}});
    assert_leads(dungeon, (Place){0, {3, 2}}, (Place){1, {3, 2}});
    assert_leads(dungeon, (Place){1, {1, 2}}, (Place){0, {4, 1}});
    assert_true(level_has_prop(cellar, (Prop){{4, 1}, PROP_TORCH, NORTH}));
    assert_false(level_has_prop(cellar, (Prop){{5, 1}, PROP_TORCH, NORTH}));
    assert_true(level_has_prop(cellar, (Prop){{3, 2}, PROP_MARKER, SOUTH}));
    assert_string_equal(import_note(dungeon, 1, "Mind").text, "Mind the \"step\"\nAnd the snail");
    assert_string_equal(trigger_in_cell(dungeon, (Place){0, {1, 1}}, TRIGGER_KEY)->key_name,
                        "brass");
    assert_checked(dungeon, 0, 0);
}

static void the_second_game_is_read(G_GNUC_UNUSED void **state)
{
    g_autoptr(Dungeon) dungeon = import_file(SHORE, NULL);
    const Level *shore = dungeon_level(dungeon, 0);
    assert_warned(dungeon, "levels with no floor");
    assert_string_equal(import_sketch(dungeon, 0), ".....>|T~####|");
    assert_string_equal(import_sketch(dungeon, 2), "####<.T|");
    assert_int_equal(level_zoning(shore, (Point){0, 0}).ceiling, CEILING_SKY);
    assert_int_equal(level_zoning(shore, (Point){4, 0}).ceiling, 300);
    assert_int_equal(level_floor_height(shore, (Point){1, 0}), 0);
    assert_int_equal(level_floor_height(shore, (Point){1, 1}), -100);
    assert_int_equal(shore->counts.doors, 1);
    assert_leads(dungeon, (Place){0, {0, 1}}, (Place){1, {1, 1}});
    assert_leads(dungeon, (Place){2, {6, 0}}, (Place){0, {0, 0}});
    assert_checked(dungeon, 0, 0);
}

static void a_monsters_key_opens_the_way_to_the_stairs(G_GNUC_UNUSED void **state)
{
    g_auto(Walk) walk = walk_in(import_file(SHORE, NULL));
    walk_moves(walk.game, "wwwfw");
    assert_walker_at(walk.game, 0, 3, 0);
    walk_moves(walk.game, "qfeww");
    assert_walker_at(walk.game, 2, 4, 0);
    assert_int_equal(walk.game->walker.pose.facing, EAST);
}

static void a_converted_dungeon_is_the_same(G_GNUC_UNUSED void **state)
{
    static const char *const PATHS[] = {CELLARS, SHORE};
    for (size_t i = 0; i < G_N_ELEMENTS(PATHS); i++) {
        g_autoptr(Dungeon) dungeon = import_file(PATHS[i], NULL);
        g_autoptr(GString) text = native_text(dungeon);
        g_autoptr(Dungeon) again = dungeon_from_text(text->str);
        assert_same_dungeon(again, dungeon);
        assert_string_equal(import_warnings(again), "");
    }
}

static void a_walk_begins_on_the_level_that_the_map_names(G_GNUC_UNUSED void **state)
{
    const char *path =
        scratch_file("two.dungeon", "dungeon 2\nstart: B\nlevel: A\n@.\nlevel: B\n.@\n");
    g_autoptr(json_t) named = ask_program("replay", path, "--moves", "q");
    g_autoptr(json_t) first = ask_program("replay", path, "--moves", "q", "--level", "1");
    assert_int_equal(json_integer_value(json_object_get(named, "level")), 2);
    assert_int_equal(json_integer_value(json_object_get(first, "level")), 1);
    assert_refused("dungeon 2\nstart: C\nlevel: A\n@.\n", ":2: ");
}

static void connectors_become_wires_or_the_door_opens_by_hand(G_GNUC_UNUSED void **state)
{
    static const struct {
        const char *text;
        WireAction action;
        bool by_hand;
    } CASES[] = {
        {LEVER WIRE("onToggle", "toggle"), WIRE_TOGGLES, false},
        {LEVER WIRE("onActivate", "open") WIRE("onDeactivate", "close"), WIRE_HOLDS, false},
        {LEVER WIRE("onActivate", "close") WIRE("onDeactivate", "open") "it:setState('activated')",
         WIRE_HOLDS, false},
        {LEVER WIRE("onActivate", "open") "door.door:setPullChain(true)", WIRE_OPENS, true},
        {LEVER WIRE("onActivate", "open") SCRIPT("door.door:open()"), WIRE_OPENS, true},
        {LEVER WIRE("onActivate", "open") SCRIPT("print(1)"), WIRE_OPENS, false},
        {PLATE WIRE("onToggle", "toggle"), WIRE_HOLDS, false},
        {PLATE WIRE("onToggle", "toggle") "it:setTriggeredByItem(true)", WIRE_HOLDS, true},
        {PLATE WIRE("onActivate", "toggle") "it:setDisableSelf(true)", WIRE_OPENS, false},
        {PLATE WIRE("onActivate", "close") "it:setDisableSelf(true)", WIRE_CLOSES, true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strconcat(CORRIDOR DOOR, CASES[i].text, NULL);
        g_autoptr(Dungeon) dungeon = dungeon_from_text(text);
        const Gate *gate = gate_on_side(dungeon, (Place){0, {2, 0}}, EAST);
        assert_non_null(gate);
        assert_int_equal(gate->inputs->len, 1);
        assert_int_equal(wire_get(gate->inputs, 0)->action, CASES[i].action);
        assert_int_equal(gate->by_hand, CASES[i].by_hand);
    }
}

static void a_switch_that_calls_a_script_is_a_prop(G_GNUC_UNUSED void **state)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_text(
        CORRIDOR DOOR LEVER
        "it:addConnector('onToggle','script','go')" SCRIPT("door:open() spawn(\"snail\",1,0,0,0)"));
    assert_false(mechanisms_exist(&dungeon->mechanisms));
    assert_int_equal(dungeon_level(dungeon, 0)->props->len, 1);
    assert_true(level_has_prop(dungeon_level(dungeon, 0), (Prop){{0, 0}, PROP_LEVER, NORTH}));
    assert_warned(dungeon, "doors that open by hand (1)");
}

static void a_lock_with_no_key_leaves_its_door_to_open_by_hand(G_GNUC_UNUSED void **state)
{
    g_auto(Walk) walk =
        walk_in_text(CORRIDOR DOOR "spawn('lock',0,0,0,0,'it')"
                                   "it.lock:setOpenedBy('iron_key')" WIRE("onActivate", "open"));
    walk_moves(walk.game, "www");
    assert_walker_at(walk.game, 0, 3, 0);
}

static void a_scripted_teleporter_works_only_where_it_helps(G_GNUC_UNUSED void **state)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_text(
        CORRIDOR "spawn('teleporter',2,0,0,0,'t_1')t_1:setTeleportTarget(1,0,0,0)"
                 "spawn('teleporter',4,0,0,0,'t_2')t_2:setTeleportTarget(1,6,0,0)" SCRIPT(
                     "findEntity(\"t_\"..i)"));
    assert_string_equal(import_sketch(dungeon, 0), "....T#.|");
}

static void a_secret_door_that_nothing_opens_is_a_wall(G_GNUC_UNUSED void **state)
{
#define SECRET CORRIDOR "spawn('dungeon_secret_door',2,0,1,0,'door')"
    g_autoptr(Dungeon) plain = dungeon_from_text(SECRET);
    g_autoptr(Dungeon) scripted = dungeon_from_text(SECRET SCRIPT(""));
    assert_int_equal(cell_side(import_cell(plain, 2, 0), EAST), SIDE_WALL);
    assert_int_equal(cell_side(import_cell(scripted, 2, 0), EAST), SIDE_SECRET);
    assert_checked(plain, 2, 0);
    assert_checked(scripted, 0, 1);
}

static void line_ends_and_comments_change_nothing(G_GNUC_UNUSED void **state)
{
    g_autofree char *clean = fixture_text("grimrock/cellars.lua");
    g_autoptr(GString) text = g_string_new(clean);
    g_string_replace(g_string_prepend(text, "\xEF\xBB\xBF--[==[ ]]\nspawn( ]==]"), "\n", "\r\n", 0);
    g_autoptr(Dungeon) expected = dungeon_from_text(clean);
    g_autoptr(Dungeon) actual = dungeon_from_text(text->str);
    assert_same_dungeon(actual, expected);
}

static void faults_are_refused_with_their_line(G_GNUC_UNUSED void **state)
{
    static const Refusal REFUSALS[] = {
        {CORRIDOR "for i = 1, 3 do end", 4, "no Lua is run"},
        {CORRIDOR "spawn('snail,1,0,0,0)\n", 4, "never closed"},
        {CORRIDOR "spawn('snail',1,", 4, "cut short"},
        {CORRIDOR "spawn('snail',1.5,0,0,0)", 4, "whole numbers"},
        {CORRIDOR "loadLayer('tiles',{1})", 4, "has 1 values"},
        {CORRIDOR "loadLayer('tiles',{1,1,1,1,1,1,3})", 4, "no tile 3"},
        {CORRIDOR "mapName('A')", 4, "the other game"},
        {"mapName('A')", 1, "no mapDesc"},
        {"mapName('A')\nmapDesc([[\n#.#\n]])", 3, "32 rows"},
        {"spawn('snail',1,0,0)", 1, "before any mapName"},
        {"newMap{width=65}", 1, "limit of 64"},
    };
    assert_refusals("dungeon.lua", "grimrock", REFUSALS, G_N_ELEMENTS(REFUSALS));
    assert_refused("local a = 1\nmapName(\"A\")\nmapDesc([[\n###\n#.#\n]])", "no Lua is run");
    assert_refused("defineObject{\n name = \"x\",\n}\n", "open its dungeon.lua");
}

static void input_past_a_limit_is_refused(G_GNUC_UNUSED void **state)
{
    static const struct {
        const char *head;
        const char *repeated;
        int count;
        const char *limit;
    } CASES[] = {
        {"newMap", "{", 70, "64 deep"},
        {"newMap{", "1,", 100000, "100000 values"},
        {"", "newMap{}", 257, "256 levels"},
        {CORRIDOR, "spawn('a_key',0,0,0,0)", 100000, "100000 objects"},
        {CORRIDOR LEVER, WIRE("any", "open"), 257, "256 connectors"},
        {CORRIDOR, "               \n", 1 << 20, "16 MiB"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GString) text = g_string_new(CASES[i].head);
        for (int j = 0; j < CASES[i].count; j++) {
            g_string_append(text, CASES[i].repeated);
        }
        assert_refused(text->str, CASES[i].limit);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_game_is_read),
        cmocka_unit_test(the_second_game_is_read),
        cmocka_unit_test(a_monsters_key_opens_the_way_to_the_stairs),
        cmocka_unit_test(a_converted_dungeon_is_the_same),
        cmocka_unit_test(a_walk_begins_on_the_level_that_the_map_names),
        cmocka_unit_test(connectors_become_wires_or_the_door_opens_by_hand),
        cmocka_unit_test(a_switch_that_calls_a_script_is_a_prop),
        cmocka_unit_test(a_lock_with_no_key_leaves_its_door_to_open_by_hand),
        cmocka_unit_test(a_scripted_teleporter_works_only_where_it_helps),
        cmocka_unit_test(a_secret_door_that_nothing_opens_is_a_wall),
        cmocka_unit_test(line_ends_and_comments_change_nothing),
        cmocka_unit_test(faults_are_refused_with_their_line),
        cmocka_unit_test(input_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
