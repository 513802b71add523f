#include "formats/picture/tracing.h"

#include <math.h>

enum { MIN_BLOCKS = 4, MIN_THIN_CELLS = 2 };
enum { ARROWS = 4 }; // cells and walls that two arrows may leave unclear

// The share of edges that may be off the grid: those of arrows and labels, or of blurred corners.
static const double FEW_STRAYS = 0.08;
static const double MANY_STRAYS = 0.25;

static const double MAX_LEFT_OUT = 0.35;
static const double MAX_UNCLEAR = 0.005;
static const double MAX_STRETCH = 1.8;  // of a cell's width to its height
static const double SAMPLED_PART = 0.6; // of a cell or a wall's length; the rest may be blurred

typedef struct Span {
    int start;
    int length;
} Span;

static Span span_about(double centre, double length, int limit)
{
    int start = (int)CLAMP(lround(centre - fmax(1, length) / 2), 0, limit - 1);
    return (Span){start, (int)CLAMP(lround(centre + length / 2) - start, 1, limit - start)};
}

static Span cell_span(Axis axis, int cell, double part, int limit)
{
    double inside = axis.pitch - axis.wall;
    return span_about(axis.origin + cell * axis.pitch + inside / 2, part * inside, limit);
}

// The line before a cell, and as much beside it as rounding may have moved it by.
static Span line_span(Axis axis, int cell, int limit)
{
    double spare = fmin(2 * axis_tolerance(axis), (axis.pitch - axis.wall) / 2);
    return span_about(axis.origin + cell * axis.pitch - axis.wall / 2, axis.wall + spare, limit);
}

Area tracing_cell_middle(const Tracing *tracing, Point cell, double part, Area picture)
{
    Span x = cell_span(tracing->lattice.x, cell.x, part, picture.width);
    Span y = cell_span(tracing->lattice.y, cell.y, part, picture.height);
    return (Area){{x.start, y.start}, x.length, y.length};
}

static double cell_coverage(const Tracing *tracing, const Plane *mask, Point cell)
{
    Area area = tracing_cell_middle(tracing, cell, SAMPLED_PART, plane_area(mask));
    int inked = 0;
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            inked += plane_at(mask, area.at.x + x, area.at.y + y);
        }
    }
    return (double)inked / area.width / area.height;
}

// The part of the length of a cell's west or north side that has ink.
static double line_coverage(Lattice lattice, const Plane *mask, Point cell, bool west)
{
    Span along = west ? cell_span(lattice.y, cell.y, SAMPLED_PART, mask->height)
                      : cell_span(lattice.x, cell.x, SAMPLED_PART, mask->width);
    Span across = west ? line_span(lattice.x, cell.x, mask->width)
                       : line_span(lattice.y, cell.y, mask->height);
    int inked = 0;
    for (int i = along.start; i < along.start + along.length; i++) {
        int any = 0;
        for (int k = across.start; k < across.start + across.length; k++) {
            any |= west ? plane_at(mask, k, i) : plane_at(mask, i, k);
        }
        inked += any;
    }
    return (double)inked / along.length;
}

// Only what is nearly all ink is wall, so that an arrow or a letter blocks nothing.
static bool judge(Tracing *tracing, double coverage)
{
    tracing->unclear += coverage > 0.25 && coverage < 0.8;
    return coverage > 0.7;
}

static Plane *trace_blocks(Tracing *tracing, const Plane *mask)
{
    Plane *walls = plane_new(tracing->lattice.x.cells, tracing->lattice.y.cells);
    for (int y = 0; y < walls->height; y++) {
        for (int x = 0; x < walls->width; x++) {
            walls->values[plane_index(walls, x, y)] =
                judge(tracing, cell_coverage(tracing, mask, (Point){x, y}));
        }
    }
    return walls;
}

// Drops the rows and columns that only an arrow or a label beside the maze reached into.
static Plane *trim(Lattice *lattice, const Plane *walls)
{
    Area used = plane_bounds_without(walls, 0);
    Point first = {used.at.x / 2, used.at.y / 2};
    lattice->x.origin += first.x * lattice->x.pitch;
    lattice->y.origin += first.y * lattice->y.pitch;
    lattice->x.cells = (used.at.x + used.width) / 2 - first.x;
    lattice->y.cells = (used.at.y + used.height) / 2 - first.y;
    return plane_crop(
        walls,
        (Area){{2 * first.x, 2 * first.y}, 2 * lattice->x.cells + 1, 2 * lattice->y.cells + 1});
}

static Plane *trace_lines(Tracing *tracing, const Plane *mask)
{
    Lattice lattice = tracing->lattice;
    g_autoptr(Plane) walls = plane_new(2 * lattice.x.cells + 1, 2 * lattice.y.cells + 1);
    for (int y = 0; y < walls->height; y++) {
        for (int x = 0; x < walls->width; x++) {
            Point cell = {x / 2, y / 2};
            guint8 *wall = &walls->values[plane_index(walls, x, y)];
            if (x % 2 && y % 2) {
                *wall = judge(tracing, cell_coverage(tracing, mask, cell));
            } else if ((x % 2 || y % 2) &&
                       judge(tracing, line_coverage(lattice, mask, cell, y % 2))) {
                ptrdiff_t to_post = y % 2 ? walls->width : 1;
                wall[-to_post] = wall[0] = wall[to_post] = 1;
            }
        }
    }
    return trim(&tracing->lattice, walls);
}

