#include "ui/picker/picker_paint.h"

#include <math.h>

#include "ui/picker/picker_plan.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/label.h"

// At 1280x720 scale.
#define MIN_NORMAL_HEIGHT 560
#define ROW_HEIGHT 40
#define COLUMN_WIDTH 175
#define BUTTON_HEIGHT 34

enum { WELL_CONNECTED_PERCENT = 80 };

static void paint_tick_box(cairo_t *cr, Box box, bool is_ticked, double scale)
{
    if (!is_ticked) {
        paint_outline(cr, box, 3 * scale, MAX(1, round(1.5 * scale)), COLOUR_BRONZE);
        return;
    }
    paint_box(cr, box, 3 * scale, COLOUR_GOLD);
    cairo_move_to(cr, box.x + box.width * 0.22, box.y + box.height * 0.52);
    cairo_line_to(cr, box.x + box.width * 0.43, box.y + box.height * 0.73);
    cairo_line_to(cr, box.x + box.width * 0.79, box.y + box.height * 0.28);
    cairo_set_line_width(cr, 2.4 * scale);
    paint_colour(cr, COLOUR_NIGHT);
    cairo_stroke(cr);
}

static Box square_in(Box row, double x, double side)
{
    return (Box){round(x), round(row.y + (row.height - side) / 2), round(side), round(side)};
}

static void paint_item(cairo_t *cr, const Picker *picker, int item)
{
    double scale = picker->layout.scale;
    const WallOption *option = wall_option(picker->choices, picker_listed(picker, item));
    Box box = picker_item_box(picker, item);
    if (item == picker->selected && picker->focus <= PICKER_ON_PLAN) {
        paint_selection(cr, box, scale);
    }
    Box tick = square_in(box, box.x + 7 * scale, 17 * scale);
    Box swatch = square_in(box, tick.x + tick.width + 8 * scale, 32 * scale);
    paint_tick_box(cr, tick, option->is_wall, scale);
    swatches_draw(picker->swatches, cr, picker_listed(picker, item), swatch);
    paint_outline(cr, box_inset(swatch, -1), 0, 1, colour_faded(COLOUR_BRONZE, 0.6));
    double x = swatch.x + swatch.width + 8 * scale;
    TextStyle style = {FACE_BODY, 15 * scale, option->is_wall ? COLOUR_GOLD : COLOUR_TEXT,
                       MAX(1, box.x + box.width - x - 4 * scale), .max_lines = 1};
    label_put_middle(cr, option->label ? option->label : option->token, style, x,
                     box.y + box.height * 0.31);
    g_autofree char *cells =
        g_strdup_printf("%zu cell%s", option->cells, option->cells == 1 ? "" : "s");
    style.size = 13 * scale;
    style.colour = COLOUR_DIM;
    label_put_middle(cr, cells, style, x, box.y + box.height * 0.73);
}

static void paint_list(cairo_t *cr, const Picker *picker)
{
    const PickerLayout *layout = &picker->layout;
    int end = MIN(picker_count(picker), (picker->top_row + layout->rows) * layout->columns);
    for (int item = picker->top_row * layout->columns; item < end; item++) {
        paint_item(cr, picker, item);
    }
    paint_scroll_bar(cr, layout->scroll_bar, layout->scale, picker->top_row, layout->rows,
                     picker_row_count(picker));
}

static void paint_button(cairo_t *cr, const Picker *picker, PickerFocus which)
{
    double scale = picker->layout.scale;
    bool walks = which == PICKER_ON_WALK;
    bool is_lit = walks && picker->argument;
    Box box = walks ? picker->layout.walk : picker->layout.cancel;
    paint_box(cr, box, 3 * scale, is_lit ? COLOUR_GOLD : colour_faded(COLOUR_BRONZE, 0.25));
    if (picker->focus == which) {
        paint_selection(cr, box_inset(box, -round(3 * scale)), scale);
    }
    Colour colour = is_lit ? COLOUR_INK : walks ? COLOUR_DIM : COLOUR_TEXT;
    label_put_middle(cr, walks ? "Walk" : "Cancel",
                     (TextStyle){FACE_BOLD, 16 * scale, colour, .align = ALIGN_CENTRE},
                     box.x + box.width / 2, box.y + box.height / 2);
}

