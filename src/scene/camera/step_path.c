#include "scene/camera/step_path.h"

#include "scene/camera/camera.h"
#include "scene/collision/prop_clearance.h"

#define CLEARANCE 0.18F // the avatar's radius, and a little more
#define ROUNDING 0.003F // more than a stretch can be from its `wall:` line
#define RING_SPACING 0.04F
#define LANE_SPACING 0.08F
#define WIDE_LANE_SPACING 0.095F // to pass a shelf that stands across the way
enum { RINGS = 14, SPOKES = 16, LANES = 9, STATIONS = 3, MAX_CHOICES = 2 * LANES + 1 };

static vec2s warp_in(const DungeonMap *map, Point cell, vec2s point)
{
    const CellShape *shape = dungeon_map_shape(map, cell);
    if (!shape || !shape->warped) {
        return point;
    }
    vec2s within = glms_vec2_sub(point, point_vector(cell));
    return glms_vec2_add(cage_warp(&shape->cage, within), point_vector(cell));
}

// The two cages are blended, since they need not meet at an illusion or a one-way wall.
vec2s step_path_warp(const DungeonMap *map, Point to, Direction direction, vec2s point)
{
    Point from = point_step(to, direction_opposite(direction));
    float across =
        glms_vec2_dot(glms_vec2_sub(point, point_vector(from)), direction_vector(direction));
    float share = glm_smoothstep(0.37F, 0.63F, across);
    vec2s warped = warp_in(map, to, point);
    return glms_vec2_lerp(warped, warp_in(map, from, point), 1 - share);
}

// How many of a cell's sides a walker at this point would find blocked or not, as the rules do.
static int sides_that_agree(const DungeonMap *map, const Barriers *slabs, Point cell, vec2s point)
{
    int count = 0;
    for (Direction side = NORTH; side <= WEST; side++) {
        SideKind kind = known_side(dungeon_map_level(map), map_point(map, cell), side);
        bool crosses =
            barriers_cross(slabs, (Segment){point, glms_vec2_add(point, direction_vector(side))});
        count += kind == SIDE_WALL || crosses == (kind == SIDE_OUTLINE);
    }
    return count;
}

vec2s step_path_middle(const DungeonMap *map, const Barriers *slabs, Point cell)
{
    vec2s middle = point_vector(cell);
    if (barriers_clearance(slabs, (Segment){middle, middle}) + BARRIER_SLAB_REACH > ROUNDING / 2) {
        return middle;
    }
    vec2s best = middle;
    int most = -1;
    for (int i = 0; i < SPOKES / 2; i++) {
        // A middle on a wall counts as east of it, or else south, so that way is tried first.
        vec2s point =
            glms_vec2_muladds(heading_vector(1.7F + (float)i * GLM_PI_4f), ROUNDING, middle);
        int count = sides_that_agree(map, slabs, cell, point);
        if (count > most) {
            most = count;
            best = point;
        }
    }
    return best;
}

// Off the end of a wall, straight on from it is best, since a step can then pass on either side.
static float distance_from_middles(const Barriers *slabs, vec2s point)
{
    float least = 1;
    for (int i = 0; i < slabs->count; i++) {
        Segment segment = slabs->of[i].segment;
        least =
            fminf(least, glms_vec2_distance(point, glms_vec2_lerp(segment.from, segment.to, 0.5F)));
    }
    return least;
}

static float room_at(const Barriers *slabs, const Barrier sides[DIRECTION_COUNT], vec2s point)
{
    float room = barriers_clearance(slabs, (Segment){point, point}) +
                 0.01F * distance_from_middles(slabs, point);
    for (Direction side = NORTH; side <= WEST; side++) {
        room = fminf(room, segment_front(sides[side].segment, point) - sides[side].reach);
    }
    return room;
}

// Searches outward from the warped middle, for room on the walker's side of every slab.
static vec2s find_rest(const DungeonMap *map, const Barriers *slabs, Point cell)
{
    vec2s wanted = warp_in(map, cell, point_vector(cell));
    vec2s middle = step_path_middle(map, slabs, cell);
    if (barriers_clearance(slabs, (Segment){wanted, wanted}) >= CLEARANCE &&
        !barriers_cross(slabs, (Segment){middle, wanted})) {
        return wanted;
    }
    Barrier sides[DIRECTION_COUNT];
    for (Direction side = NORTH; side <= WEST; side++) {
        sides[side] = barrier_of_side(map, cell, side);
    }
    float at_middle = barriers_clearance(slabs, (Segment){middle, middle});
    vec2s best = middle;
    float most = room_at(slabs, sides, middle);
    for (int ring = 1; ring <= RINGS && most < CLEARANCE; ring++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            vec2s point = glms_vec2_muladds(heading_vector(2 * GLM_PIf * (float)spoke / SPOKES),
                                            RING_SPACING * (float)ring, wanted);
            float room = room_at(slabs, sides, point);
            // The margin settles ties the same way from whichever cell this is measured. The way
            // from the middle must not graze a slab, or it could lead behind the end of one.
            if (room > most + 1e-4F && barriers_clearance(slabs, (Segment){middle, point}) >
                                           fminf(at_middle, CLEARANCE / 2) - 1e-4F) {
                most = room;
                best = point;
            }
        }
    }
    return best;
}

