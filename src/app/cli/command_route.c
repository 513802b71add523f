#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/walk.h"
#include "game/travel.h"

bool command_route(const Options *options, GError **error)
{
    g_autoptr(Progress) progress = walk_start_progress(options);
    g_auto(Walk) walk = {0};
    Place target;
    if (!walk_open(&walk, options, error) ||
        !walk_find_target(walk.game, options, &target, error)) {
        return false;
    }
    progress_set_task(progress, "Finding the route");
    g_autoptr(Script) route = travel_shortest(walk.game, target);
    g_autoptr(GString) moves = g_string_new(NULL);
    if (route) {
        game_begin_dry_run(walk.game);
        script_play(route, walk.game, moves);
    }
    g_clear_pointer(&progress, progress_end);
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
