#include "app/view.h"

#include "app/data.h"
#include "app/settings.h"

int view_radius(const Options *options)
{
    return options->radius == OPTION_UNSET ? settings_default().radius : options->radius;
}

Stage *view_stage_new(const Display *display, const Options *options, GError **error)
{
    g_autofree char *data = data_folder();
    StageOptions wanted = {.radius = view_radius(options),
                           .quality = options->quality == OPTION_UNSET ? QUALITY_AUTO
                                                                       : (Quality)options->quality,
                           .camera = options->camera == CAMERA_ORBIT ? CAMERA_ORBIT : CAMERA_FIRST,
                           .theme = options->theme,
                           .reveal = options->reveal};
    return stage_new(display, data, wanted, error);
}

Stage *view_stage_of_game(const Display *display, const Options *options, const Game *game,
                          GError **error)
{
    g_autoptr(Stage) stage = view_stage_new(display, options, error);
    if (!stage || !wardrobe_fit(stage->wardrobe, game->dungeon, options->map ? options->map : "",
                                game->walker.pose.place.level, error)) {
        return NULL;
    }
    scene_show(stage->scene, game);
    return g_steal_pointer(&stage);
}
