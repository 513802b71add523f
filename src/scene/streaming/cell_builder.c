#include "scene/streaming/cell_builder.h"

#include "base/random.h"
#include "dungeon/step.h"
#include "scene/lighting/lighting.h"

enum { SALT_WALL = 100, SALT_FLOOR = 104, SALT_CEILING = 108 };

typedef struct CellBuilder {
    const KnownLevel *known;
    Point at;
    Point wrapped;
    Cell cell;
    SideKind sides[DIRECTION_COUNT];
    unsigned torch_sides;
    CellLight light;
    CellPieces *pieces;
} CellBuilder;

static bool is_built(SideKind kind)
{
    return side_is_masonry(kind) || (kind != SIDE_OPEN && mesh_model(mesh_of_side(kind))->build);
}

Instance instance_at(Point at, Direction side)
{
    // Whole numbers, so that neighbouring pieces meet to the last bit.
    Point ahead = direction_offset(side);
    return (Instance){.cell = {at.x, at.y}, .turn = {(float)-ahead.y, (float)ahead.x}};
}

// The first variant is the commonest, and the last is rare.
static int choose_variant(Point wrapped, int salt)
{
    static const uint8_t VARIANTS[16] = {0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3};
    return VARIANTS[random_at(wrapped.x, wrapped.y, salt) % G_N_ELEMENTS(VARIANTS)];
}

static Instance *add(CellBuilder *cell, MeshId mesh, Direction side)
{
    g_assert(cell->pieces->count < CELL_MAX_PIECES);
    Piece *piece = &cell->pieces->of[cell->pieces->count++];
    *piece = (Piece){NULL, mesh, side, instance_at(cell->at, side)};
    piece->instance.light = cell->light;

    return &piece->instance;
}

// `salt` tells a cell's surfaces apart, so that each gets a variant of its own.
static void add_varied(CellBuilder *cell, MeshId mesh, Direction side, int salt)
{
    add(cell, mesh, side)->variant = choose_variant(cell->wrapped, salt + (int)side);
}

static Instance *add_effect(CellBuilder *cell, Effect effect, Direction side)
{
    Instance *instance = add(cell, MESH_EFFECT, side);
    instance->variant = (int32_t)effect;
    return instance;
}

static void shift_inward(Instance *instance, Direction side, float distance)
{
    instance->shift[0] = (float)-direction_offset(side).x * distance;
    instance->shift[2] = (float)-direction_offset(side).y * distance;
}

static void add_side(CellBuilder *cell, Direction side)
{
    const KnownLevel *known = cell->known;
    SideKind kind = cell->sides[side];
    Cell beyond = known_cell(known, point_step(cell->at, side));
    bool opened = known_door_is_open(known, cell->at, side);
    bool has_torch = cell->torch_sides >> side & 1;
    if (side_is_masonry(kind) && !has_torch && !floor_is_stairs(cell->cell.floor)) {
        add_varied(cell, MESH_WALL, side, SALT_WALL);
    } else if (is_built(kind)) {
        add(cell, mesh_of_side(kind), side)->opening = opened ? 1 : 0;
    }
    if (has_torch) {
        add(cell, mesh_of_prop(PROP_TORCH), side);
        add_effect(cell, EFFECT_FLAME, side);
    }
    if (kind == SIDE_INVISIBLE) {
        add_effect(cell, EFFECT_PANE, side);
    } else if (known->reveal && SIDE_TRAITS[kind].hidden && !opened) {
        add_effect(cell, EFFECT_SECRET_MARK, side);
    } else if (beyond.dark && !cell->cell.dark && known_passes_side(known, cell->at, side)) {
        add_effect(cell, EFFECT_VEIL, side);
    }
    if (FLOOR_TRAITS[cell->cell.floor].wet && (!FLOOR_TRAITS[beyond.floor].wet || is_built(kind))) {
        add(cell, MESH_BANK, side);
    }
}

// Each cell builds its own quarter of a corner's pillar, so they all must come to the same answer.
static bool wants_pillar(const CellBuilder *cell, Direction first, Point corner)
{
    Direction second = direction_turn(first, -1);
    SideKind own_first = cell->sides[first];
    SideKind own_second = cell->sides[second];
    if (is_built(own_first) && is_built(own_second)) {
        return side_is_masonry(own_first) && side_is_masonry(own_second);
    }
    SideKind past_first = known_side(cell->known, point_step(cell->at, first), second);
    SideKind past_second = known_side(cell->known, point_step(cell->at, second), first);
    if (!is_built(own_first) && !is_built(own_second)) {
        return is_built(past_first) || is_built(past_second);
    }
    // One wall reaches the corner. It ends there, or runs on with a pilaster now and then.
    SideKind own = is_built(own_first) ? own_first : own_second;
    SideKind onward = is_built(own_first) ? past_second : past_first;
    return !is_built(onward) ||
           (side_is_masonry(own) && side_is_masonry(onward) && (corner.x + corner.y) % 3 == 0);
}

static void add_corner(CellBuilder *cell, Direction first)
{
    static const Point CORNERS[DIRECTION_COUNT] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const Level *level = cell->known->level;
    Point corner =
        level_wrap(level, (Point){cell->at.x + CORNERS[first].x, cell->at.y + CORNERS[first].y});
    bool has_column = level_has_prop(level, (Prop){corner, PROP_COLUMN, NORTH});
    if (has_column || wants_pillar(cell, first, corner)) {
        // It stands proud of the walls, so their shade does not fall on it.
        Instance *pillar = add(cell, has_column ? mesh_of_prop(PROP_COLUMN) : MESH_PILLAR, first);
        memset(pillar->light.walls, 0, sizeof pillar->light.walls);
    }
}

