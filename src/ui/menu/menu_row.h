// Menu rows and the menu cursor.
#pragma once

typedef enum MenuRowKind {
    MENU_ROW_BUTTON,
    MENU_ROW_CHOICE, // left and right cycle through its values
    MENU_ROW_SLIDER,
    MENU_ROW_HEADING, // these two cannot be selected
    MENU_ROW_READ_ONLY,
} MenuRowKind;

typedef enum MenuTone { MENU_TONE_PLAIN, MENU_TONE_GOOD, MENU_TONE_BAD } MenuTone;

// Any text but the label may be NULL.
typedef struct MenuRow {
    MenuRowKind kind;
    const char *label;
    const char *value;
    const char *second_value; // in a column of its own
    const char *help;         // under the list, while the row is selected
    double fill;              // slider position, 0 to 1
    MenuTone tone;
} MenuRow;

// The selection and scroll position, saved when leaving a page.
typedef struct MenuCursor {
    int selected;
    int top;
} MenuCursor;

typedef struct Menu Menu;
