// Dungeon Scrawl files.
#include "support/imports.h"

#include <zip.h>

#include "dungeon/check/check.h"
#include "dungeon/fit/fitting.h"
#include "dungeon/step.h"
#include "formats/scrawl/archive.h"
#include "platform/file.h"
#include "support/reading.h"
#include "support/same_dungeon.h"

#define TOLL_HOUSE FIXTURES "scrawl/toll-house"

// JSON is written here with ' for ", and a cell is one pixel.
#define FILE_OF(pages, nodes, shapes)                                                              \
    "{'state':{'document':{'documentNodeId':'top','nodes':{'top':{'children':[" pages "]}," nodes  \
    "}}},'data':{'assets':{'square':{'asset':{'dimensions':[1,1]}}},'geometry':{" shapes "}}}"
#define PAGE(id, children) "'" id "':{'grid':{'cellDiameter':1},'children':[" children "]}"
#define LAYER(id) "'" id "':{'type':'GEOMETRY','children':['paint'],'geometryId':'" id "'}"
#define SHAPE(id, polygons, lines) "'" id "':{'polygons':[" polygons "],'polylines':[" lines "]}"
#define BOX(w, n, e, s) "[[[" #w "," #n "],[" #e "," #n "],[" #e "," #s "],[" #w "," #s "]]]"
#define TWO_LAYERS(a, b)                                                                           \
    FILE_OF("'p'", PAGE("p", "'a','b'") "," LAYER("a") "," LAYER("b"),                             \
            SHAPE("a", a, "") "," SHAPE("b", b, ""))
#define WITH(polygons, node, lines)                                                                \
    FILE_OF("'p'", PAGE("p", "'a','it'") "," LAYER("a") ",'it':" node "," LAYER("b"),              \
            SHAPE("a", polygons, "") "," SHAPE("b", "", lines))
#define TOOL(name) "{'type':'DUNGEON_ASSET','name':'" name "','children':['b']}"
#define PICTURE(name, x, y)                                                                        \
    "{'type':'ASSET','name':'" name "','assetId':'square','transform':[1,0,0,1," #x "," #y "]}"

static Dungeon *load(const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    return read_as("map.ds", text, (LoadOptions){0});
}

static const char *refusal_of(const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    return import_refusal(text, strlen(text), NULL);
}

static SideKind side_at(const Dungeon *dungeon, int x, int y, Direction side)
{
    return cell_side(import_cell(dungeon, x, y), side);
}

static void assert_all_is_reachable(const Dungeon *dungeon)
{
    g_auto(Report) report = check_dungeon(dungeon, dungeon_entrance(dungeon).place);
    assert_int_equal(report.problems->len, 0);
}

static void an_archive_gives_floor_walls_doors_and_stairs(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(TOLL_HOUSE ".ds", NULL);
    const Level *level = dungeon_level(dungeon, 0);
    assert_string_equal(dungeon->format, "scrawl");
    assert_string_equal(dungeon->title, "The toll house");
    assert_string_equal(level->name, "Cellar");
    assert_string_equal(import_sketch(dungeon, 0),
                        "#<#####|#.#####|......#|.......|......#|#.#####|"
                        "#.#####|#.#####|.....##|.....##|.....##|");
    assert_starts(dungeon, 1, 1, SOUTH);
    assert_int_equal(side_at(dungeon, 1, 2, NORTH), SIDE_PORTCULLIS);
    assert_int_equal(side_at(dungeon, 3, 2, EAST), SIDE_WALL);
    assert_int_equal(side_at(dungeon, 3, 3, EAST), SIDE_SECRET);
    assert_int_equal(side_at(dungeon, 1, 4, SOUTH), SIDE_DOOR);
    assert_int_equal(side_at(dungeon, 0, 3, SOUTH), SIDE_WALL);
    assert_int_equal(side_at(dungeon, 5, 3, EAST), SIDE_OPEN);
    assert_int_equal(level_floor_height(level, (Point){1, 5}) -
                         level_floor_height(level, (Point){1, 7}),
                     2 * HEIGHT_STEP);
    assert_all_is_reachable(dungeon);
}

