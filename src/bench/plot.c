// Charts of pool use and step time along a walk. Each point is the median of consecutive steps.
#include "bench/results.h"

#include <cairo-svg.h>
#include <math.h>

#include "ui/widgets/label.h"

enum { PAGE_WIDTH = 820, PAGE_HEIGHT = 520, LEFT = 70, WIDTH = 720, HEIGHT = 190 };
enum { POOL_TOP = 40, TIME_TOP = 290, POINTS = 240, POOL_TICKS = 4 };

typedef struct Chart {
    int top;
    int ticks;
    double tick_size; // 0 for a logarithmic axis from 1, with a tick at each power of ten
} Chart;

static const Colour COLOURS[STEP_STRATEGY_COUNT] = {0x1F6FB5FFU, 0xD9822BFFU, 0x777777FFU,
                                                    0xB02E1EFFU};
static const TextStyle TITLE = {FACE_BOLD, 13, .colour = COLOUR_INK};
static const TextStyle AXIS = {FACE_PLAIN, 13, COLOUR_INK, .align = ALIGN_RIGHT};

static void draw_axes(cairo_t *cr, Chart chart, const char *title)
{
    label_put_middle(cr, title, TITLE, LEFT, chart.top - 18);
    for (int i = 0; i <= chart.ticks; i++) {
        double y = chart.top + HEIGHT * (1 - (double)i / chart.ticks);
        g_autofree char *label =
            g_strdup_printf("%g", chart.tick_size > 0 ? i * chart.tick_size : pow(10, i));
        paint_box(cr, (Box){LEFT, round(y), WIDTH, 1}, 0, 0xDDDDDDFFU);
        label_put_middle(cr, label, AXIS, LEFT - 8, y);
    }
}

static void draw_series(cairo_t *cr, Chart chart, const double *values, int count, Colour colour)
{
    int points = MIN(count, POINTS);
    for (int64_t i = 0; i < points; i++) {
        int64_t first = count * i / points;
        Percentiles run =
            samples_percentiles(values + first, (int)(count * (i + 1) / points - first));
        double ticks = chart.tick_size > 0 ? run.p50 / chart.tick_size : log10(MAX(run.p50, 1));
        if (run.count > 0) {
            cairo_line_to(cr, LEFT + WIDTH * ((double)i + 0.5) / points,
                          chart.top + HEIGHT * (1 - ticks / chart.ticks));
        }
    }
    paint_colour(cr, colour);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

static void draw_pool(cairo_t *cr, const StepTimes *steps)
{
    double unit = pow(10, floor(log10(MAX(steps->pool.peak_live / POOL_TICKS, 1))));
    Chart chart = {POOL_TOP, POOL_TICKS, ceil(steps->pool.peak_live / (POOL_TICKS * unit)) * unit};
    g_autofree char *title = g_strdup_printf("Live pieces, in a pool of %d", steps->pool.capacity);
    draw_axes(cr, chart, title);
    g_autofree double *live = samples_new(steps->count);
    for (int i = 0; i < steps->count; i++) {
        live[i] = steps->records[i].live;
    }
    draw_series(cr, chart, live, steps->count, COLOURS[STEP_POOLED]);
}

static void draw_times(cairo_t *cr, const StepTimes *steps)
{
    Chart chart = {TIME_TOP, .ticks = 2};
    for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
        double worst = samples_percentiles(steps->microseconds[i], steps->count).worst;
        chart.ticks = MAX(chart.ticks, (int)ceil(log10(MAX(worst, 1))));
    }
    draw_axes(cr, chart, "Microseconds a step");
    for (int i = STEP_STRATEGY_COUNT - 1; i >= 0; i--) {
        if (samples_percentiles(steps->microseconds[i], steps->count).count > 0) {
            TextStyle key = {FACE_PLAIN, 13, .colour = COLOURS[i]};
            label_put_middle(cr, STEP_STRATEGY_NAMES[i], key, LEFT + 395 + 85 * i, TIME_TOP - 18);
            draw_series(cr, chart, steps->microseconds[i], steps->count, COLOURS[i]);
        }
    }
    g_autofree char *last = g_strdup_printf("step %d", steps->count);
    label_put(cr, "step 1", AXIS, LEFT + 40, TIME_TOP + HEIGHT + 10);
    label_put(cr, last, AXIS, LEFT + WIDTH, TIME_TOP + HEIGHT + 10);
}

char *results_plot_svg(const StepTimes *steps)
{
    GString *svg = g_string_new(NULL);
    g_autoptr(GString) labels = g_string_new(NULL);
    g_autoptr(cairo_surface_t) surface =
        cairo_svg_surface_create_for_stream(paint_write_to_string, svg, PAGE_WIDTH, PAGE_HEIGHT);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    LabelLog log = {.svg = labels};
    label_log_attach(cr, &log);
    paint_box(cr, (Box){0, 0, PAGE_WIDTH, PAGE_HEIGHT}, 0, 0xFFFFFFFFU);
    draw_pool(cr, steps);
    draw_times(cr, steps);
    cairo_surface_finish(surface);
    label_log_insert_svg(&log, svg);
    return g_string_free(svg, FALSE);
}
