// LDtk projects.
#include "support/imports.h"

#include "dungeon/check/check.h"
#include "dungeon/step.h"
#include "formats/native/write.h"
#include "support/reading.h"
#include "support/same_dungeon.h"
#include "ui/picker/floor_areas.h"

// JSON is written here with ' for ".
#define PROJECT(defs, levels) "{'jsonVersion':'1','defs':{" defs "},'levels':[" levels "]}"
#define LEVEL(name, x, layers)                                                                     \
    "{'identifier':'" name "','worldX':" #x ",'pxWid':32,'pxHei':8,'layerInstances':[" layers "]}"
#define LAYER(name, type, rest)                                                                    \
    "{'__identifier':'" name "','__type':'" type "','__gridSize':8,'__cWid':4,'__cHei':1," rest "}"
#define INTS(name, csv) LAYER(name, "IntGrid", "'intGridCsv':[" csv "]")
#define THINGS(things) LAYER("Entities", "Entities", "'entityInstances':[" things "]")
#define THING(name, x, fields)                                                                     \
    "{'__identifier':'" name "','iid':'" name #x "','px':[" #x                                     \
    ",0],'width':8,'height':8,'fieldInstances':[" fields "]}"
#define FIELD(name, value) "{'__identifier':'" name "','__value':" value "}"
#define NAMES(a, b) "'layers':[{'intGridValues':[{'identifier':'" a "'},{'identifier':'" b "'}]}]"

static const char *save(const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    return scratch_file("map.ldtk", text);
}

static void assert_sketch(const char *json, const char *walls, const char *expected)
{
    g_autoptr(Dungeon) dungeon = import_file(save(json), walls);
    assert_string_equal(import_sketch(dungeon, 0), expected);
}

static void assert_fails(const char *path, const char *walls, ErrorCode code, const char *part)
{
    g_autoptr(GError) error = NULL;
    assert_null(format_load(path, (LoadOptions){.walls = walls}, &error));
    assert_int_equal(error->code, code);
    assert_contains(error->message, part);
}

static void assert_leads(const Dungeon *dungeon, Place from, Direction way, Place to)
{
    Step step;
    assert_true(step_take(dungeon, from, way, &step));
    assert_true(place_equal(step.arrived, to));
}

static guint count_problems(const Dungeon *dungeon)
{
    g_auto(Report) report = check_dungeon(dungeon, dungeon_entrance(dungeon).place);
    return report.problems->len;
}

static void enums_and_references_make_locks_and_wires(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "ldtk/keep.ldtk", NULL);
    assert_string_equal(import_sketch(dungeon, 0), "#####|#..+>|#####|");
    assert_string_equal(import_sketch(dungeon, 1), "#####|<~+E#|#####|");
    assert_starts(dungeon, 1, 1, EAST);
    g_autoptr(GString) text = native_text(dungeon);
    assert_contains(text->str, "2,1 key: a\n");
    assert_contains(text->str, "3,1 lock: a\n");
    assert_contains(text->str, "1,1 lever: north toggles Vault 2,1\n");
    g_autoptr(Dungeon) copy = dungeon_from_text(text->str);
    assert_same_dungeon(copy, dungeon);
    assert_int_equal(count_problems(dungeon), 0);
}

static void worlds_and_level_files_read_the_same(void **state)
{
    (void)state;
    g_autoptr(Dungeon) whole = import_file(FIXTURES "ldtk/keep.ldtk", NULL);
    g_autoptr(Dungeon) split = import_file(FIXTURES "ldtk/split.ldtk", NULL);
    for (int i = 0; i < 2; i++) {
        assert_same_level(dungeon_level(split, i), dungeon_level(whole, i));
    }
    assert_int_equal(split->companions->len, 1);
    assert_string_equal(split->companions->pdata[0], FIXTURES "ldtk/split/Vault.ldtkl");
    assert_fails(FIXTURES "ldtk/split/Vault.ldtkl", NULL, ERROR_INPUT,
                 "ldtk" G_DIR_SEPARATOR_S "split.ldtk");
    assert_fails(save(PROJECT("", "{'externalRelPath':'gone.ldtkl'}")), NULL, ERROR_MISSING,
                 "gone.ldtkl");
    assert_fails(save(PROJECT("", "{'externalRelPath':'notes.txt'}")), NULL, ERROR_INPUT,
                 "names no .ldtkl file");
}

static void touching_levels_are_walked_both_ways(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(
        save(PROJECT("",
                     LEVEL("B", 32, INTS("Walls", "0,0,0,1")) "," LEVEL(
                         "A", 0,
                         THINGS(THING("Player", 8, "")) "," INTS(
                             "Walls", "1,0,0,0")) "," LEVEL("C", 72,
                                                            THINGS(THING("Player", 8, "")) "," INTS(
                                                                "Walls", "0,0,0,1")))),
        NULL);
    assert_int_equal(dungeon->start_level, 1);
    assert_leads(dungeon, (Place){1, {2, 0}}, EAST, (Place){0, {0, 0}});
    assert_leads(dungeon, (Place){0, {0, 0}}, WEST, (Place){1, {3, 0}});
    assert_leads(dungeon, (Place){0, {1, 0}}, WEST, (Place){1, {3, 0}});
    assert_string_equal(import_sketch(dungeon, 2), "...#|");
    assert_int_equal(count_problems(dungeon), 0);
}

