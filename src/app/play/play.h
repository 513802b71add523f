// Everything behind the window, but for its loop and its clock: the caller passes events and time
// in.
#pragma once

#include "app/menus/menus.h"
#include "app/play/pilot.h"
#include "app/view.h"
#include "audio/audio.h"
#include "ui/automap.h"
#include "ui/debug_overlay.h"
#include "ui/hud.h"

// A finish whose result waits for the last animation to end.
typedef struct Finish {
    bool pending;
    Result result;
    Best earlier;
    double shown_time;
} Finish;

typedef struct Play {
    const Display *display;
    Options options; // with the radius and quality that are in force
    char *settings_path;
    Settings settings;
    Settings applied_settings;
    Settings saved_settings;
    bool settings_unsaved;
    Input *input;
    Audio *audio;
    Stage *stage;
    Visit *visit;
    Pilot pilot;
    Finish finish;

    Hud *hud;
    Menus *menus;
    Automap *automap;
    DebugOverlay debug;
    bool shows_hud;
    bool shows_automap;
    bool shows_debug;
    bool wants_screenshot;
    bool panels_changing;
    bool quitting;

    double now;
    double active_time; // when something last happened
    double unlogged_seconds;
} Play;

// With no map in the options, opens the bundled dungeon.
Play *play_new(const Display *display, const Options *options, double now, GError **error);
void play_free(Play *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

// Each frame: handle its events, update, and draw unless resting.
void play_handle(Play *play, const SDL_Event *event, double now);
void play_update(Play *play, double now);
bool play_is_resting(const Play *play);
bool play_draw(Play *play, double last_frame_ms, GError **error);

// Writes the save, the recording and the settings.
bool play_finish(Play *play, GError **error);

// The rest is for the files of this folder.

// Shows the error, reports it on the terminal, and frees it.
void play_complain(Play *play, GError *error);
void play_take_input(Play *play);
bool play_open(Play *play, const char *path, GError **error);
void play_show_visit(Play *play);
Approval play_approval(Play *play);
void play_load_settings(Play *play);
void play_apply_settings(Play *play);
void play_save_settings(Play *play);
MenuWalk play_menu_walk(const Play *play);
AutomapView play_automap_view(const Play *play, const Prompts *prompts);
void play_open_automap(Play *play);
// Keeps a note that is still being typed, as when the window closes.
void play_keep_draft(Play *play);