static char *describe_floor(const Picker *picker, Colour *colour)
{
    const FloorAreas *areas = &picker->areas;
    *colour = COLOUR_TEXT;
    if (picker->message) {
        *colour = picker->message_is_problem ? COLOUR_DANGER : COLOUR_GOOD;
        return g_strdup(picker->message);
    }
    if (!picker->argument) {
        return g_strdup("Click a wall on the map, or tick it in the list.");
    }
    if (!floor_areas_are_counted(areas)) {
        return g_strdup("Counting the floor…");
    }
    int percent = (int)(100 * areas->largest_cells / MAX(1, areas->floor_cells));
    *colour = percent >= WELL_CONNECTED_PERCENT ? COLOUR_GOOD : COLOUR_DANGER;
    if (areas->area_count <= 1) {
        return g_strdup(areas->area_count ? "All of the floor is connected." : "No floor is left.");
    }
    return g_strdup_printf("%d%% of the floor is connected; %d area%s cut off.", percent,
                           areas->area_count - 1, areas->area_count == 2 ? " is" : "s are");
}

// Right to left from the end of the row. Returns where it begins.
static double paint_legend(cairo_t *cr, Box row, double scale)
{
    static const struct {
        const char *name;
        Colour colour;
    } KEYS[] = {{"Selected", PLAN_SELECTED_COLOUR},
                {"Cut off", PLAN_CUT_OFF_COLOUR},
                {"Floor", PLAN_FLOOR_COLOUR},
                {"Wall", PLAN_WALL_COLOUR}};
    double x = row.x + row.width;
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        TextStyle style = {FACE_BODY, 13 * scale, COLOUR_DIM, .align = ALIGN_RIGHT};
        x = label_put_middle(cr, KEYS[i].name, style, x, row.y + row.height / 2).x;
        Box key = square_in(row, x - 17 * scale, 12 * scale);
        bool is_line = KEYS[i].colour == PLAN_SELECTED_COLOUR;
        paint_box(cr, key, 0, colour_faded(KEYS[i].colour, is_line ? 0.25 : 1));
        paint_outline(cr, key, 0, 1, is_line ? KEYS[i].colour : COLOUR_BRONZE);
        x = key.x - 12 * scale;
    }
    return x;
}

static void paint_status(cairo_t *cr, const Picker *picker, Box row)
{
    double scale = picker->layout.scale;
    bool has_legend = !picker->message && row.width > 680 * scale;
    double end = has_legend ? paint_legend(cr, row, scale) : row.x + row.width;
    TextStyle style = {FACE_BODY, (picker->message ? 13 : 15) * scale, .width = end - row.x,
                       .max_lines = 2};
    g_autofree char *text = describe_floor(picker, &style.colour);
    label_put_middle(cr, text, style, row.x, row.y + row.height / 2);
}

static void paint_argument(cairo_t *cr, const Picker *picker)
{
    double scale = picker->layout.scale;
    Box box = picker->layout.argument;
    double middle = box.y + box.height / 2;
    double end = box.x + box.width - 10 * scale;
    paint_box(cr, box, 3 * scale, 0x00000066U);
    if (picker->argument) {
        TextStyle style = {FACE_BODY, 13 * scale, COLOUR_DIM, .align = ALIGN_RIGHT};
        end = label_put_middle(cr, "Copy", style, end, middle).x;
    }
    label_put_middle(cr, picker->argument ? picker->argument : "--walls",
                     (TextStyle){FACE_MONO, 13 * scale,
                                 picker->argument ? COLOUR_TEXT : COLOUR_BRONZE,
                                 MAX(1, end - box.x - 20 * scale), .max_lines = 1},
                     box.x + 10 * scale, middle);
}

// Both take a strip off one edge of the room, and return it.
static Box cut_bottom(Box *room, double height, double gap)
{
    height = round(height);
    room->height = MAX(1, room->height - height - gap);
    return (Box){room->x, room->y + room->height + gap, room->width, height};
}

static Box cut_right(Box *room, double width, double gap)
{
    width = round(width);
    room->width = MAX(1, room->width - width - gap);
    return (Box){room->x + room->width + gap, room->y, width, room->height};
}

static void place_list(Picker *picker, Box room)
{
    PickerLayout *layout = &picker->layout;
    PickerLayout before = *layout;
    layout->row_height = round(ROW_HEIGHT * layout->scale);
    layout->rows = MAX(1, (int)(room.height / layout->row_height));
    room.height = layout->rows * layout->row_height;
    layout->scroll_bar = cut_right(&room, 14 * layout->scale, 0);
    int columns = MAX(1, (int)(room.width / (COLUMN_WIDTH * layout->scale)));
    layout->columns = picker_count(picker) > layout->rows ? columns : 1;
    layout->list = room;
    if (layout->rows != before.rows || layout->columns != before.columns) {
        picker_show_selection(picker);
    }
}

