#include "bench/results.h"

#include <math.h>

static Percentiles step_percentiles(const BenchResults *results, int strategy)
{
    return samples_percentiles(results->steps->microseconds[strategy], results->steps->count);
}

static json_t *percentiles_json(Percentiles times)
{
    return json_pack("{sf sf sf si}", "p50", times.p50, "p99", times.p99, "worst", times.worst,
                     "samples", times.count);
}

json_t *results_json(const BenchResults *results)
{
    json_t *steps = json_object();
    for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
        Percentiles times = step_percentiles(results, i);
        if (i == STEP_POOLED || times.count > 0) {
            json_object_set_new(steps, STEP_STRATEGY_NAMES[i], percentiles_json(times));
        }
    }
    json_t *frames = json_object();
    for (int i = 0; i < FRAME_STRATEGY_COUNT; i++) {
        FrameStats frame = results->frames.of[i];
        if (i == FRAME_POOLED || frame.milliseconds.count > 0) {
            json_t *entry = percentiles_json(frame.milliseconds);
            json_object_set_new(entry, "draw_calls", json_integer(frame.cost.draw_calls));
            json_object_set_new(entry, "pieces", json_integer(frame.cost.pieces));
            json_object_set_new(frames, FRAME_STRATEGY_NAMES[i], entry);
        }
    }
    PoolUse pool = results->steps->pool;
    return json_pack(
        "{ss ss si si si s{si si sI sI} so so sI}", "renderer", results->renderer, "quality",
        results->quality, "radius", results->radius, "steps", results->steps->count, "frames",
        results->frames.count, "pool", "capacity", pool.capacity, "peak_live", pool.peak_live,
        "acquires", (json_int_t)pool.acquires, "reuses", (json_int_t)pool.reuses, "step_us", steps,
        "frame_ms", frames, "peak_memory_bytes", (json_int_t)results->peak_memory_bytes);
}

static void append_row(GString *table, const char *name, Percentiles times, Percentiles pooled)
{
    g_string_append_printf(table, "  %-11s %9.2f %9.2f %9.2f %9.2fx", name, times.p50, times.p99,
                           times.worst, times.p50 / pooled.p50);
}

static void append_heading(GString *table, const char *title, const char *more)
{
    g_string_append_printf(table, "\n%-13s %9s %9s %9s %10s%s\n", title, "p50", "p99", "worst",
                           "of pooled", more);
}

char *results_table(const BenchResults *results)
{
    PoolUse pool = results->steps->pool;
    GString *table = g_string_new(NULL);
    g_string_append_printf(table, "Renderer  %s\n", results->renderer);
    g_string_append_printf(table, "Walk      %d steps and %d frames at radius %d",
                           results->steps->count, results->frames.count, results->radius);
    if (results->frames.count > 0) {
        g_string_append_printf(table, ", %dx%d, %s quality", results->size.width,
                               results->size.height, results->quality);
    }
    g_string_append_printf(
        table, "\nPool      %d of %d pieces at the peak; %lld acquires, %.2f%% reused\n",
        pool.peak_live, pool.capacity, (long long)pool.acquires,
        100 * (double)pool.reuses / (double)pool.acquires);
    g_string_append_printf(table, "Memory    %.1f MiB at the peak\n",
                           (double)results->peak_memory_bytes / (1 << 20));
    if (results->steps->count > 0) {
        append_heading(table, "Step (us)", "");
    }
    for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
        if (step_percentiles(results, i).count > 0) {
            append_row(table, STEP_STRATEGY_NAMES[i], step_percentiles(results, i),
                       step_percentiles(results, STEP_POOLED));
            g_string_append_c(table, '\n');
        }
    }
    if (results->frames.count > 0) {
        append_heading(table, "Frame (ms)", "   calls    pieces");
    }
    for (int i = 0; i < FRAME_STRATEGY_COUNT; i++) {
        FrameStats frame = results->frames.of[i];
        if (frame.milliseconds.count > 0) {
            append_row(table, FRAME_STRATEGY_NAMES[i], frame.milliseconds,
                       results->frames.of[FRAME_POOLED].milliseconds);
            g_string_append_printf(table, " %7d %9d\n", frame.cost.draw_calls, frame.cost.pieces);
        } else if (i == FRAME_WHOLE_MAP && results->frames.of[FRAME_FILL].milliseconds.count > 0) {
            g_string_append_printf(table, "  %-11s left out: the level has over %d floor cells\n",
                                   FRAME_STRATEGY_NAMES[i], WHOLE_MAP_MAX_FLOOR_CELLS);
        }
    }
    return g_string_free(table, FALSE);
}

char *results_csv(const StepTimes *steps)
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
