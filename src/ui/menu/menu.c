#include "ui/menu/menu.h"

#include <math.h>

#include "ui/menu/menu_parts.h"

Menu *menu_new(void)
{
    Menu *menu = g_new0(Menu, 1);
    menu->texts = g_string_chunk_new(4096);
    menu->rows = g_array_new(FALSE, FALSE, sizeof(MenuRow));
    return menu;
}

void menu_free(Menu *menu)
{
    g_string_chunk_free(menu->texts);
    g_array_unref(menu->rows);
    panel_clear(&menu->panel);
    g_free(menu);
}

static const char *keep(Menu *menu, const char *text)
{
    return text ? g_string_chunk_insert(menu->texts, text) : NULL;
}

void menu_begin(Menu *menu, const char *title, const char *subtitle, MenuTone tone)
{
    if (g_strcmp0(title, menu->title) != 0) {
        menu->drag = MENU_DRAG_NONE;
    }
    g_string_chunk_clear(menu->texts);
    g_array_set_size(menu->rows, 0);
    menu->title = keep(menu, title);
    menu->subtitle = keep(menu, subtitle);
    menu->tone = tone;
    menu->has_values = menu->has_table = menu->has_help = menu->docked = false;
}

void menu_add(Menu *menu, MenuRow row)
{
    const char **texts[] = {&row.label, &row.value, &row.second_value, &row.help};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        *texts[i] = keep(menu, *texts[i]);
    }
    g_array_append_val(menu->rows, row);
    menu->has_values |= row.value != NULL;
    menu->has_table |= row.kind == MENU_ROW_READ_ONLY && row.value;
    menu->has_help |= row.help != NULL;
}

void menu_dock(Menu *menu)
{
    menu->docked = true;
}

int menu_row_count(const Menu *menu)
{
    return (int)menu->rows->len;
}

const MenuRow *menu_row(const Menu *menu, int index)
{
    return &g_array_index(menu->rows, MenuRow, index);
}

MenuCursor menu_cursor(const Menu *menu)
{
    return menu->cursor;
}

static bool is_selectable(const Menu *menu, int index)
{
    return index >= 0 && index < menu_row_count(menu) &&
           menu_row(menu, index)->kind < MENU_ROW_HEADING;
}

// Selects the first selectable row from `from` in the given direction.
static bool seek(Menu *menu, int from, int direction)
{
    for (int index = from; index >= 0 && index < menu_row_count(menu); index += direction) {
        if (is_selectable(menu, index)) {
            menu->cursor.selected = index;
            return true;
        }
    }
    return false;
}

static void select_near(Menu *menu, int index, int direction)
{
    index = CLAMP(index, 0, menu_row_count(menu) - 1);
    bool found = seek(menu, index, direction) || seek(menu, index, -direction);
    g_assert(found);
}

void menu_end(Menu *menu, MenuCursor cursor)
{
    menu->cursor = cursor;
    select_near(menu, cursor.selected, 1);
}

static int last_top(const Menu *menu)
{
    return MAX(0, menu_row_count(menu) - menu->layout.rows_shown);
}

void menu_show_selection(Menu *menu)
{
    MenuCursor *cursor = &menu->cursor;
    cursor->top = MIN(cursor->top, MIN(cursor->selected, last_top(menu)));
    cursor->top = MAX(cursor->top, cursor->selected - menu->layout.rows_shown + 1);
}

static void scroll_to(Menu *menu, int top)
{
    top = CLAMP(top, 0, last_top(menu));
    int bottom = top + menu->layout.rows_shown - 1;
    menu->cursor.top = top;
    select_near(menu, CLAMP(menu->cursor.selected, top, bottom),
                menu->cursor.selected < top ? 1 : -1);
}

void menu_scroll(Menu *menu, int rows)
{
    scroll_to(menu, menu->cursor.top + rows);
}

static MenuRowKind selected_kind(const Menu *menu)
{
    return menu_row(menu, menu->cursor.selected)->kind;
}