// The list stands beside the plan in a wide window, and under it in a tall one. Returns the place
// for the status.
static Box place_body(Picker *picker, Box room, double gap, bool is_tall)
{
    PickerLayout *layout = &picker->layout;
    double scale = layout->scale;
    layout->argument = cut_bottom(&room, BUTTON_HEIGHT * scale, gap);
    layout->walk = cut_right(&layout->argument, MIN(150 * scale, room.width / 5), gap);
    layout->cancel = cut_right(&layout->argument, MIN(110 * scale, room.width / 5), gap);
    bool is_long = picker_count(picker) * ROW_HEIGHT * scale > room.height;
    bool has_two_columns = is_long && room.width > 5 * COLUMN_WIDTH * scale;
    double width = has_two_columns ? 2 * COLUMN_WIDTH + 16 : 1.3 * COLUMN_WIDTH;
    place_list(picker, is_tall ? cut_bottom(&room, room.height / 3, 0)
                               : cut_right(&room, MIN(width * scale, room.width * 0.45), gap));
    Box status = cut_bottom(&room, BUTTON_HEIGHT * scale, round(gap / 3));
    layout->plan = room;
    return status;
}

static void paint_page(Picker *picker, Panel *panel, const Prompts *prompts, Box window)
{
    const Hint hint_list[] = {
        {picker->focus <= PICKER_ON_PLAN ? "Tick" : "Choose", 1, {ACTION_ACCEPT}},
        {picker->focus == PICKER_ON_PLAN ? "To the list" : "To the map", 1, {ACTION_NOTE}},
        {"Zoom", 2, {ACTION_MAP_ZOOM_OUT, ACTION_MAP_ZOOM_IN}},
        {"Walk", 1, {ACTION_MAP}},
        {"Cancel", 1, {ACTION_CANCEL}}};
    double scale = picker->layout.scale = paint_scale((int)window.width, (int)window.height);
    bool is_compact = window.height / scale < MIN_NORMAL_HEIGHT;
    double gap = round((is_compact ? 6 : 12) * scale);
    g_autoptr(cairo_t) cr = panel_paint(panel, window);
    paint_box(cr, window, 0, 0x1B150FFFU);
    paint_border(cr, window, scale);

    Box room = box_inset(window, gap + round(8 * scale));
    double middle = window.width / 2;
    TextStyle style = {FACE_TITLE, (is_compact ? 19 : 27) * scale, COLOUR_GOLD, MAX(1, room.width),
                       1,          .align = ALIGN_CENTRE};
    double y = room.y - gap / 2;
    y += label_put(cr, "What is wall?", style, middle, y).height;
    style = (TextStyle){FACE_BODY, 14 * scale, COLOUR_DIM, style.width, 2, .align = ALIGN_CENTRE};
    y += label_put(cr, picker->subtitle, style, middle, y).height + gap * 0.8;
    paint_rule(cr, room.x, y, room.width, scale, COLOUR_BRONZE);
    room.height -= round(y + gap) - room.y;
    room.y = round(y + gap);

    // Leave room for the longer wording, so that the plan stays put when the focus moves.
    Hints hints = {hint_list, G_N_ELEMENTS(hint_list), prompts, 13 * scale, style.width};
    Box footer = cut_bottom(&room, (room.width < 600 * scale ? 3.6 : 1.6) * hints.size, gap);
    hints_draw(cr, &hints, middle, footer.y);
    Box status = place_body(picker, room, gap, window.height > window.width);
    paint_outline(cr, box_inset(picker->layout.plan, -1), 0, 1, colour_faded(COLOUR_BRONZE, 0.6));
    paint_status(cr, picker, status);
    paint_list(cr, picker);
    paint_argument(cr, picker);
    paint_button(cr, picker, PICKER_ON_CANCEL);
    paint_button(cr, picker, PICKER_ON_WALK);
}

bool picker_paint(Picker *picker, Panel panels[PICKER_PANEL_COUNT], const Prompts *prompts,
                  int window_width, int window_height)
{
    floor_areas_advance(&picker->areas);
    bool is_counted = floor_areas_are_counted(&picker->areas);
    uint64_t hash = hash_bytes(hash_number(window_width, window_height), prompts, sizeof *prompts);
    hash = hash_number(hash_number(hash, picker->revision), is_counted);
    if (panel_is_stale(&panels[PICKER_PANEL_PAGE], hash)) {
        paint_page(picker, &panels[PICKER_PANEL_PAGE], prompts,
                   (Box){0, 0, window_width, window_height});
        picker_plan_paint(picker, &panels[PICKER_PANEL_PLAN]);
    }
    return !is_counted;
}
