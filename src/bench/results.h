// Formats benchmark results as a table, JSON, CSV or a chart. Free each string with g_free.
#pragma once

#include <jansson.h>

#include "bench/frames.h"
#include "bench/steps.h"

typedef struct BenchResults {
    const char *renderer; // "none" when no frame was drawn
    const char *quality;
    Size size;
    int radius;
    int64_t peak_memory_bytes; // whole process, including every baseline that ran
    const StepTimes *steps;
    FrameTimes frames;
} BenchResults;

json_t *results_json(const BenchResults *results);
char *results_table(const BenchResults *results);
char *results_csv(const StepTimes *steps);
char *results_plot_svg(const StepTimes *steps);
