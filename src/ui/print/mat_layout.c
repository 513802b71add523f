#include "ui/print/mat_layout.h"

#include <math.h>

#include "dungeon/table.h"

// In cells: how far walls and doors reach past the floor, and hatching past those.
#define WALL_REACH 0.2
#define HATCH_REACH 0.8

enum {
    FINE_CELL = 128,  // the plan's own pixels, to which it rounds its lines
    COARSE_CELL = 15, // too few for hatching
    MAX_HATCHED_CELLS = 1 << 16,
    PROBE_CELL = 8,
};

void mat_layout_clear(MatLayout *layout)
{
    g_clear_pointer(&layout->pages, g_array_unref);
}

Box mat_page_box(const MatLayout *layout, Point page)
{
    Box frame = layout->frame;
    return (Box){layout->whole.x + page.x * (frame.width - MAT_OVERLAP),
                 layout->whole.y + page.y * (frame.height - MAT_OVERLAP), frame.width,
                 frame.height};
}

Box mat_page_share(const MatLayout *layout, Point page)
{
    Box box = mat_page_box(layout, page);
    double half = MAT_OVERLAP / 2;
    double left = page.x > 0 ? half : 0;
    double top = page.y > 0 ? half : 0;
    return (Box){box.x + left, box.y + top,
                 box.width - left - (page.x + 1 < layout->grid.width ? half : 0),
                 box.height - top - (page.y + 1 < layout->grid.height ? half : 0)};
}

bool mat_has_page(const MatLayout *layout, Point page)
{
    return table_has_point(layout->pages, page);
}

static bool shows_whole_picture(const Plan *plan)
{
    return plan->reveal && plan_wants_picture(plan);
}

// On a fitted level, a cell's floor may run on into the next.
static double reach_of(const Plan *plan)
{
    return shows_whole_picture(plan) ? 0 : WALL_REACH + (plan_level(plan).level->fitting ? 1 : 0);
}

Box mat_ground(const MatLayout *layout)
{
    Area known = layout->known;
    double cell = layout->cell;
    Box box = {known.at.x * cell, known.at.y * cell, known.width * cell, known.height * cell};
    return box_inset(box, shows_whole_picture(&layout->plan)
                              ? 0
                              : -(reach_of(&layout->plan) + HATCH_REACH) * cell);
}

static bool is_near_known_cell(const MatLayout *layout, Box share)
{
    KnownLevel known = plan_level(&layout->plan);
    double cell = layout->cell;
    Box near = box_inset(share, -reach_of(&layout->plan) * cell);
    Area area = layout->known;
    int left = MAX(area.at.x, (int)floor(near.x / cell));
    int right = MIN(area.at.x + area.width, (int)ceil((near.x + near.width) / cell));
    int bottom = MIN(area.at.y + area.height, (int)ceil((near.y + near.height) / cell));
    for (int y = MAX(area.at.y, (int)floor(near.y / cell)); y < bottom; y++) {
        for (int x = left; x < right; x++) {
            if (shows_whole_picture(&layout->plan) || known_is_explored(&known, (Point){x, y})) {
                return true;
            }
        }
    }
    return false;
}

// Where the cells do not tell how far the floor goes, a small drawing of it does.
static bool draws_anything(const MatLayout *layout, Box share)
{
    double scale = PROBE_CELL / layout->cell;
    Plan plan = layout->plan;
    plan.cell = PROBE_CELL;
    plan.omits_picture = true;
    plan.origin_x = round(-share.x * scale);
    plan.origin_y = round(-share.y * scale);
    plan.box = (Box){0, 0, ceil(share.width * scale), ceil(share.height * scale)};
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)plan.box.width, (int)plan.box.height);
    g_autoptr(cairo_t) cr = cairo_create(image);
    paint_set_plain(cr, true);
    plan_draw(cr, &plan);
    cairo_surface_flush(image);
    const unsigned char *pixels = cairo_image_surface_get_data(image);
    size_t count = (size_t)cairo_image_surface_get_stride(image) * (size_t)plan.box.height;
    for (size_t i = 0; pixels && i < count; i++) {
        if (pixels[i]) {
            return true;
        }
    }
    return !pixels;
}

static bool is_needed(const MatLayout *layout, Point page)
{
    Box share = mat_page_share(layout, page);
    bool is_exact = shows_whole_picture(&layout->plan) || !plan_level(&layout->plan).level->fitting;
    return is_near_known_cell(layout, share) && (is_exact || draws_anything(layout, share));
}

static int pages_across(const MatLayout *layout, int cells, double frame)
{
    double length = (cells + 2 * reach_of(&layout->plan)) * layout->cell;
    return MAX(1, (int)ceil((length - MAT_OVERLAP) / (frame - MAT_OVERLAP)));
}

