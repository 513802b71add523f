#include "scene/lighting/light_grid.h"

#include "base/random.h"

enum { TORCH_SPACING = 7 };

LightGrid *light_grid_new(int width, int height)
{
    size_t capacity =
        (size_t)(width + 2 * LIGHT_GRID_MARGIN) * (size_t)(height + 2 * LIGHT_GRID_MARGIN);
    LightGrid *light_grid = g_malloc(sizeof(LightGrid) + capacity * sizeof(LightCell));
    *light_grid = (LightGrid){.capacity = capacity};
    return light_grid;
}

// A level with no torches of its own gets them on a slanted lattice, which meets every straight
// wall once in TORCH_SPACING cells.
static bool suits_a_torch(Cell cell, Point wrapped)
{
    return (wrapped.x + 3 * wrapped.y) % TORCH_SPACING == 3 && !cell.dark &&
           cell.door == SIDE_OPEN && !floor_is_stairs(cell.floor);
}

static uint8_t find_torches(const KnownLevel *known, Cell cell, Point wrapped)
{
    const Level *level = known->level;
    if (level->has_torches ? !cell.has_prop : !suits_a_torch(cell, wrapped)) {
        return 0;
    }
    Direction first = (Direction)(random_at(wrapped.x, wrapped.y, 0) & 3);
    uint8_t sides = 0;
    for (int i = 0; i < DIRECTION_COUNT && (level->has_torches || !sides); i++) {
        Direction side = direction_turn(first, i);
        if (side_is_masonry(known_side(known, wrapped, side)) &&
            (!level->has_torches || level_has_prop(level, (Prop){wrapped, PROP_TORCH, side}))) {
            sides |= 1U << side;
        }
    }
    return sides;
}

static LightCell read_cell(const KnownLevel *known, Point wrapped)
{
    Cell cell = known_cell(known, wrapped);
    if (cell.floor == FLOOR_ROCK) {
        return (LightCell){0};
    }
    LightCell seen = {.torch_sides = find_torches(known, cell, wrapped),
                      .passes = known_passes_cell(known, wrapped),
                      .dark = cell.dark};
    // An open side may count as clear where it faces rock, since the rock's own side is not.
    seen.clear_sides = cell.sides ? 0 : 15;
    for (Direction side = NORTH; cell.sides && side <= WEST; side++) {
        bool clear = cell_side(cell, side) == SIDE_OPEN || known_passes_side(known, wrapped, side);
        seen.clear_sides |= (unsigned)clear << side;
    }
    return seen;
}

void light_grid_fill(LightGrid *light_grid, const KnownLevel *known, Area area)
{
    area = (Area){{area.at.x - LIGHT_GRID_MARGIN, area.at.y - LIGHT_GRID_MARGIN},
                  area.width + 2 * LIGHT_GRID_MARGIN,
                  area.height + 2 * LIGHT_GRID_MARGIN};
    g_assert((size_t)area.width * (size_t)area.height <= light_grid->capacity);
    light_grid->known = known;
    light_grid->area = area;
    LightCell *cell = light_grid->cells;
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            *cell++ = read_cell(known, level_wrap(known->level, at));
        }
    }
}
