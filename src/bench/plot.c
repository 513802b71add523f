// Two charts, one above the other, of the same walk. Each point is the median of a run of steps.
#include "bench/results.h"

#include <math.h>

enum {
    LEFT = 70,
    WIDTH = 720,
    HEIGHT = 190,
    POOL_TOP = 40,
    TIME_TOP = 290,
    POINTS = 240,
    TICKS = 4
};

typedef struct Chart {
    int top;
    double least;
    double most;
    bool logarithmic;
} Chart;

static const char *const COLOURS[STEP_STRATEGY_COUNT] = {"#1f6fb5", "#d9822b", "#777777"};

static double chart_y(Chart chart, double value)
{
    double share = chart.logarithmic
                       ? log(MAX(value, chart.least) / chart.least) / log(chart.most / chart.least)
                       : value / chart.most;
    return chart.top + HEIGHT * (1 - share);
}

static void append_text(GString *svg, double x, double y, const char *attributes, const char *text)
{
    g_string_append_printf(svg, "<text x='%.0f' y='%.0f' %s>%s</text>\n", x, y, attributes, text);
}

static void append_grid_line(GString *svg, Chart chart, double value)
{
    double y = chart_y(chart, value);
    g_autofree char *label = g_strdup_printf("%g", value);
    g_string_append_printf(svg, "<path d='M%d %.1fh%d' stroke='#ddd'/>\n", LEFT, y, WIDTH);
    append_text(svg, LEFT - 8, y + 4, "text-anchor='end'", label);
}

static void append_series(GString *svg, Chart chart, const double *values, int count,
                          const char *colour)
{
    int points = MIN(count, POINTS);
    g_string_append_printf(svg, "<polyline fill='none' stroke='%s' stroke-width='1.5' points='",
                           colour);
    for (int i = 0; i < points; i++) {
        int first = (int)((int64_t)count * i / points);
        Percentiles spread =
            samples_percentiles(values + first, (int)((int64_t)count * (i + 1) / points) - first);
        if (spread.count > 0) {
            g_string_append_printf(svg, "%.1f,%.1f ", LEFT + WIDTH * (i + 0.5) / points,
                                   chart_y(chart, spread.p50));
        }
    }
    g_string_append(svg, "'/>\n");
}

static void append_pool(GString *svg, const StepTimes *steps)
{
    double unit = pow(10, floor(log10(MAX(steps->pool.peak_live / TICKS, 1))));
    double tick = ceil(steps->pool.peak_live / (TICKS * unit)) * unit;
    Chart chart = {POOL_TOP, 0, TICKS * tick, false};
    g_autofree char *title = g_strdup_printf("Live pieces, in a pool of %d", steps->pool.capacity);
    append_text(svg, LEFT, chart.top - 14, "font-weight='bold'", title);
    for (int i = 0; i <= TICKS; i++) {
        append_grid_line(svg, chart, i * tick);
    }
    g_autofree double *live = samples_new(steps->count);
    for (int i = 0; i < steps->count; i++) {
        live[i] = steps->records[i].live;
    }
    append_series(svg, chart, live, steps->count, COLOURS[STEP_POOLED]);
}

static void append_times(GString *svg, const StepTimes *steps)
{
    int decades = 2;
    for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
        double worst = samples_percentiles(steps->microseconds[i], steps->count).worst;
        decades = MAX(decades, (int)ceil(log10(MAX(worst, 1))));
    }
    Chart chart = {TIME_TOP, 1, pow(10, decades), true};
    append_text(svg, LEFT, chart.top - 14, "font-weight='bold'", "Microseconds a step");
    for (int i = 0; i <= decades; i++) {
        append_grid_line(svg, chart, pow(10, i));
    }
    for (int i = STEP_STRATEGY_COUNT - 1; i >= 0; i--) {
        if (samples_percentiles(steps->microseconds[i], steps->count).count > 0) {
            g_autofree char *fill = g_strdup_printf("fill='%s'", COLOURS[i]);
            append_text(svg, LEFT + WIDTH - 240 + 85 * i, chart.top - 14, fill,
                        STEP_STRATEGY_NAMES[i]);
            append_series(svg, chart, steps->microseconds[i], steps->count, COLOURS[i]);
        }
    }
}

char *results_plot_svg(const StepTimes *steps)
{
    GString *svg = g_string_new("<svg xmlns='http://www.w3.org/2000/svg' width='820' height='520' "
                                "viewBox='0 0 820 520' font-family='sans-serif' font-size='13'>\n"
                                "<rect width='820' height='520' fill='white'/>\n");
    append_pool(svg, steps);
    append_times(svg, steps);
    g_autofree char *last = g_strdup_printf("step %d", steps->count);
    append_text(svg, LEFT, TIME_TOP + HEIGHT + 22, "", "step 1");
    append_text(svg, LEFT + WIDTH, TIME_TOP + HEIGHT + 22, "text-anchor='end'", last);
    g_string_append(svg, "</svg>\n");
    return g_string_free(svg, FALSE);
}
