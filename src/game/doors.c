#include "game/doors.h"

#include "dungeon/mechanisms/lookup.h"
#include "game/history.h"

// A secret door that has been revealed is an ordinary one.
static ShutDoor shut_door(const Game *game, SideKind kind, const Gate *gate, Spot spot)
{
    return (ShutDoor){rulings_say(&game->rulings, RULING_REVEALED, spot) ? SIDE_DOOR : kind, gate,
                      spot};
}

ShutDoor door_on_side(const Game *game, Place place, Direction direction)
{
    Cell cell = dungeon_cell(game->dungeon, place);
    SideKind kind = cell_side(cell, direction);
    bool shut =
        SIDE_TRAITS[kind].door && !edge_door_is_open(cell, game_marks(game, place), direction);
    return shut ? shut_door(game, kind, gate_on_side(game->dungeon, place, direction),
                            spot_of_side(place, direction))
                : (ShutDoor){0};
}

ShutDoor door_in_cell(const Game *game, Place place)
{
    Cell cell = dungeon_cell(game->dungeon, place);
    bool shut = SIDE_TRAITS[cell.door].door && !cell_door_is_open(cell, game_marks(game, place));
    return shut ? shut_door(game, cell.door, gate_of_cell_door(game->dungeon, place),
                            spot_of_cell(place))
                : (ShutDoor){0};
}

ShutDoor door_between(const Game *game, Place place, Direction direction)
{
    const Level *level = dungeon_level(game->dungeon, place.level);
    Place next = dungeon_neighbour(game->dungeon, place, direction);
    if (SIDE_TRAITS[game_side(game, place, direction)].solid ||
        level_cell(level, next.at).floor == FLOOR_ROCK) {
        return (ShutDoor){0};
    }
    ShutDoor edge = door_on_side(game, place, direction);
    return edge.kind != SIDE_OPEN ? edge : door_in_cell(game, next);
}

bool door_is_locked_by_master(const Game *game, ShutDoor door)
{
    return game->has_master && door.kind != SIDE_OPEN &&
           rulings_say(&game->rulings, RULING_LOCKED, door.spot);
}

bool door_yields(const Game *game, ShutDoor door)
{
    return !SIDE_TRAITS[door.kind].needs_use && !door_is_locked_by_master(game, door) &&
           (!door.gate || door.gate->by_hand || game->unlocked ||
            rulings_say(&game->rulings, RULING_UNLOCKED, door.spot));
}

// Marks one face of a door, if there is one. Returns whether that was a change.
static bool mark_door(Game *game, Spot spot, bool is_open)
{
    if (spot_door(game->dungeon, spot) == SIDE_OPEN) {
        return false;
    }
    Marks mark = spot.on_side ? mark_of_side(spot.side) : MARK_DOOR;
    Marks before = game_marks(game, spot.place);
    history_set_marks(game, spot.place, is_open ? before | mark : before & ~mark);
    return game_marks(game, spot.place) != before;
}

// Marks every edge that the same drawn door lies across.
static void mark_other_edges(Game *game, Spot spot, bool is_open)
{
    Spot edge;
    const Level *level = dungeon_level(game->dungeon, spot.place.level);
    for (int n = 0;
         level->fitting && spot.on_side && spot_of_same_door(game->dungeon, spot, n, &edge); n++) {
        mark_door(game, edge, is_open);
        mark_door(game, spot_far_side(game->dungeon, edge), is_open);
    }
}

bool door_move(Game *game, Spot spot, bool is_open)
{
    bool moved = mark_door(game, spot, is_open);
    bool is_secret = side_is_secret_door(spot_door(game->dungeon, spot));
    if (spot.on_side) {
        Spot far = spot_far_side(game->dungeon, spot);
        mark_door(game, far, is_open);
        is_secret |= side_is_secret_door(spot_door(game->dungeon, far));
    }
    mark_other_edges(game, spot, is_open);
    if (moved && is_secret) {
        game->walker.secrets = MAX(game->walker.secrets + (is_open ? 1 : -1), 0);
    }
    return moved;
}

void door_mark_edge(Game *game, Place place, Direction direction)
{
    SideKind kind = game_side(game, place, direction);
    Place next = dungeon_neighbour(game->dungeon, place, direction);
    SideKind far_side = game_side(game, next, direction_opposite(direction));
    history_add_marks(game, place, mark_of_side(direction));
    bool both_doors = SIDE_TRAITS[kind].door && SIDE_TRAITS[far_side].door;
    if (far_side == kind || both_doors) {
        history_add_marks(game, next, mark_of_side(direction_opposite(direction)));
    }
    game->walker.secrets +=
        side_is_secret_door(kind) || (both_doors && side_is_secret_door(far_side));
}

static void open_by_hand(Game *game, ShutDoor door, Events *events)
{
    const Mechanisms *mechanisms = &game->dungeon->mechanisms;
    events->opened = door.kind;
    if (door.gate) {
        game->walker.skipped |= !state_can_open(mechanisms, game->mechanisms, door.gate);
        state_set(game->next_mechanisms, bit_of_latch(mechanisms, door.gate->index), true);
    }
}

void door_open_side(Game *game, Place place, Events *events)
{
    ShutDoor door = door_on_side(game, place, events->direction);
    if (door.kind != SIDE_OPEN) {
        open_by_hand(game, door, events);
        door_mark_edge(game, place, events->direction);
        mark_other_edges(game, spot_of_side(place, events->direction), true);
    }
}

void door_open_cell(Game *game, Place place, Events *events)
{
    ShutDoor door = door_in_cell(game, place);
    if (door.kind != SIDE_OPEN) {
        open_by_hand(game, door, events);
        history_add_marks(game, place, MARK_DOOR);
        game->walker.secrets += side_is_secret_door(dungeon_cell(game->dungeon, place).door);
    }
}