static void add_props(Barriers *barriers, const DungeonMap *map, Point cell, bool is_avatar)
{
    PropBounds props;
    props.count = 0;
    prop_bounds_add(&props, map, cell);
    prop_clearance_add_barriers(barriers, &props, is_avatar);
}

vec2s step_path_rest(const DungeonMap *map, Point cell, bool is_avatar)
{
    Barriers slabs;
    slabs.count = 0;
    barriers_add_slabs(&slabs, map, cell);
    add_props(&slabs, map, cell, is_avatar);
    return find_rest(map, &slabs, cell);
}

// One way to reach a point of a step, from its start.
typedef struct Route {
    vec2s points[STATIONS + 2];
    float cost;
} Route;

// The cheapest of some routes, carried on to one more point.
static Route extend(const Barriers *slabs, const Route *routes, int count, int station, vec2s point)
{
    Route best = {.cost = INFINITY};
    for (const Route *route = routes; route < routes + count; route++) {
        Segment part = {route->points[station - 1], point};
        float cost = route->cost + glms_vec2_distance(part.from, part.to);
        if (cost < best.cost) {
            cost += 200 * glm_pow2(fmaxf(CLEARANCE - barriers_clearance(slabs, part), 0));
        }
        if (cost < best.cost - 1e-4F) {
            best = *route;
            best.cost = cost;
        }
    }
    best.points[station] = point;
    return best;
}

static bool has_shelf_on(const DungeonMap *map, Point cell, Direction side)
{
    PropBounds props;
    props.count = 0;
    prop_bounds_add(&props, map, cell);
    for (int i = 0; i < props.count; i++) {
        if (props.of[i].prop.side == side && glms_vec2_norm2(props.of[i].wing) > 0) {
            return true;
        }
    }
    return false;
}

// The points that a route may pass: one in the first cell, one between the two, and one in the
// second. Returns how many there are.
static int list_choices(const DungeonMap *map, Point to, Direction direction, int station,
                        vec2s choices[MAX_CHOICES])
{
    Direction back = direction_opposite(direction);
    float spacing =
        has_shelf_on(map, to, back) || has_shelf_on(map, point_step(to, back), direction)
            ? WIDE_LANE_SPACING
            : LANE_SPACING;
    int rows = station == 2 ? 1 : 2;
    for (int row = 0; row < rows; row++) {
        float across = 0.5F + (float)(station - 2) * (row == 0 ? 0.25F : 0.5F);
        vec2s middle = glms_vec2_muladds(direction_vector(direction), across - 1, point_vector(to));
        for (int lane = 0; lane < LANES; lane++) {
            float aside = spacing * ((float)lane - (LANES - 1) / 2.0F);
            choices[row * LANES + lane] = step_path_warp(
                map, to, direction,
                glms_vec2_muladds(direction_vector(direction_turn(direction, 1)), aside, middle));
        }
    }
    return rows * LANES;
}

// The shortest way that keeps clear of the barriers.
static Route find_route(const DungeonMap *map, const Barriers *barriers, Point to,
                        Direction direction, Segment ends)
{
    Route routes[MAX_CHOICES] = {{.points = {ends.from}}};
    int route_count = 1;
    for (int station = 1; station <= STATIONS; station++) {
        vec2s choices[MAX_CHOICES];
        int count = list_choices(map, to, direction, station, choices);
        if (station != 2) {
            choices[count++] = station == 1 ? ends.from : ends.to; // to leave the station out
        }
        Route next[MAX_CHOICES];
        for (int i = 0; i < count; i++) {
            next[i] = extend(barriers, routes, route_count, station, choices[i]);
        }
        memcpy(routes, next, (size_t)count * sizeof *routes);
        route_count = count;
    }
    return extend(barriers, routes, route_count, STATIONS + 1, ends.to);
}

// At an even speed.
static vec2s along_route(const Route *route, float share)
{
    float distances[STATIONS + 2] = {0};
    for (int i = 1; i < STATIONS + 2; i++) {
        distances[i] =
            distances[i - 1] + glms_vec2_distance(route->points[i - 1], route->points[i]) + 1e-6F;
    }
    float distance = share * distances[STATIONS + 1];
    int part = 0;
    while (distance > distances[part + 1]) {
        part++;
    }
    return glms_vec2_lerp(route->points[part], route->points[part + 1],
                          glm_percent(distances[part], distances[part + 1], distance));
}

vec2s step_path_point(const DungeonMap *map, Point to, Direction direction, float across,
                      bool is_avatar)
{
    Barriers slabs;
    slabs.count = 0;
    barriers_add_slabs(&slabs, map, to);
    Point from = point_step(to, direction_opposite(direction));
    add_props(&slabs, map, from, is_avatar);
    add_props(&slabs, map, to, is_avatar);
    if (slabs.count == 0) {
        return step_path_warp(
            map, to, direction,
            glms_vec2_muladds(direction_vector(direction), across - 1, point_vector(to)));
    }
    vec2s end = step_path_rest(map, to, is_avatar);
    if (across >= 1) {
        return end;
    }
    vec2s start = step_path_rest(map, from, is_avatar);
    barriers_add_leaves(&slabs, map, from, 0, true);
    barriers_add_leaves(&slabs, map, to, 0, true);
    Route route = find_route(map, &slabs, to, direction, (Segment){start, end});
    return along_route(&route, across);
}
