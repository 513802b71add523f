// Lays out and paints the automap. For automap.c alone.
#pragma once

#include "ui/map/automap_state.h"

Box automap_button_box(const Automap *automap, AutomapButton button);

// Paints the footer, and shares the rest of the window out.
void automap_lay_out(Automap *automap, const AutomapView *view);

// Returns whether the panels will change with time alone.
bool automap_paint(Automap *automap, const AutomapView *view);
