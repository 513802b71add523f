#include "support/imports.h"

#include <glib/gstdio.h>

#include "dungeon/finish/start.h"

#define MAP(content)                                                                               \
    "<map orientation='orthogonal' width='5' height='5' tilewidth='10' tileheight='10'>" content   \
    "</map>"
#define JSON_MAP(objects)                                                                          \
    "{\"orientation\": \"orthogonal\", \"width\": 5, \"height\": 5, \"tilewidth\": 10, "           \
    "\"tileheight\": 10, \"layers\": [{\"type\": \"objectgroup\", \"objects\": [" objects "]}]}"
#define WALLS(objects) "<objectgroup name='Collision'>" objects "</objectgroup>"
#define THINGS(objects) WALLS("<object/>") "<objectgroup>" objects "</objectgroup>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define POLYGON(points) "<object><polygon points='" points "'/></object>"

static Dungeon *load(const char *text)
{
    return import_file(scratch_file("map.tmx", text), NULL);
}

static bool starts_at(const char *text, int x, int y)
{
    g_autoptr(Dungeon) dungeon = load(text);
    return point_equal(dungeon_start(dungeon, 0).place.at, (Point){x, y});
}

static void assert_shape(const char *text, const char *sketch, guint outlines)
{
    g_autoptr(Dungeon) dungeon = load(text);
    assert_string_equal(import_sketch(dungeon, 0), sketch);
    assert_int_equal(dungeon_level(dungeon, 0)->outlines->len, outlines);
}

static void a_tileset_sets_the_anchor_of_its_objects(void **state)
{
    (void)state;
    const char *const names[] = {"topleft", "top",        "topright", "left",        "center",
                                 "right",   "bottomleft", "bottom",   "bottomright", "unspecified"};
    for (int i = 0; i < 10; i++) {
        int anchor = i < 9 ? i : 6;
        g_autofree char *text = g_strdup_printf(
            MAP("<tileset firstgid='1'/><tileset firstgid='4' objectalignment='%s'/>" THINGS(
                "<object name='hero' gid='5' x='%d' y='%d' width='30' height='30'/>")),
            names[i], 20 + anchor % 3 * 15, 10 + anchor / 3 * 15);
        assert_true(starts_at(text, 3, 2));
    }
}

static void an_object_inherits_what_it_does_not_override(void **state)
{
    (void)state;
    scratch_file("door.tx", "<template><object type='door' width='20' height='10'>" PROPERTY(
                                "locked", "true") "</object></template>");
    g_autoptr(Dungeon) dungeon =
        load(MAP(THINGS("<object template='door.tx' x='10' y='10'/>"
                        "<object template='door.tx' x='10' y='30' width='10'>" PROPERTY(
                            "locked", "false") "</object>"
                                               "<object template='lost.tx'/>")));
    assert_string_equal(import_sketch(dungeon, 0), "#....|.++..|.....|.+...|.....|");
    assert_int_equal(import_cell(dungeon, 1, 1).door, SIDE_LOCKED);
    assert_int_equal(import_cell(dungeon, 1, 3).door, SIDE_DOOR);
    assert_contains(import_warnings(dungeon), "templates that are missing (lost.tx)");
    assert_int_equal(dungeon->companions->len, 2);
}

static void a_templates_tile_comes_from_its_own_tileset(void **state)
{
    (void)state;
    assert_int_equal(g_mkdir(scratch_path("parts"), 0700), 0);
    scratch_file("people.tsx",
                 "<tileset objectalignment='topleft'><tile id='2' type='player'/></tileset>");
    scratch_file("parts/hero.tj", "{\"type\": \"template\", \"object\": {\"gid\": 3}, \"tileset\": "
                                  "{\"firstgid\": 1, \"source\": \"../people.tsx\"}}");
#define HERO THINGS("<object template='parts/hero.tj' x='30' y='20'/>")
    assert_true(starts_at(MAP("<tileset firstgid='9' source='people.tsx'/>" HERO), 3, 2));
    assert_true(starts_at(MAP(HERO), 3, 2));
    assert_true(starts_at(
        JSON_MAP("{\"name\": \"wall\"}, {\"template\": \"parts/hero.tj\", \"x\": 30, \"y\": 20}"),
        3, 2));
}

static void a_large_template_cannot_be_multiplied_past_the_limit(void **state)
{
    (void)state;
    g_autofree char *padding = g_strnfill(1 << 20, ' ');
    g_autofree char *big = g_strconcat("<template><object/></template>", padding, NULL);
    g_autoptr(GString) objects = g_string_new(NULL);
    for (int i = 0; i < 33; i++) {
        g_string_append_printf(objects, "<object template='%s'/>", scratch_path("big.tx"));
    }
    scratch_file("big.tx", big);
    g_autofree char *text = g_strdup_printf(MAP(THINGS("%s")), objects->str);
    assert_refused(text, "from templates is past the limit");
}

