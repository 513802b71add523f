// Paints the level from above. Walls are found as they are for the file, so the two agree.
#include <math.h>

#include "export/uvtt/uvtt_canvas.h"
#include "formats/drawn/walls.h"
#include "image/png_encode.h"
#include "ui/plan/plan.h"
#include "ui/plan/plan_picture.h"
#include "ui/symbols/symbol_pen.h"

#define WALL_WIDTH 0.17
#define SHADOW_WIDTH 0.75
#define COLOUR_ROCK 0x17151AFFU
#define COLOUR_WALL_TOP 0x3A3638FFU
enum { SHADOW_BANDS = 6 };

// One line at a time, since Cairo takes far longer over one path that holds them all.
static void stroke_walls(const UvttCanvas *canvas, double width)
{
    const GArray *walls = canvas->sheet->walls;
    for (guint i = 0; i < walls->len; i++) {
        const DrawnWall *wall = drawn_wall(walls, i);
        bool is_square = wall->from.x == wall->to.x || wall->from.y == wall->to.y;
        cairo_set_line_cap(canvas->cr, is_square ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
        line(canvas->cr, (double)wall->from.x / OUTLINE_UNITS, (double)wall->from.y / OUTLINE_UNITS,
             (double)wall->to.x / OUTLINE_UNITS, (double)wall->to.y / OUTLINE_UNITS);
        stroke(canvas->cr, width);
    }
}

// Each band replaces the wider one before it, so shadows do not darken where walls meet.
static void paint_shadows(const UvttCanvas *canvas)
{
    cairo_t *cr = canvas->cr;
    cairo_push_group_with_content(cr, CAIRO_CONTENT_ALPHA);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    for (int i = 0; i < SHADOW_BANDS; i++) {
        double nearness = (i + 1.0) / SHADOW_BANDS;
        cairo_set_source_rgba(cr, 0, 0, 0, 0.04 + 0.42 * nearness * nearness);
        stroke_walls(canvas, SHADOW_WIDTH - (SHADOW_WIDTH - WALL_WIDTH) * i / SHADOW_BANDS);
    }
    cairo_pattern_t *shadows = cairo_pop_group(cr);
    paint_colour(cr, 0x08060CFF);
    cairo_mask(cr, shadows);
    cairo_pattern_destroy(shadows);
}

static void paint_portal(const UvttCanvas *canvas, Portal portal)
{
    cairo_t *cr = canvas->cr;
    Point along = point_sub(portal.to, portal.from);
    Symbol symbol = symbol_of_side(portal.kind);
    cairo_save(cr);
    cairo_translate(cr, (portal.from.x + along.x / 2.0) / OUTLINE_UNITS,
                    (portal.from.y + along.y / 2.0) / OUTLINE_UNITS);
    cairo_rotate(cr, atan2(along.y, along.x));
    cairo_scale(cr, hypot(along.x, along.y) / OUTLINE_UNITS, 0.75);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    if (symbol != SYMBOL_NONE) {
        symbol_draw(cr, symbol, NORTH, 0, 0, 1);
    }
    cairo_restore(cr);
}

static void paint_built_level(const UvttSheet *sheet, cairo_t *cr, const Plan *plan)
{
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(DrawnWall));
    g_autoptr(GArray) portals = g_array_new(FALSE, FALSE, sizeof(Portal));
    UvttSheet painted = *sheet;
    painted.skips_columns = true;
    painted.walls = walls;
    painted.portals = portals;
    uvtt_find_walls(&painted);
    g_auto(UvttCanvas) canvas = {&painted, .cr = cr};
    cairo_matrix_t cells = {
        .xx = plan->cell, .yy = plan->cell, .x0 = plan->origin_x, .y0 = plan->origin_y};
    cairo_set_matrix(cr, &cells);
    uvtt_paint_floors(&canvas);
    paint_shadows(&canvas);

    cairo_identity_matrix(cr);
    plan_trace_floor(cr, plan);
    cairo_rectangle(cr, 0, 0, plan->box.width, plan->box.height);
    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    paint_colour(cr, COLOUR_ROCK);
    cairo_fill(cr);
    cairo_restore(cr);

    cairo_set_matrix(cr, &cells);
    paint_colour(cr, 0x08060CFF);
    stroke_walls(&canvas, WALL_WIDTH + 0.05);
    uvtt_canvas_use(&canvas, 0, MATERIAL_TRIM, 0);
    stroke_walls(&canvas, WALL_WIDTH);
    cairo_set_operator(cr, CAIRO_OPERATOR_DARKEN); // unlike a wash, the same where lines overlap
    paint_colour(cr, COLOUR_WALL_TOP);
    stroke_walls(&canvas, WALL_WIDTH / 2);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    uvtt_paint_things(&canvas);
    for (guint i = 0; i < sheet->portals->len; i++) {
        paint_portal(&canvas, g_array_index(sheet->portals, Portal, i));
    }
}

GBytes *uvtt_paint(const UvttSheet *sheet)
{
    Area area = sheet->area;
    int width = area.width * sheet->cell_pixels;
    int height = area.height * sheet->cell_pixels;
    Plan plan = {.game = sheet->game,
                 .level = sheet->known.level_index,
                 .reveal = sheet->known.reveal,
                 .box = {0, 0, width, height},
                 .cell = sheet->cell_pixels,
                 .origin_x = -area.at.x * sheet->cell_pixels,
                 .origin_y = -area.at.y * sheet->cell_pixels};
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    paint_colour(cr, COLOUR_ROCK);
    cairo_paint(cr);
    if (plan_has_picture(&plan)) {
        plan.reveal = sheet->is_whole;
        plan_trace_floor(cr, &plan);
        plan_picture_fill(cr, &plan);
    } else {
        paint_built_level(sheet, cr, &plan);
    }
    cairo_surface_flush(surface);
    return g_string_free_to_bytes(
        png_encode((const uint32_t *)cairo_image_surface_get_data(surface), width, height, false));
}
