// The heights and vaults that are chosen for a map, and those that it asks for.
#include "support/random_dungeon.h"
#include "support/testing.h"
#include "support/walking.h"

#include "dungeon/generate/generate.h"
#include "scene/architecture/bays.h"
#include "scene/scene.h"

#define LEVEL "dungeon 2\nlevel: A\n"
#define ROW "###.........\n"
#define HALL ROW ROW ROW ROW "@...........\n" ROW ROW ROW ROW

static CellShape shape_in(const char *map, Point at, Style style)
{
    g_auto(Walk) walk = walk_in_text(map);
    StyleTable styles = {&(LevelStyles){{style}}};
    g_autoptr(Scene) scene = scene_new(16, false, &styles);
    scene_show(scene, walk.game);
    CellShape shape = cell_shape(dungeon_map_architecture(scene->map), at);
    shape.heights.room = NULL; // it goes with the scene
    return shape;
}

static int count_pieces(const char *map, MeshId mesh)
{
    g_auto(Walk) walk = walk_in_text(map);
    g_autoptr(Scene) scene = scene_new(16, false, NULL);
    scene_show(scene, walk.game);
    const DrawList *list =
        scene_list(scene, &(Lens){.whole_window = true}, &(Viewpoint){.fog_end = 1});
    return list->first[batch_of(mesh, 0) + 1] - list->first[batch_of(mesh, 0)];
}

static void ceilings_rise_with_the_room(void **state)
{
    (void)state;
    assert_near(shape_in(LEVEL HALL, (Point){1, 4}, STYLE_CRYPT).heights.top, 1, 1e-6);
    float hall = shape_in(LEVEL HALL, (Point){7, 4}, STYLE_CRYPT).heights.top;
    float small = shape_in(LEVEL "@..\n...\n...\n", (Point){1, 1}, STYLE_CRYPT).heights.top;
    assert_true(1.5F < small && small < hall && hall > 3);
    assert_true(shape_in(LEVEL HALL, (Point){7, 4}, STYLE_CAVE).cage.top[0] > 3);
    assert_true(shape_in(LEVEL HALL, (Point){1, 4}, STYLE_CAVE).cage.top[0] < 1.6F);
}

static void a_map_gets_the_vault_and_the_crown_that_it_asks_for(void **state)
{
    (void)state;
    const char *map = LEVEL HALL "3,0-11,8 vault: groin\n3,0-11,8 ceiling: 2.5\n";
    assert_near(shape_in(map, (Point){7, 4}, STYLE_CRYPT).heights.top, 2.5, 1e-6);
    assert_int_equal(count_pieces(map, MESH_GROIN), 3); // each bay once, whatever its cells
    assert_int_equal(count_pieces(map, MESH_BARREL), 0);
    assert_int_equal(count_pieces(LEVEL HALL "3,0-11,8 shape: round\n", MESH_DOME), 1);
}

static void exact_architecture_adds_nothing(void **state)
{
    (void)state;
    const char *map = LEVEL "architecture: exact\n" HALL;
    assert_near(shape_in(map, (Point){7, 4}, STYLE_CRYPT).heights.top, 1, 1e-6);
    assert_int_equal(count_pieces(map, MESH_CEILING), 9 * 9 + 3);
    assert_int_equal(count_pieces(map, MESH_ARCADE), 0);
    assert_true(count_pieces(LEVEL HALL, MESH_ARCADE) > 0);
}

static void a_round_room_s_corners_lie_on_its_circle(void **state)
{
    (void)state;
    const char *map = LEVEL HALL "3,0-11,8 shape: round\n";
    Cage cage = shape_in(map, (Point){10, 2}, STYLE_CRYPT).cage;
    assert_near(hypotf(3 + cage.x[EAST], -2 + cage.z[EAST]), 4.5, 0.02);
}

static void bays_tile_a_room_and_mirror_each_other(void **state)
{
    (void)state;
    for (int16_t length = 3; length < 60; length++) {
        Room room = {.width = length, .height = 2, .vault = VAULT_BARREL};
        for (int x = 0; x < length; x++) {
            Area bay = room_bay(&room, (Point){x, 0});
            Area mirrored = room_bay(&room, (Point){length - 1 - x, 0});
            assert_true(area_contains(bay, (Point){x, 0}));
            assert_int_equal(room_bay(&room, bay.at).width, bay.width);
            assert_int_equal(bay.at.x, length - mirrored.at.x - mirrored.width);
        }
    }
}

static void rooms_never_overlap_and_are_found_by_each_of_their_cells(void **state)
{
    (void)state;
    guint total = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        g_autoptr(Dungeon) dungeon =
            seed % 2
                ? random_built_dungeon(seed)
                : generate_dungeon(seed % 4 ? GENERATE_CAVE : GENERATE_ROOMS, 41, 41, seed, NULL);
        const Level *level = dungeon_level(dungeon, 0);
        Rooms rooms;
        rooms_init(&rooms, level);
        for (guint i = 0; rooms.list && i < rooms.list->len; i++, total++) {
            const Room *room = &g_array_index(rooms.list, Room, i);
            assert_true(room->spring <= room->crown);
            for (int cell = 0; cell < room->width * room->height; cell++) {
                const Room *found =
                    rooms_at(&rooms, level,
                             (Point){room->x + cell % room->width, room->y + cell / room->width});
                assert_true(found == room || (room->round && !found));
            }
        }
        rooms_clear(&rooms);
    }
    assert_true(total > 300);
}

// The grid takes four bytes a cell and the marks one, which leaves one of the six.
static void the_rooms_of_a_plain_level_take_under_a_byte_a_cell(void **state)
{
    (void)state;
    for (GenerateKind kind = GENERATE_ROOMS; kind <= GENERATE_CAVE; kind++) {
        g_autoptr(Dungeon) dungeon = generate_dungeon(kind, 201, 201, 1, NULL);
        const Level *level = dungeon_level(dungeon, 0);
        Rooms rooms;
        rooms_init(&rooms, level);
        assert_null(level->cell_zones);
        assert_int_equal(rooms.list == NULL, kind == GENERATE_MAZE);
        if (rooms.list) {
            size_t tiles = (size_t)rooms.tiles_across * (size_t)rooms.tiles_across;
            assert_true(rooms.list->len * sizeof(Room) +
                            (tiles + rooms.tiles[tiles]) * sizeof(uint32_t) <
                        level_cell_count(level));
        }
        rooms_clear(&rooms);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ceilings_rise_with_the_room),
        cmocka_unit_test(a_map_gets_the_vault_and_the_crown_that_it_asks_for),
        cmocka_unit_test(exact_architecture_adds_nothing),
        cmocka_unit_test(a_round_room_s_corners_lie_on_its_circle),
        cmocka_unit_test(bays_tile_a_room_and_mirror_each_other),
        cmocka_unit_test(rooms_never_overlap_and_are_found_by_each_of_their_cells),
        cmocka_unit_test(the_rooms_of_a_plain_level_take_under_a_byte_a_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
