#include "scene/streaming/cell_builder.h"

#include "base/random.h"
#include "dungeon/step.h"
#include "scene/lighting/lighting.h"

typedef struct CellBuilder {
    const KnownLevel *known;
    PieceStore store;
    Point at;
    Point wrapped;
    Cell cell;
    SideKind sides[DIRECTION_COUNT];
    unsigned torch_sides;
    CellLight light;
    Piece *pieces;
} CellBuilder;

// Open sides and invisible walls have no shape.
static const MeshId SIDE_SHAPES[SIDE_KIND_COUNT] = {
    [SIDE_WALL] = MESH_WALL,          [SIDE_ARCH] = MESH_ARCH,
    [SIDE_DOOR] = MESH_DOOR,          [SIDE_LOCKED] = MESH_LOCKED_DOOR,
    [SIDE_BARRED] = MESH_BARRED_DOOR, [SIDE_PORTCULLIS] = MESH_PORTCULLIS,
    [SIDE_SECRET] = MESH_SECRET_SLAB, [SIDE_ILLUSION] = MESH_WALL,
};

static bool is_built(SideKind kind)
{
    return kind != SIDE_OPEN && kind != SIDE_INVISIBLE;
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
    Piece *piece = cell->store.acquire(cell->store.context);
    *piece = (Piece){cell->pieces, mesh, side, instance_at(cell->at, side)};
    piece->instance.light = cell->light;
    cell->pieces = piece;
    return &piece->instance;
}

static void add_varied(CellBuilder *cell, MeshId mesh, Direction side)
{
    add(cell, mesh, side)->variant = choose_variant(cell->wrapped, (int)(mesh * 4 + side));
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
    bool opened = known_marks(known, cell->at) & mark_of_side(side) && beyond.floor != FLOOR_ROCK;
    bool has_torch = cell->torch_sides >> side & 1;
    if (side_is_masonry(kind) && !has_torch && !floor_is_stairs(cell->cell.floor)) {
        add_varied(cell, MESH_WALL, side);
    } else if (is_built(kind)) {
        add(cell, SIDE_SHAPES[kind], side)->opening = SIDE_TRAITS[kind].door && opened ? 1 : 0;
    }
    if (has_torch) {
        add(cell, MESH_SCONCE, side);
        add_effect(cell, EFFECT_FLAME, side);
    }
    if (kind == SIDE_INVISIBLE) {
        add_effect(cell, EFFECT_PANE, side);
    } else if (known->reveal && (kind == SIDE_ILLUSION || (kind == SIDE_SECRET && !opened))) {
        add_effect(cell, EFFECT_SECRET_MARK, side);
    } else if (beyond.dark && !cell->cell.dark && known_passes_side(known, cell->at, side)) {
        add_effect(cell, EFFECT_VEIL, side);
    }
    if (cell->cell.floor == FLOOR_WATER && (beyond.floor != FLOOR_WATER || is_built(kind))) {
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
        Instance *pillar = add(cell, has_column ? MESH_CORNER_COLUMN : MESH_PILLAR, first);
        memset(pillar->light.walls, 0, sizeof pillar->light.walls);
    }
}

static void add_cell_door(CellBuilder *cell)
{
    SideKind door = cell->cell.door;
    float opening =
        SIDE_TRAITS[door].door && known_marks(cell->known, cell->at) & MARK_DOOR ? 1 : 0;
    if (door == SIDE_SECRET) {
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
            Instance *instance = add(cell, SIDE_SHAPES[door], side);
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
    add_varied(cell, MESH_CEILING, NORTH);
    bool runs_east = is_built(cell->sides[NORTH]) && is_built(cell->sides[SOUTH]);
    bool due = (runs_east ? cell->wrapped.x : cell->wrapped.y) % 2 == 0;
    if (due && cell->cell.door == SIDE_OPEN) {
        add(cell, MESH_BEAM, runs_east ? EAST : NORTH);
    }
}

static void add_stairs(CellBuilder *cell, MeshId steps, MeshId mouth)
{
    add(cell, steps, cell->cell.facing);
    if (side_is_masonry(cell->sides[cell->cell.facing])) {
        add(cell, mouth, cell->cell.facing);
    }
}

static void add_portal(CellBuilder *cell, Effect ring, Effect glow)
{
    add(cell, MESH_DAIS, NORTH);
    add_effect(cell, ring, NORTH);
    add_effect(cell, glow, NORTH);
}

static void add_floor(CellBuilder *cell)
{
    switch (cell->cell.floor) {
    case FLOOR_WATER:
        add(cell, MESH_WATER, NORTH);
        return;
    case FLOOR_PIT:
        add(cell, MESH_PIT, NORTH);
        if (!step_link(cell->known->dungeon, (Place){cell->known->level_index, cell->wrapped},
                       &(Link){0})) {
            add(cell, MESH_GRATE, NORTH);
        }
        return;
    case FLOOR_STAIRS_DOWN:
        add_stairs(cell, MESH_STAIRS_DOWN, MESH_MOUTH_DOWN);
        return;
    case FLOOR_STAIRS_UP:
        add_stairs(cell, MESH_STAIRS_UP, MESH_MOUTH_UP);
        break;
    case FLOOR_TELEPORTER:
        add_portal(cell, EFFECT_TELEPORTER_RING, EFFECT_TELEPORTER_GLOW);
        break;
    case FLOOR_EXIT:
        add_portal(cell, EFFECT_EXIT_RING, EFFECT_EXIT_GLOW);
        break;
    case FLOOR_SPINNER:
        add(cell, MESH_DAIS, NORTH);
        add_effect(cell, EFFECT_SPINNER, NORTH);
        break;
    case FLOOR_COLUMN:
        add(cell, MESH_COLUMN, NORTH);
        break;
    case FLOOR_ROCK:
    case FLOOR_HIDDEN_PIT:
    case FLOOR_PLAIN:
        break;
    }
    // A rare variant may bear a carving, which must not be taken for whatever stands on it.
    if (cell->cell.floor == FLOOR_PLAIN && cell->cell.door == SIDE_OPEN && !cell->cell.goal) {
        add_varied(cell, MESH_FLOOR, NORTH);
    } else {
        add(cell, MESH_FLOOR, NORTH);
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

Piece *cell_builder_build(const LightGrid *light_grid, Point at, PieceStore store)
{
    const KnownLevel *known = light_grid->known;
    Cell seen = known_cell(known, at);
    if (seen.floor == FLOOR_ROCK) {
        return NULL;
    }
    CellBuilder cell = {.known = known,
                        .store = store,
                        .at = at,
                        .wrapped = level_wrap(known->level, at),
                        .cell = seen,
                        .torch_sides = light_grid_cell(light_grid, at).torch_sides,
                        .light = lighting_of_cell(light_grid, at)};
    for (Direction side = NORTH; side <= WEST; side++) {
        cell.sides[side] = known_side(known, at, side);
        cell.light.walls[side] = side_is_masonry(cell.sides[side]) ? 255 : 0;
    }
    add_floor(&cell);
    add_puzzle(&cell);
    add_ceiling(&cell);
    add_cell_door(&cell);
    for (Direction side = NORTH; side <= WEST; side++) {
        add_side(&cell, side);
        add_corner(&cell, side);
    }
    return cell.pieces;
}