static void an_item_on_a_join_moves_in(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(
        save(PROJECT(
            "", LEVEL("A", 0, THINGS(THING("Coin", 24, "")) "," INTS("Walls", "1,0,0,0")) "," LEVEL(
                    "B", 32, INTS("Walls", "0,0,0,1")))),
        NULL);
    g_autoptr(GString) text = native_text(dungeon);
    assert_contains(text->str, "2,0 prop: gold");
}

static void a_wide_lever_with_no_wall_is_one_plate(void **state)
{
    (void)state;
#define WIDE_LEVER                                                                                 \
    "{'__identifier':'Lever','iid':'l','px':[0,0],'width':16,'height':8,'fieldInstances':[" FIELD( \
        "side", "'west'") "]}"
    g_autoptr(Dungeon) dungeon = import_file(
        save(PROJECT(
            "", LEVEL("A", 0,
                      THINGS(WIDE_LEVER "," THING(
                          "Door", 16, FIELD("by", "{'entityIid':'l'}"))) "," INTS("Walls",
                                                                                  "0,0,0,1")))),
        NULL);
    assert_int_equal(trigger_count(&dungeon->mechanisms), 1);
    assert_int_equal(trigger_get(&dungeon->mechanisms, 0)->kind, TRIGGER_PLATE);
}

static void doors_lead_to_the_level_that_they_name_or_refer_to(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(
        save(PROJECT(
            "", LEVEL("A", 0,
                      THINGS(THING("Door", 24, FIELD("other", "{'entityIid':'Mat16'}"))) "," INTS(
                          "Walls",
                          "1,0,0,0")) "," LEVEL("B", 99,
                                                THINGS(THING("Mat", 16, "") "," THING(
                                                    "Exit", 0,
                                                    FIELD("next", "'A'"))) "," INTS("Walls",
                                                                                    "0,0,0,1")))),
        NULL);
    assert_leads(dungeon, (Place){0, {2, 0}}, EAST, (Place){1, {2, 0}});
    assert_leads(dungeon, (Place){1, {1, 0}}, WEST, (Place){0, {3, 0}});
}

static void names_say_what_is_wall(void **state)
{
    (void)state;
#define TERRAIN(a, b, layer) PROJECT(NAMES(a, b), LEVEL("A", 0, INTS(layer, "1,2,2,0")))
    assert_sketch(TERRAIN("dirt", "water", "Collisions"), NULL, "#~~.|");
    assert_sketch(TERRAIN("wall", "grass", "Terrain"), NULL, "#...|");
    assert_sketch(TERRAIN("wall", "floor", "Terrain"), NULL, "#..#|");
    assert_sketch(TERRAIN("moss", "floor", "Terrain"), NULL, "...#|");
    assert_sketch(PROJECT("", LEVEL("A", 0, INTS("Layer", "1,1,1,0"))), NULL, "###.|");
    const char *unclear = TERRAIN("ground", "lava", "Terrain");
    assert_fails(save(unclear), NULL, ERROR_WALLS, "\"Terrain:lava\" (2 cells)");
    assert_fails(save(unclear), "ice", ERROR_USAGE, "\"ice\"");
    assert_sketch(unclear, "terrain", "###.|");
    assert_sketch(unclear, "LAVA", ".##.|");
    assert_sketch(unclear, "1, Terrain:empty", "#..#|");
}

#define TILESET                                                                                    \
    "'tilesets':[{'relPath':'art.png','tileGridSize':8,'enumTags':[{'enumValueId':'Wall','"        \
    "tileIds':[5]}]}]"
#define TILES "[{'px':[0,0],'t':5,'src':[40,0]},{'px':[8,0],'t':0},{'px':[16,0],'t':7}]"
#define TILED PROJECT(TILESET, LEVEL("A", 0, LAYER("Art", "Tiles", "'gridTiles':" TILES)))

static void tiles_are_walls_where_there_are_no_values(void **state)
{
    (void)state;
    assert_sketch(TILED, NULL, "#...|");
    assert_sketch(TILED, "tile:0,7", ".##.|");
    assert_sketch(PROJECT(TILESET, LEVEL("A", 0,
                                         LAYER("Art", "IntGrid",
                                               "'intGridCsv':[0,1,1,1],'autoLayerTiles':" TILES))),
                  NULL, "#...|");
    g_autoptr(WallChoices) choices = format_list_walls(save(TILED), (LoadOptions){0}, NULL);
    const WallOption *wall = wall_option(choices, *(guint16 *)choices->layers->pdata[0] - 1U);
    assert_true(wall->is_wall);
    assert_true(g_str_has_suffix(wall->art_path, G_DIR_SEPARATOR_S "art.png"));
    assert_int_equal(wall->art.at.x, 40);
}

