#include "support/imports.h"

#include <zlib.h>
#include <zstd.h>

#include "platform/file.h"
#include "support/system.h"

#define MAP(content)                                                                               \
    "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>" content     \
    "</map>"
#define LAYER(name, ids)                                                                           \
    "<layer name='" name "' width='3' height='1'><data encoding='csv'>" ids "</data></layer>"
#define ART LAYER("Art", "1,2,3")

static const char *write_map(const char *text)
{
    assert_true(file_write(scratch_path("map.tmx"), text, strlen(text), NULL));
    return scratch_path("map.tmx");
}

static void assert_floor(const char *text, const char *walls, const char *sketch, const char *says)
{
    g_autoptr(Dungeon) dungeon = import_file(write_map(text), walls);
    assert_string_equal(import_sketch(dungeon, 0), sketch);
    assert_contains(import_warnings(dungeon), says);
}

static void objects_become_the_start_doors_stairs_and_notes(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "tiled/keep.tmx", NULL);
    assert_string_equal(import_sketch(dungeon, 0), "#######|"
                                                   "#..+..<|"
                                                   "#~.##E#|"
                                                   "#######|");
    assert_starts(dungeon, 2, 2, NORTH);
    assert_int_equal(import_cell(dungeon, 3, 1).door, SIDE_LOCKED);
    assert_int_equal(import_cell(dungeon, 3, 1).facing, EAST);
    assert_int_equal(import_cell(dungeon, 6, 1).facing, EAST);
    assert_int_equal(import_note(dungeon, 0, "Mind the puddle.").area.width, 2);
    assert_string_equal(dungeon->title, "The Small Keep");
    assert_contains(import_warnings(dungeon), "(\"StoneWalls\") as wall");
    assert_contains(import_warnings(dungeon), "image layers (1)");
}

static void wide_stairs_face_alike_and_steps_between_rooms_are_floor(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = dungeon_from_text(
        "<map orientation='orthogonal' width='7' height='2'>"
        "<layer name='Walls' width='7' height='2'><data>0,0,0,0,0,0,0,1,0,0,0,0,0,0</data></layer>"
        "<layer name='Stairs' width='7' height='2'><data>0,1,1,0,0,1,1,0,1,1,0,0,1,1</data></layer>"
        "<layer name='Floor' width='7' height='2'><data>1,0,0,1,1,0,0,0,0,0,1,1,0,0</data></layer>"
        "</map>");
    assert_string_equal(import_sketch(dungeon, 0), ".....>>|#....>>|");
    assert_int_equal(import_cell(dungeon, 5, 0).facing, EAST);
    assert_int_equal(import_cell(dungeon, 6, 1).facing, EAST);
    assert_contains(import_warnings(dungeon), "level floor (1)");
}

static void an_infinite_map_is_the_box_around_its_paint(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "tiled/endless.tmj", NULL);
    assert_string_equal(import_sketch(dungeon, 0), "####|#...|");
    assert_starts(dungeon, 3, 1, WEST);
}

static void tilesets_are_companions_even_when_missing(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "tiled/endless.tmj", NULL);
    assert_contains(import_warnings(dungeon), "missing (gone.tsx)");
    assert_int_equal(dungeon->companions->len, 2);
    assert_string_equal(g_ptr_array_index(dungeon->companions, 1), FIXTURES "tiled/gone.tsx");
}

static char *base64_map(const char *compression, const guint8 *ids, size_t size)
{
    guint8 packed[4096];
    size_t packed_size = size;
    if (g_str_equal(compression, "zstd")) {
        packed_size = ZSTD_compress(packed, sizeof packed, ids, size, 1);
    } else if (*compression) {
        z_stream stream = {.next_in = (guint8 *)ids,
                           .avail_in = (uInt)size,
                           .next_out = packed,
                           .avail_out = sizeof packed};
        deflateInit2(&stream, 6, Z_DEFLATED, g_str_equal(compression, "gzip") ? 31 : 15, 8, 0);
        assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
        packed_size = stream.total_out;
        deflateEnd(&stream);
    }
    g_autofree char *data = g_base64_encode(*compression ? packed : ids, packed_size);
    return g_strdup_printf(MAP("\n<layer name='Art' width='3' height='1'><data encoding='base64' "
                               "compression='%s'>\n  %s\n</data></layer>"),
                           compression, data);
}

static void every_encoding_gives_the_same_tiles_without_their_flips(void **state)
{
    (void)state;
    const guint8 ids[] = {1, 0, 0, 0, 2, 1, 0, 0xF0, 0, 0, 0, 0};
    const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    for (size_t i = 0; i < G_N_ELEMENTS(compressions); i++) {
        g_autofree char *text = base64_map(compressions[i], ids, sizeof ids);
        assert_floor(text, "tile:258", ".##|", "");
    }
    assert_floor(MAP("<layer width='3' height='1'><data><tile gid='1'/><tile gid='4026532098'/>"
                     "<tile/></data></layer>"),
                 "tile:258", ".##|", "");
}

