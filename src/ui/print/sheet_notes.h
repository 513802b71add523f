// The numbered notes of a sheet, and the columns that they flow through.
#pragma once

#include "input/action.h"
#include "ui/map/plan.h"

// All the notes of one cell.
typedef struct SheetNote {
    Point at;
    RoomNumber number; // empty for text that belongs to no cell
    GString *text;
} SheetNote;

typedef struct Columns {
    double left;
    double top; // on the first page
    double width;
    double gap;
    int count;
    double unit; // what lengths and text are scaled by

    // On one endless page, a column ends at about `bottom`, and the last takes all that is left.
    // With pages, none passes it, and `turn_page` is called before going on from `next_top`.
    double bottom;
    double next_top;
    void (*turn_page)(cairo_t *cr, const void *context);
    const void *context;
} Columns;

// SheetNote: `preface` if it is not empty, and then the notes that the plan may show. A cell has
// the same number on every plan of its level.
GArray *sheet_notes_new(const Plan *plan, const char *preface, const Prompts *prompts);

// Draws every word of the notes, or only measures them if cr is NULL. Returns the lowest y that
// was reached, and stops early once that passes `limit`.
double sheet_notes_flow(cairo_t *cr, const GArray *notes, const Columns *columns, double limit);

// A number on a disc.
void sheet_notes_badge(cairo_t *cr, RoomNumber number, double x, double y, double radius);
