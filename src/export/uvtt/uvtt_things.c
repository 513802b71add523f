// Paints what stands on the floor: the scene's own models where it has them, else plan symbols.
#include "dungeon/mechanisms/lookup.h"
#include "export/uvtt/uvtt_canvas.h"
#include "export/uvtt/uvtt_sprite.h"
#include "ui/symbols/known_symbols.h"
#include "ui/symbols/symbol_pen.h"

enum {
    OVERSAMPLING = 2,
    WALL_CLEARANCE = 90, // in OUTLINE_UNITS: a painted wall reaches into its cell
};

#define SHADOW_OFFSET 0.03

typedef struct Sprites {
    const UvttCanvas *canvas;
    cairo_surface_t *of[MESH_COUNT]; // made as they are first needed
} Sprites;

static void put_sprite(Sprites *sprites, MeshId mesh, Direction side, double x, double y)
{
    const UvttSheet *sheet = sprites->canvas->sheet;
    cairo_t *cr = sprites->canvas->cr;
    int pixels = sheet->cell_pixels * OVERSAMPLING;
    if (!sprites->of[mesh]) {
        sprites->of[mesh] = uvtt_sprite_new(mesh, sheet->themes[0], pixels);
    }
    bool is_flat = mesh == mesh_of_prop(PROP_RUG) || mesh == mesh_of_prop(PROP_RUNNER);
    for (int is_shadow = !is_flat; is_shadow >= 0; is_shadow--) {
        cairo_save(cr);
        cairo_translate(cr, x + is_shadow * SHADOW_OFFSET, y + is_shadow * SHADOW_OFFSET);
        cairo_rotate(cr, side * G_PI_2);
        cairo_rectangle(cr, -0.5, -0.5, 1, 1);
        cairo_clip(cr);
        cairo_scale(cr, 1.0 / pixels, 1.0 / pixels);
        if (is_shadow) {
            paint_colour(cr, 0x00000080);
            cairo_mask_surface(cr, sprites->of[mesh], -pixels / 2.0, -pixels / 2.0);
        } else {
            cairo_set_source_surface(cr, sprites->of[mesh], -pixels / 2.0, -pixels / 2.0);
            cairo_paint(cr);
        }
        cairo_restore(cr);
    }
}

static void paint_column(UvttCanvas *canvas, double x, double y, double radius)
{
    circle(canvas->cr, x + SHADOW_OFFSET, y + SHADOW_OFFSET, radius + SHADOW_OFFSET);
    paint_colour(canvas->cr, 0x00000060);
    cairo_fill(canvas->cr);
    circle(canvas->cr, x, y, radius);
    uvtt_canvas_use(canvas, 0, MATERIAL_TRIM, 0);
    cairo_fill_preserve(canvas->cr);
    circle(canvas->cr, x, y, radius * 0.72);
    paint_colour(canvas->cr, 0x08060CB0);
    stroke(canvas->cr, 0.02);
}

// Such a prop takes the place of its cell's column.
static bool has_standing_prop(const Level *level, Point at)
{
    int count = 0;
    bool stands = false;
    for (const Prop *prop = level_props_at(level, at, &count); count > 0; count--, prop++) {
        stands |= PROP_TRAITS[prop->kind].mount == MOUNT_FLOOR;
    }
    return stands;
}

static void paint_cell(UvttCanvas *canvas, Sprites *sprites, Point at)
{
    const KnownLevel *known = &canvas->sheet->known;
    Cell cell = known_cell(known, at);
    double x = at.x + 0.5;
    double y = at.y + 0.5;
    if (cell.floor == FLOOR_COLUMN && !has_standing_prop(known->level, at)) {
        paint_column(canvas, x, y, 0.32);
    }
    if (cell.goal) {
        symbol_draw_tinted(canvas->cr, SYMBOL_GOAL, NORTH, x, y, 1, COLOUR_GOOD);
    }
    int count = 0;
    const Trigger *trigger = triggers_at(known->dungeon, (Place){known->level_index, at}, &count);
    for (; count > 0; count--, trigger++) {
        Symbol symbol = known_trigger_symbol(known, trigger);
        if (symbol != SYMBOL_NONE) {
            symbol_draw_tinted(canvas->cr, symbol, trigger->spot.side, x, y, 1,
                               symbol_key_tint(trigger->key_name));
        }
    }
    for (const Prop *prop = level_props_at(known->level, at, &count); count > 0; count--, prop++) {
        if (prop->kind == PROP_COLUMN) {
            paint_column(canvas, at.x, at.y, 0.16);
        } else if (prop->kind == PROP_LADDER) {
            Point way = direction_offset(prop->side);
            symbol_draw_tinted(canvas->cr, SYMBOL_LADDER, prop->side, x + way.x * 0.1,
                               y + way.y * 0.1, 1, COLOUR_WOOD);
        }
    }
    if (known_has_crate(known, at)) {
        put_sprite(sprites, MESH_CRATE, NORTH, x, y);
    }
}

void uvtt_paint_things(UvttCanvas *canvas)
{
    const UvttSheet *sheet = canvas->sheet;
    Sprites sprites = {.canvas = canvas};
    for (guint i = 0; i < sheet->props->len; i++) {
        SheetProp placed = g_array_index(sheet->props, SheetProp, i);
        const PropTraits *traits = &PROP_TRAITS[placed.prop.kind];
        if (traits->mount == MOUNT_WALL || traits->bulk.back > 0) {
            placed.at.x -= direction_offset(placed.prop.side).x * WALL_CLEARANCE;
            placed.at.y -= direction_offset(placed.prop.side).y * WALL_CLEARANCE;
        }
        if (traits->mount != MOUNT_CEILING) {
            put_sprite(&sprites, mesh_of_prop(placed.prop.kind), placed.prop.side,
                       (double)placed.at.x / OUTLINE_UNITS, (double)placed.at.y / OUTLINE_UNITS);
        }
    }
    for (size_t i = 0; i < sheet_cell_count(sheet); i++) {
        if (sheet_has(sheet, sheet_cell(sheet, i))) {
            paint_cell(canvas, &sprites, sheet_cell(sheet, i));
        }
    }
    for (int i = 0; i < MESH_COUNT; i++) {
        cairo_surface_destroy(sprites.of[i]);
    }
}
