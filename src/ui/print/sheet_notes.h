// Builds a sheet's numbered notes and flows them through columns.
#pragma once

#include "input/action.h"
#include "platform/progress.h"
#include "ui/plan/plan.h"

// All the notes of one cell.
typedef struct SheetNote {
    Point at;
    RoomNumber number; // empty for text that belongs to no cell
    GString *text;
    double height; // once it has been laid out in one piece, else 0
    Symbol symbol; // for a mechanism, in place of a number
    Colour tint;
} SheetNote;

typedef struct Columns {
    double left;
    double top; // on the first page
    double width;
    double gap;
    int count;
    double unit; // scale factor for lengths and text

    // Without `turn_page`, columns end near `bottom` and the last one takes all remaining text.
    // With it, no column passes `bottom`, and each new page calls it and continues from `next_top`.
    double bottom;
    double next_top;
    void (*turn_page)(cairo_t *cr, const void *context);
    const void *context;

    Progress *progress; // counts the notes; may be NULL
} Columns;

// Returns an array of SheetNote: `preface` if it is not empty, then the notes that the plan may
// show. A cell has the same number on every plan of its level.
GArray *sheet_notes_new(const Plan *plan, const char *preface, const Prompts *prompts);

// Whether there is so much text that it is set as TextStyle.is_bulk.
bool sheet_notes_are_bulk(const GArray *notes);

// Draws the notes in full, or only measures them if cr is NULL. Returns the bottom y, and stops
// early once that passes `limit`. Every call on the same notes must use the same width and unit.
double sheet_notes_flow(cairo_t *cr, GArray *notes, const Columns *columns, double limit);

// Draws a number on a red disc, or on one of any colour.
void sheet_notes_tinted_badge(cairo_t *cr, RoomNumber number, double x, double y, double radius,
                              bool is_bulk, Colour colour);
void sheet_notes_badge(cairo_t *cr, RoomNumber number, double x, double y, double radius,
                       bool is_bulk);
