// One view of a playthrough with its panels: the HUD, the automap and the debug overlay. Draws to
// its own render target, and tracks whether a redraw is needed.
#pragma once

#include "app/playthrough/playthrough.h"
#include "app/window/screen_debug.h"
#include "ui/automap/automap.h"
#include "ui/hud/hud.h"
#include "ui/picker/picker.h"
#include "ui/picker/picker_paint.h"
#include "view/frame_schedule.h"
#include "view/view.h"

typedef struct Screen {
    View *view;
    Hud *hud;
    Automap *automap;
    Picker *picker; // covers all else; NULL unless the player is choosing walls
    Panel picker_panels[PICKER_PANEL_COUNT];
    ScreenDebug debug;
    Panel loading;
    bool shows_hud;
    bool shows_automap;
    bool panels_changing; // a panel was still animating in the last frame
    FrameSchedule schedule;
    Viewpoint viewpoint; // at the last update, to notice motion
} Screen;

// Everything that a frame shows besides the scene.
typedef struct ScreenFrame {
    const Playthrough *playthrough;
    Lens lens;
    Prompts prompts;
    const Panel *menu;
    HudPlayback playback;
    float cells_per_second;
    double now;
    double last_frame_ms;
} ScreenFrame;

// Set `view` before drawing.
Screen screen_new(bool reveal);
void screen_clear(Screen *screen);

void screen_open_automap(Screen *screen, const Playthrough *playthrough, const Prompts *prompts,
                         double now);
bool screen_is_typing(const Screen *screen);

// Takes the picker, and frees the last one. NULL closes it.
void screen_set_picker(Screen *screen, Picker *picker, double now);

static inline bool screen_hides_scene(const Screen *screen)
{
    return screen->shows_automap || screen->picker;
}

// Shows the error, reports it on the terminal, and frees it.
void screen_report_error(Screen *screen, GError *error, double now);

static inline void screen_invalidate(Screen *screen, double now)
{
    frame_schedule_invalidate(&screen->schedule, now);
}

// Call after each update, so that whatever moves is drawn. `is_steered` is for motion that the
// scene has yet to show.
void screen_notice_motion(Screen *screen, const Lens *lens, bool is_steered, double now);
Ambience screen_ambience(const Screen *screen, const Lens *lens);

// The 3D view alone, as the schedule's current frame asks.
FrameCost screen_draw_scene(Screen *screen, const Lens *lens);

void screen_draw(Screen *screen, const ScreenFrame *frame);

// A new name in the user's pictures folder, or else the home folder. Free it with g_free.
char *screen_output_path(const char *extension);

// Saves the last frame in the user's pictures folder, and shows the path on the HUD.
void screen_save_screenshot(Screen *screen, double now);
