// The beams over a battle map's rooms.
#include "support/testing.h"
#include "support/walking.h"

#include "scene/scene.h"

// A slanting wall parts a room in the west from open ground in the east.
#define HOUSE                                                                                      \
    "dungeon 2\nlevel: One\nsteps: fitted\narchitecture: exact\n"                                  \
    "@.......\n........\n........\n........\n"                                                     \
    "wall: 3.2,0 3.8,4\n3,0-7,1 ceiling: sky\n4,2-7,3 ceiling: sky\n"
#define ROOF(height) "0,0-2,3 ceiling: " height "\n3,2-3,3 ceiling: " height "\n"

static float length_of_beams(const char *text, Direction side)
{
    g_auto(Walk) walk = walk_in_text(text);
    g_autoptr(Scene) scene = scene_new(8, false, NULL);
    scene_show(scene, walk.game);
    float length = 0;
    for (int i = 0; i < 8 * 4; i++) {
        for (const Piece *piece = dungeon_map_pieces(scene->map, (Point){i % 8, i / 8}); piece;
             piece = piece->next) {
            const Cage *cage = &piece->instance.cage;
            if (piece->mesh == MESH_DRAWN_BEAM && piece->side == side) {
                length += side == NORTH ? cage->x[2] - cage->x[0] : cage->z[2] - cage->z[0];
            }
        }
    }
    return length;
}

static void beams_run_from_wall_to_wall_and_no_further(void **state)
{
    (void)state;
    float to_the_wall = 0;
    for (int row = 0; row < 4; row += 2) {
        to_the_wall += 3.2F + 0.15F * ((float)row + 0.5F + BEAM_OFFSET);
    }
    assert_near(length_of_beams(HOUSE ROOF("2"), NORTH), to_the_wall, 0.02);
    assert_near(length_of_beams(HOUSE ROOF("2"), WEST), 2 * 4, 0.02);
}

static void a_low_ceiling_has_none(void **state)
{
    (void)state;
    assert_near(length_of_beams(HOUSE ROOF("1"), NORTH), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(beams_run_from_wall_to_wall_and_no_further),
        cmocka_unit_test(a_low_ceiling_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
