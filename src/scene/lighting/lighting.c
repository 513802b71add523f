// Light is judged cell by cell, and blended at corners between the cells that are open to each
// other there. So shadows have soft edges, cells meet without a seam, and nothing crosses a wall.
// On a fitted level, it is then traced past the drawn walls to each corner of each piece.
#include "scene/lighting/lighting.h"

#include <math.h>
#include <stdlib.h>

#include "scene/lighting/picture_light.h"
#include "scene/lighting/wall_rays.h"

#define CORNER_INSET 0.03F  // clear of a wall that meets it there
#define AMBIENT_REACH 1.45F // from a stand; every cell within it is a neighbour
#define PICTURE_SPILL 230   // of 255, from a white picture

// The cell and its eight neighbours, a bit each, row by row.
typedef unsigned Patch;

typedef struct Lighting {
    const LightGrid *light_grid;
    Point at;
    const vec2s *spots;  // in place of the corners; NULL unless the level is fitted
    const Segment *face; // that the spots lie in front of, if any
    Patch corners[4];    // the cells that share each corner with this one, and are open to it there
    CellLighting *found;
    float strengths[SHADOWING_LIGHTS];
    float spill[4];
    float spill_colour[4];
} Lighting;

static Patch patch_of(Point offset)
{
    return 1U << ((offset.y + 1) * 3 + offset.x + 1);
}

// A shut door in the middle of a cell is lit from both sides, but passes nothing to its neighbours.
static void join_corners(Lighting *lighting)
{
    const LightGrid *light_grid = lighting->light_grid;
    const Point middle = {0, 0};
    bool open[DIRECTION_COUNT];
    bool passes[DIRECTION_COUNT];
    for (Direction side = NORTH; side <= WEST; side++) {
        open[side] = light_grid_crosses(light_grid, lighting->at, side);
        passes[side] =
            open[side] && light_grid_at(light_grid, point_step(lighting->at, side))->passes;
    }
    for (Direction first = NORTH; first <= WEST; first++) {
        Direction second = direction_turn(first, -1);
        bool onward_first = passes[first] &&
                            light_grid_crosses(light_grid, point_step(lighting->at, first), second);
        bool onward_second =
            passes[second] &&
            light_grid_crosses(light_grid, point_step(lighting->at, second), first);
        Patch patch = patch_of(middle);
        patch |= open[first] ? patch_of(direction_offset(first)) : 0;
        patch |= open[second] ? patch_of(direction_offset(second)) : 0;
        if (onward_first || onward_second) {
            patch |= patch_of(point_step(direction_offset(first), second));
        }
        lighting->corners[first] = patch;
    }
}

// The line between the middles of two cells, as steps through the light grid.
typedef struct Ray {
    Point whole; // cells to go, across and down
    Direction ways[2];
    int strides[2];
} Ray;

static bool can_cross(const LightCell *here, const Ray *ray, int axis)
{
    Direction way = ray->ways[axis];
    return here->clear_sides >> way &
           here[ray->strides[axis]].clear_sides >> direction_opposite(way) & 1;
}

// Through a corner, either way round will do.
static bool trace(const LightCell *here, const Ray *ray)
{
    for (Point done = {0, 0}; !point_equal(done, ray->whole);) {
        int lean = (2 * done.x + 1) * ray->whole.y - (2 * done.y + 1) * ray->whole.x;
        bool clear = false;
        for (int axis = 0; axis < 2 && !clear; axis++) {
            const LightCell *next = here + ray->strides[axis];
            clear = lean == 0
                        ? can_cross(here, ray, axis) && next->passes && can_cross(next, ray, !axis)
                        : axis == (lean > 0) && can_cross(here, ray, axis);
        }
        if (!clear || !here->passes) {
            return false;
        }
        here += (lean <= 0 ? ray->strides[0] : 0) + (lean >= 0 ? ray->strides[1] : 0);
        done = (Point){done.x + (lean <= 0), done.y + (lean >= 0)};
    }
    return true;
}

bool lighting_shines_on(const LightGrid *light_grid, Point source, Point at)
{
    int row = light_grid->area.width;
    Ray ray = {{abs(at.x - source.x), abs(at.y - source.y)},
               {at.x < source.x ? WEST : EAST, at.y < source.y ? NORTH : SOUTH},
               {at.x < source.x ? -1 : 1, at.y < source.y ? -row : row}};
    return trace(light_grid_at(light_grid, source), &ray);
}

