#include "app/cli/view_options.h"

#include "app/settings/settings.h"
#include "platform/data_folder.h"

int view_radius(const Options *options)
{
    return options->radius == OPTION_UNSET ? settings_default().radius : options->radius;
}

View *view_from_options(const Display *display, const Options *options, GError **error)
{
    g_autofree char *data = data_folder();
    ViewOptions wanted = {.size = display_pixels(display),
                          .in_window = display->kind == DISPLAY_WINDOW,
                          .scale = options->scale == OPTION_UNSET ? SCALE_FULL : options->scale,
                          .radius = view_radius(options),
                          .quality = options->quality == OPTION_UNSET ? QUALITY_AUTO
                                                                      : (Quality)options->quality,
                          .camera = options->camera == CAMERA_ORBIT ? CAMERA_ORBIT : CAMERA_FIRST,
                          .theme = options->theme,
                          .reveal = options->reveal};
    return view_new(data, wanted, error);
}

View *view_of_game(const Display *display, const Options *options, const Game *game, GError **error)
{
    g_autoptr(View) view = view_from_options(display, options, error);
    if (!view ||
        !theme_cache_load(view->theme_cache, game->dungeon, options->map ? options->map : "",
                          game->walker.pose.place.level, error)) {
        return NULL;
    }
    scene_show(view->scene, game);
    return g_steal_pointer(&view);
}
