// What the automap's controls and its painting share. Private to them.
#pragma once

#include "ui/map/automap_view.h"
#include "ui/map/plan.h"
#include "ui/widgets/card.h"

// Buttons in the header, so that the mouse can do without the keys.
typedef enum AutomapButton { BUTTON_LEVEL_UP, BUTTON_LEVEL_DOWN, BUTTON_CLOSE } AutomapButton;
enum { AUTOMAP_BUTTON_COUNT = BUTTON_CLOSE + 1 };

typedef struct Pixel {
    double x;
    double y;
} Pixel;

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
    Box legend_box; // of no width where the window has no room for it
    double footer_height;

    Place cursor;
    double cell;         // pixels
    bool zoom_is_chosen; // by the player, and so is kept
    double middle_x;     // of the plan's box, in cells
    double middle_y;

    bool is_pressed;
    bool is_dragging;
    Pixel pointer; // where it was pressed, or last dragged to

    bool is_typing;
    GString *draft;
    GString *composition; // what an input method has yet to commit
    char *message;
    Card card;
    uint64_t card_stamp;
};

Plan automap_plan(const Automap *automap);

// The nearest level above (step -1) or below (1) that may be shown; -1 if there is none.
int automap_next_level(const Automap *automap, int step);
