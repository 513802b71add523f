// The plan where a cell is a few pixels, or a pixel many cells. Pixels are set one by one.
#include <math.h>

#include "image/png_encode.h"
#include "ui/plan/plan_window.h"
#include "ui/symbols/known_symbols.h"
#include "ui/widgets/stencils.h"

#define COLOUR_WALL 0x54432CFFU

typedef struct PixelPlan {
    const Plan *plan;
    KnownLevel known;
    Area window;
    uint32_t *pixels;
    int width;
} PixelPlan;

static bool is_known(const PixelPlan *raster, Point at)
{
    return (raster->plan->repeats || level_contains(raster->known.level, at)) &&
           known_is_explored(&raster->known, at);
}

static Colour floor_colour(const PixelPlan *raster, Point at)
{
    Cell cell = known_cell(&raster->known, at);
    const Symbol symbols[] = {plan_load_symbol(&raster->known, at), symbol_of_side(cell.door),
                              known_first_trigger_symbol(&raster->known, at),
                              known_floor_symbol(&raster->known, at)};
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        if (symbols[i] != SYMBOL_NONE) {
            return SYMBOLS[symbols[i]].colour;
        }
    }
    return cell.dark ? COLOUR_DIM : COLOUR_PAPER;
}

// What stands between a cell and a known neighbour, as the neighbour sees it; 0 for nothing.
static Colour edge_colour(const PixelPlan *raster, Point at, Direction side)
{
    Point neighbour = point_step(at, side);
    SideKind kind = is_known(raster, neighbour)
                        ? known_side(&raster->known, neighbour, direction_opposite(side))
                        : SIDE_OPEN;
    if (kind == SIDE_WALL || kind == SIDE_OUTLINE) {
        return COLOUR_WALL;
    }
    bool has_ledge =
        raster->known.level->cell_zones && kind == SIDE_OPEN && is_known(raster, neighbour) &&
        plan_rise_symbol(&raster->known, neighbour, direction_opposite(side)) == SYMBOL_LEDGE;
    return SYMBOLS[has_ledge ? SYMBOL_LEDGE : symbol_of_side(kind)].colour;
}

// Walls have no room for a line of their own, so whatever lies behind one is filled in.
static Colour unknown_colour(const PixelPlan *raster, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        Point next = point_step(at, side);
        Direction turned = direction_turn(side, 1);
        if (edge_colour(raster, at, side) == COLOUR_WALL ||
            (!is_known(raster, next) && edge_colour(raster, next, turned) == COLOUR_WALL)) {
            return COLOUR_WALL;
        }
    }
    return 0;
}

typedef struct CellPixels {
    uint32_t fill; // 0 if the cell is left blank
    uint32_t north;
    uint32_t west;
    bool is_set;
} CellPixels;

static CellPixels cell_pixels(const PixelPlan *raster, Point at)
{
    bool known = is_known(raster, at);
    Colour fill = known ? floor_colour(raster, at) : unknown_colour(raster, at);
    Colour north = known ? edge_colour(raster, at, NORTH) : 0;
    Colour west = known ? edge_colour(raster, at, WEST) : 0;
    if ((int)raster->plan->cell == 1 && (north || west)) {
        north = west = north && west ? COLOUR_SEPIA : COLOUR_DIM;
    }
    west = west ? west : fill;
    return fill ? (CellPixels){colour_pixel(fill), colour_pixel(north), colour_pixel(west), true}
                : (CellPixels){.is_set = true};
}

static inline void draw_cell(uint32_t *row, int stride, int size, CellPixels pixels)
{
    row[0] = pixels.north ? pixels.north : pixels.west;
    for (int y = 0; size > 1 && y < size; y++, row += stride) {
        for (int x = 0; x < size; x++) {
            row[x] = y == 0 && pixels.north ? pixels.north : x == 0 ? pixels.west : pixels.fill;
        }
    }
}

// A cell's pixels depend only on the 3x3 cells around it. Where those are all bare, their classes
// make a pattern, and each pattern's pixels are worked out once.
typedef enum CellClass { CLASS_ROCK, CLASS_UNKNOWN, CLASS_KNOWN, CLASS_OTHER } CellClass;
enum { CLASS_BITS = 2, PATTERN_COUNT = 1 << 9 * CLASS_BITS, PATTERN_LOW_BITS = PATTERN_COUNT / 3 };

static inline CellClass classify(Cell cell, Marks marks, bool shown)
{
    bool is_explored = shown | !!(marks & MARK_EXPLORED);
    return cell_is_bare(cell) && !(marks & MARK_CRATE)
               ? (CellClass)((cell.floor != FLOOR_ROCK) << is_explored)
               : CLASS_OTHER;
}

