#include "ui/print/sheet_layout.h"

#include <math.h>

#include "ui/print/sheet_wiring.h"
#include "ui/symbols/legend.h"
#include "ui/widgets/hints.h"

#define PAGE_SHORT 1240 // A4 at 150 pixels an inch
#define PAGE_LONG 1754
#define NARROWEST_SHEET 860
#define COLUMN_WIDTH 420
#define COLUMN_GAP 28
#define STORY_HEIGHT 190
#define RULER_ROOM 22
#define MARKER_ROOM 9 // the walker's marker may overhang a cell on the edge

enum {
    USUAL_PLAN = 1800,
    LARGEST_PLAN = 4096,
    USUAL_CELL = 48,
    PICTURE_CELL = 96,
    LARGEST_CELL = 160
};

// Text is scaled up with a large plan, unless there are at least this many notes.
enum { MANY_NOTES = 200 };

void sheet_layout_clear(SheetLayout *layout)
{
    label_clear(&layout->title);
    label_clear(&layout->subtitle);
    label_clear(&layout->story);
    g_clear_pointer(&layout->notes, g_array_unref);
}

static double inner_width(const SheetLayout *layout)
{
    return layout->width - 2 * SHEET_MARGIN * layout->unit;
}

int sheet_legend_columns(const SheetLayout *layout)
{
    double entry = LEGEND_ENTRY_WIDTH * SHEET_LEGEND_TEXT * layout->unit;
    return CLAMP(legend_count(layout->symbols), 1, (int)(inner_width(layout) / entry));
}

// The explored area plus a one-cell border for the hatching.
static Area framed_area(const SheetLayout *layout)
{
    Area known = layout->known;
    return (Area){{known.at.x - 1, known.at.y - 1}, known.width + 2, known.height + 2};
}

// The default cell size: large enough for symbols while the image fits LARGEST_PLAN, and never less
// than one pixel.
static double natural_cell(const SheetLayout *layout)
{
    Area area = framed_area(layout);
    double largest = plan_wants_picture(&layout->plan) ? PICTURE_CELL : USUAL_CELL;
    double usual = plan_fitting_cell(area, USUAL_PLAN, USUAL_PLAN, largest);
    double least = plan_fitting_cell(area, LARGEST_PLAN, LARGEST_PLAN, PLAN_MIN_SYMBOL_CELL);
    return MAX(1, MAX(usual, least));
}

static void size_plan(SheetLayout *layout, double cell)
{
    Area area = framed_area(layout);
    Plan *plan = &layout->plan;
    plan->cell = cell;
    double pad = MAX(0, ceil(MARKER_ROOM - cell));
    plan->box = (Box){0, 0, ceil(area.width * cell) + 2 * pad, ceil(area.height * cell) + 2 * pad};
    plan->origin_x = pad + round(-area.at.x * cell);
    plan->origin_y = pad + round(-area.at.y * cell);
    layout->symbols = plan_symbols(plan);
}

static void lay_out_heading(SheetLayout *layout, const SheetRequest *request)
{
    const Dungeon *dungeon = request->game->dungeon;
    double unit = layout->unit;
    TextStyle style = {FACE_TITLE,          38 * unit, COLOUR_INK,
                       inner_width(layout), 2,         .align = ALIGN_CENTRE};
    layout->title = label_make(dungeon->title, style);

    const char *name = plan_level_title(dungeon, layout->plan.level);
    bool name_adds = strcmp(name, dungeon->title) != 0;
    g_autofree char *subtitle =
        g_strconcat(name_adds ? name : "", name_adds ? " · " : "",
                    request->reveal ? "The game master's plan" : "As far as it is known", NULL);
    style.face = FACE_BODY;
    style.size = 18 * unit;
    style.colour = COLOUR_SEPIA;
    layout->subtitle = label_make(subtitle, style);

    g_autofree char *told =
        request->reveal ? dungeon_whole_story(dungeon) : g_strdup(dungeon->story);
    g_autofree char *story = hints_expand(told ? told : "", request->prompts);
    const char *rest = story;
    style.colour = COLOUR_INK;
    style.width = MIN(style.width, 900 * unit);
    layout->story = label_fit(&rest, style, STORY_HEIGHT * unit);
    layout->notes = sheet_notes_new(&layout->plan, rest, request->prompts);
    sheet_wiring_append(layout->notes, &layout->plan);
    layout->plan_top = round(layout->title.height + layout->subtitle.height +
                             (story[0] ? layout->story.height + 16 * unit : 0) +
                             (SHEET_MARGIN + 28 + RULER_ROOM) * unit);
}

static double legend_height(const SheetLayout *layout)
{
    double rows = ceil((double)legend_count(layout->symbols) / sheet_legend_columns(layout));
    return (rows * LEGEND_ENTRY_HEIGHT * SHEET_LEGEND_TEXT + 24) * layout->unit;
}

