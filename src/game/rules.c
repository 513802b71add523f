#include "game/rules.h"

#include "base/random.h"
#include "dungeon/mechanisms/lookup.h"
#include "game/doors.h"
#include "game/history.h"
#include "game/known_level.h"
#include "game/sight.h"
#include "game/wiring.h"

SideKind rules_door_ahead(const Game *game, Direction direction)
{
    return door_between(game, game->walker.pose.place, direction).kind;
}

const Gate *rules_gate_ahead(const Game *game, Direction direction)
{
    return door_between(game, game->walker.pose.place, direction).gate;
}

bool rules_door_yields(const Game *game, Direction direction)
{
    return door_yields(game, door_between(game, game->walker.pose.place, direction));
}

static bool link_is_open(void *game, const Gate *gate)
{
    return game_gate_is_open(game, gate);
}

// Where a step would lead with pits and teleporters as they are, and every door open.
static bool step_from(const Game *game, Place from, Direction direction, Step *step)
{
    return step_take_filtered(game->dungeon, &(LinkFilter){link_is_open, (void *)game}, from,
                              direction, step);
}

// A crate does not open doors.
static bool crate_can_move(const Game *game, Place crate, Direction direction)
{
    return step_crate_can_cross(game_level(game), crate.at, direction) &&
           door_between(game, crate, direction).kind == SIDE_OPEN &&
           !game_has_crate(game, dungeon_neighbour(game->dungeon, crate, direction));
}

// A door as it seems to someone whom it stops.
static ShutDoor as_obstacle(const Game *game, ShutDoor door)
{
    if (SIDE_TRAITS[door.kind].hidden) {
        return (ShutDoor){.kind = side_as_first_seen(door.kind)};
    }
    return door_is_locked_by_master(game, door) ? (ShutDoor){.kind = SIDE_LOCKED} : door;
}

// Works out a step without taking it. When it is refused, `obstacle` says by what.
static bool plan_step(const Game *game, Direction direction, Step *step, ShutDoor *obstacle)
{
    Place from = game->walker.pose.place;
    *obstacle = (ShutDoor){0};
    if (!step_from(game, from, direction, step)) {
        obstacle->kind =
            game_side(game, from, direction) == SIDE_INVISIBLE ? SIDE_INVISIBLE : SIDE_WALL;
        return false;
    }
    if (!place_equal(step->entered, from)) {
        const ShutDoor doors[] = {door_on_side(game, from, direction),
                                  door_in_cell(game, step->entered)};
        for (size_t i = 0; i < G_N_ELEMENTS(doors); i++) {
            if (!door_yields(game, doors[i])) {
                *obstacle = as_obstacle(game, doors[i]);
                return false;
            }
        }
    }
    if (step->linked && game_has_crate(game, step->arrived)) {
        return false;
    }
    return !game_has_crate(game, step->entered) || crate_can_move(game, step->entered, direction);
}

bool game_can_step(const Game *game, Direction direction)
{
    Step step;
    ShutDoor obstacle;
    return plan_step(game, direction, &step, &obstacle);
}

static void push_crate(Game *game, Place crate, Events *events)
{
    Place next = dungeon_neighbour(game->dungeon, crate, events->direction);
    history_set_marks(game, crate, game_marks(game, crate) ^ MARK_CRATE);
    history_set_marks(game, next, game_marks(game, next) ^ MARK_CRATE);
    wiring_leave(game, crate);
    wiring_enter(game, next, events);
    bool all_placed = game_has_placed_crates(game, crate.level);
    events->pushed = true;
    events->crate_placed = dungeon_cell(game->dungeon, next).goal;
    events->finished = all_placed && !game->walker.crates_placed;
    game->walker.crates_placed = all_placed;
    game->walker.pushes++;
}

static void cross_edge(Game *game, Place from, Place entered, Events *events)
{
    door_open_side(game, from, events);
    if (game_side(game, from, events->direction) == SIDE_ILLUSION) {
        door_mark_edge(game, from, events->direction);
    }
    door_open_cell(game, entered, events);
    if (game_has_crate(game, entered)) {
        push_crate(game, entered, events);
    }
}

