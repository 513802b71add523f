// The plan where a cell is a few pixels, or a pixel many cells. Pixels are set one by one.
#include <math.h>

#include "ui/map/plan_window.h"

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
                              symbol_of_floor(cell.floor)};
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

static void draw_cell(const PixelPlan *raster, Point offset)
{
    Point at = {raster->window.at.x + offset.x, raster->window.at.y + offset.y};
    int size = (int)raster->plan->cell;
    bool known = is_known(raster, at);
    Colour fill = known ? floor_colour(raster, at) : unknown_colour(raster, at);
    Colour north = known ? edge_colour(raster, at, NORTH) : 0;
    Colour west = known ? edge_colour(raster, at, WEST) : 0;
    if (size == 1 && (north || west)) {
        north = west = north && west ? COLOUR_SEPIA : COLOUR_DIM;
    }
    for (int y = 0; fill && y < size; y++) {
        uint32_t *row =
            raster->pixels + (size_t)(offset.y * size + y) * raster->width + offset.x * size;
        for (int x = 0; x < size; x++) {
            row[x] = colour_pixel(y == 0 && north ? north : x == 0 && west ? west : fill);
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

void plan_draw_pixels(cairo_t *cr, const Plan *plan)
{
    Area window = plan_window(plan, 1);
    int width = (int)ceil(window.width * plan->cell);
    int height = (int)ceil(window.height * plan->cell);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    PixelPlan raster = {plan, plan_level(plan), window,
                        (uint32_t *)cairo_image_surface_get_data(image), width};
    bool whole = plan->cell >= 1;
    for (int y = 0; y < (whole ? window.height : height); y++) {
        for (int x = 0; x < (whole ? window.width : width); x++) {
            if (whole) {
                draw_cell(&raster, (Point){x, y});
            } else {
                draw_many_cells(&raster, (Point){x, y});
            }
        }
    }
    cairo_surface_mark_dirty(image);
    Box corner = plan_cell_box(plan, window.at);
    cairo_set_source_surface(cr, image, round(corner.x), round(corner.y));
    if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    }
    cairo_paint(cr);
}