static uint8_t share(Patch part, Patch whole)
{
    return (uint8_t)(255 * __builtin_popcount(part & whole) / __builtin_popcount(whole));
}

static Point patch_cell(const Lighting *lighting, int bit)
{
    return (Point){lighting->at.x + bit % 3 - 1, lighting->at.y + bit / 3 - 1};
}

static Patch joined_cells(const Lighting *lighting)
{
    return lighting->corners[0] | lighting->corners[1] | lighting->corners[2] |
           lighting->corners[3];
}

static void add_ambient(Lighting *lighting)
{
    static const int BITS[4][4] = {{0, 1, 3, 4}, {1, 2, 4, 5}, {4, 5, 7, 8}, {3, 4, 6, 7}};
    for (int i = 0; i < 4; i++) {
        int count = 0;
        int openness = 0;
        int sunlight = 0;
        bool dark = false;
        for (const int *bit = BITS[i]; bit < BITS[i] + 4; bit++) {
            if (lighting->corners[i] >> *bit & 1) {
                const LightCell *cell =
                    light_grid_at(lighting->light_grid, patch_cell(lighting, *bit));
                count++;
                openness += cell->openness;
                sunlight += cell->daylight;
                dark |= cell->dark;
            }
        }
        lighting->found->light.undimmed[i] = dark ? DARK_LEVEL : 255;
        lighting->found->light.openness[i] = (uint8_t)(openness / MAX(count, 1));
        lighting->found->light.daylight[i] = (uint8_t)MIN(sunlight / MAX(count, 1), 255);
    }
}

// Each spot takes the mean of the stands that it can see, so daylight falls in at a window.
static void trace_ambient(Lighting *lighting)
{
    const LightGrid *light_grid = lighting->light_grid;
    const Level *level = light_grid->architecture->known.level;
    Patch joined = joined_cells(lighting);
    for (int i = 0; i < 4; i++) {
        vec2s spot = lighting->spots[i];
        float total = 0;
        float openness = 0;
        float sky_light = 0;
        for (int bit = 0; bit < 9; bit++) {
            Point near = patch_cell(lighting, bit);
            vec2s stand = drawn_place(fitting_stand(level, near), lighting->at);
            float weight = AMBIENT_REACH - glms_vec2_distance(spot, stand);
            bool is_behind = lighting->face && segment_side(*lighting->face, stand) < 0;
            if (weight > 0 && !is_behind && joined >> bit & 1 && fitting_has_room(level, near) &&
                !wall_rays_stop_light(light_grid, lighting->at, (Segment){spot, stand})) {
                total += weight;
                openness += weight * (float)light_grid_at(light_grid, near)->openness;
                sky_light += weight * (float)light_grid_at(light_grid, near)->daylight;
            }
        }
        if (total == 0) {
            Point owner;
            wall_rays_find_owner(light_grid, lighting->at, spot, &owner);
            total = 1;
            openness = light_grid_at(light_grid, owner)->openness;
            sky_light = light_grid_at(light_grid, owner)->daylight;
        }
        lighting->found->light.openness[i] = (uint8_t)(openness / total + 0.5F);
        lighting->found->light.daylight[i] = (uint8_t)fminf(sky_light / total + 0.5F, 255);
    }
}

// Turns values at the cell's corners into values at the spots.
static void resample(const Lighting *lighting, uint8_t values[4])
{
    const float corners[] = {values[0], values[1], values[2], values[3]};
    for (int i = 0; i < 4; i++) {
        vec2s at = glms_vec2_clamp(glms_vec2_adds(lighting->spots[i], 0.5F), 0, 1);
        values[i] = (uint8_t)(glm_lerp(glm_lerp(corners[0], corners[1], at.x),
                                       glm_lerp(corners[3], corners[2], at.x), at.y) +
                              0.5F);
    }
}

