#include "app/window/window_click.h"

#include "app/window/window_settings.h"
#include "scene/camera/pick.h"

enum { PROP_REACH = 1 }; // cells, diagonals included

static Pick pick_under_pointer(const Window *window, int x, int y)
{
    const View *view = window->screen.view;
    Lens lens = window_lens(window);
    Viewpoint viewpoint = view_viewpoint(view, &lens);
    vec2s point = {{2 * (float)x / (float)view->target.width - 1,
                    1 - 2 * (float)y / (float)view->target.height}};
    // Walking freely, the pointer is captured, and the middle of the view stands in for it.
    return pick_at(view->scene->map, &viewpoint,
                   window->controller.walks_freely ? GLMS_VEC2_ZERO : point);
}

static void use_prop(Window *window, Pick pick)
{
    Controller *controller = &window->controller;
    const Game *game = controller_game(controller);
    const KnownLevel *known = dungeon_map_level(controller->scene->map);
    Point own = game->walker.pose.place.at;
    Prop prop = {level_wrap(known->level, point_add(own, pick.cell)), pick.prop, pick.side};
    const PropTraits *traits = &PROP_TRAITS[pick.prop];
    // A bookshelf or a banner may cover a secret door, so the wall behind it is searched too.
    if (point_equal(pick.cell, (Point){0, 0}) &&
        (traits->mount == MOUNT_WALL || traits->bulk.back > 0) &&
        known_side(known, own, pick.side) == SIDE_WALL) {
        int secrets = game->walker.secrets;
        controller_use_toward(controller, pick.side);
        if (game->walker.secrets != secrets) {
            return;
        }
    }
    hud_read_prop(window->screen.hud, game, prop);
}

void window_click(Window *window, int x, int y)
{
    Controller *controller = &window->controller;
    if (controller_orbits(controller) || scene_is_busy(controller->scene) ||
        window->playthrough->finish.pending) {
        return;
    }
    Pick pick = pick_under_pointer(window, x, y);
    int distance = point_chebyshev(pick.cell);
    if (pick.kind == PICK_PROP && distance <= PROP_REACH) {
        use_prop(window, pick);
    } else if (pick.kind != PICK_NOTHING && pick.kind != PICK_TRIGGER &&
               controller_use_ahead(controller)) {
        playback_stop(&controller->playback);
    } else if (pick.kind != PICK_NOTHING && distance == 0) {
        controller_use_toward(controller, pick.side);
    } else if (pick.kind != PICK_NOTHING && pick.kind != PICK_WALL) {
        hud_show_message(window->screen.hud, "That is out of reach.");
    }
}
