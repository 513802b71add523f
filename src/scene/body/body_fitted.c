#include "scene/body/body_fitted.h"

#include "dungeon/mechanisms/lookup.h"
#include "game/rules.h"

#define PRESSING 0.3F  // of the input, and of the facing, toward a door
#define DOOR_LEAD 0.3F // a door opens this far ahead of the body, which is then clear of its leaves
#define GLANCE 0.7F
enum { MAX_DOOR_ROUTE = 2, SPAN = 2 * BODY_MAX_ROUTE + 1 };

static const Point OWN = {0, 0};

// A cell, or else any cell from which a step leads through a door.
typedef struct Goal {
    Point cell;
    int portal;
} Goal;

typedef struct Reached {
    Point cell;
    Direction first; // of the steps to it
    int steps;
} Reached;

// The walker's facing comes first, which spares a turn.
static bool find_door_side(const BodySurroundings *around, Point cell, int portal, Direction *side)
{
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        *side = direction_turn(around->game->walker.pose.facing, i);
        if (fitted_step_passes(around->map, cell, *side, portal)) {
            return true;
        }
    }
    return false;
}

// Breadth first over plain steps. Any other kind can only be one that the body itself has made.
static bool find_route(const BodySurroundings *around, Goal goal, int most_steps, Reached *found)
{
    Reached queue[SPAN * SPAN];
    bool is_seen[SPAN][SPAN] = {[BODY_MAX_ROUTE][BODY_MAX_ROUTE] = true};
    queue[0] = (Reached){OWN, NORTH, 0};
    for (int i = 0, count = 1; i < count; i++) {
        Direction side = NORTH;
        *found = queue[i];
        if (goal.portal ? find_door_side(around, found->cell, goal.portal, &side)
                        : point_equal(found->cell, goal.cell)) {
            return true;
        }
        for (side = NORTH; side <= WEST && found->steps < most_steps; side++) {
            Point next = point_step(found->cell, side);
            bool *seen = &is_seen[next.y + BODY_MAX_ROUTE][next.x + BODY_MAX_ROUTE];
            bool is_made = i == 0 && around->open[side] && point_equal(next, goal.cell);
            if (!*seen && (is_made || body_surroundings_is_plain(around, found->cell, side))) {
                *seen = true;
                queue[count++] = (Reached){next, i == 0 ? side : found->first, found->steps + 1};
            }
        }
    }
    return false;
}

BodyCell body_way_to_cell(const BodySurroundings *around, Point cell, Direction *way)
{
    Reached found;
    if (!find_route(around, (Goal){.cell = cell}, BODY_MAX_ROUTE, &found)) {
        return BODY_CELL_NONE;
    }
    *way = found.first;
    return found.steps == 0 ? BODY_CELL_SAME : BODY_CELL_OTHER;
}

// From further off the rules cannot be asked, so a door with a lock or a wire is left alone.
static bool yields(const BodySurroundings *around, const Barrier *door)
{
    const SideTraits *traits = &SIDE_TRAITS[fitted_kind(around->map, door)];
    Reached found;
    Direction side = NORTH;
    if (!traits->door || traits->needs_use ||
        !find_route(around, (Goal){.portal = door->portal}, MAX_DOOR_ROUTE, &found)) {
        return false;
    }
    find_door_side(around, found.cell, door->portal, &side);
    Place place = {around->game->walker.pose.place.level, map_point(around->map, found.cell)};
    return found.steps == 0 ? rules_door_yields(around->game, side)
                            : !gate_on_side(around->game->dungeon, place, side) &&
                                  !SIDE_TRAITS[game_side(around->game, place, side)].needs_use;
}

int body_pressed_door(const BodySurroundings *around, vec2s position, vec2s input)
{
    vec2s facing = direction_vector(around->game->walker.pose.facing);
    for (int i = 0; i < around->all.count; i++) {
        const Barrier *barrier = &around->all.of[i];
        Contact contact = barrier_contact(barrier, position);
        if (barrier->portal && contact.distance < BODY_RADIUS + DOOR_LEAD &&
            glms_vec2_dot(input, contact.normal) < -PRESSING &&
            glms_vec2_dot(facing, contact.normal) < -PRESSING &&
            !fitted_is_open_door(around->map, barrier) && yields(around, barrier)) {
            return barrier->portal;
        }
    }
    return 0;
}

vec2s body_glance_off_leaves(const BodySurroundings *around, vec2s position, vec2s velocity,
                             vec2s input)
{
    for (int i = 0; i < around->leaves.count; i++) {
        Segment leaf = around->leaves.of[i].segment;
        vec2s along = glms_vec2_normalize(glms_vec2_sub(leaf.to, leaf.from));
        Contact contact = barrier_contact(&around->leaves.of[i], position);
        float into = -glms_vec2_dot(velocity, contact.normal);
        // Whoever heads for the doorway slides that way instead.
        if (contact.distance < BODY_RADIUS && into > 0 && glms_vec2_dot(input, along) > -PRESSING) {
            velocity = glms_vec2_muladds(along, GLANCE * into, velocity);
        }
    }
    return velocity;
}

bool body_go_to_door(Body *body, const BodySurroundings *around, Command *command)
{
    Direction facing = around->game->walker.pose.facing;
    Direction side = NORTH;
    Reached found;
    if (!body->wanted_portal ||
        !find_route(around, (Goal){.portal = body->wanted_portal}, MAX_DOOR_ROUTE, &found)) {
        body->wanted_portal = 0;
        return false;
    }
    find_door_side(around, found.cell, body->wanted_portal, &side);
    *command = found.steps > 0  ? command_toward(facing, found.first)
               : side != facing ? command_turning(facing, side)
                                : COMMAND_USE;
    body->wanted_portal = *command == COMMAND_USE ? 0 : body->wanted_portal;
    return true;
}
