// The automap screen: pan, zoom, change level, write notes and pick a travel target. It never
// changes the game or the logbook; it returns requests instead.
#pragma once

#include "game/save/logbook.h"
#include "input/action.h"
#include "ui/automap/automap_view.h"
#include "ui/widgets/panel.h"

typedef enum AutomapRequestKind {
    AUTOMAP_NOTHING,
    AUTOMAP_CLOSE,
    AUTOMAP_TRAVEL,   // to `place`, which is explored and walkable
    AUTOMAP_SET_NOTE, // give `place` and `text` to logbook_set_note
} AutomapRequestKind;

typedef struct AutomapRequest {
    AutomapRequestKind kind;
    Place place;
    const char *text; // valid until the next call
} AutomapRequest;

Automap *automap_new(bool reveal);
void automap_free(Automap *automap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Automap, automap_free)

// Puts the cursor on the walker. Call it before any of the functions below, and again if the game
// or the logbook is replaced: both are borrowed.
void automap_open(Automap *automap, const Game *game, const Logbook *logbook,
                  const AutomapView *view);

// Handles menu and automap actions. ACTION_CANCEL and ACTION_MAP return AUTOMAP_CLOSE.
AutomapRequest automap_act(Automap *automap, Action action);

// The mouse's main button and its movement, in drawable pixels. A drag pans, a click
// moves the cursor, and a click on the cursor asks to travel.
void automap_press(Automap *automap, double x, double y);
void automap_move(Automap *automap, double x, double y);
AutomapRequest automap_release(Automap *automap);

// While a note is being edited, pass in typed text and Backspace. ACTION_ACCEPT saves the note,
// ACTION_CANCEL discards it, and other actions are ignored.
bool automap_is_typing(const Automap *automap);
void automap_type(Automap *automap, const char *text);
// Shows the input method's uncommitted text after the note. Pass "" when composition ends.
void automap_compose(Automap *automap, const char *text);
void automap_backspace(Automap *automap);

// Shows a line, such as "No known way leads there", until the player does something else.
void automap_say(Automap *automap, const char *text);

// Updates the panels. Returns whether any is still animating.
bool automap_update(Automap *automap, const AutomapView *view);

// Returns AUTOMAP_PANEL_COUNT panels, valid for the automap's lifetime.
const Panel *automap_panels(const Automap *automap);
