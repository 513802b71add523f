// A scrolling list widget with a title, controlled by actions or the mouse. Its owner adds the
// rows, and gets a MenuGesture that says what the player did to the selected row.
#pragma once

#include <glib.h>

#include "input/action.h"
#include "ui/menu/menu_row.h"
#include "ui/widgets/panel.h"

typedef enum MenuGestureKind {
    MENU_GESTURE_NONE,
    MENU_GESTURE_BACK,
    MENU_GESTURE_CHOOSE,
    MENU_GESTURE_NUDGE, // by -1 or 1
    MENU_GESTURE_SLIDE, // to a position from 0 to 1
} MenuGestureKind;

typedef struct MenuGesture {
    MenuGestureKind kind;
    double amount;
} MenuGesture;

Menu *menu_new(void);
void menu_free(Menu *menu);

// Clears the menu to start a page. Both functions copy their strings, which are never markup.
void menu_begin(Menu *menu, const char *title, const char *subtitle, MenuTone tone);
void menu_add(Menu *menu, MenuRow row);
// Makes the page narrow, and puts it at the edge of the window to leave the view clear.
void menu_dock(Menu *menu);
// Ends the page, and selects the selectable row nearest to the cursor.
void menu_end(Menu *menu, MenuCursor cursor);

int menu_row_count(const Menu *menu);
const MenuRow *menu_row(const Menu *menu, int index);
MenuCursor menu_cursor(const Menu *menu);

// A repeated press stops at the end of the list; a new press wraps around.
MenuGesture menu_press(Menu *menu, Action action, bool repeated);

// Positions are in window pixels, and are tested against the last painted layout.
void menu_point(Menu *menu, int x, int y);
MenuGesture menu_click(Menu *menu, int x, int y);
MenuGesture menu_drag(Menu *menu, int x, int y);
void menu_scroll(Menu *menu, int rows);

// Scrolls just enough to show the selected row.
void menu_show_selection(Menu *menu);
