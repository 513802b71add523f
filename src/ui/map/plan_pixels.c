// The plan where a cell is a few pixels, or a pixel many cells. Pixels are set one by one.
#include <math.h>

#include "ui/map/plan_window.h"

#define COLOUR_WALL 0x54432CFFU

typedef struct Dots {
    const Plan *plan;
    KnownLevel known;
    Area window;
    uint32_t *pixels;
    int width;
} Dots;

static bool is_known(const Dots *dots, Point at)
{
    return (dots->plan->repeats || level_contains(dots->known.level, at)) &&
           known_is_explored(&dots->known, at);
}

static Colour floor_colour(const Dots *dots, Point at)
{
    Cell cell = known_cell(&dots->known, at);
    const Symbol symbols[] = {plan_load_symbol(&dots->known, at), symbol_of_side(cell.door),
                              symbol_of_floor(cell.floor)};
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        if (symbols[i] != SYMBOL_NONE) {
            return SYMBOLS[symbols[i]].colour;
        }
    }
    return cell.dark ? COLOUR_DIM : COLOUR_PAPER;
}

// What stands between a cell and a known neighbour, as the neighbour sees it; 0 for nothing.
static Colour edge_colour(const Dots *dots, Point at, Direction side)
{
    Point neighbour = point_step(at, side);
    SideKind kind = is_known(dots, neighbour)
                        ? known_side(&dots->known, neighbour, direction_opposite(side))
                        : SIDE_OPEN;
    return kind == SIDE_WALL ? COLOUR_WALL : SYMBOLS[symbol_of_side(kind)].colour;
}

// Walls have no room for a line of their own, so whatever lies behind one is filled in.
static Colour unknown_colour(const Dots *dots, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        Point next = point_step(at, side);
        Direction turned = direction_turn(side, 1);
        if (edge_colour(dots, at, side) == COLOUR_WALL ||
            (!is_known(dots, next) && edge_colour(dots, next, turned) == COLOUR_WALL)) {
            return COLOUR_WALL;
        }
    }
    return 0;
}

static void dot_cell(const Dots *dots, Point offset)
{
    Point at = {dots->window.at.x + offset.x, dots->window.at.y + offset.y};
    int size = (int)dots->plan->cell;
    bool known = is_known(dots, at);
    Colour fill = known ? floor_colour(dots, at) : unknown_colour(dots, at);
    Colour north = known ? edge_colour(dots, at, NORTH) : 0;
    Colour west = known ? edge_colour(dots, at, WEST) : 0;
    if (size == 1 && (north || west)) {
        north = west = north && west ? COLOUR_SEPIA : COLOUR_DIM;
    }
    for (int y = 0; fill && y < size; y++) {
        uint32_t *row =
            dots->pixels + (size_t)(offset.y * size + y) * dots->width + offset.x * size;
        for (int x = 0; x < size; x++) {
            row[x] = colour_pixel(y == 0 && north ? north : x == 0 && west ? west : fill);
        }
    }
}

// Four cells that touch stand for all those of a pixel; one would beat against a maze's lattice.
static void dot_many_cells(const Dots *dots, Point pixel)
{
    static const Colour TONES[] = {0, 0x7C6A4CFFU, 0x988768FFU, 0xB5A584FFU, COLOUR_PAPER};
    Point corner = {dots->window.at.x + (int)(pixel.x / dots->plan->cell),
                    dots->window.at.y + (int)(pixel.y / dots->plan->cell)};
    int known = 0;
    for (int i = 0; i < 4; i++) {
        known += is_known(dots, (Point){corner.x + i % 2, corner.y + i / 2});
    }
    dots->pixels[(size_t)pixel.y * dots->width + pixel.x] = colour_pixel(TONES[known]);
}

void plan_draw_pixels(cairo_t *cr, const Plan *plan)
{
    Area window = plan_window(plan, 1);
    int width = (int)ceil(window.width * plan->cell);
    int height = (int)ceil(window.height * plan->cell);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    Dots dots = {plan, plan_level(plan), window, (uint32_t *)cairo_image_surface_get_data(image),
                 width};
    bool whole = plan->cell >= 1;
    for (int y = 0; y < (whole ? window.height : height); y++) {
        for (int x = 0; x < (whole ? window.width : width); x++) {
            if (whole) {
                dot_cell(&dots, (Point){x, y});
            } else {
                dot_many_cells(&dots, (Point){x, y});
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
