// Private Menu state, shared by menu.c and menu_paint.c.
#pragma once

#include "ui/menu/menu_row.h"
#include "ui/widgets/paint.h"

// In the panel's pixels. All zero until the page has been painted.
typedef struct MenuLayout {
    double scale;
    double text_size;
    double row_height;
    int rows_shown;
    Box back;
    Box list;
    Box scroll_bar; // empty if all rows are shown
    Box track;      // horizontal extent of sliders and choice arrows; as tall as the list
} MenuLayout;

typedef enum MenuDrag { MENU_DRAG_NONE, MENU_DRAG_SLIDER, MENU_DRAG_SCROLL_BAR } MenuDrag;

struct Menu {
    GStringChunk *texts;
    const char *title;
    const char *subtitle;
    MenuTone tone;
    GArray *rows;
    bool has_values;
    bool has_table; // a table of read-only values, with buttons under it
    bool has_help;
    bool docked;

    MenuCursor cursor;
    MenuDrag drag;
    MenuLayout layout;
    Panel panel;
};
