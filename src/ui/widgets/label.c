#include "ui/widgets/label.h"

#include <math.h>
#include <pango/pangocairo.h>

#define ELLIPSIS "…"

static const char *const FONTS[] = {
    [FACE_BODY] = "DejaVu Serif, serif",         [FACE_TITLE] = "DejaVu Serif, serif Bold",
    [FACE_PLAIN] = "DejaVu Sans, sans-serif",    [FACE_BOLD] = "DejaVu Sans, sans-serif Bold",
    [FACE_MONO] = "DejaVu Sans Mono, monospace",
};

static const cairo_user_data_key_t LOG_KEY;

// The length of the longest prefix that fits `limit` bytes without splitting a UTF-8 character.
static size_t start_length(const char *text, size_t limit)
{
    size_t length = strnlen(text, limit);
    for (int i = 0; i < 3 && length > 0 && (text[length] & 0xC0) == 0x80; i++) {
        length--;
    }
    return length;
}

// XML and Cairo refuse these.
static bool is_noncharacter(gunichar character)
{
    return (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);
}

// Sanitises the text without changing its length, so that layout offsets match the original.
static void set_text(PangoLayout *layout, const char *text, size_t length, const char *ending)
{
    g_autoptr(GString) clean = g_string_new_len(text, (gssize)length);
    for (char *at = clean->str; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char_validated(at, -1);
        if (!g_unichar_validate(character) || is_noncharacter(character)) {
            *at = '?';
        } else if (character != '\n' && g_unichar_iscntrl(character)) {
            memset(at, ' ', (size_t)g_unichar_to_utf8(character, NULL));
        }
    }
    pango_layout_set_text(layout, g_string_append(clean, ending)->str, -1);
}

static PangoLayout *layout_new(TextStyle style)
{
    static const PangoAlignment ALIGNMENTS[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    // Subpixel antialiasing would leave coloured fringes on a panel blended over the view.
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);

    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    PangoFontDescription *font = pango_font_description_from_string(FONTS[style.face]);
    pango_font_description_set_absolute_size(font, MAX(1, round(style.size)) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_width(layout, style.width > 0 ? pango_units_from_double(style.width) : -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout, ALIGNMENTS[style.align]);
    pango_layout_set_spacing(layout, (int)round(style.size * 0.2) * PANGO_SCALE);

    // Automatic hyphens would appear to be part of a long name or path.
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    return layout;
}

static Label measure(PangoLayout *layout, TextStyle style)
{
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);
    return (Label){extent.width, extent.height, style, layout};
}

Label label_make(const char *text, TextStyle style)
{
    PangoLayout *layout = layout_new(style);
    size_t length = start_length(text, LABEL_MAX_BYTES);
    set_text(layout, text, length, text[length] ? ELLIPSIS : "");
    // Pango's ellipsizing limits the lines of each paragraph, not the total, so truncate here.
    for (size_t cut = 1;
         length > 0 && style.max_lines > 0 && pango_layout_get_line_count(layout) > style.max_lines;
         cut *= 2) {
        size_t shown = (size_t)pango_layout_get_line_readonly(layout, style.max_lines)->start_index;
        length = MIN(length, shown);
        length = start_length(text, length - MIN(length, cut));
        set_text(layout, text, length, ELLIPSIS);
    }
    return measure(layout, style);
}

Label label_fit(const char **text, TextStyle style, double height)
{
    PangoLayout *layout = layout_new(style);
    size_t length = start_length(*text, LABEL_MAX_BYTES);
    set_text(layout, *text, length, "");
    bool has_more = (*text)[length] != '\0';
    PangoLayoutIter *lines = pango_layout_get_iter(layout);
    while (pango_layout_iter_next_line(lines)) {
        int bottom = 0;
        pango_layout_iter_get_line_yrange(lines, NULL, &bottom);
        if (bottom > height * PANGO_SCALE || (has_more && pango_layout_iter_at_last_line(lines))) {
            length = (size_t)pango_layout_iter_get_line_readonly(lines)->start_index;
            break;
        }
    }
    pango_layout_iter_free(lines);
    set_text(layout, *text, length - (length > 0 && (*text)[length - 1] == '\n'), "");
    *text += length;
    return measure(layout, style);
}

void label_clear(Label *label)
{
    g_clear_object(&label->layout);
}

static double left_edge(const Label *label, double x)
{
    return round(x - label->width * label->style.align / ALIGN_RIGHT);
}