static void set_grid(MatLayout *layout, Size grid)
{
    layout->grid = grid;
    layout->whole.width = grid.width * (layout->frame.width - MAT_OVERLAP) + MAT_OVERLAP;
    layout->whole.height = grid.height * (layout->frame.height - MAT_OVERLAP) + MAT_OVERLAP;
}

// Centres a grid on the known cells. A spare column or row moves the joins by half a page.
// Stops at the first page past the limit.
static MatLayout divide(MatLayout layout, Paper paper, Size spare)
{
    Area known = layout.known;
    layout.paper = paper;
    layout.frame = box_inset((Box){0, 0, paper.width, paper.height}, MAT_MARGIN);
    set_grid(&layout,
             (Size){pages_across(&layout, known.width, layout.frame.width) + spare.width,
                    pages_across(&layout, known.height, layout.frame.height) + spare.height});
    layout.whole.x = (known.at.x + known.width / 2.0) * layout.cell - layout.whole.width / 2;
    layout.whole.y = (known.at.y + known.height / 2.0) * layout.cell - layout.whole.height / 2;
    layout.pages = g_array_new(FALSE, FALSE, sizeof(Point));
    for (Point page = {0, 0}; page.y < layout.grid.height; page.y++) {
        for (page.x = 0; page.x < layout.grid.width && layout.pages->len <= MAT_MAX_PAGES;
             page.x++) {
            if (is_needed(&layout, page)) {
                g_array_append_val(layout.pages, page);
            }
        }
    }
    return layout;
}

static MatLayout divide_best(MatLayout start, Paper paper)
{
    enum { WIDE = 1, SPARE_COLUMN = 2, SPARE_ROW = 4, WAYS = 8 };
    MatLayout best = divide(start, paper_turned(paper, false), (Size){0, 0});
    for (int way = 1; way < WAYS; way++) {
        g_auto(MatLayout) next = divide(start, paper_turned(paper, way & WIDE),
                                        (Size){!!(way & SPARE_COLUMN), !!(way & SPARE_ROW)});
        if (next.pages->len < best.pages->len) {
            mat_layout_clear(&best);
            best = next;
            g_array_ref(best.pages);
        }
    }
    return best;
}

// Drops the empty columns and rows around the pages.
static void trim_grid(MatLayout *layout)
{
    Point *pages = (Point *)layout->pages->data;
    guint count = layout->pages->len;
    Point first = pages[0];
    Point last = pages[count - 1];
    for (guint i = 0; i < count; i++) {
        first.x = MIN(first.x, pages[i].x);
        last.x = MAX(last.x, pages[i].x);
    }
    for (guint i = 0; i < count; i++) {
        pages[i] = (Point){pages[i].x - first.x, pages[i].y - first.y};
    }
    layout->whole = mat_page_box(layout, first);
    set_grid(layout, (Size){last.x - first.x + 1, last.y - first.y + 1});
}

static double printed_cells(const MatLayout *layout)
{
    Box frame = layout->frame;
    return MIN((double)layout->known.width * layout->known.height,
               layout->pages->len * frame.width * frame.height / (layout->cell * layout->cell));
}

bool mat_lay_out(MatLayout *layout, const SheetRequest *request, GError **error)
{
    MatLayout start = {.plan = sheet_request_plan(request), .cell = request->cell};
    start.plan.cell = FINE_CELL;
    start.plan.omits_wiring = true;
    start.plan.is_mat = true;
    start.plan.embedded_cell = request->cell / POINTS_PER_INCH * PAPER_PIXELS_PER_INCH;
    start.known = plan_known_area(&start.plan);
    *layout = divide_best(start, sheet_request_paper(request));
    if (layout->pages->len == 0) {
        return error_set(error, ERROR_INPUT, "the level has no floor to print");
    }
    if (layout->pages->len > MAT_MAX_PAGES) {
        return error_set(error, ERROR_INPUT,
                         "a mat of %dx%d cells at this scale would pass the limit of %d pages; "
                         "use a smaller --cell or a larger --paper, or print what a walk explored",
                         start.known.width, start.known.height, MAT_MAX_PAGES);
    }
    trim_grid(layout);
    if (printed_cells(layout) > MAX_HATCHED_CELLS) {
        layout->plan.cell = COARSE_CELL;
    }
    return printed_cells(layout) <= MAT_MAX_CELLS ||
           error_set(error, ERROR_INPUT,
                     "a mat of %dx%d cells would pass the limit of %d cells on its pages; "
                     "leave out --cell, or print what a walk explored",
                     start.known.width, start.known.height, MAT_MAX_CELLS);
}
