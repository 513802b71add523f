// Lays out and draws a printable sheet. Private to this folder.
#pragma once

#include "ui/print/sheet_notes.h"
#include "ui/print/sheet_request.h"
#include "ui/widgets/label.h"

// Lengths are in the sheet's own pixels; a page of another size scales them all.
typedef struct SheetLayout {
    double width;
    double height; // of one page, if there are several
    double unit;   // scale factor for margins and text
    bool has_pages;

    Label title;
    Label subtitle;
    Label story; // its first lines; the rest goes with the notes

    Area known;
    Plan plan;         // at 0,0
    double plan_scale; // 1, unless the plan must fill a page or a given size
    double plan_top;
    SymbolSet symbols;
    double legend_top;

    GArray *notes; // SheetNote
    Columns columns;
} SheetLayout;

// False if the notes alone would cover more than max_pixels.
bool sheet_lay_out(SheetLayout *layout, const SheetRequest *request, double max_pixels);
void sheet_layout_clear(SheetLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SheetLayout, sheet_layout_clear)

// Draws all the pages, each scaled to fit `page`.
void sheet_draw(cairo_t *cr, const SheetLayout *layout, Box page);

// Used by both layout and drawing.
#define SHEET_MARGIN 56
#define SHEET_LEGEND_TEXT 15
int sheet_legend_columns(const SheetLayout *layout);
