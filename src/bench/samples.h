// Timings, and what is said of them.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Percentiles {
    int count; // 0 if nothing was timed
    double p50;
    double p99;
    double worst;
} Percentiles;

// A step or frame that was not timed is NAN, and is left out.
Percentiles samples_percentiles(const double *samples, int count);

// Room for `count` samples, all NAN. Free it with g_free.
double *samples_new(int count);

// Of `count` rounds, picks about `most` that are evenly spaced.
static inline bool samples_pick(int round, int count, int most)
{
    return round % MAX(count / most, 1) == 0;
}

double samples_clock_seconds(void);

// Shows how far a phase has come, if standard error is a terminal. Call with done == total last.
void samples_show_progress(const char *phase, int done, int total);