static void arrive(Game *game, const Step *step, Events *events)
{
    Walker *walker = &game->walker;
    events->moved = true;
    events->linked = step->linked;
    events->entered = step->entered;
    events->floor = dungeon_cell(game->dungeon, step->entered).floor;
    if (FLOOR_TRAITS[events->floor].hidden) {
        bool is_shut = !step->linked && gate_of_floor(game->dungeon, step->entered);
        events->floor = FLOOR_TRAITS[events->floor].found_as;
        events->found_pit = !is_shut && !(game_marks(game, step->entered) & MARK_TRODDEN);
    }
    wiring_leave(game, walker->pose.place);
    walker->pose = (Pose){step->arrived, step->turns ? step->facing : walker->pose.facing};
    walker->moves++;
    // A door that has a gate opens for whoever lands in it, but only while they stay.
    if (!gate_of_cell_door(game->dungeon, step->arrived)) {
        door_open_cell(game, step->arrived, events);
    }
    wiring_take_key(game, step->arrived, events);
    wiring_enter(game, step->arrived, events);
    wiring_commit(game, events);
    history_add_marks(game, step->entered, MARK_EXPLORED | MARK_TRODDEN);

    FloorKind floor = dungeon_cell(game->dungeon, step->arrived).floor;
    if (floor == FLOOR_SPINNER) {
        uint32_t chance = random_at(step->arrived.at.x, step->arrived.at.y, walker->moves);
        walker->pose.facing = direction_turn(walker->pose.facing, 1 + (int)(chance % 3));
        events->spun = true;
    }
    if (floor == FLOOR_EXIT && !walker->exited) {
        walker->exited = events->finished = true;
    }
    sight_explore(game);
}

// A pit or a teleporter that opens under the walker takes them at once.
static void use_trigger(Game *game, const Trigger *trigger, Events *events)
{
    Place place = game->walker.pose.place;
    const Gate *underfoot = gate_of_floor(game->dungeon, place);
    bool was_shut = underfoot && !game_gate_is_open(game, underfoot);
    if (!wiring_fire(game, trigger, events)) {
        events->refused_keyhole = trigger;
        return;
    }
    history_begin(game, COMMAND_USE);
    wiring_commit(game, events);
    Step step = {.entered = place, .arrived = place};
    if (was_shut) {
        step_follow_links(game->dungeon, &(LinkFilter){link_is_open, game}, &step);
    }
    if (step.linked && !game_has_crate(game, step.arrived)) {
        arrive(game, &step, events);
    } else {
        sight_explore(game);
    }
}

void rules_use(Game *game, Events *events)
{
    Place place = game->walker.pose.place;
    const Trigger *trigger = trigger_on_side(game->dungeon, place, events->direction);
    ShutDoor door = door_between(game, place, events->direction);
    wiring_begin(game);
    if (trigger) {
        use_trigger(game, trigger, events);
    } else if (!game_can_open(game, door.gate)) {
        events->refused_door = SIDE_TRAITS[door.kind].hidden ? NULL : door.gate;
    } else if (door.kind != SIDE_OPEN) {
        history_begin(game, COMMAND_USE);
        door_open_side(game, place, events);
        if (events->opened == SIDE_OPEN) {
            door_open_cell(game, dungeon_neighbour(game->dungeon, place, events->direction),
                           events);
        }
        wiring_commit(game, events);
        sight_explore(game);
    }
}

// A ledge behind something that looks like a wall must not give it away.
static bool sees_high_ledge(const Game *game, Direction direction)
{
    Place from = game->walker.pose.place;
    KnownLevel known = known_level(game, from.level, false);
    return step_is_clear(known.level, from.at, direction) &&
           step_is_too_high(known.level, from.at, direction) &&
           known_side(&known, from.at, direction) != SIDE_WALL;
}

void rules_step(Game *game, Command command, Events *events)
{
    Place from = game->walker.pose.place;
    Direction direction = direction_turn(game->walker.pose.facing, (int)command);
    events->direction = direction;
    Step step;
    ShutDoor obstacle;
    if (!plan_step(game, direction, &step, &obstacle)) {
        events->obstacle = obstacle.kind;
        events->refused_door = obstacle.gate;
        events->blocked = true;
        events->too_high = sees_high_ledge(game, direction);
        game->blocked++;
        if (events->obstacle == SIDE_INVISIBLE &&
            !(game_marks(game, from) & mark_of_side(direction))) {
            history_begin(game, command);
            door_mark_edge(game, from, direction);
        }
        return;
    }
    history_begin(game, command);
    wiring_begin(game);
    events->rise = level_floor_height(game_level(game), step.entered.at) -
                   level_floor_height(game_level(game), from.at);
    if (!place_equal(step.entered, from)) {
        cross_edge(game, from, step.entered, events);
    }
    arrive(game, &step, events);
}
