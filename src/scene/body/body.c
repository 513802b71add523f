#include "scene/body/body.h"

#include "dungeon/step.h"
#include "game/rules.h"
#include "scene/body/body_cell.h"
#include "scene/body/body_fitted.h"
#include "scene/body/body_height.h"
#include "scene/camera/fitted_route.h"
#include "scene/camera/step_path.h"
#include "scene/collision/headroom.h"
#include "scene/collision/prop_clearance.h"
#include "scene/moving_parts.h"

#define MAX_TICK_DISTANCE (BODY_RADIUS / 2) // so that no tick, even with a swerve, passes anything
#define USE_REACH 1.2F
#define DOOR_SECONDS 0.25F
#define SHUTTING_SECONDS 0.5F // long enough to back out of the sweep of the leaves
#define LET_OUT_SPEED 1.0F    // cells a second, from a barrier that the body finds itself in
#define SQUEEZE 0.01F         // how far it may sink into barriers that it is wedged between
enum { MAX_SLIDES = 4, MAX_STEPS_PER_TICK = BODY_MAX_ROUTE };

Body body_at(const DungeonMap *map, vec2s position)
{
    const Point own = {0, 0};
    float headroom = fminf(headroom_top(map, own) - headroom_floor(map, own), BODY_MAX_HEADROOM);
    return (Body){.placed = true, .place = {.position = position, .headroom = headroom}};
}

void body_add_time(Body *body, float seconds)
{
    body->owed_seconds += fminf(seconds, CAMERA_MAX_FRAME_SECONDS);
}

static void steer(Body *body, const Drive *drive)
{
    float input = glms_vec2_norm(drive->input);
    if (input > 0) {
        vec2s wanted = glms_vec2_scale(drive->input, drive->top_speed / fmaxf(input, 1));
        float share = BODY_TICK_SECONDS / fmaxf(drive->mass, BODY_TICK_SECONDS);
        body->velocity = glms_vec2_lerp(body->velocity, wanted, share);
    }
    float speed = glms_vec2_norm(body->velocity);
    float kept = fminf(speed - (input > 0 ? 0 : drive->deceleration * BODY_TICK_SECONDS),
                       MAX_TICK_DISTANCE / BODY_TICK_SECONDS);
    body->velocity = glms_vec2_scale(body->velocity, kept > 0 ? kept / speed : 0);
}

// Moves the body out along a normal, and leaves it only its velocity along the surface.
static void slide(Body *body, vec2s normal, float depth)
{
    body->place.position = glms_vec2_muladds(normal, depth, body->place.position);
    float into = fminf(glms_vec2_dot(body->velocity, normal), 0);
    body->velocity = glms_vec2_muladds(normal, -into, body->velocity);
}

// Slides off the deepest barrier first, so that the end of the next one along a wall is not felt.
// Returns false if the body is wedged.
static bool collide(Body *body, const Barriers *barriers, vec2s before)
{
    float distances[MAX_BARRIERS];
    float moved = glms_vec2_distance(before, body->place.position);
    for (int i = 0; i < barriers->count; i++) {
        // Coming round behind a one-sided barrier must not count as having gone through it.
        const Barrier *barrier = &barriers->of[i];
        distances[i] = fminf(barrier_contact(barrier, before).distance,
                             barrier_contact(barrier, body->place.position).distance + moved);
    }
    for (int slides = 0;; slides++) {
        vec2s normal = {{0, 0}};
        float deepest = 0;
        bool wedged = false;
        for (int i = 0; i < barriers->count; i++) {
            Contact contact = barrier_contact(&barriers->of[i], body->place.position);
            float depth = fminf(BODY_RADIUS, distances[i] + LET_OUT_SPEED * BODY_TICK_SECONDS) -
                          contact.distance;
            wedged |= contact.distance < fminf(BODY_RADIUS - SQUEEZE, distances[i]) - 1e-6F;
            if (depth > deepest) {
                deepest = depth;
                normal = contact.normal;
            }
        }
        if (deepest < 1e-6F || slides == MAX_SLIDES) {
            return !wedged;
        }
        slide(body, normal, deepest);
    }
}

// Pressing on something can open a plain door, climb the stairs underfoot, or find a wall out.
static bool command_for_touch(const Game *game, Direction side, Command *command)
{
    Pose pose = game->walker.pose;
    if (rules_door_ahead(game, side) != SIDE_OPEN && rules_door_yields(game, side)) {
        *command = COMMAND_USE;
        return side == pose.facing;
    }
    *command = command_toward(pose.facing, side);
    bool unfound = cell_side(dungeon_cell(game->dungeon, pose.place), side) == SIDE_INVISIBLE &&
                   !(game_marks(game, pose.place) & mark_of_side(side));
    return unfound ||
           (!step_can_cross(game_level(game), pose.place.at, side) && game_can_step(game, side));
}

