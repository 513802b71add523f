#include "ui/print/mat_draw.h"

#define LABEL_SIZE 7.5
#define LABEL_MIDDLE ((MAT_UNPRINTABLE + MAT_MARGIN) / 2)
#define HAIRLINE 0.4
#define TARGET_RADIUS 4.5

void mat_put_text(cairo_t *cr, const char *text, TextStyle style, double x, double y, double angle)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, angle);
    cairo_scale(cr, 1 / MAT_TEXT_PIXELS, 1 / MAT_TEXT_PIXELS);
    style.size *= MAT_TEXT_PIXELS;
    style.width *= MAT_TEXT_PIXELS;
    label_put_middle(cr, text, style, 0, 0);
    cairo_restore(cr);
}

PageName mat_page_name(Point page)
{
    enum { LETTERS = 26 };
    g_autoptr(GString) column = g_string_new(NULL);
    for (int x = page.x; x >= 0; x = x / LETTERS - 1) {
        g_string_prepend_c(column, (char)('A' + x % LETTERS));
    }
    PageName name;
    g_snprintf(name.text, sizeof name.text, "%s%d", column->str, page.y + 1);
    return name;
}

char *mat_describe_scale(const MatLayout *layout)
{
    return g_strdup_printf("1 cell = %.4g mm (%.3g in)", layout->cell / POINTS_PER_MM,
                           layout->cell / POINTS_PER_INCH);
}

void mat_draw_plan(cairo_t *cr, const MatLayout *layout, Plan plan, Box box)
{
    double scale = plan.cell / layout->cell;
    plan.box = (Box){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
    cairo_save(cr);
    cairo_translate(cr, -box.x, -box.y);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    paint_box(cr, mat_ground(layout), 0, COLOUR_PARCHMENT);
    cairo_scale(cr, 1 / scale, 1 / scale);
    plan_draw(cr, &plan);
    cairo_restore(cr);
}

// A ring and a cross, with a pale rim so that it shows on a wall or a dark picture.
static void draw_target(cairo_t *cr, double x, double y)
{
    double arm = 1.6 * TARGET_RADIUS;
    cairo_new_path(cr);
    cairo_arc(cr, x, y, TARGET_RADIUS, 0, 2 * G_PI);
    cairo_move_to(cr, x - arm, y);
    cairo_line_to(cr, x + arm, y);
    cairo_move_to(cr, x, y - arm);
    cairo_line_to(cr, x, y + arm);
    paint_colour(cr, COLOUR_PAPER);
    cairo_set_line_width(cr, 3 * HAIRLINE);
    cairo_stroke_preserve(cr);
    paint_colour(cr, COLOUR_INK);
    cairo_set_line_width(cr, HAIRLINE);
    cairo_stroke(cr);
}

// Marks the middle of the overlap on one side: a tick in the margin at each end, to cut between,
// and targets that the neighbour has at the same places on the plan.
static void draw_join(cairo_t *cr, const MatLayout *layout, Point page, Direction side)
{
    static const double TARGETS[] = {-0.8, 0, 0.8};
    Point way = direction_offset(side);
    Paper paper = layout->paper;
    double across = (way.x ? layout->frame.width : layout->frame.height) / 2;
    double along = (way.x ? layout->frame.height : layout->frame.width) / 2;
    double cut = across - MAT_OVERLAP / 2;
    double band = MAT_MARGIN - MAT_UNPRINTABLE;
    cairo_save(cr);
    cairo_translate(cr, paper.width / 2, paper.height / 2);
    cairo_rotate(cr, side * G_PI_2);
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
        draw_target(cr, TARGETS[i] * along, -cut);
    }
    for (int end = -1; end <= 1; end += 2) {
        cairo_move_to(cr, end * along, -cut);
        cairo_rel_line_to(cr, end * band, 0);
    }
    cairo_stroke(cr);
    cairo_restore(cr);

    g_autofree char *words =
        g_strconcat("joins ", mat_page_name(point_step(page, side)).text, NULL);
    mat_put_text(cr, words, (TextStyle){FACE_PLAIN, LABEL_SIZE, COLOUR_INK, .align = ALIGN_CENTRE},
                 paper.width / 2 + way.x * (paper.width / 2 - LABEL_MIDDLE),
                 paper.height / 2 + way.y * (paper.height / 2 - LABEL_MIDDLE), way.x * G_PI_2);
}

static void draw_labels(cairo_t *cr, const MatLayout *layout, Point page)
{
    double left = MAT_MARGIN + MAT_OVERLAP;
    TextStyle style = {FACE_BOLD, LABEL_SIZE, COLOUR_INK, layout->paper.width / 2 - left - 24,
                       .max_lines = 1};
    g_autofree char *name =
        g_strconcat(mat_page_name(page).text, " · ",
                    plan_level_title(layout->plan.game->dungeon, layout->plan.level), NULL);
    mat_put_text(cr, name, style, left, LABEL_MIDDLE, 0);
    g_autofree char *scale = mat_describe_scale(layout);
    style.face = FACE_PLAIN;
    mat_put_text(cr, scale, style, left, layout->paper.height - LABEL_MIDDLE, 0);
}

void mat_draw_page(cairo_t *cr, const MatLayout *layout, Point page)
{
    cairo_save(cr);
    cairo_translate(cr, layout->frame.x, layout->frame.y);
    mat_draw_plan(cr, layout, layout->plan, mat_page_box(layout, page));
    cairo_restore(cr);
    for (Direction side = NORTH; side <= WEST; side++) {
        if (mat_has_page(layout, point_step(page, side))) {
            draw_join(cr, layout, page, side);
        }
    }
    draw_labels(cr, layout, page);
}
