#include "ui/master/dashboard_menu.h"

#include <math.h>

#include "ui/master/dashboard_button.h"
#include "ui/widgets/label.h"

#define ROW_HEIGHT 25
#define TITLE_HEIGHT 34
#define ACTION_WIDTH 240
#define PROP_WIDTH 116
#define GROUP_GAP 7
#define PAD 8

static int row_count(const DashboardMenu *menu)
{
    return (menu->count + menu->columns - 1) / menu->columns;
}

static Box choice_box(const Dashboard *dashboard, int index)
{
    const DashboardMenu *menu = &dashboard->menu;
    double unit = dashboard->layout.unit;
    int column = index / row_count(menu);
    int row = index % row_count(menu);
    int gaps = 0;
    for (int i = 0; i <= index; i++) {
        gaps += menu->choices[i].starts_group;
    }
    double width = round((menu->columns > 1 ? PROP_WIDTH : ACTION_WIDTH) * unit);
    double height = round(ROW_HEIGHT * unit);
    return (Box){menu->box.x + round(PAD * unit) + column * width,
                 menu->box.y + round((TITLE_HEIGHT + gaps * GROUP_GAP) * unit) + row * height,
                 width, height};
}

void dashboard_menu_place(Dashboard *dashboard, PlanPoint point)
{
    DashboardMenu *menu = &dashboard->menu;
    if (menu->count == 0) {
        return;
    }
    menu->box = (Box){0};
    Box lowest = choice_box(dashboard, row_count(menu) - 1);
    double width = 2 * lowest.x + menu->columns * lowest.width;
    double height = lowest.y + lowest.height + lowest.x;
    Box room = dashboard->layout.plan;
    double gap = 14 * dashboard->layout.unit;
    double x = point.x + gap + width <= room.x + room.width ? point.x + gap : point.x - gap - width;
    double y = point.y - gap;
    if (x < room.x) { // too wide for either side, so it goes below or above
        y = point.y + gap + height <= room.y + room.height ? point.y + gap : point.y - gap - height;
    }
    y = MIN(y, room.y + room.height - height);
    menu->box = (Box){round(MAX(room.x, x)), round(MAX(0, y)), width, height};
}

const Choice *dashboard_menu_hovered(const Dashboard *dashboard)
{
    for (int i = 0; i < dashboard->menu.count; i++) {
        if (dashboard_points_at(dashboard, choice_box(dashboard, i))) {
            return &dashboard->menu.choices[i];
        }
    }
    return NULL;
}

void dashboard_menu_paint(Dashboard *dashboard)
{
    const DashboardMenu *menu = &dashboard->menu;
    Panel *panel = &dashboard->panels[PANEL_MENU];
    const Choice *hovered = dashboard_menu_hovered(dashboard);
    uint64_t hash = hash_number(dashboard_hash(dashboard), menu->serial);
    panel->visible = menu->count > 0;
    if (!panel->visible || !panel_is_stale(panel, hash_text(hash, hovered ? hovered->label : ""))) {
        return;
    }
    double unit = dashboard->layout.unit;
    g_autoptr(cairo_t) cr = dashboard_paint_panel(panel, menu->box);
    paint_box(cr, menu->box, 5 * unit, COLOUR_DASHBOARD);
    paint_border(cr, menu->box, unit);
    label_put_middle(cr, menu->title,
                     (TextStyle){FACE_TITLE, 15 * unit, COLOUR_GOLD, menu->box.width - 30 * unit,
                                 .max_lines = 1},
                     menu->box.x + 15 * unit, menu->box.y + 20 * unit);
    for (int i = 0; i < menu->count; i++) {
        const Choice *choice = &menu->choices[i];
        Box box = choice_box(dashboard, i);
        if (choice->starts_group) {
            paint_box(cr, (Box){box.x, box.y - round(4 * unit), box.width, 1}, 0,
                      colour_faded(COLOUR_BRONZE, 0.5));
        }
        dashboard_button_draw(cr, box, unit, choice,
                              (ButtonLook){choice == hovered, .is_row = true});
    }
}