static bool find_touch(const Body *body, const BodySurroundings *around, const Drive *drive,
                       Command *command)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        const Barrier *barrier = &around->sides[side];
        if (!around->open[side] &&
            !fitting_side_has_portal(game_level(around->game), around->game->walker.pose.place.at,
                                     side) &&
            barrier_contact(barrier, body->place.position).distance < BODY_RADIUS &&
            glms_vec2_dot(drive->input, segment_normal(barrier->segment)) < -0.3F &&
            command_for_touch(around->game, side, command)) {
            return true;
        }
    }
    return false;
}

// Whether a move would leave the body where the game cannot follow, or through a thin barrier.
static bool strays(const BodySurroundings *around, Segment move)
{
    Direction way = NORTH;
    return barriers_cross(&around->slabs, move) ||
           (body_cell_find(around, move.to, GLMS_VEC2_ZERO, &way) == BODY_CELL_NONE &&
            body_cell_find(around, move.from, GLMS_VEC2_ZERO, &way) != BODY_CELL_NONE);
}

static bool tick(Body *body, const BodySurroundings *around, const Drive *drive, Command *command)
{
    FreePlace *place = &body->place;
    FreePlace before = *place;
    steer(body, drive);
    place->position = glms_vec2_muladds(body->velocity, BODY_TICK_SECONDS, place->position);
    place->position = prop_clearance_swerve(
        &around->props, (Segment){before.position, place->position}, drive->is_avatar);
    body->door_seconds = fmaxf(body->door_seconds - BODY_TICK_SECONDS, 0);
    bool touched = find_touch(body, around, drive, command);
    if (map_is_fitted(around->map)) {
        body->wanted_portal = body_pressed_door(around, place->position, drive->input);
        body->velocity =
            body_glance_off_leaves(around, place->position, body->velocity, drive->input);
    }
    if (!collide(body, &around->all, before.position) ||
        strays(around, (Segment){before.position, place->position})) {
        place->position = before.position;
        body->velocity = (vec2s){{0, 0}};
    }
    body_height_tick(body, around, drive);
    body->settling = glms_vec2_distance(before.position, place->position) > 1e-5F ||
                     before.height != place->height ||
                     fabsf(before.headroom - place->headroom) > 1e-5F;
    return touched;
}

bool body_move(Body *body, const Game *game, const DungeonMap *map, const Drive *drive,
               Command *command)
{
    if (!body->placed) {
        float owed_seconds = body->owed_seconds;
        *body =
            body_at(map, map_is_fitted(map) ? fitted_rest(map, (Point){0, 0})
                                            : step_path_rest(map, (Point){0, 0}, drive->is_avatar));
        body->owed_seconds = owed_seconds;
    }
    BodySurroundings around;
    body_surroundings_begin(&around, game, map);
    for (;;) {
        body_surroundings_find(&around, body);
        if (body_go_to_door(body, &around, command)) {
            return true;
        }
        Direction way = NORTH;
        if (body->steps_this_tick < MAX_STEPS_PER_TICK &&
            body_cell_find(&around, body->place.position, body->velocity, &way) ==
                BODY_CELL_OTHER) {
            body->steps_this_tick++;
            *command = command_toward(game->walker.pose.facing, way);
            return true;
        }
        // Rounding must not lose a tick at one frame rate and keep it at another.
        if (body->owed_seconds < BODY_TICK_SECONDS / 2) {
            return false;
        }
        body->owed_seconds -= BODY_TICK_SECONDS;
        body->steps_this_tick = 0;
        if (tick(body, &around, drive, command)) {
            return true;
        }
    }
}

bool body_use_ahead(Body *body, const DungeonMap *map, float heading)
{
    vec2s from = body->place.position;
    FittedHit hit = fitted_first_hit(
        map, (Segment){from, glms_vec2_muladds(heading_vector(heading), USE_REACH, from)});
    body->wanted_portal = SIDE_TRAITS[fitted_kind(map, &hit.barrier)].door ? hit.barrier.portal : 0;
    return body->wanted_portal != 0;
}

static void wait_for_door(Body *body, const Game *game, Direction side, float seconds)
{
    int count = 0;
    const PortalEdge *edge =
        fitting_edges_on_side(game_level(game), game->walker.pose.place.at, side, &count);
    body->door_seconds = seconds;
    body->door_side = side;
    body->door_portal = edge ? edge->portal + 1 : 0;
}

void body_observe(Body *body, const Game *game, const Events *events)
{
    if (events->linked || events->jumped) {
        *body = (Body){0};
    } else if (events->moved) {
        body->place.position =
            glms_vec2_sub(body->place.position, direction_vector(events->direction));
        body->place.height -= (float)events->rise / HEIGHT_UNITS;
    } else if (events->opened != SIDE_OPEN) {
        wait_for_door(body, game, events->direction, DOOR_SECONDS);
    }
    for (int opened = 0; opened < 2 && !events->linked; opened++) {
        Direction side = NORTH;
        if (events_moved_door_beside(game, events, opened, &side)) {
            wait_for_door(body, game, side, opened ? DOOR_SECONDS : SHUTTING_SECONDS);
        }
    }
}
