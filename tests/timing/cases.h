// The table of everything that is timed.
#pragma once

#include "timing/inputs.h"
#include "timing/moments.h"

typedef struct Case {
    const char *name;
    InputWriter *write_input; // may be NULL
    int count;                // the middle one of the three sizes
    const char *unit;
    // The program's arguments, in which COUNT and SEED stand for those, SIDE for input_side, and
    // LAST for a maze's last row and column of floor. NULL for a moment of the window.
    const char *command;
    Moment *moment;
} Case;

// Ends with a row that has no name.
extern const Case CASES[];
