#include "ui/widgets/label.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "platform/fonts.h"
#include "ui/widgets/ascii_font.h"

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

// One context serves every label, since Pango caches fonts and metrics in it. The font map, of
// which each thread has its own, holds it.
static PangoContext *shared_context(void)
{
    static const char KEY[] = "dungeonwalk-label-context";
    PangoFontMap *fonts = fonts_map();
    PangoContext *context = g_object_get_data(G_OBJECT(fonts), KEY);
    if (context) {
        return context;
    }
    context = pango_font_map_create_context(fonts);
    // Subpixel antialiasing would leave coloured fringes on a panel blended over the view.
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    g_object_set_data(G_OBJECT(fonts), KEY, context);
    return context;
}

static PangoLayout *layout_new(TextStyle style)
{
    static const PangoAlignment ALIGNMENTS[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    PangoLayout *layout = pango_layout_new(shared_context());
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
    return (Label){extent.width, extent.height, style, .layout = layout};
}

// The context keeps one for each face and size.
static const AsciiFont *ascii_font_for(TextStyle style)
{
    char key[32];
    g_snprintf(key, sizeof key, "ascii-font-%d-%d", (int)style.face, (int)(style.size * 10));
    GObject *context = G_OBJECT(shared_context());
    AsciiFont *font = g_object_get_data(context, key);
    if (!font) {
        font = ascii_font_new(layout_new(style));
        g_object_set_data_full(context, key, font, ascii_font_free);
    }
    return font;
}

// label_fit for bulk ASCII. False, with nothing done, for any other text.
static bool fit_ascii(Label *label, const char **text, TextStyle style, double height)
{
    const AsciiFont *font = style.is_bulk ? ascii_font_for(style) : NULL;
    size_t length = start_length(*text, LABEL_MAX_BYTES);
    if (!font || !ascii_font_covers(font, *text, length)) {
        return false;
    }
    *label = (Label){.height = font->height - font->pitch, .style = style, .font = font};
    size_t taken = 0;
    do {
        AsciiLine line = ascii_font_break(font, *text + taken, length - taken, style.width);
        bool is_cut = taken + line.next == length && (*text)[length];
        if (taken > 0 && (is_cut || label->height + font->pitch > height)) {
            break;
        }
        label->width = MAX(label->width, line.width);
        label->height += font->pitch;
        taken += line.next;
    } while (taken < length);
    label->ascii = g_strndup(*text, taken);
    *text += taken;
    return true;
}

Label label_make(const char *text, TextStyle style)
{
    Label label;
    if (fit_ascii(&label, &text, style, INFINITY)) {
        return label;
    }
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
    Label label;
    if (fit_ascii(&label, text, style, height)) {
        return label;
    }
    // Pango shapes the rest of a paragraph again after each line, so its cost is quadratic.
    enum { BULK_PIECE_BYTES = 256 };
    size_t laid_out = start_length(*text, LABEL_MAX_BYTES);
    if (style.is_bulk && (*text)[laid_out]) {
        laid_out = start_length(*text, BULK_PIECE_BYTES);
    }
    PangoLayout *layout = layout_new(style);
    size_t length = laid_out;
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
    size_t shown = length - (length > 0 && (*text)[length - 1] == '\n');
    if (shown != laid_out) {
        set_text(layout, *text, shown, "");
    }
    *text += length;
    return measure(layout, style);
}

void label_clear(Label *label)
{
    g_clear_object(&label->layout);
    g_clear_pointer(&label->ascii, g_free);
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

static void clear_line(void *line)
{
    g_free(((Line *)line)->text);
}

static void add_ascii_lines(GArray *lines, const Label *label)
{
    const AsciiFont *font = label->font;
    size_t length = strlen(label->ascii);
    for (size_t at = 0; at < length;) {
        AsciiLine broken =
            ascii_font_break(font, label->ascii + at, length - at, label->style.width);
        Line line = {g_strndup(label->ascii + at, broken.length), 0,
                     font->baseline + (int)lines->len * font->pitch};
        g_array_append_val(lines, line);
        at += broken.next;
    }
}

static void add_pango_lines(GArray *lines, PangoLayout *layout)
{
    PangoLayoutIter *each = pango_layout_get_iter(layout);
    do {
        const PangoLayoutLine *shaped = pango_layout_iter_get_line_readonly(each);
        PangoRectangle extent;
        pango_layout_iter_get_line_extents(each, NULL, &extent);
        Line line = {
            g_strndup(pango_layout_get_text(layout) + shaped->start_index, (gsize)shaped->length),
            PANGO_PIXELS(extent.x), PANGO_PIXELS(pango_layout_iter_get_baseline(each))};
        g_array_append_val(lines, line);
    } while (pango_layout_iter_next_line(each));
    pango_layout_iter_free(each);
}

// An array of Line.
static GArray *read_lines(const Label *label)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(lines, clear_line);
    if (label->font) {
        add_ascii_lines(lines, label);
    } else {
        add_pango_lines(lines, label->layout);
    }
    return lines;
}

static void write_svg(GString *svg, cairo_t *cr, const Label *label)
{
    const PangoFontDescription *font =
        pango_layout_get_font_description(label->font ? label->font->layout : label->layout);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    g_string_append_printf(
        svg,
        "<text xml:space=\"preserve\" transform=\"translate(%g %g) scale(%g)\" font-family=\"%s\" "
        "font-weight=\"%d\" font-size=\"%d\" fill=\"#%06X\">",
        matrix.x0, matrix.y0, matrix.xx, pango_font_description_get_family(font),
        pango_font_description_get_weight(font),
        pango_font_description_get_size(font) / PANGO_SCALE,
        paint_shown_colour(cr, label->style.colour) >> 8);
    g_autoptr(GArray) lines = read_lines(label);
    for (guint i = 0; i < lines->len; i++) {
        Line line = g_array_index(lines, Line, i);
        g_autofree char *text = g_markup_escape_text(line.text, -1);
        g_string_append_printf(svg, "<tspan x=\"%d\" y=\"%d\">%s</tspan>", line.x, line.baseline,
                               text);
    }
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
    g_autoptr(GArray) lines = read_lines(label);
    for (guint i = 0; i < lines->len; i++) {
        Line line = g_array_index(lines, Line, i);
        cairo_move_to(cr, line.x, line.baseline);
        cairo_show_text(cr, line.text);
    }
}

static void show_ascii(cairo_t *cr, const Label *label)
{
    g_autoptr(GArray) lines = read_lines(label);
    for (guint i = 0; i < lines->len; i++) {
        Line line = g_array_index(lines, Line, i);
        ascii_font_show(cr, label->font, line.text, line.baseline);
    }
}

void label_draw(cairo_t *cr, const Label *label, double x, double y)
{
    PangoRectangle extent = {0};
    if (!label->font) {
        pango_layout_get_pixel_extents(label->layout, NULL, &extent);
    }
    cairo_save(cr);
    cairo_translate(cr, left_edge(label, x) - extent.x, round(y));
    LabelLog *log = cairo_get_user_data(cr, &LOG_KEY);
    cairo_new_path(cr);
    paint_colour(cr, label->style.colour);
    if (log && log->svg) {
        write_svg(log->svg, cr, label);
    } else if (label->font) {
        show_ascii(cr, label);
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