static void pictures_labels_and_lights_are_placed_or_named_in_a_warning(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(TOLL_HOUSE ".ds", NULL);
    const Level *level = dungeon_level(dungeon, 0);
    assert_true(level_has_prop(level, (Prop){{6, 3}, PROP_THRONE, EAST}));
    assert_true(level_has_prop(level, (Prop){{2, 3}, PROP_COLUMN, NORTH}));
    assert_int_equal(import_note(dungeon, 0, "Trap").kind, NOTE_SPOILER);
    assert_string_equal(note_number(import_note(dungeon, 0, "Room").text, NULL).text, "2");
    assert_true(point_equal(import_note(dungeon, 0, "Crypt \"B\"").at, (Point){1, 9}));
    assert_int_equal(level_lamp_at(level, (Point){3, 9})->colour, 0x4080FF);
    assert_int_equal(level_lamp_at(level, (Point){3, 9})->reach, 2 * LAMP_UNITS);
    assert_warned(dungeon, "hidden layers and objects (1): \"Draft\"");
    assert_warned(dungeon, "match no prop (1): \"Harpsichord\"");
}

static void unpacking_or_converting_changes_nothing(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(TOLL_HOUSE ".ds", NULL);
    g_autoptr(Dungeon) unpacked = import_file(TOLL_HOUSE ".json", NULL);
    assert_same_dungeon(dungeon, unpacked);
    const char *path = TOLL_HOUSE ".ds";
    g_auto(Run) run = run_program("convert", path, "--out", scratch_path("a.dungeon"));
    assert_int_equal(run.status, 0);
    g_autoptr(Dungeon) converted = import_file(scratch_path("a.dungeon"), NULL);
    assert_same_dungeon(dungeon, converted);
}

static void an_old_file_gives_its_current_shape(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "scrawl/old.ds", NULL);
    assert_string_equal(import_sketch(dungeon, 0), "...|.#.|...|");
    assert_false(dungeon_level(dungeon, 0)->is_fitted);
    assert_warned(dungeon, "\"Draft\"");
    assert_warned(dungeon, "\"Tokens\"");
}

static void rooms_that_touch_are_parted_only_on_one_layer(void **state)
{
    (void)state;
    g_autoptr(Dungeon) parted = load(TWO_LAYERS(BOX(0, 0, 0.9997, 1) "," BOX(1, 0, 2, 1), ""));
    g_autoptr(Dungeon) joined = load(TWO_LAYERS(BOX(0, 0, 0.9997, 1), BOX(1, 0, 2, 1)));
    assert_int_equal(side_at(parted, 0, 0, EAST), SIDE_WALL);
    assert_int_equal(side_at(joined, 0, 0, EAST), SIDE_OPEN);
}

static void a_door_becomes_the_plainest_kind_that_fits(void **state)
{
    (void)state;
    g_autoptr(Dungeon) filling = load(WITH(BOX(0, 0, 3, 1), TOOL("Door"), "[[1.5,0],[1.5,1]]"));
    assert_string_equal(import_sketch(filling, 0), ".+.|");

    g_autoptr(Dungeon) outer = load(WITH(BOX(0, 0, 3, 1), TOOL("Door"), "[[3.05,0],[3.05,1]]"));
    assert_int_equal(side_at(outer, 2, 0, EAST), SIDE_DOOR);
    assert_starts(outer, 2, 0, WEST);

#define HALVES BOX(0, 0, 2, 2) "," BOX(2, 0, 4, 2)
    g_autoptr(Dungeon) straddling = load(WITH(HALVES, TOOL("Door"), "[[2,0.5],[2,1.5]]"));
    assert_int_equal(dungeon_level(straddling, 0)->portals->len, 1);
    assert_all_is_reachable(straddling);

    g_autoptr(Dungeon) pictured = load(WITH(HALVES, PICTURE("door_locked", 1.5, 1), ""));
    assert_int_equal(side_at(pictured, 1, 1, EAST), SIDE_LOCKED);

    g_autoptr(Dungeon) slanting = load(WITH("[[[0,0],[4,0],[0,4]]],[[[4,0],[4,4],[0,4]]]",
                                            TOOL("Door"), "[[2.4,1.65],[1.7,2.35]]"));
    assert_int_equal(dungeon_level(slanting, 0)->counts.doors, 1);
    assert_all_is_reachable(slanting);
}

