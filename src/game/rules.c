#include "game/rules.h"

#include "base/random.h"
#include "dungeon/step.h"
#include "game/history.h"
#include "game/known_level.h"
#include "game/sight.h"

static Place beyond(const Game *game, Place place, Direction direction)
{
    place.at = level_neighbour(dungeon_level(game->dungeon, place.level), place.at, direction);
    return place;
}

static SideKind side_of(const Game *game, Place place, Direction direction)
{
    return cell_side(dungeon_cell(game->dungeon, place), direction);
}

// The door on a side, if it is shut; else SIDE_OPEN.
static SideKind shut_edge_door(const Game *game, Place place, Direction direction)
{
    Cell cell = dungeon_cell(game->dungeon, place);
    SideKind kind = cell_side(cell, direction);
    bool shut =
        SIDE_TRAITS[kind].door && !edge_door_is_open(cell, game_marks(game, place), direction);
    return shut ? kind : SIDE_OPEN;
}

static SideKind shut_cell_door(const Game *game, Place place)
{
    Cell cell = dungeon_cell(game->dungeon, place);
    bool shut = SIDE_TRAITS[cell.door].door && !cell_door_is_open(cell, game_marks(game, place));
    return shut ? cell.door : SIDE_OPEN;
}

static SideKind door_between(const Game *game, Place place, Direction direction)
{
    const Level *level = dungeon_level(game->dungeon, place.level);
    Place next = beyond(game, place, direction);
    if (SIDE_TRAITS[side_of(game, place, direction)].solid ||
        level_cell(level, next.at).floor == FLOOR_ROCK) {
        return SIDE_OPEN;
    }
    SideKind edge = shut_edge_door(game, place, direction);
    return edge != SIDE_OPEN ? edge : shut_cell_door(game, next);
}

SideKind rules_door_ahead(const Game *game, Direction direction)
{
    return door_between(game, game->walker.pose.place, direction);
}

// Opens or finds out a side, and the far side of its edge if that is the same sort of thing.
static void mark_edge(Game *game, Place place, Direction direction)
{
    SideKind kind = side_of(game, place, direction);
    Place next = beyond(game, place, direction);
    SideKind far_side = side_of(game, next, direction_opposite(direction));
    history_add_marks(game, place, mark_of_side(direction));
    bool both_doors = SIDE_TRAITS[kind].door && SIDE_TRAITS[far_side].door;
    if (far_side == kind || both_doors) {
        history_add_marks(game, next, mark_of_side(direction_opposite(direction)));
    }
    game->walker.secrets +=
        side_is_secret_door(kind) || (both_doors && side_is_secret_door(far_side));
}

static void open_cell_door(Game *game, Place place, Events *events)
{
    SideKind door = shut_cell_door(game, place);
    if (door != SIDE_OPEN) {
        history_add_marks(game, place, MARK_DOOR);
        game->walker.secrets += side_is_secret_door(door);
        events->opened = door;
    }
}

void rules_use(Game *game, Events *events)
{
    Place place = game->walker.pose.place;
    events->opened = rules_door_ahead(game, events->direction);
    if (events->opened == SIDE_OPEN) {
        return;
    }
    history_begin(game, COMMAND_USE);
    if (shut_edge_door(game, place, events->direction) != SIDE_OPEN) {
        mark_edge(game, place, events->direction);
    } else {
        open_cell_door(game, beyond(game, place, events->direction), events);
    }
    sight_explore(game);
}

// A crate does not open doors.
static bool crate_can_move(const Game *game, Place crate, Direction direction)
{
    return step_crate_can_cross(game_level(game), crate.at, direction) &&
           door_between(game, crate, direction) == SIDE_OPEN &&
           !game_has_crate(game, beyond(game, crate, direction));
}

// Works out a step without taking it. When it is refused, `obstacle` says by what.
static bool plan_step(const Game *game, Direction direction, Step *step, SideKind *obstacle)
{
    Place from = game->walker.pose.place;
    *obstacle = SIDE_OPEN;
    if (!step_take(game->dungeon, from, direction, step)) {
        *obstacle = side_of(game, from, direction) == SIDE_INVISIBLE ? SIDE_INVISIBLE : SIDE_WALL;
        return false;
    }
    if (!place_equal(step->entered, from)) {
        const SideKind doors[] = {shut_edge_door(game, from, direction),
                                  shut_cell_door(game, step->entered)};
        for (size_t i = 0; i < G_N_ELEMENTS(doors); i++) {
            if (SIDE_TRAITS[doors[i]].needs_use) {
                *obstacle = side_as_first_seen(doors[i]);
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
    SideKind obstacle = SIDE_OPEN;
    return plan_step(game, direction, &step, &obstacle);
}

static void push_crate(Game *game, Place crate, Events *events)
{
    Place next = beyond(game, crate, events->direction);
    history_set_marks(game, crate, game_marks(game, crate) ^ MARK_CRATE);
    history_set_marks(game, next, game_marks(game, next) ^ MARK_CRATE);
    bool all_placed = game_has_placed_crates(game, crate.level);
    events->pushed = true;
    events->crate_placed = dungeon_cell(game->dungeon, next).goal;
    events->finished = all_placed && !game->walker.crates_placed;
    game->walker.crates_placed = all_placed;
    game->walker.pushes++;
}

static void cross_edge(Game *game, Place from, Place entered, Events *events)
{
    events->opened = shut_edge_door(game, from, events->direction);
    if (events->opened != SIDE_OPEN || side_of(game, from, events->direction) == SIDE_ILLUSION) {
        mark_edge(game, from, events->direction);
    }
    open_cell_door(game, entered, events);
    if (game_has_crate(game, entered)) {
        push_crate(game, entered, events);
    }
}

static void arrive(Game *game, const Step *step, Events *events)
{
    Walker *walker = &game->walker;
    walker->pose = (Pose){step->arrived, step->turns ? step->facing : walker->pose.facing};
    walker->moves++;
    open_cell_door(game, step->arrived, events);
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
    if (!plan_step(game, direction, &step, &events->obstacle)) {
        events->blocked = true;
        events->too_high = sees_high_ledge(game, direction);
        game->blocked++;
        if (events->obstacle == SIDE_INVISIBLE &&
            !(game_marks(game, from) & mark_of_side(direction))) {
            history_begin(game, command);
            mark_edge(game, from, direction);
        }
        return;
    }
    history_begin(game, command);
    events->moved = true;
    events->linked = step.linked;
    events->entered = step.entered;
    events->rise = level_floor_height(game_level(game), step.entered.at) -
                   level_floor_height(game_level(game), from.at);
    events->floor = dungeon_cell(game->dungeon, step.entered).floor;
    if (FLOOR_TRAITS[events->floor].hidden) {
        events->floor = FLOOR_TRAITS[events->floor].found_as;
        events->found_pit = !(game_marks(game, step.entered) & MARK_TRODDEN);
    }
    if (!place_equal(step.entered, from)) {
        cross_edge(game, from, step.entered, events);
    }
    arrive(game, &step, events);
}
