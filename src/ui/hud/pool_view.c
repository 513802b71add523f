#include "ui/hud/pool_view.h"

#include <inttypes.h>
#include <math.h>

#include "ui/symbols/symbol.h"
#include "ui/widgets/label.h"

#define COLOUR_RELEASED COLOUR_DANGER
#define COLOUR_ACQUIRED COLOUR_GOOD
#define COLOUR_NEW 0x2F4F7FFFU
#define COLOUR_MOST_REUSED 0xF5CE62FFU
#define FLOOR_SHADE 0.6 // floors are darker than walls, so that the plan can be read

enum {
    CELL_TEXELS = 5,
    MARGIN_CELLS = 1, // round the window, for the released row
    LEAST_RANGE = 4,  // of the tint, in reuses
    RAMP_BANDS = 16,
};

void pool_view_clear(PoolView *view)
{
    panel_clear(&view->panel);
    g_free(view->cells);
    g_free(view->cells_before);
    *view = (PoolView){.panel = view->panel};
}

static int side_of(const PoolView *view)
{
    return 2 * view->sample.radius + 1;
}

static void take_sample(PoolView *view, const PoolSample *sample)
{
    const PoolSample before = view->sample;
    bool is_same_pool =
        view->cells && sample->radius == before.radius && sample->acquires >= before.acquires;
    if (is_same_pool && sample->acquires == before.acquires && sample->live == before.live &&
        point_equal(sample->centre, before.centre)) {
        return;
    }
    int side = 2 * sample->radius + 1;
    if (is_same_pool) {
        Point step = point_sub(sample->centre, before.centre);
        view->step = sample->level == before.level ? step : (Point){0, 0};
        view->acquired = sample->acquires - before.acquires;
        view->reused = sample->reuses - before.reuses;
        view->released = view->acquired - (sample->live - before.live);
    } else {
        pool_view_clear(view);
        view->cells = g_new0(PoolCell, (size_t)side * side);
        view->cells_before = g_new0(PoolCell, (size_t)side * side);
    }
    PoolCell *cells = view->cells_before;
    view->cells_before = view->cells;
    view->cells = cells;
    view->sample = *sample;
    for (int i = 0; i < side * side; i++) {
        cells[i] = sample->read_cell(sample->context,
                                     (Point){i % side - sample->radius, i / side - sample->radius});
    }
}

static uint32_t most_reuses(const PoolView *view)
{
    uint32_t most = LEAST_RANGE + 1;
    for (int i = 0; i < side_of(view) * side_of(view); i++) {
        most = MAX(most, view->cells[i].middle);
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            most = MAX(most, view->cells[i].walls[side]);
        }
    }
    return most - 1;
}

static Colour mix(Colour from, Colour to, double share)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double start = from >> shift & 0xFF;
        mixed |= (Colour)lround(start + ((to >> shift & 0xFF) - start) * share) << shift;
    }
    return mixed;
}

// A piece in a row that has just changed takes that row's colour; `row` is 0 elsewhere.
static Colour piece_colour(uint32_t times_acquired, uint32_t most, Colour row)
{
    return row ? row : mix(COLOUR_NEW, COLOUR_MOST_REUSED, (double)(times_acquired - 1) / most);
}

static void fill_cell(uint32_t *texels, int stride, PoolCell cell, uint32_t most, Colour row)
{
    Colour floor = cell.middle
                       ? mix(COLOUR_NIGHT, piece_colour(cell.middle, most, row), FLOOR_SHADE)
                   : row ? mix(COLOUR_NIGHT, row, 0.2)
                         : COLOUR_NIGHT;
    for (int i = 0; i < CELL_TEXELS * CELL_TEXELS; i++) {
        texels[i / CELL_TEXELS * stride + i % CELL_TEXELS] = colour_pixel(floor);
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        if (!cell.walls[side]) {
            continue;
        }
        uint32_t wall = colour_pixel(piece_colour(cell.walls[side], most, row));
        Point out = point_step((Point){0, 0}, side);
        for (int i = 0; i < CELL_TEXELS; i++) {
            int x = out.x ? (out.x > 0) * (CELL_TEXELS - 1) : i;
            int y = out.y ? (out.y > 0) * (CELL_TEXELS - 1) : i;
            texels[y * stride + x] = wall;
        }
    }
}