// Shifts the classes of row y into `columns`, which has one more entry on each side than the
// window.
static void classify_row(const PixelPlan *raster, int y, uint8_t *columns)
{
    const KnownLevel known = raster->known;
    const Level level = *known.level;
    Point at = {raster->window.at.x - 1, y};
    for (int i = 0, count = raster->window.width + 2; i < count; i++, at.x++) {
        Point inside =
            level_contains(&level, at) || !raster->plan->repeats ? at : level_wrap(&level, at);
        CellClass class = CLASS_OTHER;
        if (level_contains(&level, inside) && !level.cell_zones) {
            size_t index = level_index(&level, inside);
            class = classify(level.cells[index], known.marks[index], known.reveal);
        }
        columns[i] = (uint8_t)((columns[i] << CLASS_BITS | class) & ((1 << 3 * CLASS_BITS) - 1));
    }
}

static void draw_whole_cells(const PixelPlan *raster)
{
    Area window = raster->window;
    int size = (int)raster->plan->cell;
    int stride = raster->width;
    g_autofree CellPixels *by_pattern = g_new0(CellPixels, PATTERN_COUNT);
    g_autofree uint8_t *columns = g_malloc0((size_t)window.width + 2);
    classify_row(raster, window.at.y - 1, columns);
    classify_row(raster, window.at.y, columns);
    for (int y = 0; y < window.height; y++) {
        classify_row(raster, window.at.y + y + 1, columns);
        uint32_t *row = raster->pixels + (size_t)y * size * stride;
        unsigned pattern = (unsigned)columns[0] << 3 * CLASS_BITS | columns[1];
        for (int x = 0; x < window.width; x++) {
            pattern = (pattern << 3 * CLASS_BITS | columns[x + 2]) % PATTERN_COUNT;
            bool has_other = pattern & pattern >> 1 & PATTERN_LOW_BITS;
            CellPixels *pixels = &by_pattern[has_other ? PATTERN_COUNT - 1 : pattern];
            if (has_other || !pixels->is_set) {
                *pixels = cell_pixels(raster, (Point){window.at.x + x, window.at.y + y});
            }
            draw_cell(row + x * size, stride, size, *pixels);
        }
    }
}

// Samples 2x2 cells for each pixel; a single sample would alias with a maze's lattice.
static void draw_many_cells(const PixelPlan *raster, Point pixel)
{
    static const Colour TONES[] = {0, 0x7C6A4CFFU, 0x988768FFU, 0xB5A584FFU, COLOUR_PAPER};
    Point corner = {raster->window.at.x + (int)(pixel.x / raster->plan->cell),
                    raster->window.at.y + (int)(pixel.y / raster->plan->cell)};
    int known = 0;
    for (int i = 0; i < 4; i++) {
        known += is_known(raster, (Point){corner.x + i % 2, corner.y + i / 2});
    }
    raster->pixels[(size_t)pixel.y * raster->width + pixel.x] = colour_pixel(TONES[known]);
}

static void make_plain(uint32_t *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        pixels[i] = colour_pixel(colour_plain(pixels[i] << 8 | pixels[i] >> 24));
    }
}

// An SVG embeds the picture as PNG, which Cairo would take several times as long to encode.
static void attach_png(cairo_surface_t *image)
{
    GString *png = png_encode((const uint32_t *)cairo_image_surface_get_data(image),
                              cairo_image_surface_get_width(image),
                              cairo_image_surface_get_height(image), true);
    paint_attach_file(image, CAIRO_MIME_TYPE_PNG, png);
}

void plan_draw_pixels(cairo_t *cr, const Plan *plan)
{
    Area window = plan_window(plan, 1);
    int width = (int)ceil(window.width * plan->cell);
    int height = (int)ceil(window.height * plan->cell);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    PixelPlan raster = {plan, plan_level(plan), window,
                        (uint32_t *)cairo_image_surface_get_data(image), width};
    if (plan->cell >= 1) {
        draw_whole_cells(&raster);
    }
    for (int y = 0; plan->cell < 1 && y < height; y++) {
        for (int x = 0; x < width; x++) {
            draw_many_cells(&raster, (Point){x, y});
        }
    }
    if (paint_is_plain(cr)) {
        make_plain(raster.pixels, (size_t)width * height);
    }
    cairo_surface_mark_dirty(image);
    cairo_surface_type_t target = cairo_surface_get_type(cairo_get_target(cr));
    if (target == CAIRO_SURFACE_TYPE_SVG) {
        attach_png(image);
    }
    Box corner = plan_cell_box(plan, window.at);
    if (target == CAIRO_SURFACE_TYPE_PDF) {
        stencils_paint(cr, image, round(corner.x), round(corner.y));
        return;
    }
    cairo_set_source_surface(cr, image, round(corner.x), round(corner.y));
    if (target != CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    }
    cairo_paint(cr);
}