static void wide_stairs_raise_a_dais_and_free_ones_lead_down(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dais =
        load(WITH(BOX(0, 0, 3, 3), TOOL("Stairs"), "[[1,1],[2,1]],[[0,2],[3,2]]"));
    for (int x = 0; x < 3; x++) {
        assert_int_equal(level_floor_height(dungeon_level(dais, 0), (Point){x, 2}),
                         2 * HEIGHT_STEP);
    }
    g_autoptr(Dungeon) shifted =
        load(WITH(BOX(0.5, 0, 1.5, 3), TOOL("Stairs"), "[[0.5,1],[1.5,1]],[[0.5,2],[1.5,2]]"));
    assert_warned(shifted, "off the grid are level floor");
    g_autoptr(Dungeon) shaft =
        load(WITH(BOX(0, 0, 3, 3), TOOL("Stairs"), "[[1,1],[1,2]],[[2,1],[2,2]]"));
    assert_string_equal(import_sketch(shaft, 0), "...|.>.|...|");
    assert_int_equal(import_cell(shaft, 1, 1).facing, EAST);
}

static void each_page_with_floor_is_a_level(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = load(FILE_OF(
        "'p','q','r','p'",
        PAGE("p", "'a','p'") "," PAGE("q", "") "," PAGE("r", "'b'") "," LAYER("a") "," LAYER("b"),
        SHAPE("a", BOX(0, 0, 2, 1), "") "," SHAPE("b", BOX(-9, -9, -8, -7), "")));
    assert_int_equal(dungeon_level_count(dungeon), 2);
    assert_string_equal(import_sketch(dungeon, 1), ".|.|");
    assert_warned(dungeon, "pages with no floor");
}

enum { BOX_COUNT = 5, MIDDLE = 6 };

// A rectangle at any angle.
typedef struct Box {
    double x, y, angle, half_width, half_height;
} Box;

// Positive inside the union, and negative outside; near 0 only near some box's outline.
static double depth_in(const Box *boxes, Point point)
{
    double depth = -INFINITY;
    for (const Box *box = boxes; box < boxes + BOX_COUNT; box++) {
        double x = (double)point.x / OUTLINE_UNITS - box->x;
        double y = (double)point.y / OUTLINE_UNITS - box->y;
        depth =
            fmax(depth, fmin(box->half_width - fabs(x * cos(box->angle) + y * sin(box->angle)),
                             box->half_height - fabs(y * cos(box->angle) - x * sin(box->angle))));
    }
    return depth;
}

// Each is a layer. All overlap near the middle, and a speck in the corner fixes the origin.
static Dungeon *load_random_boxes(GRand *random, Box *boxes)
{
    g_autoptr(GString) text =
        g_string_new("{'layerController':{'config':{'gridCellSize':1},'layers':[");
    for (Box *box = boxes; box < boxes + BOX_COUNT; box++) {
        *box = (Box){MIDDLE + g_rand_int_range(random, -1, 2) / 2.0, MIDDLE,
                     g_rand_boolean(random) ? 0 : g_rand_double_range(random, 0, G_PI),
                     g_rand_int_range(random, 2, 9) / 2.0, g_rand_int_range(random, 1, 4) / 2.0};
        g_string_append(text, "{'type':1,'shape':{'shapeMemory':[[[[");
        for (int i = 0; i < 4; i++) {
            double u = i < 2 ? box->half_width : -box->half_width;
            double v = i % 3 ? box->half_height : -box->half_height;
            g_string_append_printf(text, "%s[%f,%f]", i ? "," : "",
                                   box->x + u * cos(box->angle) - v * sin(box->angle),
                                   box->y + u * sin(box->angle) + v * cos(box->angle));
        }
        g_string_append(text, "]]]]}},");
    }
    g_string_append(text, "{'type':1,'shape':{'shapeMemory':[[" BOX(0, 0, 1, 1) "]]}}]}}");
    return load(text->str);
}