static cairo_surface_t *draw_cells(const PoolView *view, uint32_t most)
{
    int side = side_of(view);
    int across = side + 2 * MARGIN_CELLS;
    int stride = across * CELL_TEXELS;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, stride, stride);
    uint32_t *texels = (uint32_t *)cairo_image_surface_get_data(image);
    Area window = {{0, 0}, side, side};
    for (int i = 0; i < across * across; i++) {
        Point at = {i % across - MARGIN_CELLS, i / across - MARGIN_CELLS};
        Point before = point_add(at, view->step);
        uint32_t *corner = &texels[(ptrdiff_t)(i / across * stride + i % across) * CELL_TEXELS];
        if (area_contains(window, at)) {
            fill_cell(corner, stride, view->cells[at.y * side + at.x], most,
                      area_contains(window, before) ? 0 : COLOUR_ACQUIRED);
        } else if (area_contains(window, before)) {
            fill_cell(corner, stride, view->cells_before[before.y * side + before.x], most,
                      COLOUR_RELEASED);
        }
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static void paint_plan(cairo_t *cr, const PoolView *view, uint32_t most, Box box)
{
    g_autoptr(cairo_surface_t) image = draw_cells(view, most);
    double zoom = box.width / cairo_image_surface_get_width(image);
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, zoom, zoom);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             zoom < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
    symbol_draw(cr, SYMBOL_WALKER, view->sample.facing, box.x + box.width / 2,
                box.y + box.height / 2, box.width / 14);
}

// Three lines, each as high as `line`.
static void paint_key(cairo_t *cr, const PoolView *view, uint32_t most, Box line)
{
    TextStyle style = {FACE_MONO, 0.7 * line.height, .colour = COLOUR_RELEASED};
    g_autofree char *released = g_strdup_printf("released %4" PRId64, view->released);
    label_put(cr, released, style, line.x, line.y);
    style.colour = COLOUR_ACQUIRED;
    g_autofree char *acquired =
        g_strdup_printf("acquired %4" PRId64 ", %" PRId64 " reused", view->acquired, view->reused);
    label_put(cr, acquired, style, line.x, line.y + line.height);

    style.colour = COLOUR_TEXT;
    double y = line.y + 2 * line.height;
    Box start = label_put(cr, "reuses 0 ", style, line.x, y);
    style.align = ALIGN_RIGHT;
    g_autofree char *range = g_strdup_printf(" %" PRIu32, most);
    Box end = label_put(cr, range, style, line.x + line.width, y);
    double band = (line.width - start.width - end.width) / RAMP_BANDS;
    for (int i = 0; i < RAMP_BANDS; i++) {
        paint_box(cr,
                  (Box){floor(line.x + start.width + i * band), y + start.height / 4, ceil(band),
                        start.height / 2},
                  0, mix(COLOUR_NEW, COLOUR_MOST_REUSED, (double)i / (RAMP_BANDS - 1)));
    }
}

void pool_view_update(PoolView *view, const PoolSample *sample)
{
    take_sample(view, sample);
    view->sample.facing = sample->facing;
    const int64_t numbers[] = {sample->width,    sample->height,   sample->facing,  sample->live,
                               sample->centre.x, sample->centre.y, sample->acquires};
    if (!panel_is_stale(&view->panel, hash_bytes(0, numbers, sizeof numbers))) {
        return;
    }
    double scale = paint_scale(sample->width, sample->height);
    double pad = round(12 * scale);
    double line = round(20 * scale);
    double side = floor(MIN(0.44 * sample->width, sample->height - 5 * pad - 3 * line));
    side = MAX(side, line);
    Box frame = {0, 0, side + 2 * pad, side + 3 * pad + 3 * line};
    g_autoptr(cairo_t) cr = panel_paint(
        &view->panel, (Box){sample->width - frame.width - pad,
                            floor((sample->height - frame.height) / 2), frame.width, frame.height});
    paint_box(cr, box_inset(frame, 2 * scale), 4 * scale, COLOUR_NIGHT);
    paint_frame(cr, frame, scale);
    uint32_t most = most_reuses(view);
    paint_plan(cr, view, most, (Box){pad, pad, side, side});
    paint_key(cr, view, most, (Box){pad, side + 2 * pad, side, line});
}
