#include "ui/hud/hud_keys.h"

#include <math.h>

#include "ui/symbols/symbol.h"
#include "ui/widgets/label.h"

// At a scale of 1.
#define ROW_HEIGHT 21
#define NARROWEST_COLUMN 78
#define WIDEST_COLUMN 164
#define COLUMN_GAP 7

enum { USUAL_ROWS = 5 }; // more keys than this start another column, if there is room for one

typedef struct KeyGrid {
    int rows;
    int columns;
    double row_height; // and the size of an icon
    double text_width;
} KeyGrid;

static KeyGrid fit_grid(int count, Box room, double scale)
{
    KeyGrid grid = {.row_height = round(ROW_HEIGHT * scale)};
    int most_rows = MAX(1, (int)(room.height / grid.row_height));
    int most_columns = MAX(1, (int)(room.width / (NARROWEST_COLUMN * scale)));
    // Names are cut short by more than two columns, so those wait until the rows run out.
    int wanted = MAX(count > USUAL_ROWS ? 2 : 1, (count + most_rows - 1) / most_rows);
    grid.columns = MIN(wanted, most_columns);
    grid.rows = MIN(most_rows, (count + grid.columns - 1) / grid.columns);
    double column = MIN(WIDEST_COLUMN * scale, room.width / grid.columns);
    grid.text_width = MAX(1, floor(column - grid.row_height - COLUMN_GAP * scale));
    return grid;
}

static void paint_grid(Panel *panel, const HudLayout *layout, Box room, const GPtrArray *names)
{
    double scale = layout->scale;
    double pad = round(0.7 * layout->gap);
    int count = (int)names->len;
    KeyGrid grid = fit_grid(count, box_inset(room, pad), scale);
    int entries = MIN(count, grid.rows * grid.columns);
    int named = entries < count ? entries - 1 : count;
    g_autofree char *rest = g_strdup_printf("+%d", count - named);
    g_autofree Label *labels = g_new(Label, entries);
    double widest = 0;
    for (int i = 0; i < entries; i++) {
        labels[i] = label_make(
            i < named ? g_ptr_array_index(names, i) : rest,
            (TextStyle){FACE_BODY, 13 * scale, COLOUR_TEXT, grid.text_width, .max_lines = 1});
        widest = MAX(widest, labels[i].width);
    }
    double side = grid.row_height;
    double pitch = floor(side + MIN(widest, grid.text_width) + COLUMN_GAP * scale);
    Box frame = {0, 0, grid.columns * pitch + 2 * pad, grid.rows * side + 2 * pad};
    g_autoptr(cairo_t) cr = panel_paint(
        panel, (Box){room.x + room.width - frame.width, room.y, frame.width, frame.height});
    paint_frame(cr, frame, scale);
    for (int i = 0; i < entries; i++) {
        int column = i / grid.rows;
        double x = pad + column * pitch;
        double middle = pad + (i % grid.rows + 0.5) * side;
        symbol_draw_tinted(cr, SYMBOL_KEY, NORTH, x + side / 2, middle, side,
                           i < named ? symbol_key_tint(g_ptr_array_index(names, i)) : COLOUR_DIM);
        label_draw(cr, &labels[i], x + side + 2 * scale, round(middle - labels[i].height / 2));
        label_clear(&labels[i]);
    }
}

void hud_paint_keys(Panel *panel, const HudLayout *layout, Box room)
{
    const Game *game = layout->view->game;
    const Mechanisms *mechanisms = &game->dungeon->mechanisms;
    uint64_t hash = layout->hash;
    panel->visible = false;
    for (int key = 0; key < key_count(mechanisms); key++) {
        if (game_has_key(game, key)) {
            hash = hash_number(hash, (uint64_t)key);
            panel->visible = true;
        }
    }
    if (!panel->visible || !panel_is_stale(panel, hash)) {
        return;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int key = 0; key < key_count(mechanisms); key++) {
        if (game_has_key(game, key)) {
            g_ptr_array_add(names, (void *)key_name(mechanisms, key));
        }
    }
    paint_grid(panel, layout, room, names);
}