static void data_that_unpacks_to_more_or_less_than_the_layer_is_refused(void **state)
{
    (void)state;
    g_autofree guint8 *zeros = g_malloc0(MEBIBYTE);
    const char *const compressions[] = {"zlib", "gzip", "zstd"};
    for (size_t i = 0; i < G_N_ELEMENTS(compressions); i++) {
        g_autofree char *bomb = base64_map(compressions[i], zeros, MEBIBYTE);
        g_autofree char *stub = base64_map(compressions[i], zeros, 8);
        assert_refused(bomb, "limit of 3x1 tiles");
        assert_refused(stub, "map:2: layer \"Art\"");
    }
    assert_refused(MAP(LAYER("Walls", "1,0")), "damaged");
    assert_refused(MAP(LAYER("Walls", "1,0,0,0")), "damaged");
    assert_refused(MAP("<layer width='3' height='1'><data compression='lz4'/></layer>"), "lz4");
}

static void the_best_evidence_of_walls_is_used_and_named(void **state)
{
    (void)state;
#define SHAPED "<tile id='0'><objectgroup><object/></objectgroup></tile>"
#define BOXES "<objectgroup name='Collisions'><object x='8' width='7' height='2'/></objectgroup>"
#define SOLID(value) "<properties><property name='solid' value='" value "'/></properties>"
#define TILESET(tiles) "<tileset firstgid='1'>" tiles "</tileset>"
#define SOLID_TILES                                                                                \
    TILESET("<tile id='1'>" SOLID("false") "</tile><tile id='2'>" SOLID("true") "</tile>")
    assert_floor(MAP(TILESET(SHAPED) ART), NULL, "#..|", "collision shape");
    assert_floor(MAP(TILESET(SHAPED) ART BOXES), NULL, ".#.|", "collision shapes");
    assert_floor(MAP(SOLID_TILES ART BOXES), NULL, "..#|", "marks as solid");
    assert_floor(MAP(SOLID_TILES ART LAYER("base_wall", "1,0,0") LAYER("wall shadows", "0,1,0")),
                 NULL, "#..|", "(\"base_wall\")");
    assert_floor(MAP(ART LAYER("Walls", "1,0,0") LAYER("COLLIDABLE", "0,1,0")), NULL, ".#.|",
                 "named for collision");
    assert_floor(MAP(ART LAYER("Walls", "1,0,0") LAYER("COLLIDABLE", "0,1,0")), NULL, ".#.|",
                 "did not take the layer \"Walls\"");
    assert_floor(MAP(ART LAYER("Collision", "1,0,0") "<group name='g'>" SOLID("true")
                         LAYER("Rocks", "0,0,1") "</group>"),
                 NULL, "..#|", "true collision property");
    assert_floor(MAP(SOLID_TILES LAYER("Walls", "1,2,3")), NULL, "..#|", "marks as solid");
}

static void old_json_keeps_properties_in_objects(void **state)
{
    (void)state;
    assert_floor(
        "{\"orientation\": \"orthogonal\", \"width\": 2, \"height\": 1, \"layers\": "
        "[{\"type\": \"tilelayer\", \"width\": 2, \"height\": 1, \"data\": [5, 6]}], "
        "\"tilesets\": [{\"firstgid\": 5, \"tileproperties\": {\"1\": {\"collides\": true}}}]}",
        NULL, ".#|", "solid");
}

static void the_walls_option_overrides_the_evidence(void **state)
{
    (void)state;
    const char *text = MAP(LAYER("Walls", "1,0,0") LAYER("a, b", "0,2,0") LAYER("c", "0,0,3"));
    assert_floor(text, "c", "..#|", "");
    assert_floor(text, "a, b", ".#.|", "");
    assert_floor(text, "walls,c", "#.#|", "");
    assert_floor(text, "tile:2,3", ".##|", "");
    assert_floor(MAP(LAYER("Only", "0,1,0")), "Only", ".#.|", "");
    assert_contains(import_refusal(text, strlen(text), "d"), "no layer \"d\"");
}

static void a_map_with_only_art_lists_what_could_be_chosen(void **state)
{
    (void)state;
    assert_refused(MAP(LAYER("Art", "4,7,7")), "--walls from these layers and tiles: \"Art\"");
    assert_refused(MAP(LAYER("Art", "4,7,7")), "\"tile:7\" (2 cells), \"tile:4\" (1 cell)");
}

static void other_orientations_are_refused_by_name(void **state)
{
    (void)state;
    assert_refused("<map orientation='isometric'/>", "isometric");
    assert_refused("{\"layers\": [], \"orientation\": \"hexagonal\"}", "hexagonal");
}