// Graph paper has a line on every side of every cell, and its filled squares are the walls.
static bool is_graph_paper(const Plane *walls)
{
    size_t open = 0;
    for (int y = 1; y < walls->height - 1; y++) {
        for (int x = 1 + y % 2; x < walls->width - 1; x += 2) {
            open += !plane_at(walls, x, y);
        }
    }
    return open <= plane_size(walls) / 100;
}

// The pixels that a row or column of the plan stands for.
static double band_size(Axis axis, int index)
{
    return axis.wall > 0 && index % 2 == 0 ? axis.wall : axis.pitch - axis.wall;
}

// Whether drawing the plan again would give about as much outline as the picture has. It gives far
// less if the samples have missed the walls.
static bool accounts_for_edges(const Tracing *tracing)
{
    const Plane *walls = tracing->walls;
    double edges = 0;
    for (int y = 0; y < walls->height; y++) {
        for (int x = 0; x < walls->width; x++) {
            guint8 here = plane_at(walls, x, y);
            edges +=
                x > 0 && here != plane_at(walls, x - 1, y) ? band_size(tracing->lattice.y, y) : 0;
            edges +=
                y > 0 && here != plane_at(walls, x, y - 1) ? band_size(tracing->lattice.x, x) : 0;
        }
    }
    return edges > 0.75 * tracing->lattice.edges;
}

static bool is_plausible(const Tracing *tracing)
{
    Lattice lattice = tracing->lattice;
    double stretch = lattice.x.pitch / lattice.y.pitch;
    // A fine enough grid of blocks fits any drawing, but makes all its passages many cells wide.
    return MIN(lattice.x.cells, lattice.y.cells) >= (tracing->thin ? MIN_THIN_CELLS : MIN_BLOCKS) &&
           fmax(stretch, 1 / stretch) <= MAX_STRETCH &&
           tracing->unclear <= ARROWS + MAX_UNCLEAR * (double)plane_size(tracing->walls) &&
           plane_short_run_share(tracing->walls, 0, 2) > 0.12;
}

static bool trace(Tracing *tracing, const Plane *mask, Lattice lattice, bool thin)
{
    tracing_clear(tracing);
    *tracing = (Tracing){.thin = thin, .lattice = lattice};
    tracing->walls = thin ? trace_lines(tracing, mask) : trace_blocks(tracing, mask);
    if (!accounts_for_edges(tracing)) {
        return false;
    }
    if (thin && is_graph_paper(tracing->walls)) {
        g_free(tracing->walls);
        tracing->walls = trace_blocks(tracing, mask);
        tracing->thin = false;
    }
    return is_plausible(tracing);
}

// A maze of blocks also fits a grid of thin walls that are as wide as its passages.
static bool has_even_bands(Axis axis)
{
    return fabs(axis.wall - axis.pitch / 2) <= fmax(0.3, axis.pitch / 16);
}

static bool trace_area(Tracing *tracing, const Plane *mask, Area area, double strays)
{
    Lattice lines;
    Lattice blocks;
    bool has_lines = lattice_find(mask, area, true, strays, &lines);
    bool lines_first = has_lines && !(has_even_bands(lines.x) && has_even_bands(lines.y));
    return (lines_first && trace(tracing, mask, lines, true)) ||
           (lattice_find(mask, area, false, strays, &blocks) &&
            trace(tracing, mask, blocks, false)) ||
           (has_lines && !lines_first && trace(tracing, mask, lines, true));
}

static bool trace_drawing(Tracing *tracing, const Plane *mask, Area *area)
{
    double left_out = 0;
    *area = lattice_drawing_bounds(mask, *area, &left_out);
    bool found = left_out <= MAX_LEFT_OUT && (trace_area(tracing, mask, *area, FEW_STRAYS) ||
                                              trace_area(tracing, mask, *area, MANY_STRAYS));
    tracing->left_out = left_out;
    return found;
}

// Narrows an area to what lies inside a frame, if a clear strip parts the two.
static bool enter_frame(const Plane *mask, Area *area)
{
    if (plane_rim_share(mask, *area, 1) < 0.9) {
        return false;
    }
    while (MIN(area->width, area->height) > 2 && plane_rim_share(mask, *area, 1) > 0) {
        *area = (Area){{area->at.x + 1, area->at.y + 1}, area->width - 2, area->height - 2};
    }
    return MIN(area->width, area->height) > 2;
}

bool tracing_from_mask(Tracing *tracing, const Plane *mask)
{
    Area area = plane_area(mask);
    bool found = trace_drawing(tracing, mask, &area) ||
                 (enter_frame(mask, &area) && trace_drawing(tracing, mask, &area));
    if (!found) {
        tracing_clear(tracing);
    }
    return found;
}

bool tracing_is_exact(const Tracing *tracing)
{
    double pitch = round(tracing->lattice.x.pitch);
    return tracing->lattice.x.pitch == pitch && tracing->lattice.y.pitch == pitch &&
           tracing->unclear == 0;
}

void tracing_clear(Tracing *tracing)
{
    g_free(tracing->walls);
    *tracing = (Tracing){0};
}
