#include "bench/samples.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

static int compare(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

// Nearest-rank method, so the result is always one of the samples.
static double percentile(const double *sorted, int count, int percent)
{
    return sorted[((int64_t)count * percent + 99) / 100 - 1];
}

Percentiles samples_percentiles(const double *samples, int count)
{
    g_autofree double *sorted = samples_new(count);
    int timed = 0;
    for (int i = 0; i < count; i++) {
        if (!isnan(samples[i])) {
            sorted[timed++] = samples[i];
        }
    }
    if (timed == 0) {
        return (Percentiles){0};
    }
    qsort(sorted, (size_t)timed, sizeof *sorted, compare);
    return (Percentiles){timed, percentile(sorted, timed, 50), percentile(sorted, timed, 99),
                         sorted[timed - 1]};
}

double *samples_new(int count)
{
    double *samples = g_new(double, count);
    for (int i = 0; i < count; i++) {
        samples[i] = NAN;
    }
    return samples;
}