// Returns whether the light reaches any spot.
static bool trace_light(const Lighting *lighting, PointLight *light)
{
    vec2s place = {{(float)light->x / LIGHT_UNITS, (float)light->z / LIGHT_UNITS}};
    bool reaches = false;
    resample(lighting, light->corners);
    for (int i = 0; i < 4; i++) {
        if (wall_rays_stop_light(lighting->light_grid, lighting->at,
                                 (Segment){place, lighting->spots[i]})) {
            light->corners[i] = 0;
        }
        reaches |= light->corners[i] > 0;
    }
    return reaches;
}

// As the shaders have it, at the height of the floor and facing the light.
static float strength_at(const PointLight *light, float x, float z)
{
    x = (float)light->x / LIGHT_UNITS - x;
    z = (float)light->z / LIGHT_UNITS - z;
    float squared = x * x + z * z + 0.25F;
    float reach = (float)(light->reach % LIGHT_FLICKERS) / LIGHT_UNITS;
    float edge = fmaxf(1 - squared / (reach * reach), 0);
    return edge * edge / (0.6F + squared);
}

static void add_spill(Lighting *lighting, const PointLight *light)
{
    Cage square = cage_square(0, 0);
    float total = 0;
    for (int i = 0; i < 4; i++) {
        vec2s spot = lighting->spots ? lighting->spots[i] : (vec2s){{square.x[i], square.z[i]}};
        float amount = (float)light->corners[i] * strength_at(light, spot.x, spot.y);
        lighting->spill[i] += amount;
        total += amount;
    }
    for (int i = 0; i < 3; i++) {
        lighting->spill_colour[i] += total * (float)(light->colour[i] * light->colour[i]) / 255;
    }
    lighting->spill_colour[3] +=
        light->colour[0] | light->colour[1] | light->colour[2] ? 0 : total * 255;
}

// Under the sky, daylight does this work.
static void add_picture_spill(Lighting *lighting, const Level *level)
{
    for (int i = 0; i < 4; i++) {
        vec3s light = picture_light_at(level, lighting->at, lighting->spots[i]);
        float share = PICTURE_SPILL * (1 - (float)lighting->found->light.daylight[i] / 255);
        lighting->spill[i] += share * glms_vec3_max(light);
        for (int channel = 0; channel < 3; channel++) {
            lighting->spill_colour[channel] += share * light.raw[channel] * 255;
        }
    }
}

// Keeps the strongest lights in order. The one left over is folded into the spill.
static void rank_light(Lighting *lighting, PointLight light, Point from, float strength)
{
    CellLighting *found = lighting->found;
    int rank = found->count;
    if (rank == SHADOWING_LIGHTS) {
        bool is_weakest = strength <= lighting->strengths[--rank];
        add_spill(lighting, is_weakest ? &light : &found->lights[rank]);
        if (is_weakest) {
            return;
        }
    } else {
        found->count++;
    }
    for (; rank > 0 && lighting->strengths[rank - 1] < strength; rank--) {
        found->lights[rank] = found->lights[rank - 1];
        found->cells[rank] = found->cells[rank - 1];
        lighting->strengths[rank] = lighting->strengths[rank - 1];
    }
    found->lights[rank] = light;
    found->cells[rank] = from;
    lighting->strengths[rank] = strength;
}

static Patch lit_cells(const Lighting *lighting, Point from)
{
    Patch joined = joined_cells(lighting);
    Patch lit = 0;
    for (int bit = 0; bit < 9; bit++) {
        if (joined >> bit & 1 &&
            lighting_shines_on(lighting->light_grid, from, patch_cell(lighting, bit))) {
            lit |= 1U << bit;
        }
    }
    return lit;
}

static void add_sources(Lighting *lighting, Point offset, const CellSources *sources)
{
    Point from = point_add(lighting->at, offset);
    for (int i = 0; i < sources->count; i++) {
        PointLight light = sources->of[i];
        light.x = (int8_t)CLAMP(light.x + offset.x * LIGHT_UNITS, -127, 127);
        light.z = (int8_t)CLAMP(light.z + offset.y * LIGHT_UNITS, -127, 127);
        // At the point of the cell that is nearest to the light.
        float strength = strength_at(&light, CLAMP((float)light.x / LIGHT_UNITS, -0.5F, 0.5F),
                                     CLAMP((float)light.z / LIGHT_UNITS, -0.5F, 0.5F));
        Patch lit = strength > 0 ? lit_cells(lighting, from) : 0;
        for (int corner = 0; lit && corner < 4; corner++) {
            light.corners[corner] = share(lit, lighting->corners[corner]);
        }
        if (lit && (!lighting->spots || trace_light(lighting, &light))) {
            rank_light(lighting, light, from, strength + strength_at(&light, 0, 0));
        }
    }
}

