// Draws a menu, and records its layout for hit testing.
#pragma once

#include "ui/menu/menu.h"

// Paints the menu in the middle of a window, if anything has changed.
const Panel *menu_paint(Menu *menu, const Prompts *prompts, int window_width, int window_height);
