// How far the leaves of a drawn door swing.
#include "geometry/dimensions.h"
#include "scene/architecture/drawn_door.h"
#include "ui/ui_testing.h"

// The door runs from y = 1.5 to 2.5, across a grid line, and swings east.
#define DOOR "door: 2,1.5 2,2.5\n"
#define HEAD "dungeon 2\nlevel: A\nsteps: fitted\n"
#define HALL HEAD ".....\n@....\n.....\n.....\n" DOOR "wall: 2,0 2,1.5\n"
#define WALLED HALL "wall: 2,2.5 2,4\n"

static float degrees_of_swing(const char *map)
{
    g_auto(World) world = world_open(map);
    KnownLevel known = known_level(world.game, 0, false);
    return glm_deg(drawn_door_swing(&known, 0));
}

static void leaves_fold_back_against_a_wall(void **state)
{
    (void)state;
    assert_true(degrees_of_swing(WALLED) > 145);
    assert_true(degrees_of_swing(WALLED) < 180);
}

static void but_not_into_a_side_wall_or_across_another_opening(void **state)
{
    (void)state;
    const char *maps[] = {
        WALLED "wall: 2,2.55 5,2.55\n",
        HALL "door: 2,2.5 2,3.5\nwall: 2,3.5 2,4\n",
        HALL "wall: 2,3.5 2,4\n",
        HEAD "#####\n@....\n#####\ndoor: 2.2,1 2.2,2\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        assert_true(degrees_of_swing(maps[i]) > 80);
        assert_true(degrees_of_swing(maps[i]) < 115);
    }
}

static void wide_leaves_stay_within_reach_of_their_door(void **state)
{
    (void)state;
    float degrees = degrees_of_swing(HEAD "@........\n.........\n.........\n"
                                          "wall: 0,1 3,1\ndoor: 3,1 6,1\nwall: 6,1 9,1\n");
    Segment leaf = drawn_door_leaf((Segment){{{0, 0}}, {{3, 0}}}, 0, glm_rad(degrees));
    assert_true(leaf.to.x < 0 && leaf.to.x > -DOOR_MAX_REACH);
}

static void shut_leaves_meet_in_the_middle(void **state)
{
    (void)state;
    for (int i = 0; i < 8; i++) {
        int quarters = 2 + i / 2 * 3;
        Segment front = {{{0, 0}}, {{(float)quarters / 4, 0}}};
        assert_float_equal(drawn_door_leaf(front, i % 2, 0).to.x, front.to.x / 2, 1e-4F);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaves_fold_back_against_a_wall),
        cmocka_unit_test(but_not_into_a_side_wall_or_across_another_opening),
        cmocka_unit_test(wide_leaves_stay_within_reach_of_their_door),
        cmocka_unit_test(shut_leaves_meet_in_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
