#include "support/testing.h"
#include "support/walking.h"

#include "game/known_level.h"

#define LEVEL "dungeon 1\nlevel: One\nfacing: east\n"
#define CORRIDOR(edge) LEVEL "+---+---+\n| @ " edge "   |\n+---+---+\n"

static bool is_explored(const Game *game, int x, int y)
{
    return game_marks(game, (Place){0, {x, y}}) & MARK_EXPLORED;
}

static void steps_follow_the_facing_and_turns_are_free(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "#####\n#...#\n#.@.#\n#...#\n#####\n");
    walk_moves(walk.game, "wa");
    assert_walker_at(walk.game, 0, 3, 1);
    walk_moves(walk.game, "edww");
    assert_walker_at(walk.game, 0, 2, 3);
    assert_true(walk_moves(walk.game, "w").blocked);
    walk_moves(walk.game, "s");
    assert_walker_at(walk.game, 0, 2, 2);
    assert_int_equal(walk.game->walker.pose.facing, SOUTH);
    assert_int_equal(walk.game->walker.moves, 6);
    assert_int_equal(walk.game->blocked, 1);
}

static void a_plain_door_opens_when_walked_into(void **state)
{
    (void)state;
    const char *const maps[] = {CORRIDOR("D"), LEVEL "@D.\n###\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_auto(Walk) walk = walk_in_text(maps[i]);
        Events events = walk_moves(walk.game, "w");
        assert_true(events.moved);
        assert_int_equal(events.opened, SIDE_DOOR);
        assert_int_equal(walk_moves(walk.game, "s").opened, SIDE_OPEN);
        assert_walker_at(walk.game, 0, 0, 0);
    }
}

static void heavy_and_secret_doors_open_only_with_use(void **state)
{
    (void)state;
    const struct {
        const char *map;
        SideKind kind;
        SideKind felt;
    } doors[] = {{CORRIDOR("L"), SIDE_LOCKED, SIDE_LOCKED},
                 {CORRIDOR("B"), SIDE_BARRED, SIDE_BARRED},
                 {CORRIDOR("P"), SIDE_PORTCULLIS, SIDE_PORTCULLIS},
                 {CORRIDOR("S"), SIDE_SECRET, SIDE_WALL},
                 {LEVEL "@L.\n###\n", SIDE_LOCKED, SIDE_LOCKED},
                 {LEVEL "@?.\n###\n", SIDE_SECRET, SIDE_WALL}};
    for (size_t i = 0; i < G_N_ELEMENTS(doors); i++) {
        g_auto(Walk) walk = walk_in_text(doors[i].map);
        Events bump = walk_moves(walk.game, "w");
        assert_true(bump.blocked);
        assert_int_equal(bump.obstacle, doors[i].felt);
        assert_int_equal(walk_moves(walk.game, "f").opened, doors[i].kind);
        assert_true(walk_moves(walk.game, "w").moved);
        assert_true(walk_moves(walk.game, "s").moved);
        assert_int_equal(walk.game->walker.secrets, doors[i].kind == SIDE_SECRET);
    }
}

static void a_one_way_door_has_no_way_back(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(CORRIDOR(">"));
    assert_true(walk_moves(walk.game, "w").moved);
    assert_true(walk_moves(walk.game, "eefw").blocked);
}

static void illusions_and_invisible_walls_deceive_until_tried(void **state)
{
    (void)state;
    g_auto(Walk) illusion = walk_in_text(CORRIDOR("I"));
    KnownLevel known = known_level(illusion.game, 0, false);
    assert_int_equal(known_side(&known, (Point){0, 0}, EAST), SIDE_WALL);
    assert_false(is_explored(illusion.game, 1, 0));
    assert_true(walk_moves(illusion.game, "w").moved);
    assert_int_equal(known_side(&known, (Point){0, 0}, EAST), SIDE_ILLUSION);

    g_auto(Walk) invisible = walk_in_text(CORRIDOR("!"));
    known = known_level(invisible.game, 0, false);
    assert_int_equal(known_side(&known, (Point){0, 0}, EAST), SIDE_OPEN);
    assert_true(is_explored(invisible.game, 1, 0));
    assert_true(walk_moves(invisible.game, "w").blocked);
    assert_int_equal(known_side(&known, (Point){0, 0}, EAST), SIDE_INVISIBLE);
}

