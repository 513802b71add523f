// Private state shared by automap.c and automap_paint.c.
#pragma once

#include "ui/automap/automap_view.h"
#include "ui/plan/plan.h"
#include "ui/widgets/card.h"

// Header buttons, for using the automap with only a mouse.
typedef enum AutomapButton { BUTTON_LEVEL_UP, BUTTON_LEVEL_DOWN, BUTTON_CLOSE } AutomapButton;
enum { AUTOMAP_BUTTON_COUNT = BUTTON_CLOSE + 1 };

struct Automap {
    const Game *game;
    const Logbook *logbook;
    bool reveal;
    uint64_t openings;

    Panel panels[AUTOMAP_PANEL_COUNT];
    double scale;
    Box window;
    Box header;
    Box plan_box;
    Box legend_box; // zero width if the window is too narrow
    double footer_height;

    Place cursor;
    double cell;         // cell size in pixels
    bool zoom_is_chosen; // the player has zoomed, so do not fit automatically
    double middle_x;     // centre of the view, in cells
    double middle_y;

    bool is_pressed;
    bool is_dragging;
    PlanPoint pointer; // where it was pressed, or last dragged to

    bool is_typing;
    GString *draft;
    GString *composition; // the input method's uncommitted text
    char *message;
    Card card;
    uint64_t card_hash;
};

Plan automap_plan(const Automap *automap);

// The nearest level above (step -1) or below (1) that may be shown; -1 if there is none.
int automap_next_level(const Automap *automap, int step);
