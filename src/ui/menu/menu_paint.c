#include "ui/menu/menu_paint.h"

#include <math.h>

#include "ui/menu/menu_parts.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/label.h"

// Sizes at 1280x720 scale, in a normal and a compact set.
typedef struct Metrics {
    double margin; // outside the frame
    double padding;
    double title_size;
    double text_size;
    double small_size;
    double row_height;
} Metrics;

static const Metrics NORMAL = {36, 22, 27, 17, 14, 33};
static const Metrics COMPACT = {4, 10, 19, 15, 13, 22};
#define MIN_NORMAL_HEIGHT 560
#define NARROW_WIDTH 440
#define WIDE_WIDTH 660
#define DOCKED_WIDTH 350

static const Colour TONES[] = {COLOUR_DIM, COLOUR_GOOD, COLOUR_DANGER};

static TextStyle line_style(const Menu *menu, Colour colour, double width, Align align)
{
    return (TextStyle){FACE_BODY, menu->layout.text_size, colour, width, 1, .align = align};
}

static void paint_arrow(cairo_t *cr, double x, double y, double size, int direction, Colour colour)
{
    cairo_move_to(cr, x - direction * size / 2, y - size);
    cairo_line_to(cr, x + direction * size / 2, y);
    cairo_line_to(cr, x - direction * size / 2, y + size);
    cairo_set_line_width(cr, size / 2.5);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    paint_colour(cr, colour);
    cairo_stroke(cr);
}

static void paint_slider(cairo_t *cr, const MenuLayout *layout, double y, double fill,
                         Colour colour)
{
    double half = round(2 * layout->scale);
    Box bar = {layout->track.x, round(y) - half, layout->track.width, 2 * half};
    paint_box(cr, bar, half, colour_faded(COLOUR_BRONZE, 0.35));
    bar.width = MAX(bar.height, bar.width * fill);
    paint_box(cr, bar, half, colour);
    double knob = layout->text_size * 0.38;
    paint_box(cr, box_inset((Box){bar.x + layout->track.width * fill, round(y), 0, 0}, -knob), knob,
              colour);
}

// Returns the x where the values begin, which limits the label's width.
static double paint_values(cairo_t *cr, const Menu *menu, const MenuRow *row, Box box,
                           bool selected)
{
    const MenuLayout *layout = &menu->layout;
    double y = box.y + box.height / 2;
    double right = box.x + box.width;
    Colour trim = selected ? COLOUR_GOLD : COLOUR_BRONZE;
    bool lit = selected || row->kind == MENU_ROW_READ_ONLY;
    Colour colour = lit && row->tone == MENU_TONE_PLAIN ? COLOUR_TEXT : TONES[row->tone];
    TextStyle style = line_style(menu, colour, box.width * 0.5, ALIGN_RIGHT);
    style.size *= 0.9;
    if (row->kind == MENU_ROW_SLIDER) {
        paint_slider(cr, layout, y, row->fill, trim);
        label_put_middle(cr, row->value, style, right, y);
        return layout->track.x;
    }
    if (row->kind == MENU_ROW_CHOICE) {
        Box track = layout->track;
        double size = layout->text_size * 0.28;
        paint_arrow(cr, track.x + size, y, size, -1, trim);
        paint_arrow(cr, track.x + track.width - size, y, size, 1, trim);
        style.align = ALIGN_CENTRE;
        label_put_middle(cr, row->value, style, track.x + track.width / 2, y);
        return track.x;
    }
    if (!row->second_value) {
        return label_put_middle(cr, row->value, style, right, y).x;
    }
    style.align = ALIGN_LEFT;
    style.width = box.width * 0.28;
    label_put_middle(cr, row->second_value, style, right - style.width, y);
    return label_put_middle(cr, row->value, style, right - box.width * 0.58, y).x;
}

static void paint_row(cairo_t *cr, const Menu *menu, int index)
{
    const MenuLayout *layout = &menu->layout;
    const MenuRow *row = menu_row(menu, index);
    bool selected = index == menu->cursor.selected;
    Box box = layout->list;
    box.y += (index - menu->cursor.top) * layout->row_height;
    box.height = layout->row_height;
    double line = MAX(1, round(layout->scale));
    if (selected) {
        paint_selection(cr, box, layout->scale);
    }
    double gap = layout->text_size * 0.7;
    box.x += gap;
    box.width -= 2 * gap;
    double end = row->value ? paint_values(cr, menu, row, box, selected) - gap : box.x + box.width;
    bool centred = !menu->has_values || (menu->has_table && !row->value);
    TextStyle style = line_style(menu, selected ? COLOUR_PAPER : COLOUR_TEXT, end - box.x,
                                 centred ? ALIGN_CENTRE : ALIGN_LEFT);
    if (row->kind == MENU_ROW_HEADING) {
        style.face = FACE_TITLE;
        style.size *= 0.85;
        style.colour = COLOUR_GOLD;
        paint_box(cr, (Box){box.x, box.y + box.height - 3 * line, box.width, line}, 0,
                  colour_faded(COLOUR_BRONZE, 0.45));
    } else if (row->kind == MENU_ROW_READ_ONLY) {
        style.colour = COLOUR_DIM;
    }
    label_put_middle(cr, row->label, style, centred ? box.x + box.width / 2 : box.x,
                     box.y + box.height / 2);
}

static void paint_list(cairo_t *cr, const Menu *menu)
{
    const MenuLayout *layout = &menu->layout;
    for (int i = 0; i < layout->rows_shown; i++) {
        paint_row(cr, menu, menu->cursor.top + i);
    }
    paint_scroll_bar(cr, layout->scroll_bar, layout->scale, menu->cursor.top, layout->rows_shown,
                     menu_row_count(menu));
}