void label_log_attach(cairo_t *cr, LabelLog *log)
{
    cairo_set_user_data(cr, &LOG_KEY, log, NULL);
}

void label_log_insert_svg(const LabelLog *log, GString *document)
{
    const char *end = g_strrstr(document->str, "</svg>");
    if (end) {
        g_string_insert(document, end - document->str, log->svg->str);
    }
}

typedef struct Line {
    char *text;
    int x;
    int baseline;
} Line;

static Line read_line(PangoLayoutIter *lines)
{
    const PangoLayoutLine *line = pango_layout_iter_get_line_readonly(lines);
    PangoRectangle extent;
    pango_layout_iter_get_line_extents(lines, NULL, &extent);
    return (Line){
        g_strndup(pango_layout_get_text(line->layout) + line->start_index, (gsize)line->length),
        PANGO_PIXELS(extent.x), PANGO_PIXELS(pango_layout_iter_get_baseline(lines))};
}

static void write_svg(GString *svg, cairo_t *cr, const Label *label)
{
    const PangoFontDescription *font = pango_layout_get_font_description(label->layout);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    g_string_append_printf(
        svg,
        "<text xml:space=\"preserve\" transform=\"translate(%g %g) scale(%g)\" font-family=\"%s\" "
        "font-weight=\"%d\" font-size=\"%d\" fill=\"#%06X\">",
        matrix.x0, matrix.y0, matrix.xx, pango_font_description_get_family(font),
        pango_font_description_get_weight(font),
        pango_font_description_get_size(font) / PANGO_SCALE, label->style.colour >> 8);
    PangoLayoutIter *lines = pango_layout_get_iter(label->layout);
    do {
        Line line = read_line(lines);
        g_autofree char *text = g_markup_escape_text(line.text, -1);
        g_string_append_printf(svg, "<tspan x=\"%d\" y=\"%d\">%s</tspan>", line.x, line.baseline,
                               text);
        g_free(line.text);
    } while (pango_layout_iter_next_line(lines));
    pango_layout_iter_free(lines);
    g_string_append(svg, "</text>\n");
}

// Pango draws a missing glyph as a box with its hex code, which would end up as text such as "5730"
// in a PDF. So draw the label as paths, and overlay the real text almost fully transparent.
static void show_with_boxes(cairo_t *cr, const Label *label)
{
    pango_cairo_layout_path(cr, label->layout);
    cairo_fill(cr);
    paint_colour(cr, (label->style.colour & ~0xFFU) | 1);
    cairo_set_font_size(cr, label->style.size);
    PangoLayoutIter *lines = pango_layout_get_iter(label->layout);
    do {
        Line line = read_line(lines);
        cairo_move_to(cr, line.x, line.baseline);
        cairo_show_text(cr, line.text);
        g_free(line.text);
    } while (pango_layout_iter_next_line(lines));
    pango_layout_iter_free(lines);
}

void label_draw(cairo_t *cr, const Label *label, double x, double y)
{
    PangoRectangle extent;
    pango_layout_get_pixel_extents(label->layout, NULL, &extent);
    cairo_save(cr);
    cairo_translate(cr, left_edge(label, x) - extent.x, round(y));
    LabelLog *log = cairo_get_user_data(cr, &LOG_KEY);
    cairo_new_path(cr);
    paint_colour(cr, label->style.colour);
    if (log && log->svg) {
        write_svg(log->svg, cr, label);
    } else if (log && pango_layout_get_unknown_glyphs_count(label->layout) > 0) {
        log->lacks_glyphs = true;
        show_with_boxes(cr, label);
    } else {
        pango_cairo_show_layout(cr, label->layout);
    }
    cairo_new_path(cr);
    cairo_restore(cr);
}

static Box put(cairo_t *cr, const char *text, TextStyle style, double x, double y, double lift)
{
    g_auto(Label) label = label_make(text, style);
    y -= lift * label.height;
    label_draw(cr, &label, x, y);
    return (Box){left_edge(&label, x), y, label.width, label.height};
}

Box label_put(cairo_t *cr, const char *text, TextStyle style, double x, double y)
{
    return put(cr, text, style, x, y, 0);
}

Box label_put_middle(cairo_t *cr, const char *text, TextStyle style, double x, double y)
{
    return put(cr, text, style, x, y, 0.5);
}
