// Timing samples and their percentiles.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Percentiles {
    int count; // 0 if nothing was timed
    double p50;
    double p99;
    double worst;
} Percentiles;

// Ignores NAN samples, which mark steps or frames that were not timed.
Percentiles samples_percentiles(const double *samples, int count);

// Allocates `count` samples, all NAN. Free them with g_free.
double *samples_new(int count);

// True for about `most` evenly spaced rounds out of `count`.
static inline bool samples_pick(int round, int count, int most)
{
    return round % MAX(count / most, 1) == 0;
}
