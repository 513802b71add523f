#include "scene/body/body_surroundings.h"

#include "dungeon/step.h"
#include "game/rules.h"
#include "scene/collision/fitted_barriers.h"
#include "scene/collision/headroom.h"

#define STEP_REACH ((float)HEIGHT_STEP / HEIGHT_UNITS + 0.01F) // the most that the feet step up
#define LADDER_REACH 0.02F                                     // the same, off the top of a ladder

// A leaf, a lever or a post stops only the eye, so that an open door is as wide as a corridor.
#define LEAF_REACH (0.08F - BODY_RADIUS)

#define LEAF_ROOM 0.3F // beyond its tip, that the body needs to go round it

// The body backs off this much further from leaves that swing toward it.
#define SWING_REACH 0.21F
#define DRAWN_SWING_REACH 0.3F

// On a fitted level the body comes this near a wall's line, so it passes wherever a step does.
#define FITTED_REACH ((float)FIT_RADIUS / OUTLINE_UNITS - 0.015F - BODY_RADIUS)

static const Point OWN = {0, 0};

static bool is_unbuilt(const Level *level, Point at, Direction side)
{
    SideKind kind = cell_side(level_cell(level, at), side);
    return kind == SIDE_OPEN || SIDE_TRAITS[kind].derived ||
           fitting_side_has_portal(level, at, side);
}

// Goes once round the four cells that meet at a corner.
static bool corner_is_clear(const KnownLevel *known, Point at, Direction first)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Direction way = direction_turn(first, -i);
        Cell cell = level_cell(known->level, at);
        bool is_south_east = way == NORTH;
        if (!floor_is_walkable(cell.floor) || cell.door != SIDE_OPEN ||
            known_has_crate(known, at) || !is_unbuilt(known->level, at, way) ||
            !is_unbuilt(known->level, at, direction_turn(way, -1)) ||
            (is_south_east && level_has_prop(known->level, (Prop){at, PROP_COLUMN, NORTH}))) {
            return false;
        }
        at = point_step(at, way);
    }
    return true;
}

// Whether nothing but its height stops a body from passing a side of any cell, opening and pushing
// nothing. A drawn wall, window or door does not count.
static bool can_pass(const BodySurroundings *around, Point cell, Direction side)
{
    KnownLevel known = known_level(around->game, around->game->walker.pose.place.level, false);
    Point at = map_point(around->map, cell);
    Point next = point_step(at, side);
    SideKind kind = cell_side(level_cell(known.level, at), side);
    Cell beyond = level_cell(known.level, next);
    return (is_unbuilt(known.level, at, side) || kind == SIDE_ARCH ||
            known_door_is_open(&known, at, side)) &&
           floor_is_walkable(beyond.floor) && !known_has_crate(&known, next) &&
           (!SIDE_TRAITS[beyond.door].door || cell_door_is_open(beyond, known_marks(&known, next)));
}

bool body_surroundings_is_plain(const BodySurroundings *around, Point cell, Direction side)
{
    const Level *level = game_level(around->game);
    Point at = map_point(around->map, cell);
    FloorKind floor = level_cell(level, point_step(at, side)).floor;
    bool is_shut = fitting_side_has_portal(level, at, side) &&
                   !known_door_is_open(dungeon_map_level(around->map), at, side);
    return !is_shut && step_can_cross(level, at, side) && can_pass(around, cell, side) &&
           abs(step_rise(level, at, side)) <= HEIGHT_STEP &&
           (floor == FLOOR_PLAIN || FLOOR_TRAITS[floor].wet);
}

static float rise_to(const BodySurroundings *around, Point cell)
{
    return headroom_floor(around->map, cell) - headroom_floor(around->map, OWN);
}

static void find_own_side(BodySurroundings *around, const Body *body, Direction side)
{
    const Game *game = around->game;
    float rise = rise_to(around, point_step(OWN, side));
    bool crosses = step_can_cross(game_level(game), game->walker.pose.place.at, side);
    bool opening = body->door_seconds > 0 && side == body->door_side && !body->door_portal;
    around->sides[side] = barrier_of_side(around->map, OWN, side);
    around->ladder[side] = crosses && rise > STEP_REACH;
    bool under_lintel = headroom_floor(around->map, OWN) + body->place.height <
                        headroom_top_between(around->map, OWN, side);
    around->open[side] =
        crosses && under_lintel && game_can_step(game, side) &&
        rules_door_ahead(game, side) == SIDE_OPEN && !opening &&
        rise - body->place.height <= (around->ladder[side] ? LADDER_REACH : STEP_REACH);
    for (const Piece *piece = dungeon_map_pieces(around->map, OWN); opening && piece;
         piece = piece->next) {
        if (piece->side == side && mesh_model(piece->mesh)->hinged && !piece->only_shut &&
            !piece->fills_cell) {
            around->sides[side].reach = SWING_REACH;
        }
    }
}

// Behind a `wall:` line the game cannot follow, so the body overhangs only a floor near its own.
static bool can_enter(const BodySurroundings *around, const Body *body, Point cell, Direction side)
{
    float rise = rise_to(around, point_step(cell, side));
    if (fitted_side_is_drawn(around->map, cell, side)) {
        return can_pass(around, cell, side) && rise <= STEP_REACH;
    }
    if (point_equal(cell, OWN)) {
        return around->open[side];
    }
    return can_pass(around, cell, side) &&
           rise <= fmaxf(body->place.height, fminf(rise_to(around, cell), 0)) + STEP_REACH;
}

