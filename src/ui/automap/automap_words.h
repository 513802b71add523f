// What the automap says of the cell under its cursor.
#pragma once

#include "ui/automap/automap_state.h"

// Appends the line for the footer.
void automap_describe_cell(GString *text, const Game *game, Place place, bool reveal);

// Fills the automap's card with the cell's notes, and with --reveal its wiring.
void automap_gather_notes(Automap *automap, const Plan *plan);