static void walls_follow_the_union_of_any_layers(void **state)
{
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 60; round++) {
        Box boxes[BOX_COUNT];
        g_autoptr(Dungeon) dungeon = load_random_boxes(random, boxes);
        const Level *level = dungeon_level(dungeon, 0);
        for (guint i = 0; i < level->outlines->len; i++) {
            const GArray *outline = g_ptr_array_index(level->outlines, i);
            for (guint j = 0; j < outline->len; j++) {
                assert_near(depth_in(boxes, g_array_index(outline, Point, j)), 0, 0.02);
            }
        }
        assert_true(depth_in(boxes, fitting_stand(level, level->start)) >= 0.49);
        for (Point at = {0, 0}; at.y < level->height; at.y++) {
            for (at.x = 1; at.x < level->width; at.x++) {
                Point middle = {at.x * OUTLINE_UNITS + 500, at.y * OUTLINE_UNITS + 500};
                assert_true(depth_in(boxes, middle) < 0 || level_cell(level, at).floor);
                bool is_in = depth_in(boxes, fitting_stand(level, at)) > -0.01;
                for (Direction way = NORTH; way <= WEST && level_cell(level, at).floor; way++) {
                    Point next = fitting_stand(level, point_step(at, way));
                    assert_true(!step_can_cross(level, at, way) ||
                                is_in == (depth_in(boxes, next) > -0.01));
                }
            }
        }
    }
}

static GBytes *pack(const char *member, const char *bytes, size_t size)
{
    const char *path = scratch_path("packed.ds");
    zip_t *archive = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    zip_file_add(archive, member, zip_source_buffer(archive, bytes, size, 0), 0);
    zip_set_file_compression(archive, 0, ZIP_CM_DEFLATE, 1);
    assert_int_equal(zip_close(archive), 0);
    char *packed = file_read(path, FILE_MAX_BYTES, &size, NULL);
    return g_bytes_new_take(packed, size);
}

static void assert_archive_refused(GBytes *archive, const char *cause)
{
    assert_contains(
        import_refusal(g_bytes_get_data(archive, NULL), g_bytes_get_size(archive), NULL), cause);
    g_bytes_unref(archive);
}

static void a_damaged_or_huge_archive_is_refused(void **state)
{
    (void)state;
    size_t size = 0;
    g_autofree char *whole = file_read(TOLL_HOUSE ".ds", MEBIBYTE, &size, NULL);
    for (size_t length = 40; length < size; length += 37) {
        g_autofree char *start = g_malloc0(length + 1);
        assert_contains(import_refusal(memcpy(start, whole, length), length, NULL), "cut short");
    }
    whole[size / 2] ^= 1;
    assert_contains(import_refusal(whole, size, NULL), "the archive is damaged");

    size_t huge = ARCHIVE_MAX_MEBIBYTES * MEBIBYTE + 1;
    g_autofree char *zeros = g_malloc0(huge);
    assert_archive_refused(pack("map", zeros, huge), "unpack past the limit of 32 MiB");
    assert_archive_refused(pack("map", "{\"state\":", 9), "broken JSON");
    assert_archive_refused(pack("map", "{}", 2), "no pages or layers");
    assert_archive_refused(pack("other", "{}", 2), "zip archive");
}

static void an_empty_huge_or_tangled_drawing_is_refused(void **state)
{
    (void)state;
    assert_contains(refusal_of(TWO_LAYERS("", "")), "no visible layer has any floor");
    assert_contains(refusal_of(TWO_LAYERS(BOX(0, 0, 1e300, 9), "")), "limit of 262144 cells");
    g_autoptr(GString) text =
        g_string_new("{'layerController':{'layers':[{'type':1,'shape':{'shapeMemory':[[[[");
    for (int i = 0; i < 4000; i++) {
        g_string_append_printf(text, "[%d,%d],", i * 7919 % 1000, i % 2 * 18000);
    }
    assert_contains(refusal_of(g_string_append(text, "[0,0]]]]]}}]}}")->str), "crowd or cross");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_archive_gives_floor_walls_doors_and_stairs),
        cmocka_unit_test(pictures_labels_and_lights_are_placed_or_named_in_a_warning),
        cmocka_unit_test(unpacking_or_converting_changes_nothing),
        cmocka_unit_test(an_old_file_gives_its_current_shape),
        cmocka_unit_test(rooms_that_touch_are_parted_only_on_one_layer),
        cmocka_unit_test(a_door_becomes_the_plainest_kind_that_fits),
        cmocka_unit_test(wide_stairs_raise_a_dais_and_free_ones_lead_down),
        cmocka_unit_test(each_page_with_floor_is_a_level),
        cmocka_unit_test(walls_follow_the_union_of_any_layers),
        cmocka_unit_test(a_damaged_or_huge_archive_is_refused),
        cmocka_unit_test(an_empty_huge_or_tangled_drawing_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