static void add_cell_door(CellBuilder *cell)
{
    SideKind door = cell->cell.door;
    float opening = cell_door_is_open(cell->cell, known_marks(cell->known, cell->at)) ? 1 : 0;
    if (side_is_secret_door(door)) {
        add(cell, MESH_SECRET_BLOCK, NORTH)->opening = opening;
        for (Direction side = NORTH; opening == 0 && side <= WEST; side++) {
            // Carried across the cell, a side's mark faces out of the opposite one.
            if (!is_built(cell->sides[direction_opposite(side)])) {
                shift_inward(add_effect(cell, EFFECT_SECRET_MARK, side), side, 0.9895F);
            }
        }
    } else if (is_built(door)) {
        // Two halves, back to back, as on the two sides of an edge.
        for (int half = 0; half < 2; half++) {
            Direction side = direction_turn(cell->cell.facing, 2 * half);
            Instance *instance = add(cell, mesh_of_side(door), side);
            instance->opening = opening;
            shift_inward(instance, side, 0.5F);
        }
    }
}

// Beams cross corridors, and run west to east over rooms.
static void add_ceiling(CellBuilder *cell)
{
    if (cell->cell.floor == FLOOR_STAIRS_UP) {
        add(cell, MESH_SHAFT, NORTH);
        return;
    }
    add_varied(cell, MESH_CEILING, NORTH, SALT_CEILING);
    bool runs_east = is_built(cell->sides[NORTH]) && is_built(cell->sides[SOUTH]);
    bool due = (runs_east ? cell->wrapped.x : cell->wrapped.y) % 2 == 0;
    if (due && cell->cell.door == SIDE_OPEN) {
        add(cell, MESH_BEAM, runs_east ? EAST : NORTH);
    }
}

// What some floors have besides their model.
static void add_floor_extras(CellBuilder *cell)
{
    FloorKind floor = cell->cell.floor;
    Place place = {cell->known->level_index, cell->wrapped};
    if (floor_is_stairs(floor) && side_is_masonry(cell->sides[cell->cell.facing])) {
        add(cell, floor == FLOOR_STAIRS_UP ? MESH_MOUTH_UP : MESH_MOUTH_DOWN, cell->cell.facing);
    } else if (floor_is_pit(floor) && !step_link(cell->known->dungeon, place, &(Link){0})) {
        add(cell, MESH_GRATE, NORTH);
    } else if (floor == FLOOR_TELEPORTER || floor == FLOOR_EXIT) {
        add_effect(cell, floor == FLOOR_EXIT ? EFFECT_EXIT_RING : EFFECT_TELEPORTER_RING, NORTH);
        add_effect(cell, floor == FLOOR_EXIT ? EFFECT_EXIT_GLOW : EFFECT_TELEPORTER_GLOW, NORTH);
    } else if (floor == FLOOR_SPINNER) {
        add_effect(cell, EFFECT_SPINNER, NORTH);
    }
}

static void add_floor(CellBuilder *cell)
{
    FloorKind floor = cell->cell.floor;
    const Model *model = mesh_model(mesh_of_floor(floor));
    if (model->build) {
        add(cell, mesh_of_floor(floor), floor_is_stairs(floor) ? cell->cell.facing : NORTH);
        add_floor_extras(cell);
    }
    // A rare variant may bear a carving, which must not be taken for whatever stands on it.
    if (floor == FLOOR_PLAIN && cell->cell.door == SIDE_OPEN && !cell->cell.goal) {
        add_varied(cell, MESH_FLOOR, NORTH, SALT_FLOOR);
    } else if (!model->replaces_floor) {
        add(cell, MESH_FLOOR, NORTH);
    }
}

// Torches come with their wall, and what stands on a corner with that corner.
static void add_props(CellBuilder *cell)
{
    int count = 0;
    const Prop *props = level_props_at(cell->known->level, cell->at, &count);
    for (int i = 0, added = 0; i < count && added < CELL_MAX_PROPS; i++) {
        if (props[i].kind != PROP_TORCH && !PROP_TRAITS[props[i].kind].on_corner) {
            add(cell, mesh_of_prop(props[i].kind), props[i].side);
            added++;
        }
    }
}

static void add_puzzle(CellBuilder *cell)
{
    if (cell->cell.goal) {
        add_effect(cell, EFFECT_GOAL, NORTH);
    }
    if (known_has_crate(cell->known, cell->at)) {
        add(cell, MESH_CRATE, NORTH);
        if (cell->cell.goal) {
            add_effect(cell, EFFECT_CRATE_PLACED, NORTH);
        }
    }
}

void cell_builder_build(const LightGrid *light_grid, Point at, CellPieces *pieces)
{
    pieces->count = 0;
    const KnownLevel *known = light_grid->known;
    Cell seen = known_cell(known, at);
    if (seen.floor == FLOOR_ROCK) {
        return;
    }
    CellBuilder cell = {.known = known,
                        .pieces = pieces,
                        .at = at,
                        .wrapped = level_wrap(known->level, at),
                        .cell = seen,
                        .torch_sides = light_grid_at(light_grid, at)->torch_sides,
                        .light = lighting_of_cell(light_grid, at)};
    for (Direction side = NORTH; side <= WEST; side++) {
        cell.sides[side] = known_side(known, at, side);
        cell.light.walls[side] = side_is_masonry(cell.sides[side]) ? 255 : 0;
    }
    add_floor(&cell);
    add_puzzle(&cell);
    add_props(&cell);
    add_ceiling(&cell);
    add_cell_door(&cell);
    for (Direction side = NORTH; side <= WEST; side++) {
        add_side(&cell, side);
        add_corner(&cell, side);
    }
}
