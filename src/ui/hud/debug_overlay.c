#include "ui/hud/debug_overlay.h"

#include <inttypes.h>
#include <math.h>

#include "ui/symbols/symbol.h"
#include "ui/widgets/label.h"

#define REPAINTS_PER_SECOND 10
#define BUDGET_MS (1000.0 / 60)

static int frames_kept(const DebugOverlay *overlay)
{
    return (int)MIN(overlay->frame_count, DEBUG_FRAMES);
}

static char *describe(const DebugOverlay *overlay, const DebugStats *stats)
{
    double total_ms = 0;
    double worst_ms = 0;
    for (int i = 0; i < frames_kept(overlay); i++) {
        total_ms += overlay->frame_ms[i];
        worst_ms = MAX(worst_ms, overlay->frame_ms[i]);
    }
    int degrees = ((int)lround(fmod(stats->heading * 180 / G_PI, 360)) + 360) % 360;
    return g_strdup_printf("cell    %d,%d  level %d\n"
                           "heading %d°  %.1f cells/s\n"
                           "frame   %.1f ms  worst %.1f\n"
                           "scale   %d%%\n"
                           "drawn   %d pieces  %d calls\n"
                           "pool    %d of %d\n"
                           "reused  %" PRIu64 " of %" PRIu64,
                           stats->place.at.x, stats->place.at.y, stats->place.level + 1, degrees,
                           stats->cells_per_second, total_ms / frames_kept(overlay), worst_ms,
                           stats->scale_percent, stats->pieces_drawn, stats->draw_calls,
                           stats->pool_live, stats->pool_capacity, stats->reuses, stats->acquires);
}

// The newest frame is on the right, and the line across the middle is 60 frames a second.
static void paint_graph(cairo_t *cr, const DebugOverlay *overlay, Box box)
{
    paint_box(cr, box, 0, COLOUR_NIGHT);
    double bar = box.width / DEBUG_FRAMES;
    for (int age = 0; age < frames_kept(overlay); age++) {
        double ms = overlay->frame_ms[(overlay->frame_count - 1 - (uint64_t)age) % DEBUG_FRAMES];
        double height = ceil(box.height * MIN(1, ms / (2 * BUDGET_MS)));
        cairo_rectangle(cr, box.x + box.width - (age + 1) * bar, box.y + box.height - height, bar,
                        height);
        paint_colour(cr, ms <= BUDGET_MS * 1.05 ? COLOUR_GOOD : COLOUR_DANGER);
        cairo_fill(cr);
    }
    paint_box(cr, (Box){box.x, round(box.y + box.height / 2), box.width, 1}, 0, COLOUR_DIM);
}

static void paint_window(cairo_t *cr, const DebugStats *stats, Box box)
{
    static const Colour COLOURS[] = {
        [DEBUG_CELL_EMPTY] = COLOUR_NIGHT,
        [DEBUG_CELL_LIVE] = COLOUR_SEPIA,
        [DEBUG_CELL_VISIBLE] = COLOUR_GOLD,
    };
    int side = 2 * stats->radius + 1;
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    for (int i = 0; i < side * side; i++) {
        pixels[i] = colour_pixel(COLOURS[stats->cells[i]]);
    }
    cairo_surface_mark_dirty(image);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / side, box.height / side);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);

    cairo_translate(cr, box.x + box.width / 2, box.y + box.height / 2);
    cairo_rotate(cr, stats->heading);
    symbol_draw(cr, SYMBOL_WALKER, NORTH, 0, 0, box.width / 10);
}

void debug_overlay_update(DebugOverlay *overlay, const DebugStats *stats)
{
    overlay->frame_ms[overlay->frame_count++ % DEBUG_FRAMES] = stats->frame_ms;
    const int64_t numbers[] = {stats->width, stats->height,
                               (int64_t)(stats->seconds * REPAINTS_PER_SECOND)};
    if (!panel_is_stale(&overlay->panel, hash_bytes(0, numbers, sizeof numbers))) {
        return;
    }
    double scale = paint_scale(stats->width, stats->height);
    double pad = round(12 * scale);
    g_autofree char *text = describe(overlay, stats);
    g_auto(Label) label =
        label_make(text, (TextStyle){FACE_MONO, 12 * scale, .colour = COLOUR_TEXT});
    Box graph = {pad, 1.5 * pad + label.height, MAX(label.width, round(220 * scale)),
                 round(36 * scale)};
    double side = graph.y + graph.height - pad;
    Box frame = {0, 0, graph.width + side + 3 * pad, side + 2 * pad};
    g_autoptr(cairo_t) cr =
        panel_paint(&overlay->panel, (Box){pad, MIN(170 * scale, stats->height - frame.height),
                                           frame.width, frame.height});
    paint_frame(cr, frame, scale);
    label_draw(cr, &label, pad, pad);
    paint_graph(cr, overlay, graph);
    paint_window(cr, stats, (Box){graph.width + 2 * pad, pad, side, side});
}