static void add_corners(BodySurroundings *around, Point cell, float reach)
{
    KnownLevel known = known_level(around->game, around->game->walker.pose.place.level, false);
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        if (!corner_is_clear(&known, map_point(around->map, cell), corner)) {
            vec2s point = barrier_of_side(around->map, cell, corner).segment.from;
            barriers_add(&around->all, (Barrier){.segment = {point, point}, .reach = reach});
        }
    }
}

// Spreads through the cells that the body could touch, and adds the sides that stop it there.
static void add_cells(BodySurroundings *around, const Body *body)
{
    bool is_fitted = map_is_fitted(around->map);
    float reach = is_fitted ? FITTED_REACH : 0;
    Point queue[NEAR_CELLS] = {around->origin};
    bool reached[NEAR_CELLS] = {[OWN_CELL] = true};
    for (int i = 0, count = 1; i < count; i++) {
        for (Direction side = NORTH; side <= WEST; side++) {
            Point next = point_step(queue[i], side);
            int index = near_cell_index(point_sub(next, around->origin));
            if (index == OWN_CELL &&
                (is_fitted || around->open[direction_opposite(side)] || around->slabs.count == 0)) {
                continue;
            }
            if (!can_enter(around, body, queue[i], side)) {
                Barrier barrier = point_equal(queue[i], OWN)
                                      ? around->sides[side]
                                      : barrier_of_side(around->map, queue[i], side);
                barrier.reach += reach;
                // Only a body that overhangs can rightly be behind a side of its own cell.
                barrier.one_sided =
                    i == 0 && !is_fitted &&
                    (around->slabs.count == 0 ||
                     segment_front(barrier.segment, body->place.position) > -BODY_RADIUS / 2);
                barriers_add(&around->all, barrier);
            } else if (index >= 0 && !reached[index]) {
                reached[index] = true;
                queue[count++] = next;
            }
        }
        barriers_add_leaves(&around->all, around->map, queue[i], LEAF_REACH, false);
        barriers_add_triggers(&around->all, around->map, queue[i], LEAF_REACH);
        if (i == 0 || is_fitted || around->slabs.count > 0) {
            add_corners(around, queue[i], reach);
        }
    }
}

// A door that has just been opened is still in the way, and the body backs off from its leaves.
static void add_fitted(BodySurroundings *around, const Body *body)
{
    Barriers *all = &around->all;
    barriers_add_slabs(all, around->map, around->origin);
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        Barrier barrier = all->of[i];
        bool opening =
            body->door_seconds > 0 && barrier.portal && barrier.portal == body->door_portal;
        bool swings =
            opening && SIDE_TRAITS[fitted_kind(around->map, &barrier)].door == DOOR_LEAF &&
            segment_front(fitted_door_line(around->map, barrier.portal), body->place.position) > 0;
        barrier.reach = swings ? DRAWN_SWING_REACH : FITTED_REACH;
        if (opening || !fitted_is_open_door(around->map, &barrier)) {
            all->of[kept++] = barrier;
        }
    }
    all->count = kept;
    for (int i = 0; i < around->leaves.count; i++) {
        barriers_add(all, around->leaves.of[i]);
    }
}

// A leaf that leaves no room to go round it is walked through, or it would shut a passage.
// Nobody needs to go round one that is folded back.
static void find_leaves(BodySurroundings *around)
{
    Barriers near;
    near.count = 0;
    fitted_add_leaves(&near, around->map, around->origin, LEAF_REACH, LEAVES_OPEN);
    int count = near.count;
    fitted_add_walls(&near, around->map, around->origin);
    fitted_add_sides(&near, around->map, around->origin, NULL);
    for (int i = 0; i < count; i++) {
        bool has_room = true;
        for (int j = 0; j < near.count; j++) {
            Segment tip = {near.of[i].segment.to, near.of[i].segment.to};
            has_room &= j == i || barrier_clearance(&(Barrier){.segment = near.of[j].segment},
                                                    tip) > LEAF_ROOM;
        }
        if (has_room || near.of[i].is_folded) {
            barriers_add(&around->leaves, near.of[i]);
        }
    }
}

static void centre_on(BodySurroundings *around, Point origin)
{
    around->origin = origin;
    around->slabs.count = around->leaves.count = 0;
    fitted_add_shut(&around->slabs, around->map, origin);
    prop_bounds_around(&around->props, around->map, origin);
    if (map_is_fitted(around->map)) {
        find_leaves(around);
    }
}

void body_surroundings_begin(BodySurroundings *around, const Game *game, const DungeonMap *map)
{
    around->game = game;
    around->map = map;
    centre_on(around, OWN);
}

void body_surroundings_find(BodySurroundings *around, const Body *body)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        find_own_side(around, body, side);
    }
    around->all.count = 0;
    if (map_is_fitted(around->map)) {
        if (!point_equal(around->origin, cell_under(body->place.position))) {
            centre_on(around, cell_under(body->place.position));
        }
        add_fitted(around, body);
    } else {
        for (int i = 0; i < around->slabs.count; i++) {
            barriers_add(&around->all, around->slabs.of[i]);
        }
    }
    add_cells(around, body);
}