static void only_tilesets_are_read_and_no_other_file_is_quoted(void **state)
{
    (void)state;
    scratch_file("diary.txt", "<tileset><tile id='1' type='water'/></tileset>");
    scratch_file("broken.json", "{private");
    scratch_file("other.xml", "<private><tile id='1' type='water'/></private>");
    system_make_special_file(scratch_path("pipe.tsx"));
    g_autofree char *huge = g_strnfill(17 * MEBIBYTE, ' ');
    scratch_file("huge.tsx", huge);
#define SOURCE(name) "<tileset firstgid='1' source='" name "'/>"
    const char *text = MAP(SOURCE("diary.txt") SOURCE("broken.json") SOURCE("other.xml")
                               SOURCE("pipe.tsx") SOURCE("huge.tsx") ART);
    g_autoptr(Dungeon) dungeon = import_file(write_map(text), "tile:1");
    assert_string_equal(import_sketch(dungeon, 0), "#..|");
    assert_string_equal(import_warnings(dungeon),
                        "left out: files that are not whole tilesets within the limit of 16 MiB "
                        "(diary.txt, broken.json, other.xml, pipe.tsx, huge.tsx)\n");
}

static void a_solid_door_between_two_floors_is_a_door(void **state)
{
    (void)state;
#define DOOR(properties)                                                                           \
    "<objectgroup><object type='Door' x='8'>" properties "</object></objectgroup>"
    assert_floor(MAP(ART LAYER("Walls", "0,1,0") DOOR("")), NULL, ".+.|", "");
    assert_floor(MAP(ART LAYER("Walls", "0,1,0") DOOR("")), "Walls", ".#.|", "in walls (1)");
    assert_floor(MAP(ART LAYER("Walls", "0,1,1") DOOR("")), NULL, ".##|", "in walls (1)");
    g_autoptr(Dungeon) dungeon = dungeon_from_text(MAP(ART LAYER("Walls", "0,1,0") DOOR(
        "<properties><property name='Secret' value='true'/></properties>")));
    assert_int_equal(import_cell(dungeon, 1, 0).door, SIDE_SECRET);
}

static void items_and_creatures_are_not_what_they_are_named_for(void **state)
{
    (void)state;
#define OBJECT(layer, attributes)                                                                  \
    MAP(ART LAYER("Walls", "1,0,0") "<objectgroup name='" layer "'><object x='16' " attributes     \
                                    "/></objectgroup>")
    const char *const props[] = {OBJECT("", "name='Dead end'"),
                                 OBJECT("", "name='water bottle' type='Item'"),
                                 OBJECT("Enemies", "name='Goblin spawn'")};
    for (size_t i = 0; i < G_N_ELEMENTS(props); i++) {
        assert_floor(props[i], NULL, "#..|", "are markers");
    }
    assert_floor(OBJECT("", "name='Door key'"), NULL, "#..|", "only scenery");
    assert_floor(OBJECT("Items", "name='Exit'"), NULL, "#.E|", "");
    assert_floor(OBJECT("", "name='Cellar door'"), NULL, "#.+|", "part of their names (1)");
}

static void a_few_props_are_not_the_whole_floor(void **state)
{
    (void)state;
    const char *text =
        "<map orientation='orthogonal' width='6' height='2'>"
        "<layer name='Walls' width='6' height='2'><data>1,1,1,1,1,1,0,0,0,0,0,0</data></layer>"
        "<layer name='Props' width='6' "
        "height='2'><data>0,0,0,0,0,0,0,2,0,0,0,0</data></layer></map>";
    assert_floor(text, NULL, "######|......|", "");
    assert_floor(text, "Walls", "######|#.####|", "paint a floor layer");
    assert_floor(MAP("<group name='Floor and walls'>" LAYER("Floor", "1,1,1")
                         LAYER("Walls", "2,0,0") "</group>"),
                 NULL, "#..|", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_become_the_start_doors_stairs_and_notes),
        cmocka_unit_test(wide_stairs_face_alike_and_steps_between_rooms_are_floor),
        cmocka_unit_test(an_infinite_map_is_the_box_around_its_paint),
        cmocka_unit_test(tilesets_are_companions_even_when_missing),
        cmocka_unit_test(every_encoding_gives_the_same_tiles_without_their_flips),
        cmocka_unit_test(data_that_unpacks_to_more_or_less_than_the_layer_is_refused),
        cmocka_unit_test(the_best_evidence_of_walls_is_used_and_named),
        cmocka_unit_test(old_json_keeps_properties_in_objects),
        cmocka_unit_test(the_walls_option_overrides_the_evidence),
        cmocka_unit_test(a_map_with_only_art_lists_what_could_be_chosen),
        cmocka_unit_test(other_orientations_are_refused_by_name),
        cmocka_unit_test(only_tilesets_are_read_and_no_other_file_is_quoted),
        cmocka_unit_test(a_solid_door_between_two_floors_is_a_door),
        cmocka_unit_test(items_and_creatures_are_not_what_they_are_named_for),
        cmocka_unit_test(a_few_props_are_not_the_whole_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