MenuGesture menu_press(Menu *menu, Action action, bool repeated)
{
    int direction = action == ACTION_UP || action == ACTION_LEFT ? -1 : 1;
    if (action == ACTION_UP || action == ACTION_DOWN) {
        if (!seek(menu, menu->cursor.selected + direction, direction) && !repeated) {
            seek(menu, direction > 0 ? 0 : menu_row_count(menu) - 1, direction);
        }
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        if (selected_kind(menu) != MENU_ROW_BUTTON) {
            bool repeats_choice = repeated && selected_kind(menu) == MENU_ROW_CHOICE;
            return (MenuGesture){repeats_choice ? MENU_GESTURE_NONE : MENU_GESTURE_NUDGE,
                                 direction};
        }
        if (last_top(menu) > 0) {
            select_near(menu, menu->cursor.selected + direction * menu->layout.rows_shown,
                        direction);
        }
    } else if (action == ACTION_ACCEPT && selected_kind(menu) != MENU_ROW_SLIDER) {
        return (MenuGesture){MENU_GESTURE_CHOOSE, 1};
    } else {
        return (MenuGesture){.kind =
                                 action == ACTION_CANCEL ? MENU_GESTURE_BACK : MENU_GESTURE_NONE};
    }
    // Keep the row above in view, since it is often this row's heading.
    menu->cursor.top = MIN(menu->cursor.top, MAX(0, menu->cursor.selected - 1));
    return (MenuGesture){0};
}

static bool is_over(const Menu *menu, Box box, int x, int y)
{
    return box_contains(box, x - menu->panel.x, y - menu->panel.y);
}

static bool select_under(Menu *menu, int x, int y)
{
    const MenuLayout *layout = &menu->layout;
    if (!is_over(menu, layout->list, x, y)) {
        return false;
    }
    int index = menu->cursor.top + (int)((y - menu->panel.y - layout->list.y) / layout->row_height);
    return is_selectable(menu, index) && seek(menu, index, 1);
}

void menu_point(Menu *menu, int x, int y)
{
    select_under(menu, x, y);
}

MenuGesture menu_click(Menu *menu, int x, int y)
{
    const MenuLayout *layout = &menu->layout;
    menu->drag = MENU_DRAG_NONE;
    if (is_over(menu, layout->back, x, y)) {
        return (MenuGesture){.kind = MENU_GESTURE_BACK};
    }
    Box grab = box_inset(layout->track, -layout->text_size / 2);
    if (is_over(menu, layout->scroll_bar, x, y)) {
        menu->drag = MENU_DRAG_SCROLL_BAR;
    } else if (!select_under(menu, x, y)) {
        return (MenuGesture){0};
    } else if (selected_kind(menu) != MENU_ROW_SLIDER) {
        grab.width /= 3;
        bool backward = selected_kind(menu) == MENU_ROW_CHOICE && is_over(menu, grab, x, y);
        return (MenuGesture){MENU_GESTURE_CHOOSE, backward ? -1 : 1};
    } else if (is_over(menu, grab, x, y)) {
        menu->drag = MENU_DRAG_SLIDER;
    }
    return menu_drag(menu, x, y);
}

MenuGesture menu_drag(Menu *menu, int x, int y)
{
    const MenuLayout *layout = &menu->layout;
    if (menu->drag == MENU_DRAG_SLIDER && selected_kind(menu) == MENU_ROW_SLIDER) {
        double along = (x - menu->panel.x - layout->track.x) / layout->track.width;
        return (MenuGesture){MENU_GESTURE_SLIDE, CLAMP(along, 0, 1)};
    }
    if (menu->drag == MENU_DRAG_SCROLL_BAR) {
        double along = (y - menu->panel.y - layout->list.y) / layout->list.height;
        scroll_to(menu, (int)lround(along * menu_row_count(menu)) - layout->rows_shown / 2);
    }
    return (MenuGesture){0};
}
