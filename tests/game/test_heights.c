#include "support/random_dungeon.h"
#include "support/testing.h"
#include "support/walking.h"

#include "game/save/logbook.h"
#include "ui/hud/hud_words.h"

#define LEVEL "dungeon 2\nlevel: A\nfacing: east\n"

static void a_step_rises_a_quarter_and_drops_any_height(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL "@..\n1,0 floor: 0.25\n2,0 floor: -3\n");
    assert_int_equal(walk_moves(walk.game, "w").rise, 25);
    assert_int_equal(walk_moves(walk.game, "w").rise, -325);
    Events back = walk_moves(walk.game, "s");
    assert_true(back.blocked && back.too_high);
    g_autofree char *words = hud_words_for_events(walk.game, &back);
    assert_contains(words, "too high");
    walk_moves(walk.game, "z");
    assert_walker_at(walk.game, 0, 1, 0);
}

static void a_ladder_climbs_only_on_its_own_side(void **state)
{
    (void)state;
    g_auto(Walk) walk = walk_in_text(LEVEL ".@.\n0,0 floor: 2\n2,0 floor: 2\n1,0 ladder: east\n");
    assert_true(walk_moves(walk.game, "s").too_high);
    assert_int_equal(walk_moves(walk.game, "w").rise, 200);
}

static void a_ledge_does_not_give_away_a_secret(void **state)
{
    (void)state;
    const char *const maps[] = {LEVEL "@?.\n1,0 floor: 1\n",
                                LEVEL "@.\n1,0 floor: 1\n0,0 edge: east illusory wall\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_auto(Walk) walk = walk_in_text(maps[i]);
        Events events = walk_moves(walk.game, "w");
        assert_true(events.blocked && !events.too_high && events.obstacle == SIDE_WALL);
    }
}

static void a_crate_falls_but_never_rises(void **state)
{
    (void)state;
    g_auto(Walk) walk =
        walk_in_text(LEVEL "@$...\n2,0-3,0 floor: -1\n4,0 floor: -0.75\n3,0 ladder: east\n");
    assert_true(walk_moves(walk.game, "w").pushed);
    assert_true(walk_moves(walk.game, "w").pushed);
    assert_true(walk_moves(walk.game, "w").blocked);
    assert_true(game_has_crate(walk.game, (Place){0, {3, 0}}));
}

static uint64_t hash_of(const char *map)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_text(map);
    return puzzle_hash(dungeon_level(dungeon, 0), NULL);
}

static void floors_make_another_puzzle_and_ceilings_do_not(void **state)
{
    (void)state;
    assert_true(hash_of(LEVEL "@$x\n") == hash_of(LEVEL "@$x\n0,0 ceiling: 3\n"));
    assert_true(hash_of(LEVEL "@$x\n") != hash_of(LEVEL "@$x\n2,0 floor: -1\n"));
}

// From the zones themselves, and not from the layer.
static int height_by_search(const Level *level, Point at)
{
    int height = 0;
    for (guint i = 0; i < level->zones->len; i++) {
        Zone zone = g_array_index(level->zones, Zone, i);
        height = zone.kind == ZONE_FLOOR && area_contains(zone.area, at) ? zone.value : height;
    }
    return height;
}

static bool has_ladder_by_search(const Level *level, Point at, Direction side)
{
    bool found = false;
    for (guint i = 0; i < level->props->len; i++) {
        Prop prop = g_array_index(level->props, Prop, i);
        found |= prop.kind == PROP_LADDER && point_equal(prop.at, at) && prop.side == side;
    }
    return found;
}

static void every_step_of_a_random_walk_obeys_the_heights(void **state)
{
    (void)state;
    int climbs = 0;
    int refusals = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        g_auto(Walk) walk = walk_in(random_built_dungeon(seed));
        Random random = {seed};
        for (int i = 0; i < 300; i++) {
            Events events = game_apply(walk.game, random_command(&random));
            Point from = events.before.place.at;
            const Level *level = dungeon_level(walk.dungeon, events.before.place.level);
            int rise = height_by_search(level, level_neighbour(level, from, events.direction)) -
                       height_by_search(level, from);
            bool allowed = rise <= 25 || has_ladder_by_search(level, from, events.direction);
            if (events.moved && !point_equal(events.entered.at, from)) {
                assert_true(allowed);
                assert_int_equal(events.rise, rise);
                climbs += rise > 25;
            }
            assert_false(events.too_high && allowed);
            refusals += events.too_high;
        }
    }
    assert_true(climbs > 20 && refusals > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_rises_a_quarter_and_drops_any_height),
        cmocka_unit_test(a_ladder_climbs_only_on_its_own_side),
        cmocka_unit_test(a_ledge_does_not_give_away_a_secret),
        cmocka_unit_test(a_crate_falls_but_never_rises),
        cmocka_unit_test(floors_make_another_puzzle_and_ceilings_do_not),
        cmocka_unit_test(every_step_of_a_random_walk_obeys_the_heights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
