// Light is judged cell by cell, and blended at corners between the cells that are open to each
// other there. So shadows have soft edges, cells meet without a seam, and nothing crosses a wall.
#include "scene/lighting/lighting.h"

#include <math.h>
#include <stdlib.h>

#include "base/random.h"

// The cell and its eight neighbours, a bit each, row by row.
typedef unsigned Patch;

typedef struct Lighting {
    const LightGrid *light_grid;
    Point at;
    Patch corners[4]; // the cells that share each corner with this one, and are open to it there
    CellLight light;
    int distances[TORCHES_PER_CELL]; // squared, of the torches in `light`; 0 for none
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

static bool shines_on(const LightGrid *light_grid, Point torch, Point at)
{
    int row = light_grid->area.width;
    Ray ray = {{abs(at.x - torch.x), abs(at.y - torch.y)},
               {at.x < torch.x ? WEST : EAST, at.y < torch.y ? NORTH : SOUTH},
               {at.x < torch.x ? -1 : 1, at.y < torch.y ? -row : row}};
    return trace(light_grid_at(light_grid, torch), &ray);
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

static void add_spill(CellLight *light, TorchLight torch)
{
    static const float CORNERS[4][2] = {{-0.5F, -0.5F}, {0.5F, -0.5F}, {0.5F, 0.5F}, {-0.5F, 0.5F}};
    for (int i = 0; i < 4; i++) {
        float x = (float)torch.x / TORCH_UNITS_PER_CELL - CORNERS[i][0];
        float z = (float)torch.z / TORCH_UNITS_PER_CELL - CORNERS[i][1];
        float squared = x * x + z * z + 0.25F;
        float edge = fmaxf(1 - squared / (TORCH_REACH * TORCH_REACH), 0);
        int amount = (int)((float)torch.corners[i] * edge * edge / (0.6F + squared));
        light->spill[i] = (uint8_t)MIN(light->spill[i] + amount, 255);
    }
}

// Keeps the nearest torches, and folds the one left over into the spill.
static void rank_torch(Lighting *lighting, TorchLight torch)
{
    int distance = torch.x * torch.x + torch.z * torch.z;
    for (int i = 0; i < TORCHES_PER_CELL && distance > 0; i++) {
        if (lighting->distances[i] == 0 || distance < lighting->distances[i]) {
            TorchLight displaced = lighting->light.torches[i];
            int displaced_distance = lighting->distances[i];
            lighting->light.torches[i] = torch;
            lighting->distances[i] = distance;
            torch = displaced;
            distance = displaced_distance;
        }
    }
    if (distance > 0) {
        add_spill(&lighting->light, torch);
    }
}

static void add_torches(Lighting *lighting, Point offset, unsigned sides)
{
    Point from = {lighting->at.x + offset.x, lighting->at.y + offset.y};
    Patch joined = joined_cells(lighting);
    Patch lit = 0;
    for (int bit = 0; bit < 9; bit++) {
        if (joined >> bit & 1 && shines_on(lighting->light_grid, from, patch_cell(lighting, bit))) {
            lit |= 1U << bit;
        }
    }
    Point wrapped = level_wrap(lighting->light_grid->architecture->known.level, from);
    const LightCell *source = light_grid_at(lighting->light_grid, from);
    for (Direction side = NORTH; lit && side <= WEST; side++) {
        if (!(sides >> side & 1)) {
            continue;
        }
        TorchLight torch = {
            .x = (int8_t)CLAMP(offset.x * TORCH_UNITS_PER_CELL + source->torches[side][0], -127,
                               127),
            .z = (int8_t)CLAMP(offset.y * TORCH_UNITS_PER_CELL + source->torches[side][1], -127,
                               127),
            .floor = (int8_t)(4 * fmaxf(source->heights.floor, source->heights.datum)),
            .phase = (int8_t)(random_at(wrapped.x, wrapped.y, 1) & 127)};
        for (int i = 0; i < 4; i++) {
            torch.corners[i] = share(lit, lighting->corners[i]);
        }
        rank_torch(lighting, torch);
    }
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
        lighting->light.undimmed[i] = dark ? DARK_LEVEL : 255;
        lighting->light.openness[i] = (uint8_t)(openness / MAX(count, 1));
        lighting->light.daylight[i] = (uint8_t)MIN(sunlight / MAX(count, 1), 255);
    }
}

CellLight lighting_of_cell(const LightGrid *light_grid, Point at)
{
    Lighting lighting = {.light_grid = light_grid, .at = at};
    join_corners(&lighting);
    add_ambient(&lighting);
    for (Point offset = {0, -LIGHT_GRID_MARGIN}; offset.y <= LIGHT_GRID_MARGIN; offset.y++) {
        const LightCell *row = light_grid_at(light_grid, (Point){at.x, at.y + offset.y});
        for (offset.x = -LIGHT_GRID_MARGIN; offset.x <= LIGHT_GRID_MARGIN; offset.x++) {
            unsigned sides = row[offset.x].torch_sides;
            if (sides) {
                add_torches(&lighting, offset, sides);
            }
        }
    }
    return lighting.light;
}
