#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/walk.h"
#include "game/travel.h"

bool command_route(const Options *options, GError **error)
{
    g_auto(Walk) walk = {0};
    Place target;
    if (!walk_open(&walk, options, error) ||
        !walk_find_target(walk.game, options, &target, error)) {
        return false;
    }
    g_autoptr(Script) route = travel_shortest(walk.game, target);
    g_autoptr(GString) moves = g_string_new(NULL);
    if (route) {
        script_play(route, walk.game, moves);
    }
    int steps = walk.game->walker.moves;
    if (options->json) {
        output_json(json_pack("{sb si ss}", "reachable", route != NULL, "steps", steps, "moves",
                              moves->str));
    } else if (route) {
        output_line("Steps  %d", steps);
        output_line("Moves  %s", moves->str);
    } else {
        output_line("There is no way to %d,%d.", target.at.x, target.at.y);
    }
    return true;
}
