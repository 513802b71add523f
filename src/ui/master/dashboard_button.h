// A button or a row of a menu: its label, and the key that does the same.
#pragma once

#include "ui/master/dashboard_state.h"

typedef struct ButtonLook {
    bool is_hovered;
    bool is_disabled;
    bool is_row; // has no plate until it is hovered, and its label is on the left
    Colour lit;  // its colour while it is switched on, else 0
} ButtonLook;

void dashboard_button_draw(cairo_t *cr, Box box, double unit, const Choice *choice,
                           ButtonLook look);
