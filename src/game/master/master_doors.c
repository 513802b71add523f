#include "game/master/master_doors.h"

#include "dungeon/mechanisms/lookup.h"
#include "game/doors.h"
#include "game/history.h"
#include "game/sight.h"
#include "game/wiring.h"

// The nth face of a door: both sides of each edge that it lies across. Some may hold no door.
static bool nth_face(const Dungeon *dungeon, Spot spot, int n, Spot *face)
{
    bool exists = spot_of_same_door(dungeon, spot, n / 2, face);
    *face = n % 2 && spot.on_side ? spot_far_side(dungeon, *face) : *face;
    return exists;
}

// A one-way door is found from behind too.
static Spot door_face(const Dungeon *dungeon, Spot spot)
{
    if (!spot.on_side) {
        return spot_of_cell(spot.place);
    }
    return spot_door(dungeon, spot) == SIDE_OPEN ? spot_far_side(dungeon, spot) : spot;
}

static const Gate *gate_of(const Dungeon *dungeon, Spot spot)
{
    return spot.on_side ? gate_on_side(dungeon, spot.place, spot.side)
                        : gate_of_cell_door(dungeon, spot.place);
}

static bool is_open(const Game *game, Spot spot)
{
    return game_marks(game, spot.place) & (spot.on_side ? mark_of_side(spot.side) : MARK_DOOR);
}

static bool has_unrevealed_face(const Game *game, Spot spot)
{
    bool found = false;
    Spot face;
    for (int n = 0; nth_face(game->dungeon, spot, n, &face); n++) {
        found |= side_is_secret_door(spot_door(game->dungeon, face)) &&
                 !rulings_say(&game->rulings, RULING_REVEALED, face);
    }
    return found;
}

bool master_door_is_locked(const Game *game, Spot spot)
{
    spot = door_face(game->dungeon, spot);
    SideKind kind = spot_door(game->dungeon, spot);
    if (kind == SIDE_OPEN || is_open(game, spot) ||
        rulings_say(&game->rulings, RULING_UNLOCKED, spot)) {
        return false;
    }
    const Gate *gate = gate_of(game->dungeon, spot);
    return kind == SIDE_LOCKED || kind == SIDE_BARRED || (gate && !gate->by_hand) ||
           rulings_say(&game->rulings, RULING_LOCKED, spot);
}

static bool check_can_shut(const Game *game, Spot spot, GError **error)
{
    const Mechanisms *mechanisms = &game->dungeon->mechanisms;
    if (!spot.on_side &&
        (place_equal(spot.place, game->walker.pose.place) || game_has_crate(game, spot.place))) {
        return error_set(error, ERROR_INPUT, "The doorway is not clear");
    }
    const Gate *gate = gate_of(game->dungeon, spot);
    if (!gate) {
        return true;
    }
    g_autofree StateWord *state = g_memdup2(game->mechanisms, state_bytes(mechanisms));
    state_set(state, bit_of_latch(mechanisms, gate->index), false);
    return !state_is_open(mechanisms, state, gate) ||
           error_set(error, ERROR_INPUT, "A plate or a lever holds that door open");
}

bool master_doors_check(const Game *game, const MasterAction *action, GError **error)
{
    Spot spot = door_face(game->dungeon, action->spot);
    if (spot_door(game->dungeon, spot) == SIDE_OPEN) {
        return error_set(error, ERROR_INPUT, "There is no door there");
    }
    bool is_locked = master_door_is_locked(game, spot);
    switch (action->kind) {
    case MASTER_OPEN_DOOR:
        return !is_open(game, spot) || error_set(error, ERROR_INPUT, "That door is already open");
    case MASTER_SHUT_DOOR:
        return is_open(game, spot) ? check_can_shut(game, spot, error)
                                   : error_set(error, ERROR_INPUT, "That door is already shut");
    case MASTER_LOCK_DOOR:
        return is_locked ? error_set(error, ERROR_INPUT, "That door is already locked")
                         : check_can_shut(game, spot, error);
    case MASTER_UNLOCK_DOOR:
        return is_locked || error_set(error, ERROR_INPUT, "That door is not locked");
    default:
        return (!is_open(game, spot) && has_unrevealed_face(game, spot)) ||
               error_set(error, ERROR_INPUT, "The players already know of that door");
    }
}

static void rule_on_door(const Dungeon *dungeon, Rulings *rulings, Spot spot, RulingKind kind,
                         bool holds)
{
    Spot face;
    for (int n = 0; nth_face(dungeon, spot, n, &face); n++) {
        SideKind door = spot_door(dungeon, face);
        if (kind == RULING_REVEALED ? side_is_secret_door(door) : door != SIDE_OPEN) {
            rulings_set(rulings, (Ruling){.kind = kind, .spot = face}, holds);
        }
    }
}

// A door beside the party swings, and is heard, as if they had opened it.
static void report_opening(const Game *game, Spot spot, Events *events)
{
    Place party = game->walker.pose.place;
    Spot face;
    for (int n = 0; nth_face(game->dungeon, spot, n, &face); n++) {
        for (Direction way = NORTH; way <= WEST; way++) {
            Spot ahead = spot.on_side ? spot_of_side(party, way)
                                      : spot_of_cell(dungeon_neighbour(game->dungeon, party, way));
            if (spot_compare(ahead, face) == 0 &&
                (spot.on_side || !SIDE_TRAITS[game_side(game, party, way)].solid)) {
                events->opened = spot_door(game->dungeon, face);
                events->direction = way;
            }
        }
    }
}

static void move(Game *game, Spot spot, bool opens, Events *events)
{
    const Gate *gate = gate_of(game->dungeon, spot);
    if (gate) {
        state_set(wiring_begin(game), bit_of_latch(&game->dungeon->mechanisms, gate->index), opens);
        wiring_commit(game, events);
    } else if (door_move(game, spot, opens) && opens) {
        report_opening(game, spot, events);
    }
}

void master_doors_apply(Game *game, const MasterAction *action, Events *events)
{
    const Dungeon *dungeon = game->dungeon;
    Spot spot = door_face(dungeon, action->spot);
    bool opens = action->kind == MASTER_OPEN_DOOR;
    bool locks = action->kind == MASTER_LOCK_DOOR;
    bool shuts = (locks || action->kind == MASTER_SHUT_DOOR) && is_open(game, spot);
    Rulings rulings = rulings_copy(&game->rulings);
    // A door that has stood open is neither locked nor a secret when it shuts.
    if (shuts || action->kind == MASTER_REVEAL_SECRET) {
        rule_on_door(dungeon, &rulings, spot, RULING_REVEALED, true);
    }
    if (locks || action->kind == MASTER_UNLOCK_DOOR || (shuts && !gate_of(dungeon, spot))) {
        rule_on_door(dungeon, &rulings, spot, RULING_LOCKED, locks);
        rule_on_door(dungeon, &rulings, spot, RULING_UNLOCKED, !locks);
    }
    history_set_rulings(game, rulings);
    if (opens || shuts) {
        move(game, spot, opens, events);
    }
    sight_explore(game);
}