// Lays out the list, its scroll bar and the slider track between the header and the footer.
static void place_list(Menu *menu, Box room)
{
    MenuLayout *layout = &menu->layout;
    layout->rows_shown = CLAMP((int)(room.height / layout->row_height), 1, menu_row_count(menu));
    room.height = layout->rows_shown * layout->row_height;
    double bar_width = layout->rows_shown < menu_row_count(menu) ? round(layout->text_size) : 0;
    room.width -= bar_width;
    layout->list = room;
    layout->scroll_bar = (Box){room.x + room.width, room.y, bar_width, room.height};
    layout->track = (Box){room.x + room.width * 0.46, room.y, room.width * 0.28, room.height};
    menu_show_selection(menu);
}

static void paint_page(Menu *menu, const Prompts *prompts, int window_width, int window_height)
{
    static const Hint BUTTON_HINTS[] = {{"Choose", 1, {ACTION_ACCEPT}},
                                        {"Back", 1, {ACTION_CANCEL}}};
    static const Hint VALUE_HINTS[] = {{"Change", 2, {ACTION_LEFT, ACTION_RIGHT}},
                                       {"Back", 1, {ACTION_CANCEL}}};
    double scale = paint_scale(window_width, window_height);
    const Metrics *metrics =
        menu->docked || window_height / scale < MIN_NORMAL_HEIGHT ? &COMPACT : &NORMAL;
    double pad = round(metrics->padding * scale);
    double small = metrics->small_size * scale;
    double width = round(MIN((menu->docked       ? DOCKED_WIDTH
                              : menu->has_values ? WIDE_WIDTH
                                                 : NARROW_WIDTH) *
                                 scale,
                             window_width - 2 * COMPACT.margin * scale));
    width = MAX(width, 12 * pad);
    double inner = width - 2 * pad;
    double back_size = 1.3 * metrics->title_size * scale;

    g_auto(Label) title =
        label_make(menu->title, (TextStyle){FACE_TITLE, metrics->title_size * scale, COLOUR_GOLD,
                                            inner - 2 * back_size, 2, .align = ALIGN_CENTRE});
    TextStyle note_style = {FACE_BODY, small, TONES[menu->tone], inner, 4, .align = ALIGN_CENTRE};
    g_auto(Label) subtitle = label_make(menu->subtitle ? menu->subtitle : "", note_style);
    bool on_button = menu_row(menu, menu->cursor.selected)->kind == MENU_ROW_BUTTON;
    Hints hints = {on_button ? BUTTON_HINTS : VALUE_HINTS, 2, prompts, small * 0.95, inner};

    double rule_y = pad + title.height + (menu->subtitle ? subtitle.height + pad / 5 : 0) + pad / 2;
    double list_y = round(rule_y + pad * 0.7);
    double help_height = menu->has_help ? 2.9 * small : 0;
    double footer = help_height + hints_measure(&hints).height + 1.5 * pad;
    menu->layout =
        (MenuLayout){scale, metrics->text_size * scale, round(metrics->row_height * scale),
                     .back = {pad, pad, back_size, title.height}};
    place_list(menu, (Box){pad, list_y, inner,
                           window_height - 2 * metrics->margin * scale - list_y - footer});
    double list_end = list_y + menu->layout.list.height;
    double height = round(list_end + footer);

    Box frame = {(window_width - width) / 2, (window_height - height) / 2, width, height};
    if (menu->docked && window_width > window_height) {
        frame.x = MAX(frame.x, window_width - width - pad);
    } else if (menu->docked) {
        frame.y = MAX(frame.y, window_height - height - pad);
    }
    g_autoptr(cairo_t) cr = panel_paint(&menu->panel, frame);
    paint_frame(cr, (Box){0, 0, width, height}, scale);
    paint_arrow(cr, pad + back_size / 2, pad + title.height / 2, back_size / 5, -1, COLOUR_BRONZE);
    label_draw(cr, &title, width / 2, pad);
    label_draw(cr, &subtitle, width / 2, pad + title.height + pad / 5);
    paint_rule(cr, pad, rule_y, inner, scale, COLOUR_BRONZE);
    paint_list(cr, menu);
    const MenuRow *row = menu_row(menu, menu->cursor.selected);
    if (row->help) {
        note_style.colour = TONES[row->tone];
        note_style.max_lines = 2;
        label_put_middle(cr, row->help, note_style, width / 2,
                         list_end + pad / 4 + help_height / 2);
    }
    hints_draw(cr, &hints, width / 2, list_end + help_height + pad / 2);
}

static uint64_t hash_page(const Menu *menu, uint64_t hash)
{
    hash = hash_text(hash_text(hash, menu->title), menu->subtitle);
    hash = hash_number(hash_bytes(hash, &menu->cursor, sizeof menu->cursor), menu->rows->len);
    int end = MIN(menu_row_count(menu), menu->cursor.top + menu->layout.rows_shown);
    for (int i = menu->cursor.top; i < end; i++) {
        const MenuRow *row = menu_row(menu, i);
        hash = hash_text(hash_text(hash, row->label), row->help);
        hash = hash_text(hash_text(hash, row->value), row->second_value);
    }
    return hash;
}

const Panel *menu_paint(Menu *menu, const Prompts *prompts, int window_width, int window_height)
{
    uint64_t window =
        hash_bytes(hash_number(window_width, window_height), prompts, sizeof *prompts);
    if (panel_is_stale(&menu->panel, hash_page(menu, window))) {
        paint_page(menu, prompts, window_width, window_height);
        menu->panel.hash = hash_page(menu, window); // painting may have scrolled
    }
    return &menu->panel;
}
