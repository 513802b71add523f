// The window's slow moments, run with no display on the map in INPUT_MAP. Each returns the
// processor seconds of the moment alone, and leaves its memory for the process's end to free.
#pragma once

typedef double Moment(const char *theme); // NULL for the map's own

// Each of these includes the frame that follows.
Moment moment_open, moment_reload, moment_automap, moment_change_level;

// The slowest frame from ticking a wall until the floor is counted, and while zooming in.
Moment moment_picker;

// On a level that is explored throughout.
Moment moment_save, moment_resume;

// With --gm: a step drawn in both windows, and then a minute in which nothing changes.
Moment moment_table_step, moment_table_idle;