static void assert_ticks_mean_what_they_show(const char *path)
{
    g_autoptr(WallChoices) choices = format_list_walls(path, (LoadOptions){0}, NULL);
    for (guint ticks = 0; ticks + 1 < 1U << choices->options->len; ticks++) {
        for (guint i = 0; i < choices->options->len; i++) {
            wall_option(choices, i)->is_wall = ticks >> i & 1;
        }
        g_autofree char *walls = wall_choices_value(choices);
        g_autoptr(Dungeon) dungeon = import_file(path, walls);
        FloorAreas plan;
        floor_areas_init(&plan, choices);
        bool has_floor = false;
        for (int x = 0; x < choices->width; x++) {
            has_floor |= floor_areas_is_floor(&plan, (Point){x, 0});
        }
        // A level that is all wall is given one cell of floor.
        for (int x = 0; has_floor && x < choices->width; x++) {
            assert_int_equal(import_cell(dungeon, x, 0).floor != FLOOR_ROCK,
                             floor_areas_is_floor(&plan, (Point){x, 0}));
        }
        assert_true(has_floor || dungeon_level(dungeon, 0)->counts.floor_cells == 1);
        floor_areas_clear(&plan);
    }
}

static void any_ticking_reads_as_it_is_shown(void **state)
{
    (void)state;
    assert_ticks_mean_what_they_show(save(TILED));
    assert_ticks_mean_what_they_show(
        save(PROJECT("", LEVEL("A", 0, INTS("Upper", "1,1,0,0") "," INTS("Lower", "0,1,1,0")))));
    assert_ticks_mean_what_they_show(save(TERRAIN("empty", "Terrain", "Terrain")));
    assert_ticks_mean_what_they_show(save(TERRAIN("rock", "Rock", "tile")));
    g_autoptr(WallChoices) choices =
        format_list_walls(FIXTURES "ldtk/keep.ldtk", (LoadOptions){0}, NULL);
    assert_int_equal(wall_option(choices, 1)->colour, 0x336699);
}

static void old_versions_list_cells_and_size_entities_by_definition(void **state)
{
    (void)state;
    assert_sketch(
        PROJECT(
            "'entities':[{'uid':3,'width':16,'height':8,'pivotX':1}]," NAMES("wall", "water"),
            LEVEL("A", 0,
                  THINGS("{'__identifier':'Exit','defUid':3,'px':[32,0]}") "," LAYER(
                      "Map", "IntGrid", "'intGrid':[{'coordId':0,'v':0},{'coordId':1,'v':1}]"))),
        NULL, "#~EE|");
}

static void layers_meet_by_their_pixels(void **state)
{
    (void)state;
#define COARSE                                                                                     \
    "{'__identifier':'Big','__type':'IntGrid','__gridSize':16,'__cWid':2,'__cHei':1,'__"           \
    "pxTotalOffsetX':8,'intGridCsv':[1,0]}"
    const char *json = PROJECT("", LEVEL("A", 0, COARSE "," INTS("Small", "1,0,0,0")));
    assert_sketch(json, "Big,Small", "###.|");
    assert_sketch(json, "Big", "#.|");
}

static void faults_and_limits_are_named(void **state)
{
    (void)state;
    assert_fails(save(PROJECT("", "")), NULL, ERROR_INPUT, "no levels");
    assert_fails(save(PROJECT("", LEVEL("A", 0, INTS("Walls", "1,0")))), NULL, ERROR_INPUT,
                 "each of its 4x1 cells");
#define HUGE_LAYER "{'__cWid':8192,'__cHei':8192}"
    assert_fails(save(PROJECT("", LEVEL("A", 0, HUGE_LAYER "," HUGE_LAYER))), NULL, ERROR_INPUT,
                 "layers together are past the limit");
    g_autoptr(GString) many = g_string_new("{'jsonVersion':'1','levels':[");
    for (int i = 0; i <= 4096; i++) {
        g_string_append(many, "{'layerInstances':[]},");
    }
    assert_fails(save(g_string_append(many, "{}]}")->str), NULL, ERROR_INPUT, "4096 levels");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enums_and_references_make_locks_and_wires),
        cmocka_unit_test(worlds_and_level_files_read_the_same),
        cmocka_unit_test(touching_levels_are_walked_both_ways),
        cmocka_unit_test(an_item_on_a_join_moves_in),
        cmocka_unit_test(a_wide_lever_with_no_wall_is_one_plate),
        cmocka_unit_test(doors_lead_to_the_level_that_they_name_or_refer_to),
        cmocka_unit_test(names_say_what_is_wall),
        cmocka_unit_test(tiles_are_walls_where_there_are_no_values),
        cmocka_unit_test(any_ticking_reads_as_it_is_shown),
        cmocka_unit_test(old_versions_list_cells_and_size_entities_by_definition),
        cmocka_unit_test(layers_meet_by_their_pixels),
        cmocka_unit_test(faults_and_limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
