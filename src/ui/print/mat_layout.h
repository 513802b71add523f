// Divides a plan that is printed to scale among overlapping pages. Private to this folder.
// Lengths are in points.
#pragma once

#include "base/error.h"
#include "ui/plan/plan.h"
#include "ui/print/sheet_request.h"

enum { MAT_MAX_PAGES = 200, MAT_MAX_CELLS = 1 << 19 };

// Printers cannot reach the outer quarter of an inch. The labels go between that and the frame.
#define MAT_UNPRINTABLE 18.0
#define MAT_MARGIN 30.0
#define MAT_OVERLAP (10 * POINTS_PER_MM)

typedef struct MatLayout {
    Plan plan; // with its origin at 0,0, and no box
    Area known;
    double cell;
    Paper paper;   // turned the way that it is printed
    Box frame;     // the part of each page that shows the plan
    Size grid;     // columns and rows of pages
    Box whole;     // what that grid covers, from the level's top-left corner
    GArray *pages; // Point: those of the grid that have something on them, row by row
} MatLayout;

// Turns the paper and places the joins for the fewest pages. Fails if the mat would pass a limit.
bool mat_lay_out(MatLayout *layout, const SheetRequest *request, GError **error);
void mat_layout_clear(MatLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MatLayout, mat_layout_clear)

// What a page's frame shows, from the level's top-left corner.
Box mat_page_box(const MatLayout *layout, Point page);

// The same, cut along the middle of each overlap. These boxes tile `whole`.
Box mat_page_share(const MatLayout *layout, Point page);

// The known cells and a border: what the parchment covers.
Box mat_ground(const MatLayout *layout);

// Whether that page of the grid is printed.
bool mat_has_page(const MatLayout *layout, Point page);
