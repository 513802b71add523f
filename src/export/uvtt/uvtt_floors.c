// Paints the ground: paving, water, stairs, pits, and the shadows of ledges.
#include "base/random.h"
#include "dungeon/step.h"
#include "export/uvtt/uvtt_canvas.h"
#include "ui/symbols/known_symbols.h"
#include "ui/symbols/symbol_pen.h"

enum { TREADS = 6, SHADOW_BANDS = 4, RARE_ODDS = 3 };

// A floor reaches into the next cell where a wall curves or slants, so that takes the same look.
static bool find_model(const UvttSheet *sheet, Point at, Point *model)
{
    static const Point NEAREST[] = {{0, 0},   {0, -1}, {1, 0}, {0, 1}, {-1, 0},
                                    {-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(NEAREST); i++) {
        *model = (Point){at.x + NEAREST[i].x, at.y + NEAREST[i].y};
        if (sheet_has(sheet, *model)) {
            return true;
        }
    }
    return false;
}

static void fill_box(cairo_t *cr, Box box, Colour colour)
{
    paint_colour(cr, colour);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
}

static void pave(UvttCanvas *canvas, Point at, Point model)
{
    const KnownLevel *known = &canvas->sheet->known;
    Zoning zoning = level_zoning(known->level, model);
    Cell cell = known_cell(known, model);
    Material material = FLOOR_TRAITS[cell.floor].wet    ? MATERIAL_WATER
                        : zoning.ceiling == CEILING_SKY ? MATERIAL_GROUND
                                                        : MATERIAL_FLOOR;
    uint32_t variants = (uint32_t)canvas->sheet->themes[zoning.theme]->variant_counts[material];
    bool is_rare = random_at(at.x, at.y, 0) % RARE_ODDS == 0;
    uvtt_canvas_use(canvas, zoning.theme, material,
                    is_rare ? (int)(random_at(at.x, at.y, 1) % variants) : 0);
    cairo_rectangle(canvas->cr, at.x, at.y, 1, 1);
    cairo_fill(canvas->cr);
    if (material == MATERIAL_WATER) {
        fill_box(canvas->cr, (Box){at.x, at.y, 1, 1}, 0x3C8FB858);
    }
    if (cell.dark) {
        fill_box(canvas->cr, (Box){at.x, at.y, 1, 1}, 0x05040C78);
    }
}

// Until cairo_restore, the cell runs from -0.5 to 0.5 and `facing` is north.
static void enter_cell(cairo_t *cr, Point at, Direction facing)
{
    cairo_save(cr);
    cairo_translate(cr, at.x + 0.5, at.y + 0.5);
    cairo_rotate(cr, facing * G_PI_2);
}

// Treads darken as they go down, and pale as they go up.
static void paint_stairs(UvttCanvas *canvas, Point at, Cell cell)
{
    cairo_t *cr = canvas->cr;
    uvtt_canvas_use(canvas, level_zoning(canvas->sheet->known.level, at).theme, MATERIAL_TRIM, 0);
    cairo_rectangle(cr, at.x, at.y, 1, 1);
    cairo_fill(cr);
    enter_cell(cr, at, cell.facing);
    for (int i = 0; i < TREADS; i++) {
        Box tread = {-0.5, 0.5 - (i + 1.0) / TREADS, 1, 1.0 / TREADS};
        Colour tone = cell.floor == FLOOR_STAIRS_DOWN ? 0x000000F0 : 0xFFF4DC80;
        fill_box(cr, tread, colour_faded(tone, (i + 0.5) / TREADS));
        fill_box(cr, (Box){-0.5, tread.y + tread.height - 0.035, 1, 0.035}, 0x000000A0);
    }
    cairo_restore(cr);
}

// A rim of dressed stone on the higher side, and its shadow on this one.
static void paint_bank(UvttCanvas *canvas, Point at, Direction side, double shadow)
{
    enter_cell(canvas->cr, at, side);
    for (int i = 1; i <= SHADOW_BANDS; i++) {
        fill_box(canvas->cr, (Box){-0.5, -0.5, 1, 0.06 + shadow * i / SHADOW_BANDS}, 0x00000030);
    }
    fill_box(canvas->cr, (Box){-0.5, -0.5, 1, 0.06}, 0xB8B0A0E0);
    cairo_restore(canvas->cr);
}

static void paint_features(UvttCanvas *canvas, Point at)
{
    const KnownLevel *known = &canvas->sheet->known;
    Cell cell = known_cell(known, at);
    Symbol symbol = known_floor_symbol(known, at);
    bool is_hole = symbol == symbol_of_floor(FLOOR_PIT);
    if (floor_is_stairs(cell.floor)) {
        paint_stairs(canvas, at, cell);
    } else if (is_hole) {
        fill_box(canvas->cr, (Box){at.x + 0.08, at.y + 0.08, 0.84, 0.84}, 0xB8B0A0C0);
        for (int i = 0; i < SHADOW_BANDS; i++) {
            fill_box(canvas->cr, box_inset((Box){at.x, at.y, 1, 1}, 0.13 + 0.04 * i), 0x000000B0);
        }
    } else if (symbol != SYMBOL_NONE && SYMBOLS[symbol].group != GROUP_GROUND &&
               floor_is_walkable(cell.floor)) {
        paint_colour(canvas->cr, colour_faded(COLOUR_PAPER, 0.6));
        circle(canvas->cr, at.x + 0.5, at.y + 0.5, 0.42);
        cairo_fill(canvas->cr);
        symbol_draw(canvas->cr, symbol, NORTH, at.x + 0.5, at.y + 0.5, 0.85);
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        Point next = point_step(at, side);
        if (!sheet_has(canvas->sheet, next) || SIDE_TRAITS[known_side(known, at, side)].solid) {
            continue;
        }
        int rise = step_rise(known->level, at, side);
        if (rise > 0 || (rise == 0 && FLOOR_TRAITS[cell.floor].wet &&
                         !FLOOR_TRAITS[known_cell(known, next).floor].wet)) {
            paint_bank(canvas, at, side, rise > HEIGHT_STEP ? 0.36 : 0.12);
        }
    }
}

void uvtt_paint_floors(UvttCanvas *canvas)
{
    const UvttSheet *sheet = canvas->sheet;
    for (size_t i = 0; i < sheet_cell_count(sheet); i++) {
        Point at = sheet_cell(sheet, i);
        Point model;
        if (find_model(sheet, at, &model)) {
            pave(canvas, at, model);
        }
        if (sheet_has(sheet, at)) {
            paint_features(canvas, at);
        }
    }
}
