#include "app/commands.h"
#include "app/settings.h"
#include "app/view.h"
#include "app/walk.h"
#include "ui/hud.h"

static void draw_hud(Stage *stage, const Walk *walk, bool reveal)
{
    Settings settings = settings_default();
    g_autoptr(Input) input = input_new(&settings.input);
    Prompts prompts = input_prompts(input);
    g_autoptr(Hud) hud = hud_new(reveal);
    HudView view = {.game = walk->game,
                    .prompts = &prompts,
                    .width = stage->canvas.width,
                    .height = stage->canvas.height,
                    .heading = camera_heading(&stage->scene->camera)};
    hud_update(hud, &view);
    // The HUD has seen none of the moves, but a last "use" can still examine something.
    if (walk->last.command == COMMAND_USE && walk->last.opened == SIDE_OPEN) {
        hud_observe(hud, walk->game, &walk->last);
        hud_update(hud, &view);
    }
    stage_draw_panels(stage, hud_panels(hud), HUD_PANEL_COUNT);
}

bool command_shot(const Options *options, GError **error)
{

    g_auto(Walk) walk = {0};
    g_auto(Display) display = {0};
    if (!walk_open_and_play(&walk, options, error) ||
        !display_open(&display, DISPLAY_HEADLESS, options->size, error)) {
        return false;
    }
    g_autoptr(Stage) stage = view_stage_of_game(&display, options, walk.game, error);
    if (!stage) {
        return false;
    }
    stage_draw(stage, &LENS_DEFAULT);
    if (options->hud) {
        draw_hud(stage, &walk, options->reveal);
    }
    return stage_save_picture(stage, options->out, error);
}
