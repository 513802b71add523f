#include "ui/print/sheet.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "image/png_encode.h"
#include "image/png_tag.h"
#include "platform/file.h"
#include "ui/print/sheet_layout.h"
#include "ui/widgets/label.h"

enum {
    PNG_MAX_SIDE = 32767,
    PNG_MAX_PIXELS = 1 << 27,
    A4_SHORT_POINTS = 595,
    A4_LONG_POINTS = 842
};

bool sheet_format_of(const char *path, SheetFormat *format)
{
    static const char *const EXTENSIONS[] = {".png", ".svg", ".pdf"};
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < G_N_ELEMENTS(EXTENSIONS); i++) {
        if (g_ascii_strcasecmp(extension, EXTENSIONS[i]) == 0) {
            *format = (SheetFormat)i;
            return true;
        }
    }
    return false;
}

static Box page_size(const SheetRequest *request, const SheetLayout *layout)
{
    if (request->width > 0) {
        return (Box){0, 0, request->width, request->height};
    }
    if (request->format != SHEET_PDF) {
        return (Box){0, 0, layout->width, layout->height};
    }
    return layout->width > layout->height ? (Box){0, 0, A4_LONG_POINTS, A4_SHORT_POINTS}
                                          : (Box){0, 0, A4_SHORT_POINTS, A4_LONG_POINTS};
}

static cairo_surface_t *open_surface(SheetFormat format, Box page, GString *bytes)
{
    if (format == SHEET_PNG) {
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)page.width, (int)page.height);
    }
    if (format == SHEET_PDF) {
        return cairo_pdf_surface_create_for_stream(paint_write_to_string, bytes, page.width,
                                                   page.height);
    }
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(paint_write_to_string, bytes, page.width, page.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

static bool fits_png(double width, double height)
{
    return width <= PNG_MAX_SIDE && height <= PNG_MAX_SIDE && width * height <= PNG_MAX_PIXELS;
}

bool sheet_write(const SheetRequest *request, const char *path, bool *lacks_glyphs, GError **error)
{
    g_auto(SheetLayout) layout = {0};
    bool is_png = request->format == SHEET_PNG;
    progress_set_task(request->progress, "Laying out the plan");
    bool laid_out = sheet_lay_out(&layout, request, is_png ? PNG_MAX_PIXELS : INFINITY);
    Box page = page_size(request, &layout);
    if (!laid_out || (is_png && !fits_png(page.width, page.height))) {
        return error_at(error, path, 0,
                        "the plan and its notes would pass the limit for a PNG picture (%d pixels "
                        "a side, %d in all); write a .pdf file",
                        PNG_MAX_SIDE, PNG_MAX_PIXELS);
    }
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(GString) svg_text = g_string_new(NULL);
    g_autoptr(cairo_surface_t) surface = open_surface(request->format, page, bytes);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    LabelLog log = {.svg = request->format == SHEET_SVG ? svg_text : NULL};
    label_log_attach(cr, &log);
    progress_set_task(request->progress, "Drawing the plan");
    sheet_draw(cr, &layout, page);
    *lacks_glyphs = log.lacks_glyphs;

    progress_set_task(request->progress, "Writing the file");
    cairo_status_t status = cairo_status(cr);
    if (status == CAIRO_STATUS_SUCCESS && is_png) {
        cairo_surface_flush(surface);
        g_string_free(bytes, TRUE);
        bytes = png_encode((const uint32_t *)cairo_image_surface_get_data(surface), (int)page.width,
                           (int)page.height, false);
        png_tag_insert(bytes);
    }
    cairo_surface_finish(surface);
    status = status == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : status;
    if (status != CAIRO_STATUS_SUCCESS) {
        return error_set(error, ERROR_SYSTEM, "%s: cannot draw the plan: %s", path,
                         cairo_status_to_string(status));
    }
    if (log.svg) {
        label_log_insert_svg(&log, bytes);
    }
    return file_write(path, bytes->str, bytes->len, error);
}