static void stairs_lead_to_their_partner_and_back(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@>#\n###\n1,0 stairs: Two 0,1 east\n"
                                           "level: Two\n###\n<..\n###\n0,1 stairs: One 1,0 west\n");
    assert_true(walk_moves(walk.game, "w").linked);
    assert_walker_at(walk.game, 1, 0, 1);
    walk_moves(walk.game, "eew"); // up the steps one stands on
    assert_walker_at(walk.game, 0, 1, 0);
    assert_int_equal(walk.game->walker.pose.facing, WEST);
}

static void pits_drop_through_every_level_that_has_one(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@^\n##\nlevel: Two\n.^\n##\nlevel: Three\n.^\n##\n");
    walk_moves(walk.game, "w");
    assert_walker_at(walk.game, 2, 1, 0);
    assert_int_equal(walk.game->walker.moves, 1);
}

static void a_loop_of_teleporters_ends(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@T#T#T\n######\n1,0 teleporter: 3,0\n"
                                           "3,0 teleporter: 5,0\n5,0 teleporter: 1,0\n");
    walk_moves(walk.game, "w");
    assert_walker_at(walk.game, 0, 5, 0);
}

static void a_spinner_always_turns_the_walker(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@%\n##\n");
    for (int i = 0; i < 20; i++) {
        Direction before = walk.game->walker.pose.facing;
        assert_true(game_apply(walk.game, command_toward(before, EAST)).spun);
        assert_int_not_equal(walk.game->walker.pose.facing, before);
        game_apply(walk.game, command_toward(walk.game->walker.pose.facing, WEST));
    }
}

static void a_wrapping_level_has_no_edge(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "wrap: both\n@..\n..#\n");
    walk_moves(walk.game, "s");
    assert_walker_at(walk.game, 0, 2, 0);
    walk_moves(walk.game, "wa");
    assert_walker_at(walk.game, 0, 0, 1);
}

static void a_crate_moves_only_onto_free_floor(void **state)
{
    (void)state;
    const char *const stuck[] = {"@$#", "@$$.", "@$O", "@$D.", "@$^", "@$?."};
    for (size_t i = 0; i < G_N_ELEMENTS(stuck); i++) {
        g_autofree char *map = g_strdup_printf(LEVEL "%s\n###\n", stuck[i]);
        g_auto(Walk) walk = walk_in_text(map);
        assert_true(walk_moves(walk.game, "w").blocked);
    }
    g_auto(Walk) walk = walk_in_text(LEVEL "@$.x.\n#####\n");
    assert_false(walk_moves(walk.game, "w").finished);
    assert_true(walk_moves(walk.game, "w").finished);
    assert_true(game_is_solved(walk.game));
    walk_moves(walk.game, "w");
    assert_false(game_is_solved(walk.game));
    assert_int_equal(walk.game->walker.pushes, 3);
}

static void a_puzzle_that_starts_in_place_is_solved_only_by_a_push(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@*..\n....\n");
    assert_false(game_is_solved(walk.game));
    walk_moves(walk.game, "wdwwa");
    assert_false(game_is_solved(walk.game));
    assert_true(walk_moves(walk.game, "s").finished);
}

static void only_the_first_exit_finishes_the_walk(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@EE.\n####\n");
    assert_true(walk_moves(walk.game, "w").finished);
    assert_false(walk_moves(walk.game, "w").finished);
    assert_true(walk_moves(walk.game, "w").moved);
}

