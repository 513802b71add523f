// Runs one case at one size, in a process and an empty folder of its own.
#pragma once

#include <stdbool.h>

#include "timing/cases.h"

typedef struct Measurement {
    bool succeeded; // if not, the reason has been printed
    double processor_seconds;
    double peak_mebibytes;
} Measurement;

// `program` is the absolute path of the dungeonwalk that runs commands. A `theme` that is not NULL
// replaces the map's own in the window's moments.
Measurement measure_case(const Case *timed, int count, uint64_t seed, const char *program,
                         const char *theme);
