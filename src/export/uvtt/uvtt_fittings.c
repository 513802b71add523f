// Asks the scene's light grid, so that the table has the torches and furniture of the walk.
#include "export/uvtt/uvtt_sheet.h"
#include "scene/architecture/cell_shape.h"
#include "scene/lighting/light_grid.h"

static Point from_middle(Point cell, float x, float y)
{
    return (Point){(int)lroundf(((float)cell.x + 0.5F + x) * OUTLINE_UNITS),
                   (int)lroundf(((float)cell.y + 0.5F + y) * OUTLINE_UNITS)};
}

static void add_light(UvttSheet *sheet, Point at, const PointLight *source, const Theme *theme)
{
    bool is_torch = !(source->colour[0] | source->colour[1] | source->colour[2]);
    SheetLight light = {
        from_middle(at, (float)source->x / LIGHT_UNITS, (float)source->z / LIGHT_UNITS),
        .reach = source->reach % LIGHT_FLICKERS * OUTLINE_UNITS / LIGHT_UNITS};
    for (int i = 0; i < 3; i++) {
        light.colour = light.colour << 8 |
                       (is_torch ? (uint32_t)lroundf(theme->torch[i] * 255) : source->colour[i]);
    }
    g_array_append_val(sheet->lights, light);
}

static void add_cell(UvttSheet *sheet, const Architecture *architecture, const LightCell *seen,
                     Point at)
{
    for (int i = 0; i < seen->sources.count; i++) {
        add_light(sheet, at, &seen->sources.of[i], sheet->themes[seen->heights.theme]);
    }
    CellProps props = seen->props;
    for (Direction side = NORTH; side <= WEST; side++) {
        if (seen->torch_sides >> side & 1) {
            cell_props_add(&props, PROP_TORCH, side);
        }
    }
    for (int i = 0; i < props.count; i++) {
        Cage plan = cell_plan(architecture, at);
        Cage cage = cage_of_side(&plan, props.of[i].side);
        // The picture leaves a cave's walls on the grid, and bends only those of round rooms.
        vec2s middle = level_zoning(sheet->known.level, at).round ? cage_warp(&cage, GLMS_VEC2_ZERO)
                                                                  : GLMS_VEC2_ZERO;
        SheetProp prop = {from_middle(at, middle.x, middle.y), props.of[i]};
        g_array_append_val(sheet->props, prop);
    }
}

void uvtt_find_fittings(UvttSheet *sheet)
{
    Rooms rooms;
    rooms_init(&rooms, sheet->known.level);
    Architecture architecture = {.known = sheet->known, .rooms = &rooms};
    for (int i = 0; i < THEME_SLOTS && sheet->themes[i]; i++) {
        architecture.styles.of[i] = sheet->themes[i]->style;
    }
    g_autofree LightGrid *grid = light_grid_new(sheet->area.width, sheet->area.height);
    light_grid_fill(grid, &architecture, sheet->area);
    for (size_t i = 0; i < sheet_cell_count(sheet); i++) {
        Point at = sheet_cell(sheet, i);
        if (sheet_has(sheet, at)) {
            add_cell(sheet, &architecture, light_grid_at(grid, at), at);
        }
    }
    rooms_clear(&rooms);
}
