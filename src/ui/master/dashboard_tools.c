#include "ui/master/dashboard_tools.h"

#include <math.h>

#include "ui/master/dashboard_button.h"
#include "ui/plan/plan.h"
#include "ui/widgets/label.h"

#define TITLE_LEFT 122

typedef struct Tool {
    DashboardPanel bar;
    double x; // from the bar's left, or if negative its right
    double width;
    Choice choice;
} Tool;

#define VIEW_REQUEST(players_view)                                                                 \
    {                                                                                              \
        DASHBOARD_SET_VIEW, .view = (players_view)                                                 \
    }

static const Tool TOOLS[] = {
    {PANEL_TOOLS, 98, 116, {"First person", '1', .request = VIEW_REQUEST(PLAYERS_FIRST_PERSON)}},
    {PANEL_TOOLS, 218, 74, {"Orbit", '2', .request = VIEW_REQUEST(PLAYERS_ORBIT)}},
    {PANEL_TOOLS, 296, 70, {"Map", '3', .request = VIEW_REQUEST(PLAYERS_MAP)}},
    {PANEL_TOOLS,
     384,
     116,
     {"Black out", 'b', .request = {DASHBOARD_ACT, .action.kind = MASTER_BLACK_OUT}}},
    {PANEL_TOOLS, 504, 108, {"Hold pads", 'h', .request.kind = DASHBOARD_HOLD_PADS}},
    {PANEL_TOOLS, 630, 76, {"Undo", 'z', .request.kind = DASHBOARD_UNDO}},
    {PANEL_TOOLS, 710, 76, {"Redo", 'y', .request.kind = DASHBOARD_REDO}},
    {PANEL_TOOLS, -294, 106, {"Print map", 'p', .request.kind = DASHBOARD_PRINT}},
    {PANEL_TOOLS, -184, 174, {"Reopen players' window", .request.kind = DASHBOARD_OPEN_PLAYERS}},
    {PANEL_LEVEL, 10, 50, {"▲", 'u', .errand = ERRAND_LEVEL_UP}},
    {PANEL_LEVEL, 64, 50, {"▼", 'j', .errand = ERRAND_LEVEL_DOWN}},
    {PANEL_LEVEL, -342, 48, {"−", '8', .errand = ERRAND_ZOOM_OUT}},
    {PANEL_LEVEL, -290, 48, {"+", '9', .errand = ERRAND_ZOOM_IN}},
    {PANEL_LEVEL, -238, 116, {"Whole level", '0', .errand = ERRAND_FIT}},
    {PANEL_LEVEL, -118, 108, {"Find party", 'c', .errand = ERRAND_FIND_PARTY}},
};
enum { TOOL_COUNT = G_N_ELEMENTS(TOOLS) };

typedef struct ToolState {
    Choice choice;
    Box box;
    ButtonLook look;
} ToolState;

static Box bar_box(const Dashboard *dashboard, DashboardPanel bar)
{
    return bar == PANEL_TOOLS ? dashboard->layout.tools : dashboard->layout.level;
}

static ToolState tool_state(const Dashboard *dashboard, const DashboardView *view, const Tool *tool)
{
    double unit = dashboard->layout.unit;
    Box bar = bar_box(dashboard, tool->bar);
    Box row = box_inset(bar, round((tool->bar == PANEL_TOOLS ? 8 : 5) * unit));
    Box box = {round(tool->x * unit + (tool->x < 0 ? bar.width : 0)), row.y,
               round(tool->width * unit), row.height};
    ToolState state = {tool->choice, box,
                       .look.is_hovered =
                           dashboard->menu.count == 0 && dashboard_points_at(dashboard, box)};
    DashboardRequest *request = &state.choice.request;
    if (request->kind == DASHBOARD_SET_VIEW && request->view == view->players_view) {
        state.look.lit = COLOUR_GOLD;
    } else if (request->kind == DASHBOARD_ACT && master_is_blacked_out(view->game)) {
        request->action.kind = MASTER_LIGHTS_UP;
        state.choice.label = "Blacked out";
        state.look.lit = COLOUR_DANGER;
    } else if (request->kind == DASHBOARD_HOLD_PADS && view->pads_held) {
        state.choice.label = "Pads held";
        state.look.lit = COLOUR_DANGER;
    } else if (request->kind == DASHBOARD_OPEN_PLAYERS && !view->has_players_window) {
        state.look.lit = COLOUR_DANGER;
    }
    int last_level = dungeon_level_count(view->game->dungeon) - 1;
    state.look.is_disabled =
        (tool->choice.errand == ERRAND_LEVEL_UP && dashboard->level == 0) ||
        (tool->choice.errand == ERRAND_LEVEL_DOWN && dashboard->level == last_level);
    return state;
}

