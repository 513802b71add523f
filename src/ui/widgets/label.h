// Text layout and drawing with Pango. Accepts any bytes: they are never markup, control characters
// become spaces, and any script with a system font is drawn.
#pragma once

#include "ui/widgets/paint.h"

// Longer text is truncated with an ellipsis, which bounds the layout cost. Use label_fit to show a
// long text in pieces.
enum { LABEL_MAX_BYTES = 4096 };

typedef enum Face { FACE_BODY, FACE_TITLE, FACE_PLAIN, FACE_BOLD, FACE_MONO } Face;
typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    Face face;
    double size; // pixels
    Colour colour;
    double width;  // wrap width; 0 for no limit
    int max_lines; // further lines are replaced by an ellipsis; 0 for no limit
    Align align;   // aligns the lines, and selects which edge x refers to
    // For text by the hundred pages. ASCII is set without kerning, and label_fit takes only a few
    // lines of other long text. Lines are aligned left, and max_lines must be 0.
    bool is_bulk;
} TextStyle;

typedef struct Label {
    double width; // of the widest line
    double height;
    TextStyle style;
    struct _PangoLayout *layout; // NULL for bulk ASCII, which has these instead:
    const struct AsciiFont *font;
    char *ascii;
} Label;

Label label_make(const char *text, TextStyle style);
void label_clear(Label *label);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Label, label_clear)

// y is the top; x is the left edge, centre or right edge, according to the style's alignment.
void label_draw(cairo_t *cr, const Label *label, double x, double y);

// Makes, draws and clears a label. Returns the box that it covered.
Box label_put(cairo_t *cr, const char *text, TextStyle style, double x, double y);

// The same, with y as the middle of the text.
Box label_put_middle(cairo_t *cr, const char *text, TextStyle style, double x, double y);

// Collects output from the labels drawn on a context.
typedef struct LabelLog {
    GString *svg;      // if set, labels are appended here as SVG text elements instead of drawn
    bool lacks_glyphs; // some character had no font
} LabelLog;

// The log must outlive the drawing.
void label_log_attach(cairo_t *cr, LabelLog *log);

// Inserts the logged text elements at the end of a finished SVG document.
void label_log_insert_svg(const LabelLog *log, GString *document);

// Splits off as much of *text as fits a height, and at least one line. Moves *text past it.
Label label_fit(const char **text, TextStyle style, double height);