static void thick_shapes_are_cells_and_thin_ones_outlines(void **state)
{
    (void)state;
    assert_shape(MAP(WALLS(POLYGON("1,0 30,-1 29,10 10,11 10,30 0,30"))),
                 "###..|#....|#....|.....|.....|", 0);
    assert_shape(MAP(WALLS(POLYGON("0,0 34,0 0,34"))), "###..|##...|#....|.....|.....|", 0);
    assert_shape(
        JSON_MAP(
            "{\"name\": \"wall\", \"x\": 10, \"rotation\": 90, \"polygon\": [{\"x\": 0, \"y\": 0}, "
            "{\"x\": 34, \"y\": 0}, {\"x\": 0, \"y\": -34}]}"),
        ".###.|.##..|.#...|.....|.....|", 0);
    assert_shape(MAP(WALLS("<object width='50' height='50'><ellipse/></object>")),
                 ".###.|#####|#####|#####|.###.|", 0);
    assert_shape(MAP(WALLS("<object x='25' y='8' width='24' height='24' rotation='45'/>")),
                 ".....|..#..|.###.|..#..|.....|", 0);
    assert_shape(MAP(WALLS(POLYGON("18,0 22,0 22,30 18,30"))), ".....|.....|.....|.....|.....|", 1);
    assert_shape(MAP(WALLS(POLYGON("10,10 40,10 40,40 10,40")) "<objectgroup><object name='player' "
                                                               "x='25' y='25'/></objectgroup>"),
                 ".....|.....|.....|.....|.....|", 1);
}

static void a_line_blocks_steps_and_a_broken_floor_is_named(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon =
        load(MAP(WALLS("<object><polyline points='20,-90 20,90'/></object>"
                       "<object><polyline points='0,20 50,20'/></object>")));
    assert_true(level_largest_share(dungeon_level(dungeon, 0)) == 9.0 / 25);
    assert_contains(import_warnings(dungeon),
                    "only 36% of it; if that is wrong, choose them with --walls");
}

static void any_tangle_of_lines_loads(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    for (int round = 0; round < 200; round++) {
        g_autoptr(GString) objects = g_string_new(NULL);
        for (int i = 0; i < 40; i++) {
            g_string_append(objects, "<object><polyline points='");
            for (int j = 0; j < 3; j++) {
                g_string_append_printf(objects, "%d,%d ", g_rand_int_range(random, -20, 35),
                                       g_rand_int_range(random, -20, 70));
            }
            g_string_append(objects, "'/></object>");
        }
        g_autofree char *text = g_strdup_printf(MAP(WALLS("%s")), objects->str);
        g_autoptr(Dungeon) dungeon = load(text);
        assert_true(dungeon_level(dungeon, 0)->outlines->len > 0);
    }
}

static void a_property_can_name_the_start(void **state)
{
    (void)state;
#define THING(attributes, properties)                                                              \
    MAP(THINGS("<object x='35' y='25' " attributes ">" properties "</object>"))
    assert_true(starts_at(THING("name='p1'", PROPERTY("type", "playerStart")), 3, 2));
    assert_true(starts_at(THING("", PROPERTY("what", "start")), 3, 2));
    assert_true(starts_at(THING("", PROPERTY("isStart", "true")), 3, 2));
    assert_false(starts_at(THING("", PROPERTY("target", "player")), 3, 2));
    assert_false(starts_at(THING("name='goblin'", PROPERTY("hates", "player")), 3, 2));
    assert_false(starts_at(THING("", PROPERTY("type", "enemy spawn")), 3, 2));
}

static void the_members_of_a_class_count_as_properties(void **state)
{
    (void)state;
    const char *sketch = "#....|.....|.....|.....|.....|";
    assert_shape(
        MAP("<objectgroup><object><properties><property name='body' type='class'>" PROPERTY(
            "solid", "true") "</property></properties></object></objectgroup>"),
        sketch, 0);
    assert_shape(JSON_MAP("{\"properties\": [{\"name\": \"body\", \"type\": \"class\", \"value\": "
                          "{\"solid\": true}}]}"),
                 sketch, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tileset_sets_the_anchor_of_its_objects),
        cmocka_unit_test(an_object_inherits_what_it_does_not_override),
        cmocka_unit_test(a_templates_tile_comes_from_its_own_tileset),
        cmocka_unit_test(a_large_template_cannot_be_multiplied_past_the_limit),
        cmocka_unit_test(thick_shapes_are_cells_and_thin_ones_outlines),
        cmocka_unit_test(a_line_blocks_steps_and_a_broken_floor_is_named),
        cmocka_unit_test(any_tangle_of_lines_loads),
        cmocka_unit_test(a_property_can_name_the_start),
        cmocka_unit_test(the_members_of_a_class_count_as_properties),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
