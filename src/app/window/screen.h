// One view of a playthrough with its panels: the HUD, the automap and the debug overlay. Draws to
// its own render target, and tracks whether a redraw is needed.
#pragma once

#include "app/playthrough/playthrough.h"
#include "ui/hud/debug_overlay.h"
#include "ui/hud/hud.h"
#include "ui/map/automap.h"
#include "view/view.h"

typedef struct Screen {
    View *view;
    Hud *hud;
    Automap *automap;
    DebugOverlay debug;
    bool shows_hud;
    bool shows_automap;
    bool shows_debug;
    bool panels_changing; // a panel was still animating in the last frame
    double active_time;   // time of the last input or change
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

// Shows the error, reports it on the terminal, and frees it.
void screen_report_error(Screen *screen, GError *error, double now);

bool screen_needs_redraw(const Screen *screen, double now);
void screen_draw(Screen *screen, const ScreenFrame *frame);

// Saves the last frame in the user's pictures folder, and shows the path on the HUD.
void screen_save_screenshot(Screen *screen, double now);
