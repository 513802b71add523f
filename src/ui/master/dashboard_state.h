// Private state shared by the files of the game master's dashboard.
#pragma once

#include "ui/master/dashboard_view.h"
#include "ui/plan/plan_tags.h"

#define COLOUR_DASHBOARD 0x1C1610FFU
#define COLOUR_RAISED 0x2E251AFFU
#define COLOUR_SECRET 0x6B3A96FFU
#define COLOUR_SHOWN 0x2F7438FFU
#define COLOUR_NUMBER 0x6B5436FFU // red is kept for traps and secrets
#define COLOUR_UNMAPPED 0x1A223C80U
#define COLOUR_UNMAPPED_PAPER 0xC6CDE6FFU // multiplies it
#define COLOUR_SIGHT 0xFFC81E5CU

// In drawing order.
typedef enum DashboardPanel {
    PANEL_PLAN,
    PANEL_POINTER, // outlines what the pointer is on, or is the token that it drags
    PANEL_TOOLS,
    PANEL_LEVEL,
    PANEL_STATUS,
    PANEL_PREVIEW,
    PANEL_KEY,
    PANEL_WARNINGS,
    PANEL_MESSAGE,
    PANEL_MENU,
} DashboardPanel;
enum { DASHBOARD_PANEL_COUNT = PANEL_MENU + 1 };

// What a button, a row of the menu or a key does: a request, or something within the dashboard.
typedef enum Errand {
    ERRAND_REQUEST,
    ERRAND_LEVEL_UP,
    ERRAND_LEVEL_DOWN,
    ERRAND_ZOOM_IN,
    ERRAND_ZOOM_OUT,
    ERRAND_FIT,
    ERRAND_FIND_PARTY,
    ERRAND_PICK_PROP, // for request.action.spot
    ERRAND_READ_NOTE, // request.action.index
} Errand;

typedef struct Choice {
    const char *label;
    char key; // 0 for none
    Errand errand;
    DashboardRequest request;
    bool starts_group;
} Choice;

// What is at a point of the plan.
typedef struct Target {
    bool exists;
    Place place;
    bool has_door;
    Spot door;
    int token; // its id, or 0
} Target;

typedef struct DashboardMenu {
    Choice choices[PROP_KIND_COUNT];
    int count; // 0 while it is closed
    int columns;
    char title[96];
    Target target;
    Box box;
    uint64_t serial; // counts its openings
} DashboardMenu;

// The notes of the level that is shown.
typedef struct DashboardKey {
    GArray *entries; // KeyEntry; see dashboard_notes.h
    int level;
    int chosen;          // the note that has been opened in full, or NO_NOTE
    bool seeks_chosen;   // scroll to it at the next layout
    uint64_t party_room; // a hash of the notes that the party stands in
    uint64_t layout;     // a hash of what the entries were measured for
    double height;
    double scroll;
} DashboardKey;

typedef enum Drag { DRAG_NONE, DRAG_PLAN, DRAG_TOKEN, DRAG_PARTY, DRAG_KEY } Drag;

typedef struct DashboardLayout {
    double unit; // pixels for one of a 1280x720 window
    Box tools;
    Box level;
    Box plan;
    Box status;
    Box preview_frame;
    Box preview;
    Box key;
} DashboardLayout;

struct Dashboard {
    Panel panels[DASHBOARD_PANEL_COUNT];
    Panel bare_plan;      // what a step of the party leaves as it is; copied into PANEL_PLAN
    GHashTable *pictures; // a token's GBytes to its small cairo_surface_t
    uint64_t resets;
    DashboardLayout layout;

    bool is_framed; // the fields below have been set for this game
    int level;
    double cell;
    double middle_x; // of the plan, in cells
    double middle_y;
    Place followed; // where the party was at the last update

    PlanPoint pointer;
    PlanPoint pressed_at;
    bool is_pressed;
    bool is_dragging; // it has moved too far for a click
    Drag drag;        // what a drag moves
    int dragged_token;
    double notches; // of the wheel, that have not yet added up to a step

    DashboardMenu menu;
    DashboardKey key;
    char *message;
    double message_until;
};

// The start of every panel's hash.
static inline uint64_t dashboard_hash(const Dashboard *dashboard)
{
    return hash_bytes(dashboard->resets, &dashboard->layout, sizeof dashboard->layout);
}

static inline bool dashboard_points_at(const Dashboard *dashboard, Box box)
{
    return box_contains(box, dashboard->pointer.x, dashboard->pointer.y);
}

static inline DashboardRequest dashboard_action(MasterActionKind kind, Spot spot, int index)
{
    return (DashboardRequest){DASHBOARD_ACT, .action = {kind, spot, .index = index}};
}

// As panel_paint, but the context keeps the window's coordinates.
static inline cairo_t *dashboard_paint_panel(Panel *panel, Box box)
{
    cairo_t *cr = panel_paint(panel, box);
    cairo_translate(cr, -panel->x, -panel->y);
    return cr;
}
