#include <math.h>

#include "ui/print/sheet_layout.h"
#include "ui/symbols/legend.h"

typedef struct Page {
    const SheetLayout *layout;
    Box box;
    cairo_matrix_t matrix; // of the context, before any page
} Page;

static void begin_page(cairo_t *cr, const Page *page)
{
    const SheetLayout *layout = page->layout;
    Box box = page->box;
    double scale = MIN(box.width / layout->width, box.height / layout->height);
    cairo_set_matrix(cr, &page->matrix);
    plan_draw_paper(cr, box);
    if (!paint_is_plain(cr)) {
        Box border = box_inset(box, round(16 * layout->unit * scale));
        paint_outline(cr, border, 0, ceil(2 * layout->unit * scale), COLOUR_SEPIA);
        paint_outline(cr, box_inset(border, ceil(5 * layout->unit * scale)), 0,
                      ceil(layout->unit * scale) / 2, COLOUR_SEPIA);
    }
    cairo_translate(cr, floor((box.width - layout->width * scale) / 2),
                    floor((box.height - layout->height * scale) / 2));
    cairo_scale(cr, scale, scale);
}

static void turn_page(cairo_t *cr, const void *page)
{
    cairo_show_page(cr);
    begin_page(cr, page);
}

static void draw_heading(cairo_t *cr, const SheetLayout *layout)
{
    double unit = layout->unit;
    double middle = layout->width / 2;
    double y = (SHEET_MARGIN - 8) * unit;
    label_draw(cr, &layout->title, middle, y);
    y += layout->title.height + 4 * unit;
    label_draw(cr, &layout->subtitle, middle, y);
    y += layout->subtitle.height + 14 * unit;
    paint_rule(cr, middle - 220 * unit, y, 440 * unit, unit, COLOUR_SEPIA);
    label_draw(cr, &layout->story, middle, y + 16 * unit);
}

// Draws cell coordinates along the top and left, as used by --at and --to.
static void draw_rulers(cairo_t *cr, const SheetLayout *layout, const Plan *placed)
{
    static const int STEPS[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000};
    double unit = layout->unit;
    size_t choice = 0;
    while (choice + 1 < G_N_ELEMENTS(STEPS) && STEPS[choice] * placed->cell < 44 * unit) {
        choice++;
    }
    Area known = layout->known;
    for (int n = 0; n < MAX(known.at.x + known.width, known.at.y + known.height);
         n += STEPS[choice]) {
        char digits[16];
        g_snprintf(digits, sizeof digits, "%d", n);
        Box cell = plan_cell_box(placed, (Point){n, n});
        TextStyle style = {FACE_PLAIN, 11 * unit, COLOUR_SEPIA, .align = ALIGN_CENTRE};
        if (area_contains(known, (Point){n, known.at.y})) {
            label_put_middle(cr, digits, style, cell.x + cell.width / 2, placed->box.y - 9 * unit);
        }
        if (area_contains(known, (Point){known.at.x, n})) {
            style.align = ALIGN_RIGHT;
            label_put_middle(cr, digits, style, placed->box.x - 4 * unit, cell.y + cell.height / 2);
        }
    }
}

typedef struct Badge {
    double x;
    double y;
    double radius;
} Badge;

// If the cell already has a symbol, the number moves to its corner.
static Badge place_badge(const SheetLayout *layout, const Plan *placed, Point at)
{
    KnownLevel known = plan_level(placed);
    bool is_taken = plan_cell_is_busy(placed, at) || known_cell(&known, at).floor == FLOOR_ROCK;
    Box box = plan_stand_box(placed, at);
    double radius = MAX(9 * layout->unit, box.width * (is_taken ? 0.22 : 0.3));
    double shift = is_taken ? 0.3 * box.width + 0.7 * radius : 0;
    return (Badge){box.x + box.width / 2 + shift, box.y + box.height / 2 - shift, radius};
}

// Two badges in one square of this grid are so close that the later covers the other's number.
static void *crowding_key(const SheetLayout *layout, Badge badge)
{
    double side = 9 * layout->unit;
    return GUINT_TO_POINTER((guint)(int)(badge.y / side) << 16 ^ (guint)(int)(badge.x / side));
}

static void draw_numbers(cairo_t *cr, const SheetLayout *layout, const Plan *placed)
{
    bool is_bulk = sheet_notes_are_bulk(layout->notes);
    g_autoptr(GHashTable) topmost = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < layout->notes->len; i++) {
        SheetNote *note = &g_array_index(layout->notes, SheetNote, i);
        if (note->number.text[0]) {
            g_hash_table_insert(topmost,
                                crowding_key(layout, place_badge(layout, placed, note->at)), note);
        }
    }
    for (guint i = 0; i < layout->notes->len; i++) {
        const SheetNote *note = &g_array_index(layout->notes, SheetNote, i);
        Badge badge = place_badge(layout, placed, note->at);
        if (g_hash_table_lookup(topmost, crowding_key(layout, badge)) == note) {
            sheet_notes_badge(cr, note->number, badge.x, badge.y, badge.radius, is_bulk);
        }
    }
}

static void draw_plan(cairo_t *cr, const SheetLayout *layout)
{
    double scale = layout->plan_scale;
    Plan placed = layout->plan;
    placed.box.x = floor((layout->width - placed.box.width * scale) / 2);
    placed.box.y = layout->plan_top;
    cairo_save(cr);
    cairo_translate(cr, placed.box.x, placed.box.y);
    cairo_scale(cr, scale, scale);
    plan_draw(cr, &layout->plan);
    cairo_restore(cr);

    placed.cell *= scale;
    placed.origin_x = placed.box.x + placed.origin_x * scale;
    placed.origin_y = placed.box.y + placed.origin_y * scale;
    draw_rulers(cr, layout, &placed);
    draw_numbers(cr, layout, &placed);
}

void sheet_draw(cairo_t *cr, const SheetLayout *layout, Box page)
{
    Page pages = {.layout = layout, .box = page};
    cairo_get_matrix(cr, &pages.matrix);
    begin_page(cr, &pages);
    draw_heading(cr, layout);
    draw_plan(cr, layout);

    double unit = layout->unit;
    int count = sheet_legend_columns(layout);
    double size = SHEET_LEGEND_TEXT * unit;
    legend_draw(cr, layout->symbols, count,
                (layout->width - (count * LEGEND_ENTRY_WIDTH - 2) * size) / 2, layout->legend_top,
                size);

    Columns columns = layout->columns;
    if (layout->has_pages) {
        columns.turn_page = turn_page;
        columns.context = &pages;
    }
    if (layout->notes->len > 0 && (!layout->has_pages || columns.top < columns.bottom)) {
        paint_rule(cr, columns.left, columns.top - 24 * unit, layout->width - 2 * columns.left,
                   unit, COLOUR_SEPIA);
    }
    sheet_notes_flow(cr, layout->notes, &columns, INFINITY);
}
