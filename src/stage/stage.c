#include "stage/stage.h"

#include "scene/furnish.h"
#include "scene/viewpoint.h"

Stage *stage_new(const Display *display, const char *data_folder, StageOptions options,
                 GError **error)
{
    g_autofree char *shaders = g_build_filename(data_folder, "shaders", NULL);
    bool fine = renderer_is_fine(options.quality);
    g_autoptr(Stage) stage = g_new(Stage, 1);
    *stage = (Stage){.display = display,
                     .fine = fine,
                     .scene = scene_new(options.radius, options.reveal),
                     .wardrobe = wardrobe_new(data_folder, options.theme, fine),
                     .canvas.in_window = display->kind == DISPLAY_WINDOW};
    stage->scene->camera_kind = options.camera;
    stage->renderer = renderer_new(shaders, fine, error);
    stage->overlay = stage->renderer ? overlay_new(shaders, error) : NULL;
    return stage->overlay && stage_fit_display(stage, error) ? g_steal_pointer(&stage) : NULL;
}

void stage_free(Stage *stage)
{
    if (stage) {
        canvas_clear(&stage->canvas);
        g_clear_pointer(&stage->overlay, overlay_free);
        g_clear_pointer(&stage->renderer, renderer_free);
        wardrobe_free(stage->wardrobe);
        scene_free(stage->scene);
        g_free(stage);
    }
}

bool stage_fit_display(Stage *stage, GError **error)
{
    Size pixels = display_pixels(stage->display);
    return canvas_resize(&stage->canvas, pixels.width, pixels.height, stage->fine, error);
}

Viewpoint stage_viewpoint(const Stage *stage, const Lens *lens)
{
    return viewpoint_of_scene(stage->scene, lens,
                              (float)stage->canvas.width / (float)stage->canvas.height);
}

FrameCost stage_submit(Stage *stage, const DrawList *list, const Viewpoint *viewpoint,
                       Submission submission)
{
    const Palette *palette = wardrobe_palette(stage->wardrobe, scene_place(stage->scene).level);
    canvas_begin(&stage->canvas);
    int calls = renderer_draw(stage->renderer, (Drawing){list, viewpoint, palette, submission});
    canvas_resolve(&stage->canvas);
    return (FrameCost){calls, draw_list_count(list)};
}

FrameCost stage_draw(Stage *stage, const Lens *lens)
{
    Viewpoint viewpoint = stage_viewpoint(stage, lens);
    return stage_submit(stage, scene_list(stage->scene, lens, &viewpoint), &viewpoint,
                        SUBMIT_INSTANCED);
}

void stage_warm_up(Stage *stage)
{
    Instance instances[SHAPE_COUNT];
    DrawList list = {.instances = instances};
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        instances[shape] = furnish_instance(dungeon_map_centre(stage->scene->map), NORTH);
        list.first[shape + 1] = shape + 1;
    }
    Viewpoint viewpoint = stage_viewpoint(stage, &LENS_DEFAULT);
    stage_submit(stage, &list, &viewpoint, SUBMIT_INSTANCED);
}

void stage_draw_panels(Stage *stage, const Panel *panels, int count)
{
    for (const Panel *panel = panels; panel < panels + count; panel++) {
        if (panel->visible) {
            OverlayPicture picture = {panel,         panel->revision, panel_pixels(panel),
                                      panel->x,      panel->y,        panel->width,
                                      panel->height, panel->opacity};
            overlay_draw(stage->overlay, &picture, stage->canvas.height);
        }
    }
}

bool stage_save_picture(const Stage *stage, const char *path, GError **error)
{
    g_autoptr(Image) image = canvas_read(&stage->canvas);
    return image_write_png(image, path, error);
}