static void sight_stops_at_corners_doors_and_darkness(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL ".D.@..,,.\n####.####\n####.####\n####.####\n");
    assert_true(is_explored(walk.game, 1, 0) && is_explored(walk.game, 5, 0));
    assert_false(is_explored(walk.game, 0, 0) || is_explored(walk.game, 6, 0));
    assert_false(is_explored(walk.game, 4, 3) || is_explored(walk.game, 8, 0));
    walk_moves(walk.game, "ww");
    assert_true(is_explored(walk.game, 4, 3) && is_explored(walk.game, 6, 0));
    assert_false(is_explored(walk.game, 7, 0));
}

static void sight_covers_an_open_hall_to_its_radius(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in(hall_of_size(41, 41));
    for (int y = 0; y < 41; y++) {
        for (int x = 0; x < 41; x++) {
            assert_int_equal(is_explored(walk.game, x, y),
                             (x - 20) * (x - 20) + (y - 20) * (y - 20) <= 256);
        }
    }
}

#define THREE_LEVELS                                                                               \
    LEVEL "@>\n##\n1,0 stairs: Two 0,0\nlevel: Two\n<$@..\n#####\nlevel: Three\n@.\n##\n"

static void going_several_levels_at_once_leaves_no_trace_between(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(THREE_LEVELS);
    walk_moves(walk.game, "]]");
    assert_walker_at(walk.game, 2, 0, 0);
    assert_int_equal(walk.game->levels[1].explored, 0);
    walk_moves(walk.game, "z");
    assert_walker_at(walk.game, 0, 0, 0);
}

static void a_crate_on_a_start_leaves_room_beside_it(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(THREE_LEVELS);
    walk_moves(walk.game, "ww[e]");
    assert_walker_at(walk.game, 1, 1, 0);
}

static void a_room_counts_as_entered_only_once_it_has_been_stood_in(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@...\n#...\n");
    Area room = {{2, 0}, 2, 2};
    walk_moves(walk.game, "w");
    assert_false(game_has_entered(walk.game, 0, room));
    walk_moves(walk.game, "ws");
    assert_true(game_has_entered(walk.game, 0, room));
}

static void each_puzzle_of_a_collection_starts_afresh(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@$.x\n####\nlevel: Two\n.@$x\n####\n");
    uint64_t start = game_hash(walk.game);
    walk_moves(walk.game, "wr");
    assert_int_equal(game_hash(walk.game), start);
    walk_moves(walk.game, "w]");
    assert_walker_at(walk.game, 1, 1, 0);
    assert_int_equal(walk.game->walker.pushes, 0);
    assert_false(walk_moves(walk.game, "]").jumped);
    walk_moves(walk.game, "[");
    assert_true(game_has_crate(walk.game, (Place){0, {1, 0}}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_follow_the_facing_and_turns_are_free),
        cmocka_unit_test(a_plain_door_opens_when_walked_into),
        cmocka_unit_test(heavy_and_secret_doors_open_only_with_use),
        cmocka_unit_test(a_one_way_door_has_no_way_back),
        cmocka_unit_test(illusions_and_invisible_walls_deceive_until_tried),
        cmocka_unit_test(stairs_lead_to_their_partner_and_back),
        cmocka_unit_test(pits_drop_through_every_level_that_has_one),
        cmocka_unit_test(a_loop_of_teleporters_ends),
        cmocka_unit_test(a_spinner_always_turns_the_walker),
        cmocka_unit_test(a_wrapping_level_has_no_edge),
        cmocka_unit_test(a_crate_moves_only_onto_free_floor),
        cmocka_unit_test(a_puzzle_that_starts_in_place_is_solved_only_by_a_push),
        cmocka_unit_test(only_the_first_exit_finishes_the_walk),
        cmocka_unit_test(sight_stops_at_corners_doors_and_darkness),
        cmocka_unit_test(sight_covers_an_open_hall_to_its_radius),
        cmocka_unit_test(going_several_levels_at_once_leaves_no_trace_between),
        cmocka_unit_test(a_crate_on_a_start_leaves_room_beside_it),
        cmocka_unit_test(a_room_counts_as_entered_only_once_it_has_been_stood_in),
        cmocka_unit_test(each_puzzle_of_a_collection_starts_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
