// Lays out and paints the automap. Private to automap.c.
#pragma once

#include "ui/automap/automap_state.h"

Box automap_button_box(const Automap *automap, AutomapButton button);

// Paints the footer, then lays out the header, plan and legend in the remaining space.
void automap_lay_out(Automap *automap, const AutomapView *view);

// Returns whether any panel is still animating.
bool automap_paint(Automap *automap, const AutomapView *view);
