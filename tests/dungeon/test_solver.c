// Holds `route` and `check` to a brute-force search that plays the real game on small random
// levels.
#include "support/testing.h"

#include "dungeon/check/check.h"
#include "dungeon/finish/finish.h"
#include "dungeon/mechanisms/lookup.h"
#include "formats/native/write.h"
#include "game/travel.h"
#include "support/random_mechanisms.h"

enum { WIDTH = 5, HEIGHT = 4, LEVELS = 2, MOVES = 2 * DIRECTION_COUNT, SEEDS = 1500 };

static Point any_point(Random *random)
{
    int x = random_below(random, WIDTH);
    return (Point){x, random_below(random, HEIGHT)};
}

static void add_level(Random *random, Dungeon *dungeon, int levels)
{
    static const FloorKind FLOORS[] = {FLOOR_ROCK, FLOOR_ROCK, FLOOR_PIT, FLOOR_TELEPORTER,
                                       FLOOR_STAIRS_UP};
    static const SideKind SIDES[] = {SIDE_WALL, SIDE_WALL, SIDE_DOOR, SIDE_PORTCULLIS, SIDE_SECRET};
    Level *level = dungeon_add_level(dungeon, WIDTH, HEIGHT, NULL);
    for (size_t i = 0; i < level_cell_count(level); i++) {
        level->cells[i] =
            (Cell){.floor = FLOOR_PLAIN, .door = random_below(random, 8) ? SIDE_OPEN : SIDE_DOOR};
    }
    for (int left = random_below(random, 6); left > 0; left--) {
        Link link = {.from = any_point(random), .to.level = random_below(random, levels)};
        link.to.at = any_point(random);
        *level_edit(level, link.from) =
            (Cell){.floor = FLOORS[random_below(random, G_N_ELEMENTS(FLOORS))]};
        level_add_link(level, link);
    }
    for (int left = 6 + random_below(random, 16); left > 0; left--) {
        Point at = any_point(random);
        Direction side = (Direction)random_below(random, DIRECTION_COUNT);
        level_set_edge(level, at, side, SIDES[random_below(random, G_N_ELEMENTS(SIDES))]);
        if (random_below(random, 8) == 0) {
            cell_set_side(level_edit(level, at), side, SIDE_DOOR);
        }
    }
    level->start = any_point(random);
    level->has_start = true;
    level_edit(level, level->start)->floor = FLOOR_PLAIN;
}

static Dungeon *small_dungeon(uint64_t seed)
{
    Random random = {seed};
    Dungeon *dungeon = dungeon_new();
    int levels = 1 + (random_below(&random, 4) == 0);
    for (int i = 0; i < levels; i++) {
        add_level(&random, dungeon, levels);
    }
    level_edit(g_ptr_array_index(dungeon->levels, levels - 1), any_point(&random))->floor =
        FLOOR_EXIT;
    random_mechanisms(&random, dungeon, 2 + random_below(&random, 5));
    assert_true(dungeon_finish(dungeon, NULL));
    assert_int_equal(state_words(&dungeon->mechanisms), 1);
    return dungeon;
}

typedef struct State {
    StateWord bits;
    Place place;
    int steps;
    bool can_exit;
    struct State *next[MOVES];
} State;

typedef struct World {
    GPtrArray *states;
    GHashTable *known;
} World;

