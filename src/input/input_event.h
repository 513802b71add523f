// The events that the input module produces.
#pragma once

#include "input/action.h"
#include "input/control.h"

typedef enum InputKind {
    INPUT_PRESS, // a notch of the wheel is a press and a release
    INPUT_RELEASE,
    INPUT_STOP,  // all actions were force-released: discard any queued presses
    INPUT_CLICK, // the left button went down at x, y

    // In menus and on the automap, where the right button sends ACTION_CANCEL.
    INPUT_POINT,  // the mouse moved to x, y
    INPUT_DRAG,   // the same with its left button down, by dx, dy
    INPUT_SCROLL, // in menus: the wheel turned dy notches down the page

    INPUT_TEXT,        // while typing
    INPUT_COMPOSITION, // while typing: the input method's uncommitted text
    INPUT_ERASE,       // Backspace, while typing
    INPUT_CONTROL,     // while rebinding
} InputKind;

enum { INPUT_TEXT_BYTES = 256 };

typedef struct InputEvent {
    InputKind kind;
    double time;
    Action action;
    bool repeated; // an auto-repeat of a held direction or zoom
    int x, y;      // in pixels
    int dx, dy;
    Control control;
    char text[INPUT_TEXT_BYTES];
} InputEvent;
