#include "bench/report.h"

#include <math.h>

static Spread step_spread(const Report *report, int strategy)
{
    return samples_spread(report->steps->microseconds[strategy], report->steps->count);
}

static json_t *spread_json(Spread spread)
{
    return json_pack("{sf sf sf si}", "p50", spread.p50, "p99", spread.p99, "worst", spread.worst,
                     "samples", spread.count);
}

json_t *report_json(const Report *report)
{
    json_t *steps = json_object();
    for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
        Spread spread = step_spread(report, i);
        if (i == STEP_POOLED || spread.count > 0) {
            json_object_set_new(steps, STEP_STRATEGY_NAMES[i], spread_json(spread));
        }
    }
    json_t *frames = json_object();
    for (int i = 0; i < FRAME_STRATEGY_COUNT; i++) {
        FrameFigures figures = report->frames.of[i];
        if (i == FRAME_POOLED || figures.milliseconds.count > 0) {
            json_t *entry = spread_json(figures.milliseconds);
            json_object_set_new(entry, "draw_calls", json_integer(figures.cost.draw_calls));
            json_object_set_new(entry, "pieces", json_integer(figures.cost.pieces));
            json_object_set_new(frames, FRAME_STRATEGY_NAMES[i], entry);
        }
    }
    PoolUse pool = report->steps->pool;
    return json_pack(
        "{ss ss si si si s{si si sI sI} so so sI}", "renderer", report->renderer, "quality",
        report->quality, "radius", report->radius, "steps", report->steps->count, "frames",
        report->frames.count, "pool", "capacity", pool.capacity, "peak_live", pool.peak_live,
        "acquires", (json_int_t)pool.acquires, "reuses", (json_int_t)pool.reuses, "step_us", steps,
        "frame_ms", frames, "peak_memory_bytes", (json_int_t)report->peak_memory_bytes);
}

static void append_row(GString *table, const char *name, Spread spread, Spread pooled)
{
    g_string_append_printf(table, "  %-11s %9.2f %9.2f %9.2f %9.2fx", name, spread.p50, spread.p99,
                           spread.worst, spread.p50 / pooled.p50);
}

static void append_heading(GString *table, const char *title, const char *more)
{
    g_string_append_printf(table, "\n%-13s %9s %9s %9s %10s%s\n", title, "p50", "p99", "worst",
                           "of pooled", more);
}

char *report_table(const Report *report)
{
    PoolUse pool = report->steps->pool;
    GString *table = g_string_new(NULL);
    g_string_append_printf(table, "Renderer  %s\n", report->renderer);
    g_string_append_printf(table, "Walk      %d steps and %d frames at radius %d",
                           report->steps->count, report->frames.count, report->radius);
    if (report->frames.count > 0) {
        g_string_append_printf(table, ", %dx%d, %s quality", report->size.width,
                               report->size.height, report->quality);
    }
    g_string_append_printf(
        table, "\nPool      %d of %d pieces at the peak; %lld acquires, %.2f%% reused\n",
        pool.peak_live, pool.capacity, (long long)pool.acquires,
        100 * (double)pool.reuses / (double)pool.acquires);
    g_string_append_printf(table, "Memory    %.1f MiB at the peak\n",
                           (double)report->peak_memory_bytes / (1 << 20));
    if (report->steps->count > 0) {
        append_heading(table, "Step (us)", "");
    }
    for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
        if (step_spread(report, i).count > 0) {
            append_row(table, STEP_STRATEGY_NAMES[i], step_spread(report, i),
                       step_spread(report, STEP_POOLED));
            g_string_append_c(table, '\n');
        }
    }
    if (report->frames.count > 0) {
        append_heading(table, "Frame (ms)", "   calls    pieces");
    }
    for (int i = 0; i < FRAME_STRATEGY_COUNT; i++) {
        FrameFigures figures = report->frames.of[i];
        if (figures.milliseconds.count > 0) {
            append_row(table, FRAME_STRATEGY_NAMES[i], figures.milliseconds,
                       report->frames.of[FRAME_POOLED].milliseconds);
            g_string_append_printf(table, " %7d %9d\n", figures.cost.draw_calls,
                                   figures.cost.pieces);
        } else if (i == FRAME_WHOLE_MAP && report->frames.of[FRAME_FILL].milliseconds.count > 0) {
            g_string_append_printf(table, "  %-11s left out: the level has over %d floor cells\n",
                                   FRAME_STRATEGY_NAMES[i], WHOLE_MAP_MAX_FLOOR_CELLS);
        }
    }
    return g_string_free(table, FALSE);
}

char *report_csv(const StepTimes *steps)
{
    GString *csv = g_string_new("step,x,y,acquired,live");
    for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
        g_string_append_printf(csv, ",%s_us", STEP_STRATEGY_NAMES[i]);
    }
    for (int step = 0; step < steps->count; step++) {
        StepRecord record = steps->records[step];
        g_string_append_printf(csv, "\n%d,%d,%d,%d,%d", step + 1, record.at.x, record.at.y,
                               record.acquired, record.live);
        for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
            g_string_append_c(csv, ',');
            if (!isnan(steps->microseconds[i][step])) {
                g_string_append_printf(csv, "%.2f", steps->microseconds[i][step]);
            }
        }
    }
    g_string_append_c(csv, '\n');
    return g_string_free(csv, FALSE);
}
