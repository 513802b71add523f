#include "scene/lighting/light_grid.h"

#include "base/random.h"
#include "scene/architecture/bays.h"
#include "scene/architecture/cell_shape.h"
#include "scene/architecture/clearance.h"

enum { TORCH_SPACING = 7, SHAFT_ODDS = 17, SHAFT_DAYLIGHT = 900 };

LightGrid *light_grid_new(int width, int height)
{
    size_t capacity =
        (size_t)(width + 2 * LIGHT_GRID_MARGIN) * (size_t)(height + 2 * LIGHT_GRID_MARGIN);
    LightGrid *light_grid = g_malloc(sizeof(LightGrid) + capacity * sizeof(LightCell));
    *light_grid = (LightGrid){.capacity = capacity};
    return light_grid;
}

// A level with no torches of its own gets them by the bays of its rooms, and elsewhere on a slanted
// lattice, which meets every straight wall once in TORCH_SPACING cells.
static uint8_t find_torches(const KnownLevel *known, Cell cell, Point wrapped, const Room *room)
{
    const Level *level = known->level;
    bool on_lattice = (wrapped.x + 3 * wrapped.y) % TORCH_SPACING == 3;
    bool suits = (room || on_lattice) && !cell.dark && cell.door == SIDE_OPEN &&
                 !floor_is_stairs(cell.floor);
    if (level->has_torches ? !cell.has_prop : !suits) {
        return 0;
    }
    Direction first = (Direction)(random_at(wrapped.x, wrapped.y, 0) & 3);
    uint8_t sides = 0;
    for (int i = 0; i < DIRECTION_COUNT && (level->has_torches || !sides); i++) {
        Direction side = direction_turn(first, i);
        bool may_be_wall = !room || room->round || level->has_torches ||
                           !area_contains(room_area(room), point_step(wrapped, side));
        if (may_be_wall && side_is_masonry(known_side(known, wrapped, side)) &&
            (level->has_torches ? level_has_prop(level, (Prop){wrapped, PROP_TORCH, side})
                                : !room || room_has_torch(room, wrapped, side))) {
            sides |= 1U << side;
        }
    }
    return sides;
}

// The light is a little further from the wall than the flame, so that it spreads over the stones.
static void place_torches(LightCell *seen, const Architecture *architecture, Point at)
{
    Cage plan = cell_plan(architecture, at);
    for (Direction side = NORTH; side <= WEST; side++) {
        if (seen->torch_sides >> side & 1) {
            Cage cage = cage_of_side(&plan, side);
            Point way = direction_offset(side);
            vec2s place = cage_warp(&cage, glms_vec2_scale((vec2s){{(float)way.x, (float)way.y}},
                                                           TORCH_OFFSET - 0.07F));
            seen->torches[side][0] = (int8_t)(place.x * TORCH_UNITS_PER_CELL);
            seen->torches[side][1] = (int8_t)(place.y * TORCH_UNITS_PER_CELL);
        }
    }
}

// Daylight comes from the sky, a window or a dome's oculus.
static int find_daylight(Point wrapped, const CellHeights *heights)
{
    Shaft shaft;
    if (heights->room && room_shaft(heights->room, heights->style, wrapped, &shaft)) {
        float across = fmaxf(1 - fabsf(shaft.to[0] - 0.5F - (float)wrapped.x), 0);
        float down = fmaxf(1 - fabsf(shaft.to[1] - 0.5F - (float)wrapped.y), 0);
        return (int)(across * down * SHAFT_DAYLIGHT *
                     (heights->room->vault == VAULT_DOME ? 1 : 0.55F));
    }
    return heights->sky ? 255 : 0;
}

// Caverns and the widest halls are lit here and there from above, as no torch reaches their middle.
static bool has_skylight(const Level *level, Point wrapped, const CellHeights *heights)
{
    const Room *room = heights->room;
    bool is_wide =
        room ? room->vault == VAULT_FLAT && room_span(room) >= 9 : heights->style == STYLE_CAVE;
    return is_wide && !heights->sky && !level->exact &&
           random_at(wrapped.x, wrapped.y, 6) % SHAFT_ODDS == 0 &&
           clearance_at(level, wrapped) >= 2;
}

static int openness_of(const CellHeights *heights)
{
    if (heights->room) {
        return MIN(room_span(heights->room) * 25 + 80, 255);
    }
    return heights->style == STYLE_CAVE                             ? 170
           : !heights->sky && heights->top - heights->floor > 1.15F ? 130
                                                                    : 0;
}

static LightCell read_cell(const Architecture *architecture, Point wrapped)
{
    const KnownLevel *known = &architecture->known;
    Cell cell = known_cell(known, wrapped);
    if (cell.floor == FLOOR_ROCK) {
        return (LightCell){0};
    }
    CellHeights heights = architecture_heights(architecture, wrapped);
    LightCell seen = {.torch_sides = find_torches(known, cell, wrapped, heights.room),
                      .passes = known_passes_cell(known, wrapped),
                      .dark = cell.dark,
                      .has_skylight = !cell.dark && has_skylight(known->level, wrapped, &heights),
                      .openness = (uint8_t)openness_of(&heights),
                      .heights = heights};
    seen.props = cell_props(architecture, wrapped, &heights);
    if (!known->level->has_torches) {
        seen.torch_sides &= ~cell_props_covered_sides(&seen.props);
    }
    seen.daylight = seen.has_skylight ? SHAFT_DAYLIGHT
                    : cell.dark       ? 0
                                      : (uint16_t)find_daylight(wrapped, &heights);
    if (seen.torch_sides) {
        place_torches(&seen, architecture, wrapped);
    }
    // An open side may count as clear where it faces rock, since the rock's own side is not.
    // Light crosses an outline, whose shadow would follow the grid and not the wall.
    seen.clear_sides = cell.sides ? 0 : 15;
    for (Direction side = NORTH; cell.sides && side <= WEST; side++) {
        bool clear = cell_side(cell, side) == SIDE_OPEN || cell_side(cell, side) == SIDE_OUTLINE ||
                     known_passes_side(known, wrapped, side);
        seen.clear_sides |= (unsigned)clear << side;
    }
    return seen;
}

void light_grid_fill(LightGrid *light_grid, const Architecture *architecture, Area area)
{
    area = (Area){{area.at.x - LIGHT_GRID_MARGIN, area.at.y - LIGHT_GRID_MARGIN},
                  area.width + 2 * LIGHT_GRID_MARGIN,
                  area.height + 2 * LIGHT_GRID_MARGIN};
    g_assert((size_t)area.width * (size_t)area.height <= light_grid->capacity);
    light_grid->architecture = architecture;
    light_grid->area = area;
    LightCell *cell = light_grid->cells;
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            *cell++ = read_cell(architecture, level_wrap(architecture->known.level, at));
        }
    }
}
