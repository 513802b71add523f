#include "game/earshot.h"

#include "dungeon/mechanisms/lookup.h"
#include "game/known_level.h"

bool earshot_hear(const Game *game, const Events *events, MechanismEvent event, Heard *heard)
{
    // A lever is heard before the pit that it opens takes the walker away.
    Pose ear = events->command == COMMAND_USE ? events->before : game->walker.pose;
    Spot spot = event.gate ? event.gate->spot : event.trigger->spot;
    KnownLevel known = known_level(game, spot.place.level, false);
    const Level *level = known.level;
    Point side = spot.on_side ? direction_offset(spot.side) : (Point){0, 0};
    Point halves = {2 * (spot.place.at.x - ear.place.at.x) + side.x,
                    2 * (spot.place.at.y - ear.place.at.y) + side.y};
    *heard = (Heard){event,
                     event.gate ? spot_door(game->dungeon, spot) : SIDE_OPEN,
                     spot.place.level == ear.place.level,
                     {wrap_offset(halves.x, 2 * level->width, level->wraps_x),
                      wrap_offset(halves.y, 2 * level->height, level->wraps_y)},
                     ear.facing};
    return !event.gate || event.gate->kind != GATE_PIT ||
           floor_is_pit(known_cell(&known, spot.place.at).floor);
}

const Gate *earshot_unlocked_door(const Game *game, const Events *events)
{
    if (events->command != COMMAND_USE || events->opened == SIDE_OPEN) {
        return NULL;
    }
    Spot edge = spot_of_side(events->before.place, events->direction);
    const Gate *gate =
        spot_door(game->dungeon, edge) == events->opened
            ? gate_on_side(game->dungeon, edge.place, edge.side)
            : gate_of_cell_door(game->dungeon, spot_far_side(game->dungeon, edge).place);
    return gate && gate->key != NO_KEY && game_has_key(game, gate->key) ? gate : NULL;
}