static void store_lights(Lighting *lighting)
{
    CellLighting *found = lighting->found;
    for (int i = 0; i < found->count; i++) {
        if (i < LIGHTS_PER_CELL) {
            found->light.lights[i] = found->lights[i];
        } else {
            add_spill(lighting, &found->lights[i]);
        }
    }
    float total = lighting->spill[0] + lighting->spill[1] + lighting->spill[2] + lighting->spill[3];
    for (int i = 0; total > 0 && i < 4; i++) {
        found->light.spill[i] = (uint8_t)fminf(lighting->spill[i], 255);
        found->light.spill_colour[i] = (uint8_t)fminf(lighting->spill_colour[i] / total, 255);
    }
}

static void find_light(Lighting lighting)
{
    const LightGrid *light_grid = lighting.light_grid;
    Point at = lighting.at;
    CellLighting *found = lighting.found;
    *found = (CellLighting){0};
    join_corners(&lighting);
    add_ambient(&lighting);
    if (lighting.spots) {
        resample(&lighting, found->light.undimmed);
        trace_ambient(&lighting);
        if (picture_light_shines(light_grid->architecture->known.level)) {
            add_picture_spill(&lighting, light_grid->architecture->known.level);
        }
    }
    for (Point offset = {0, -LIGHT_GRID_MARGIN}; offset.y <= LIGHT_GRID_MARGIN; offset.y++) {
        const LightCell *row = light_grid_at(light_grid, (Point){at.x, at.y + offset.y});
        for (offset.x = -LIGHT_GRID_MARGIN; offset.x <= LIGHT_GRID_MARGIN; offset.x++) {
            if (row[offset.x].sources.count > 0) {
                add_sources(&lighting, offset, &row[offset.x].sources);
            }
        }
    }
    store_lights(&lighting);
}

void lighting_of_quad(const LightGrid *light_grid, Point at, const vec2s spots[4],
                      CellLighting *found)
{
    find_light((Lighting){light_grid, at, spots, .found = found});
}

// In a corner, the air in front of a face's end may already be beyond the next wall.
static vec2s on_side_of(const LightGrid *light_grid, Point at, vec2s middle, vec2s spot)
{
    for (int quarters = 4; quarters > 0; quarters--) {
        vec2s nearer = glms_vec2_lerp(middle, spot, (float)quarters / 4);
        if (!wall_rays_are_parted(light_grid, at, (Segment){middle, nearer})) {
            return nearer;
        }
    }
    return middle;
}

void lighting_of_face(const LightGrid *light_grid, Point at, Segment face, CellLighting *found)
{
    float length = segment_length(face);
    float inset = fminf(CORNER_INSET, length / 2);
    vec2s middle = segment_at(face, length / 2, FACE_FRONT);
    vec2s left = on_side_of(light_grid, at, middle, segment_at(face, inset, FACE_FRONT));
    vec2s right = on_side_of(light_grid, at, middle, segment_at(face, length - inset, FACE_FRONT));
    find_light(
        (Lighting){light_grid, at, (vec2s[]){left, right, right, left}, &face, .found = found});
}

// What stands in a cut cell is lit from the walker's side of the wall.
void lighting_of_cell(const LightGrid *light_grid, Point at, CellLighting *found)
{
    const Level *level = light_grid->architecture->known.level;
    Cage square = cage_square(0, 0);
    vec2s spots[4];
    for (int i = 0; level->fitting && i < 4; i++) {
        Segment ray = {drawn_place(fitting_stand(level, at), at),
                       glms_vec2_scale((vec2s){{square.x[i], square.z[i]}}, 1 - 2 * CORNER_INSET)};
        spots[i] = wall_rays_are_parted(light_grid, at, ray) ? ray.from : ray.to;
    }
    lighting_of_quad(light_grid, at, level->fitting ? spots : NULL, found);
}