static void lay_out_below_plan(SheetLayout *layout, const SheetRequest *request)
{
    double unit = layout->unit;
    layout->legend_top =
        layout->plan_top + layout->plan.box.height * layout->plan_scale + 24 * unit;
    int count = MAX(1, (int)(inner_width(layout) / (COLUMN_WIDTH * unit)));
    double gap = COLUMN_GAP * unit;
    layout->columns = (Columns){SHEET_MARGIN * unit,
                                layout->legend_top + legend_height(layout) + 16 * unit,
                                floor((inner_width(layout) + gap) / count - gap),
                                gap,
                                count,
                                unit,
                                .bottom = layout->height - SHEET_MARGIN * unit,
                                .next_top = SHEET_MARGIN * unit,
                                .progress = request->progress};
}

static void lay_out_pages(SheetLayout *layout, const SheetRequest *request)
{
    Area area = framed_area(layout);
    bool is_wide =
        request->width > 0 ? request->width > request->height : area.width > 1.6 * area.height;
    layout->width = is_wide ? PAGE_LONG : PAGE_SHORT;
    layout->height = is_wide ? PAGE_SHORT : PAGE_LONG;
    layout->has_pages = true;
    lay_out_heading(layout, request);
    size_plan(layout, natural_cell(layout));
    double room = layout->height - layout->plan_top - legend_height(layout) - SHEET_MARGIN;
    layout->plan_scale =
        MIN(1.5, MIN((inner_width(layout) - 2 * RULER_ROOM) / layout->plan.box.width,
                     room / layout->plan.box.height));
    lay_out_below_plan(layout, request);
}

// Balances the columns, and adds more if the notes would make the sheet very tall and narrow.
static bool lay_out_notes(SheetLayout *layout, double max_pixels)
{
    Columns single = layout->columns;
    single.count = 1;
    double limit = single.top + max_pixels / single.width;
    double length = sheet_notes_flow(NULL, layout->notes, &single, limit) - single.top;
    if (single.top + length > limit) {
        return false;
    }
    Columns *columns = &layout->columns;
    double pitch = columns->width + columns->gap;
    int count = MAX(columns->count, (int)sqrt(length / pitch / 2));
    layout->width += (count - columns->count) * pitch;
    columns->count = count;
    columns->bottom = columns->top + length / count;
    double lowest = sheet_notes_flow(NULL, layout->notes, columns, INFINITY);
    layout->width = ceil(layout->width);
    layout->height =
        ceil(layout->notes->len ? lowest + SHEET_MARGIN * layout->unit / 2 : columns->top);
    return true;
}

static int count_notes(const Plan *plan)
{
    const GArray *notes = plan_level(plan).level->notes;
    int count = sheet_wiring_count(plan);
    for (guint i = 0; i < notes->len; i++) {
        count += plan_shows_note(plan, &g_array_index(notes, Note, i));
    }
    return count;
}

bool sheet_lay_out(SheetLayout *layout, const SheetRequest *request, double max_pixels)
{
    *layout = (SheetLayout){.unit = 1, .plan = sheet_request_plan(request), .plan_scale = 1};
    layout->known = plan_known_area(&layout->plan);
    if (request->format == SHEET_PDF) {
        lay_out_pages(layout, request);
        return true;
    }
    Area area = framed_area(layout);
    double cell = natural_cell(layout);
    // With --size, fit the plan to that size as closely as possible; drawing scales the remainder.
    double width = request->width > 0 ? MIN(request->width, LARGEST_PLAN * 4) : area.width * cell;
    double height = request->width > 0 ? MIN(request->height, LARGEST_PLAN * 4) : INFINITY;
    if (count_notes(&layout->plan) < MANY_NOTES) {
        layout->unit = MAX(1, floor(4 * MIN(width / 1500, height / 1100)) / 4);
    }
    double edges = 2 * (SHEET_MARGIN + RULER_ROOM) * layout->unit;
    layout->width = MAX(NARROWEST_SHEET, request->width > 0 ? width : width + edges);
    lay_out_heading(layout, request);
    if (request->width > 0) {
        double room = MAX(height - layout->plan_top - 200 * layout->unit, layout->width * 0.4);
        cell = plan_fitting_cell(area, layout->width - edges, room, LARGEST_CELL);
        // For cells this small, whole-pixel sizes are too coarse, so scale the plan to fit.
        if (cell >= 1 && cell < PLAN_MIN_SYMBOL_CELL) {
            cell++;
            layout->plan_scale =
                MIN((layout->width - edges) / area.width, room / area.height) / cell;
        }
    }
    size_plan(layout, cell);
    lay_out_below_plan(layout, request);
    return lay_out_notes(layout, max_pixels);
}
