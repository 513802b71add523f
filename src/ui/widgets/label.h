// Text laid out for drawing. Any bytes will do: they are never markup, control characters become
// spaces, and any script is drawn that the system has a font for.
#pragma once

#include "ui/widgets/paint.h"

// A label holds no more than this, and ends in an ellipsis if there was more, so a huge text
// costs no more than a page of it. To show it all, cut it up with label_fit.
enum { LABEL_MAX_BYTES = 4096 };

typedef enum Face { FACE_BODY, FACE_TITLE, FACE_PLAIN, FACE_BOLD, FACE_MONO } Face;
typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    Face face;
    double size; // pixels
    Colour colour;
    double width;  // at which lines wrap; 0 for no limit
    int max_lines; // past which the text ends in an ellipsis; 0 for no limit
    Align align;   // of the lines, and which part of the label its x names

} TextStyle;

typedef struct Label {
    double width; // of the widest line
    double height;
    TextStyle style;
    struct _PangoLayout *layout;
} Label;

Label label_make(const char *text, TextStyle style);
void label_clear(Label *label);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Label, label_clear)

// y is the top; x is the left edge, the middle or the right edge, as the style aligns.
void label_draw(cairo_t *cr, const Label *label, double x, double y);

// Makes, draws and clears a label. Returns the box that it covered.
Box label_put(cairo_t *cr, const char *text, TextStyle style, double x, double y);

// The same, with y as the middle of the text.
Box label_put_middle(cairo_t *cr, const char *text, TextStyle style, double x, double y);

// What became of the labels drawn on a context that has a log attached.
typedef struct LabelLog {
    GString *svg;      // if set, they go here as SVG text elements, where Cairo would draw outlines
    bool lacks_glyphs; // some character had no font
} LabelLog;

// The log must outlive the drawing.
void label_log_attach(cairo_t *cr, LabelLog *log);

// Splits off as much of *text as fits a height, and at least one line. Moves *text past it.
Label label_fit(const char **text, TextStyle style, double height);
