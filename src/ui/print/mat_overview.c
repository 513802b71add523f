// A battle mat's first page. It is laid out as if on A4 and scaled to the paper, all but the
// rulers.
#include <math.h>

#include "ui/print/mat_draw.h"
#include "ui/symbols/legend.h"

#define HEADING_HEIGHT 62
#define ADVICE_HEIGHT 62
#define RULER_HEIGHT 24
#define LEGEND_TEXT 7
#define PLAN_PIXELS 2.0 // to the point
#define PLAN_MAX_SYMBOLS 20000

static const char ADVICE[] =
    "Print at 100% or “actual size”, not “fit to page”, and measure the rulers below.";
static const char JOINING[] =
    " Where a page joins another at its top or left, cut it between the two ticks in the margins. "
    "Lay it on its neighbour so that the halved targets are whole again, and tape it down.";

static void draw_heading(cairo_t *cr, const MatLayout *layout, Box box)
{
    double middle = box.width / 2;
    TextStyle style = {FACE_TITLE, 18, COLOUR_INK, box.width, 1, .align = ALIGN_CENTRE};
    mat_put_text(cr, plan_level_title(layout->plan.game->dungeon, layout->plan.level), style,
                 middle, 16, 0);
    g_autofree char *scale = mat_describe_scale(layout);
    guint pages = layout->pages->len;
    g_autofree char *facts = g_strdup_printf(
        "%u %s · %s · %d × %d cells, %.0f × %.0f cm", pages, pages == 1 ? "page" : "pages", scale,
        layout->known.width, layout->known.height,
        layout->known.width * layout->cell / POINTS_PER_MM / 10,
        layout->known.height * layout->cell / POINTS_PER_MM / 10);
    style.face = FACE_BODY;
    style.size = 10;
    mat_put_text(cr, facts, style, middle, 42, 0);
}

static void draw_page_outlines(cairo_t *cr, const MatLayout *layout, double scale)
{
    for (guint i = 0; i < layout->pages->len; i++) {
        Point page = g_array_index(layout->pages, Point, i);
        Box share = mat_page_share(layout, page);
        Box box = {(share.x - layout->whole.x) * scale, (share.y - layout->whole.y) * scale,
                   share.width * scale, share.height * scale};
        paint_outline(cr, box_inset(box, -0.5), 0, 1, COLOUR_DANGER);
        PageName name = mat_page_name(page);
        double letters = (double)strlen(name.text);
        double size = CLAMP(MIN(box.width / (letters + 1), box.height / 4), 2, 9);
        Box tag = {box.x + 0.5, box.y + 0.5, size * (0.75 * letters + 0.4), size * 1.4};
        paint_box(cr, tag, 0, COLOUR_PAPER);
        mat_put_text(cr, name.text,
                     (TextStyle){FACE_BOLD, size, COLOUR_RED_INK, .align = ALIGN_CENTRE},
                     tag.x + tag.width / 2, tag.y + tag.height / 2, 0);
    }
}

static void draw_small_mat(cairo_t *cr, const MatLayout *layout, Box room)
{
    Box whole = layout->whole;
    double scale = MIN(room.width / whole.width, room.height / whole.height);
    double cell = layout->cell * scale * PLAN_PIXELS;
    Plan plan = layout->plan;
    plan.cell = cell >= 1 ? ceil(cell) : cell;
    if ((double)layout->known.width * layout->known.height <= PLAN_MAX_SYMBOLS) {
        plan.cell = MAX(plan.cell, 2 * PLAN_MIN_SYMBOL_CELL);
    }
    plan.embedded_cell = cell;
    cairo_save(cr);
    cairo_translate(cr, room.x + (room.width - whole.width * scale) / 2,
                    room.y + (room.height - whole.height * scale) / 2);
    cairo_save(cr);
    cairo_scale(cr, scale, scale);
    mat_draw_plan(cr, layout, plan, whole);
    cairo_restore(cr);
    draw_page_outlines(cr, layout, scale);
    cairo_restore(cr);
}

// Returns its top.
static double draw_legend(cairo_t *cr, const MatLayout *layout, double width, double bottom)
{
    SymbolSet symbols = 0;
    for (guint i = 0; i < layout->pages->len; i++) {
        Plan plan = layout->plan;
        Box box = mat_page_box(layout, g_array_index(layout->pages, Point, i));
        plan.cell = PLAN_MIN_SYMBOL_CELL;
        double scale = plan.cell / layout->cell;
        plan.box = (Box){box.x * scale, box.y * scale, box.width * scale, box.height * scale};
        symbols |= plan_symbols(&plan);
    }
    double entry = LEGEND_ENTRY_WIDTH * LEGEND_TEXT;
    int columns = CLAMP(legend_count(symbols), 1, (int)(width / entry));
    double top =
        bottom - ceil((double)legend_count(symbols) / columns) * LEGEND_ENTRY_HEIGHT * LEGEND_TEXT;
    cairo_save(cr);
    cairo_translate(cr, (width - columns * entry) / 2, top);
    cairo_scale(cr, 1 / MAT_TEXT_PIXELS, 1 / MAT_TEXT_PIXELS);
    legend_draw(cr, symbols, columns, 0, 0, LEGEND_TEXT * MAT_TEXT_PIXELS);
    cairo_restore(cr);
    return top;
}

// A bar of `count` steps, black and white in turn.
static void draw_ruler(cairo_t *cr, double x, double y, double step, int count, const char *unit)
{
    const double height = 5;
    for (int i = 0; i < count; i += 2) {
        paint_box(cr, (Box){x + i * step, y, step, height}, 0, COLOUR_INK);
    }
    paint_outline(cr, (Box){x, y, count * step, height}, 0, 0.5, COLOUR_INK);
    g_autofree char *length = g_strdup_printf("%d %s", count, unit);
    mat_put_text(cr, length, (TextStyle){FACE_PLAIN, 8, .colour = COLOUR_INK}, x + count * step + 5,
                 y + height / 2, 0);
}

void mat_draw_overview(cairo_t *cr, const MatLayout *layout)
{
    Box frame = layout->frame;
    int inches = frame.width > 5 * POINTS_PER_INCH ? 4 : 2;
    double x = frame.x + (frame.width - inches * POINTS_PER_INCH - 30) / 2;
    double y = frame.y + frame.height - RULER_HEIGHT;
    draw_ruler(cr, x, y + 4, 10 * POINTS_PER_MM, inches * 5 / 2, "cm");
    draw_ruler(cr, x, y + 17, POINTS_PER_INCH, inches, "in");

    double scale = MIN(frame.width, frame.height) / (PAPER_A4.width - 2 * MAT_MARGIN);
    Box box = {0, 0, frame.width / scale, (frame.height - RULER_HEIGHT) / scale};
    cairo_save(cr);
    cairo_translate(cr, frame.x, frame.y);
    cairo_scale(cr, scale, scale);
    draw_heading(cr, layout, box);
    g_autofree char *advice = g_strconcat(ADVICE, layout->pages->len > 1 ? JOINING : "", NULL);
    mat_put_text(cr, advice, (TextStyle){FACE_BODY, 9, COLOUR_INK, 480, .align = ALIGN_CENTRE},
                 box.width / 2, box.height - ADVICE_HEIGHT / 2.0, 0);
    double bottom = draw_legend(cr, layout, box.width, box.height - ADVICE_HEIGHT) - 12;
    draw_small_mat(cr, layout, (Box){0, HEADING_HEIGHT, box.width, bottom - HEADING_HEIGHT});
    cairo_restore(cr);
}