static void world_clear(World *world)
{
    g_ptr_array_unref(world->states);
    g_hash_table_unref(world->known);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(World, world_clear)

static guint hash_state(const void *key)
{
    const State *state = key;
    return (guint)random_mix(state->bits * 64 +
                             (uint64_t)(state->place.at.x + WIDTH * state->place.at.y));
}

static gboolean same_state(const void *a, const void *b)
{
    return ((const State *)a)->bits == ((const State *)b)->bits &&
           place_equal(((const State *)a)->place, ((const State *)b)->place);
}

static State *state_of(World *world, const Game *game)
{
    State wanted = {game->mechanisms[0], game->walker.pose.place, .steps = G_MAXINT / 2};
    State *state = g_hash_table_lookup(world->known, &wanted);
    if (!state) {
        g_ptr_array_add(world->states, state = g_memdup2(&wanted, sizeof wanted));
        g_hash_table_add(world->known, state);
    }
    return state;
}

// A use, or a step through whatever doors "use" will open.
static void play_move(Game *game, const State *state, int move)
{
    game->next_mechanisms[0] = state->bits;
    game_restore_walker(game,
                        (Walker){.pose = {state->place, (Direction)(move % DIRECTION_COUNT)}});
    if (move >= DIRECTION_COUNT) {
        game_apply(game, COMMAND_USE);
        return;
    }
    while (game_apply(game, COMMAND_FORWARD).blocked &&
           !trigger_on_side(game->dungeon, state->place, (Direction)move) &&
           game_apply(game, COMMAND_USE).opened != SIDE_OPEN) {
    }
}

static World explore(const Dungeon *dungeon)
{
    World world = {g_ptr_array_new_with_free_func(g_free),
                   g_hash_table_new(hash_state, same_state)};
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    game_begin_dry_run(game);
    state_of(&world, game)->steps = 0;
    for (guint i = 0; i < world.states->len; i++) {
        State *state = g_ptr_array_index(world.states, i);
        state->can_exit = dungeon_cell(dungeon, state->place).floor == FLOOR_EXIT;
        for (int move = 0; move < MOVES; move++) {
            play_move(game, state, move);
            state->next[move] = state_of(&world, game);
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (guint i = 0; i < MOVES * world.states->len; i++) {
            State *state = g_ptr_array_index(world.states, i / MOVES);
            State *next = state->next[i % MOVES];
            int steps = state->steps +
                        (i % MOVES < DIRECTION_COUNT || !place_equal(state->place, next->place));
            changed |= steps < next->steps || next->can_exit > state->can_exit;
            next->steps = MIN(next->steps, steps);
            state->can_exit |= next->can_exit;
        }
    }
    return world;
}

// -1 if there is no way.
static int fewest_steps(const World *world, Place place)
{
    int fewest = -1;
    for (guint i = 0; i < world->states->len; i++) {
        const State *state = g_ptr_array_index(world->states, i);
        fewest = place_equal(state->place, place) && (fewest < 0 || state->steps < fewest)
                     ? state->steps
                     : fewest;
    }
    return fewest;
}

static void expect(bool holds, const Dungeon *dungeon, const char *what)
{
    if (!holds) {
        fail_msg("%s:\n%s", what, native_text(dungeon)->str);
    }
}

static void assert_route(const Dungeon *dungeon, const World *world, Place to)
{
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    RouteVerdict verdict = ROUTE_PAST_LIMIT;
    g_autoptr(Script) route = travel_shortest(game, to, &verdict);
    int fewest = fewest_steps(world, to);
    expect(verdict == (fewest < 0 ? ROUTE_NONE : ROUTE_SHORTEST), dungeon, "wrong verdict");
    if (route) {
        game_begin_dry_run(game);
        script_play(route, game, NULL);
        expect(place_equal(game->walker.pose.place, to) && game->blocked == 0, dungeon,
               "no replay");
        expect(game->walker.moves == fewest, dungeon, "not the fewest steps");
    }
}

static bool has_unreached_floor(const Dungeon *dungeon, const World *world)
{
    for (int i = 0; i < dungeon_level_count(dungeon) * WIDTH * HEIGHT; i++) {
        Place place = {i / (WIDTH * HEIGHT), {i % WIDTH, i / WIDTH % HEIGHT}};
        if (dungeon_is_walkable(dungeon, place) && !step_link(dungeon, place, &(Link){0}) &&
            fewest_steps(world, place) < 0) {
            return true;
        }
    }
    return false;
}

static bool has_trap(const World *world)
{
    bool found = false;
    for (guint i = 0; i < world->states->len; i++) {
        found |= !((const State *)g_ptr_array_index(world->states, i))->can_exit;
    }
    return found && ((const State *)g_ptr_array_index(world->states, 0))->can_exit;
}

// Its last move, and no earlier one, must lose the exit.
static void assert_trap(const Dungeon *dungeon, World *world, const Problem *problem)
{
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    g_autoptr(Script) script = script_of_route(problem->moves);
    for (Command command; script_next(script, game, &command);) {
        expect(state_of(world, game)->can_exit, dungeon, "was stuck already");
        game_apply(game, command);
    }
    expect(!state_of(world, game)->can_exit && game->blocked == 0, dungeon, problem->message);
}

typedef struct Tally {
    int traps;
    int traps_of_order; // that only a walker who has left something behind falls into
    int shut_off;
    int sound;
} Tally;

static void assert_check(const Dungeon *dungeon, World *world, Tally *tally)
{
    g_auto(Report) report = check_dungeon(dungeon, dungeon_start(dungeon, 0).place);
    bool says_trap = false;
    bool says_unreached = false;
    bool says_exit = false;
    for (guint i = 0; i < report.problems->len; i++) {
        const Problem *problem = &g_array_index(report.problems, Problem, i);
        says_unreached |= strstr(problem->message, "area of") != NULL;
        says_exit |= strstr(problem->message, "this exit with") != NULL;
        tally->shut_off += strstr(problem->message, "cannot be reached:") != NULL;
        tally->traps_of_order += strstr(problem->message, " before ") != NULL;
        if (problem->moves) {
            says_trap = true;
            assert_trap(dungeon, world, problem);
        }
    }
    expect(report.undecided->len == 0, dungeon, "not decided");
    expect(says_unreached == has_unreached_floor(dungeon, world), dungeon, "wrong about floor");
    expect(says_exit != ((const State *)world->states->pdata[0])->can_exit, dungeon,
           "wrong about the exit");
    expect(says_trap == has_trap(world), dungeon, says_trap ? "has no trap" : "has a trap");
    tally->traps += says_trap;
    tally->sound += !says_trap && !says_unreached;
}

static void routes_and_checks_agree_with_playing_every_move(void **state)
{
    (void)state;
    Tally tally = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Dungeon) dungeon = small_dungeon(seed);
        g_auto(World) world = explore(dungeon);
        Random random = {seed + 1};
        for (int i = 0; i < 4; i++) {
            assert_route(dungeon, &world,
                         (Place){i % dungeon_level_count(dungeon), any_point(&random)});
        }
        if (gate_count(&dungeon->mechanisms) > 0 && !dungeon_is_collection(dungeon)) {
            assert_check(dungeon, &world, &tally);
        }
    }
    assert_true(tally.traps > 50 && tally.traps_of_order > 3 && tally.shut_off > 50 &&
                tally.sound > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_and_checks_agree_with_playing_every_move)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
