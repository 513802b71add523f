#include "game/travel.h"

#include "dungeon/analysis/route.h"
#include "game/known_level.h"

typedef struct Traveller {
    const Game *game;
    Place to;
    bool reveal;
} Traveller;

static bool step_around_crates(const void *context, Place from, Direction direction, Step *step)
{
    const Game *game = ((const Traveller *)context)->game;
    return step_take(game->dungeon, from, direction, step) &&
           !game_has_crate(game, step->entered) && !game_has_crate(game, step->arrived);
}

static bool step_as_known(const void *context, Place from, Direction direction, Step *step)
{
    const Traveller *traveller = context;
    const Game *game = traveller->game;
    KnownLevel known = known_level(game, from.level, traveller->reveal);
    SideKind seen = known_side(&known, from.at, direction);
    Place next = {from.level, level_neighbour(known.level, from.at, direction)};
    // Going round an unfound invisible wall would give it away.
    if (seen == SIDE_OPEN &&
        cell_side(level_cell(known.level, from.at), direction) == SIDE_INVISIBLE) {
        *step = (Step){.entered = next, .arrived = next};
        return known_is_explored(&known, next.at) && dungeon_is_walkable(game->dungeon, next) &&
               !step_is_too_high(known.level, from.at, direction);
    }
    if (!step_around_crates(context, from, direction, step) ||
        !known_is_explored(&known, step->entered.at) ||
        (seen == SIDE_WALL && !place_equal(from, step->entered))) {
        return false;
    }
    // The journey ends at a link that it is bound for, and going round a hidden pit would give it
    // away.
    if (step->linked && (place_equal(step->entered, traveller->to) ||
                         !floor_can_link(known_cell(&known, step->entered.at).floor))) {
        step->arrived = step->entered;
        return true;
    }
    return !step->linked || traveller->reveal ||
           game_marks(game, step->entered) & game_marks(game, step->arrived) & MARK_TRODDEN;
}

static Script *find(Traveller traveller, RouteStepper *stepper)
{
    const Game *game = traveller.game;
    g_autoptr(GArray) route =
        route_find(game->dungeon, game->walker.pose.place, traveller.to, stepper, &traveller);
    return route ? script_of_directions(route) : NULL;
}

static bool has_crates(const Dungeon *dungeon)
{
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        if (dungeon_level(dungeon, i)->counts.crates > 0) {
            return true;
        }
    }
    return false;
}

Script *travel_shortest(const Game *game, Place to)
{
    return find((Traveller){.game = game, .to = to},
                has_crates(game->dungeon) ? step_around_crates : NULL);
}

Script *travel_by_known_ways(const Game *game, Place to, bool reveal)
{
    return find((Traveller){game, to, reveal}, step_as_known);
}