// A key of 0 stands for the pointer.
static bool find_tool(const Dashboard *dashboard, const DashboardView *view, char key,
                      Choice *choice)
{
    for (int i = 0; i < TOOL_COUNT; i++) {
        ToolState state = tool_state(dashboard, view, &TOOLS[i]);
        if (key ? state.choice.key == key : state.look.is_hovered) {
            *choice = state.choice;
            return true;
        }
    }
    return false;
}

bool dashboard_tool_hovered(const Dashboard *dashboard, const DashboardView *view, Choice *choice)
{
    return find_tool(dashboard, view, '\0', choice);
}

bool dashboard_tool_of_key(const Dashboard *dashboard, const DashboardView *view, char key,
                           Choice *choice)
{
    return key && find_tool(dashboard, view, key, choice);
}

static void paint_bar(Dashboard *dashboard, const DashboardView *view, DashboardPanel bar,
                      const char *title, TextStyle style, double title_x)
{
    uint64_t hash = hash_text(dashboard_hash(dashboard), title);
    ToolState states[TOOL_COUNT];
    int count = 0;
    for (int i = 0; i < TOOL_COUNT; i++) {
        if (TOOLS[i].bar == bar) {
            states[count] = tool_state(dashboard, view, &TOOLS[i]);
            ButtonLook look = states[count++].look;
            hash = hash_number(hash, (uint64_t)look.lit << 2 | (uint64_t)look.is_hovered << 1 |
                                         look.is_disabled);
        }
    }
    if (!panel_is_stale(&dashboard->panels[bar], hash)) {
        return;
    }
    double unit = dashboard->layout.unit;
    Box box = bar_box(dashboard, bar);
    g_autoptr(cairo_t) cr = dashboard_paint_panel(&dashboard->panels[bar], box);
    paint_box(cr, box, 0, bar == PANEL_TOOLS ? COLOUR_NIGHT : COLOUR_DASHBOARD);
    paint_box(cr, (Box){0, box.y + box.height - 1, box.width, 1}, 0, COLOUR_BRONZE);
    label_put_middle(cr, title, style, title_x * unit, box.y + box.height / 2);
    for (int i = 0; i < count; i++) {
        dashboard_button_draw(cr, states[i].box, unit, &states[i].choice, states[i].look);
    }
}

void dashboard_tools_paint(Dashboard *dashboard, const DashboardView *view)
{
    double unit = dashboard->layout.unit;
    paint_bar(dashboard, view, PANEL_TOOLS, "Players see",
              (TextStyle){FACE_PLAIN, 13 * unit, .colour = COLOUR_DIM}, 12);

    const Dungeon *dungeon = view->game->dungeon;
    int levels = dungeon_level_count(dungeon);
    bool is_away = dashboard->level != view->game->walker.pose.place.level;
    g_autoptr(GString) title = g_string_new(NULL);
    if (levels > 1) {
        g_string_append_printf(title, "%d/%d  ", dashboard->level + 1, levels);
    }
    g_string_append(title, plan_level_title(dungeon, dashboard->level));
    g_string_append(title, is_away ? " (no party here)" : "");
    double room = dashboard->layout.level.width - (TITLE_LEFT + 352) * unit;
    paint_bar(dashboard, view, PANEL_LEVEL, title->str,
              (TextStyle){FACE_TITLE, 16 * unit, is_away ? COLOUR_DIM : COLOUR_GOLD, MAX(1, room),
                          .max_lines = 1},
              TITLE_LEFT);
}
