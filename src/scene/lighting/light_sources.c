#include "scene/lighting/light_sources.h"

#include "base/random.h"
#include "dungeon/mechanisms/key_colour.h"
#include "scene/architecture/bays.h"
#include "scene/architecture/clearance.h"
#include "scene/dressing/prop_place.h"
#include "scene/lighting/drawn_torch.h"
#include "scene/trigger_place.h"

#define TORCH_REACH 3.1F
#define TORCH_LIGHT_OFFSET (TORCH_OFFSET - 0.07F)
#define KEY_REACH 1.6F
#define LAMP_HEIGHT 0.8F // of a `light:` line that gives none
enum { TORCH_SPACING = 7, SHAFT_ODDS = 17, SHAFT_DAYLIGHT = 900 };

// A level with no torches of its own gets them by the bays of its rooms, and elsewhere on a slanted
// lattice, which meets every straight wall once in TORCH_SPACING cells.
static uint8_t find_torches(const KnownLevel *known, Cell cell, Point wrapped, const Room *room)
{
    const Level *level = known->level;
    bool on_lattice = (wrapped.x + 3 * wrapped.y) % TORCH_SPACING == 3;
    bool suits =
        (room || on_lattice) && !cell.dark && cell.door == SIDE_OPEN &&
        !floor_is_stairs(cell.floor) &&
        !drawn_is_near(level, drawn_point(GLMS_VEC2_ZERO, wrapped), OUTLINE_UNITS * 7 / 10);
    if (level->has_torches ? !cell.has_prop : !suits) {
        return 0;
    }
    Direction first = (Direction)(random_at(wrapped.x, wrapped.y, 0) & 3);
    uint8_t sides = 0;
    for (int i = 0; i < DIRECTION_COUNT && (level->has_torches || !sides); i++) {
        Direction side = direction_turn(first, i);
        bool may_be_wall = !room || room->round || level->has_torches ||
                           !area_contains(room_area(room), point_step(wrapped, side));
        if (may_be_wall && side_is_masonry(drawn_side(known, wrapped, side)) &&
            (level->has_torches ? level_has_prop(level, (Prop){wrapped, PROP_TORCH, side})
                                : !room || room_has_torch(room, wrapped, side))) {
            sides |= 1U << side;
        }
    }
    return sides;
}

static void add_source(CellSources *sources, vec2s place, float height, uint32_t colour,
                       float reach, bool flickers)
{
    if (sources->count < G_N_ELEMENTS(sources->of)) {
        sources->of[sources->count++] = (PointLight){
            (int8_t)(place.x * LIGHT_UNITS),
            (int8_t)(place.y * LIGHT_UNITS),
            (int16_t)(height * LIGHT_UNITS),
            {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour},
            .reach = (uint8_t)((int)(reach * LIGHT_UNITS) + (flickers ? LIGHT_FLICKERS : 0))};
    }
}

// The light is a little further from the wall than the flame, so that it spreads over the stones.
static void add_torches(LightCell *seen, const Architecture *architecture, Point at)
{
    Cage plan = cell_plan(architecture, at);
    for (Direction side = NORTH; side <= WEST; side++) {
        if (seen->torch_sides >> side & 1) {
            add_source(&seen->sources, place_toward_side(&plan, side, TORCH_LIGHT_OFFSET),
                       fmaxf(seen->heights.floor, seen->heights.datum) + FLAME_HEIGHT, 0,
                       TORCH_REACH, true);
        }
    }
}

float light_sources_prop_height(PropKind kind, const CellHeights *heights)
{
    float base = PROP_TRAITS[kind].mount == MOUNT_CEILING ? cell_props_hanging_height(kind, heights)
                                                          : heights->floor;
    return base + (float)PROP_TRAITS[kind].light.height / 100;
}

static void add_props(LightCell *seen, const Architecture *architecture, Point at)
{
    for (const CellProp *prop = seen->props.of; prop < seen->props.of + seen->props.count; prop++) {
        PropLight light = PROP_TRAITS[prop->kind].light;
        if (light.reach > 0) {
            Cage plan = cell_plan(architecture, at);
            bool burns = light.colour >> 16 > (light.colour & 255);
            add_source(&seen->sources, place_of_prop(&plan, *prop),
                       light_sources_prop_height(prop->kind, &seen->heights) + 0.12F, light.colour,
                       (float)light.reach / 100, burns);
        }
    }
}

static void add_key(LightCell *seen, const KnownLevel *known, Point at)
{
    const Trigger *key =
        trigger_in_cell(known->dungeon, (Place){known->level_index, at}, TRIGGER_KEY);
    if (key && known_shows_trigger(known, key)) {
        add_source(&seen->sources, (vec2s){{0, 0}}, seen->heights.floor + KEY_HEIGHT + 0.05F,
                   key_colour(key->key_name), KEY_REACH, false);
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

void light_sources_find(LightCell *seen, const Architecture *architecture, Point wrapped, Cell cell)
{
    const Level *level = architecture->known.level;
    const CellHeights *heights = &seen->heights;
    const CellLamp *lamp = level_lamp_at(level, wrapped);
    if (lamp && lamp->colour) {
        float height = lamp->height ? (float)lamp->height / LAMP_UNITS : LAMP_HEIGHT;
        add_source(&seen->sources, drawn_place(fitting_stand(level, wrapped), wrapped),
                   fminf(heights->floor + height, heights->top - 0.3F), lamp->colour,
                   (float)lamp->reach / 100, false);
    }
    add_props(seen, architecture, wrapped);
    seen->torch_sides = find_torches(&architecture->known, cell, wrapped, heights->room);
    if (seen->torch_sides && !level->has_torches) {
        seen->torch_sides &= ~cell_props_covered_sides(&seen->props);
    }
    if (cell.has_prop) {
        seen->torch_sides &= ~trigger_places(&architecture->known, wrapped);
        add_key(seen, &architecture->known, wrapped);
    }
    if (seen->torch_sides) {
        add_torches(seen, architecture, wrapped);
    }
    Segment mount;
    if (seen->walls.count > 0 && drawn_torch_find(&architecture->known, wrapped, &mount)) {
        add_source(&seen->sources, segment_at(mount, 0.5F, 0.5F - TORCH_LIGHT_OFFSET),
                   heights->floor + FLAME_HEIGHT, 0, TORCH_REACH, true);
    }
    seen->openness = (uint8_t)openness_of(heights);
    if (!cell.dark) {
        seen->has_skylight = has_skylight(level, wrapped, heights);
        seen->daylight =
            seen->has_skylight ? SHAFT_DAYLIGHT : (uint16_t)find_daylight(wrapped, heights);
    }
}
