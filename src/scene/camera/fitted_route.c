#include "scene/camera/fitted_route.h"

#include "scene/camera/camera.h"
#include "scene/collision/prop_clearance.h"

#define ROOM 0.17F // from a surface; more is no better
#define REST_SPACING 0.04F
#define DETOUR_MARGIN 0.22F // from an obstacle to the points that may lead round it
#define WALL_COST 4000.0F   // for lack of room, squared, against a cell of distance
#define OBSTACLE_COST 300.0F
enum { REST_RINGS = 9, REST_SPOKES = 16, DETOUR_SPOKES = 8, MAX_NODES = 48 };

typedef struct Surroundings {
    Barriers walls;     // never crossed
    Barriers obstacles; // avoided where the walls leave room
} Surroundings;

static void add_props(Barriers *barriers, const DungeonMap *map, Point cell)
{
    PropBounds props;
    prop_bounds_around(&props, map, cell);
    prop_clearance_add_barriers(barriers, &props, true);
}

static float cost_of(const Surroundings *around, Segment path)
{
    float from_walls = barriers_clearance(&around->walls, path);
    float from_obstacles = fmaxf(barriers_clearance(&around->obstacles, path), -ROOM);
    return WALL_COST * glm_pow2(fmaxf(ROOM - from_walls, 0)) +
           OBSTACLE_COST * glm_pow2(fmaxf(ROOM - from_obstacles, 0));
}

static vec2s stand_of(const DungeonMap *map, Point cell)
{
    return fitted_point(map, fitting_stand(dungeon_map_level(map)->level, map_point(map, cell)));
}

vec2s fitted_rest(const DungeonMap *map, Point cell)
{
    Surroundings around;
    around.walls.count = around.obstacles.count = 0;
    barriers_add_slabs(&around.walls, map, cell);
    fitted_add_sides(&around.walls, map, cell, NULL);
    fitted_add_leaves(&around.obstacles, map, cell, 0, LEAVES_SWEEP);
    add_props(&around.obstacles, map, cell);

    vec2s stand = stand_of(map, cell);
    vec2s best = stand;
    float least = cost_of(&around, (Segment){stand, stand});
    float room = fminf(barriers_clearance(&around.walls, (Segment){stand, stand}), ROOM / 2);
    for (int ring = 1; ring <= REST_RINGS && least > 0; ring++) {
        for (int spoke = 0; spoke < REST_SPOKES; spoke++) {
            vec2s point =
                glms_vec2_muladds(heading_vector(2 * GLM_PIf * (float)spoke / REST_SPOKES),
                                  REST_SPACING * (float)ring, stand);
            float cost = cost_of(&around, (Segment){point, point});
            Point owner;
            // The margins settle ties the same way from whichever cell this is measured.
            if (cost < least - 0.01F && fitted_owner(map, point, &owner) &&
                barriers_clearance(&around.walls, (Segment){stand, point}) > room - 1e-3F) {
                least = cost < 0.02F ? 0 : cost;
                best = point;
            }
        }
    }
    return best;
}

// The points that a route may turn at. It starts at the first, and ends at the second.
typedef struct Nodes {
    int count;
    vec2s of[MAX_NODES];
} Nodes;

static void add_node(Nodes *nodes, vec2s point)
{
    if (nodes->count < MAX_NODES) {
        nodes->of[nodes->count++] = point;
    }
}

// Rings the ends of each obstacle that comes near the fitting's own way.
static void add_detours(Nodes *nodes, const Surroundings *around)
{
    int fitted_count = nodes->count;
    for (int i = 0; i < 2 * around->obstacles.count; i++) {
        const Barrier *obstacle = &around->obstacles.of[i / 2];
        bool is_near = false;
        for (int j = 3; j < fitted_count; j++) {
            is_near |=
                barrier_clearance(obstacle, (Segment){nodes->of[j - 1], nodes->of[j]}) < ROOM;
        }
        Segment ends = obstacle->segment;
        for (int spoke = 0;
             is_near && (i % 2 || !glms_vec2_eqv(ends.from, ends.to)) && spoke < DETOUR_SPOKES;
             spoke++) {
            vec2s point =
                glms_vec2_muladds(heading_vector(2 * GLM_PIf * (float)spoke / DETOUR_SPOKES),
                                  obstacle->reach + DETOUR_MARGIN, i % 2 ? ends.to : ends.from);
            if (barriers_clearance(&around->walls, (Segment){point, point}) > ROOM / 2) {
                add_node(nodes, point);
            }
        }
    }
}

// Dijkstra's search back from the end. Sets each node's next on the way there.
static void search(const Nodes *nodes, const Surroundings *around, int next[MAX_NODES])
{
    float costs[MAX_NODES];
    bool is_done[MAX_NODES] = {false};
    for (int i = 0; i < MAX_NODES; i++) {
        costs[i] = i == 1 ? 0 : INFINITY;
        next[i] = 1;
    }
    for (int at = 1; at != 0;) {
        is_done[at] = true;
        int nearest = 0;
        for (int i = 0; i < nodes->count; i++) {
            Segment part = {nodes->of[i], nodes->of[at]};
            float cost = costs[at] + glms_vec2_distance(part.from, part.to) + 0.01F;
            if (!is_done[i] && cost < costs[i]) {
                // In proportion to length, or one long scrape would beat two short ones.
                cost += cost_of(around, part) * (0.1F + glms_vec2_distance(part.from, part.to));
                next[i] = cost < costs[i] ? at : next[i];
                costs[i] = fminf(cost, costs[i]);
            }
            nearest = !is_done[i] && costs[i] < costs[nearest] ? i : nearest;
        }
        at = nearest;
    }
}

LegRoute fitted_route(const DungeonMap *map, Point from, Direction way)
{
    Point to = point_step(from, way);
    Surroundings around;
    around.walls.count = around.obstacles.count = 0;
    fitted_add_unpassed(&around.walls, map, from, way);
    fitted_add_leaves(&around.obstacles, map, from, 0, LEAVES_OPENING);
    add_props(&around.obstacles, map, from);

    Nodes nodes = {3, {fitted_rest(map, from), fitted_rest(map, to), stand_of(map, from)}};
    Point corner;
    for (int n = 0;
         fitting_corner(dungeon_map_level(map)->level, map_point(map, from), way, n, &corner);
         n++) {
        add_node(&nodes, fitted_point(map, corner));
    }
    add_node(&nodes, stand_of(map, to));
    add_detours(&nodes, &around);

    int next[MAX_NODES];
    search(&nodes, &around, next);
    LegRoute route = {0};
    for (int at = 0; at != 1 && route.count < LEG_MAX_POINTS - 1; at = next[at]) {
        leg_route_add(&route, glms_vec2_sub(nodes.of[at], point_vector(to)));
    }
    leg_route_add(&route, glms_vec2_sub(nodes.of[1], point_vector(to)));
    return route;
}
