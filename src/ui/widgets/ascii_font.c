#include "ui/widgets/ascii_font.h"

AsciiFont *ascii_font_new(PangoLayout *layout)
{
    AsciiFont *font = g_new0(AsciiFont, 1);
    font->layout = layout;
    pango_layout_set_width(layout, -1);
    for (int character = ' '; character <= '~'; character++) {
        pango_layout_set_text(layout, &(char){(char)character}, 1);
        const PangoGlyphItem *run = pango_layout_get_line_readonly(layout, 0)->runs->data;
        PangoFont *used = run->item->analysis.font;
        if (!used || (font->font && used != font->font) ||
            pango_layout_get_unknown_glyphs_count(layout) > 0) {
            g_clear_object(&font->font);
            return font;
        }
        g_set_object(&font->font, used);
        font->glyphs[character] = run->glyphs->glyphs[0].glyph;
        font->widths[character] = PANGO_PIXELS(run->glyphs->glyphs[0].geometry.width);
    }
    pango_layout_get_pixel_size(layout, NULL, &font->height);
    font->baseline = PANGO_PIXELS(pango_layout_get_baseline(layout));
    font->pitch = font->height + PANGO_PIXELS(pango_layout_get_spacing(layout));
    return font;
}

void ascii_font_free(void *font)
{
    AsciiFont *table = font;
    g_clear_object(&table->font);
    g_object_unref(table->layout);
    g_free(table);
}

bool ascii_font_covers(const AsciiFont *font, const char *text, size_t length)
{
    size_t count = 0;
    while (count < length && (g_ascii_isprint(text[count]) || text[count] == '\n')) {
        count++;
    }
    return font->font && count == length;
}

AsciiLine ascii_font_break(const AsciiFont *font, const char *text, size_t length, double width)
{
    AsciiLine line = {0};
    AsciiLine to_last_space = {0};
    for (; line.length < length && text[line.length] != '\n'; line.next = ++line.length) {
        char character = text[line.length];
        int wider = line.width + font->widths[(int)character];
        if (width > 0 && wider > width && line.length > 0) {
            line.next += character == ' ';
            return character != ' ' && to_last_space.length > 0 ? to_last_space : line;
        }
        line.width = wider;
        if (character == ' ') {
            to_last_space = (AsciiLine){line.length + 1, line.length + 1, line.width};
        }
    }
    line.next += line.length < length;
    return line;
}

void ascii_font_show(cairo_t *cr, const AsciiFont *font, const char *line, int baseline)
{
    int count = (int)strlen(line);
    g_autofree cairo_glyph_t *glyphs = g_new(cairo_glyph_t, count);
    for (int i = 0, x = 0; i < count; x += font->widths[(int)line[i++]]) {
        glyphs[i] = (cairo_glyph_t){font->glyphs[(int)line[i]], x, baseline};
    }
    cairo_set_scaled_font(cr, pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font->font)));
    cairo_show_glyphs(cr, glyphs, count);
}
