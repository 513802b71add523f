#include "scene/camera/body.h"

#include "dungeon/step.h"
#include "game/known_level.h"
#include "game/rules.h"
#include "scene/camera/camera.h"

#define TICK_SECONDS (1.0F / 240)
#define MAX_TICK_DISTANCE (BODY_RADIUS / 2) // so that no tick can carry the body through anything
#define DOOR_SECONDS 0.25F
#define REACH (0.5F - BODY_RADIUS) // how far the middle of the body can go toward a wall

void body_add_time(Body *body, float seconds)
{
    body->owed_seconds += fminf(seconds, CAMERA_MAX_FRAME_SECONDS);
}

static void steer(Body *body, const Drive *drive)
{
    float input = glms_vec2_norm(drive->input);
    if (input > 0) {
        vec2s wanted = glms_vec2_scale(drive->input, drive->top_speed / fmaxf(input, 1));
        float share = TICK_SECONDS / fmaxf(drive->mass, TICK_SECONDS);
        body->velocity = glms_vec2_lerp(body->velocity, wanted, share);
    }
    float speed = glms_vec2_norm(body->velocity);
    float kept = fminf(speed - (input > 0 ? 0 : drive->deceleration * TICK_SECONDS),
                       MAX_TICK_DISTANCE / TICK_SECONDS);
    body->velocity = glms_vec2_scale(body->velocity, kept > 0 ? kept / speed : 0);
}

// Moves the body out along a normal, and leaves it only its velocity along the surface.
static void slide(Body *body, vec2s normal, float depth)
{
    body->position = glms_vec2_muladds(normal, depth, body->position);
    float into = fminf(glms_vec2_dot(body->velocity, normal), 0);
    body->velocity = glms_vec2_muladds(normal, -into, body->velocity);
}

// Goes once round the four cells that meet at a corner.
static bool corner_is_clear(const Game *game, Direction first)
{
    KnownLevel known = known_level(game, game->walker.pose.place.level, false);
    Point at = game->walker.pose.place.at;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Direction way = direction_turn(first, -i);
        Cell cell = level_cell(known.level, at);
        bool is_south_east = way == NORTH;
        if (!floor_is_walkable(cell.floor) || cell.door != SIDE_OPEN ||
            known_has_crate(&known, at) || cell_side(cell, way) != SIDE_OPEN ||
            cell_side(cell, direction_turn(way, -1)) != SIDE_OPEN ||
            (is_south_east && level_has_prop(known.level, (Prop){at, PROP_COLUMN, NORTH}))) {
            return false;
        }
        at = point_step(at, way);
    }
    return true;
}

static void avoid_corners(Body *body, const Game *game)
{
    for (Direction first = NORTH; first <= WEST; first++) {
        vec2s corner = glms_vec2_lerp(direction_vector(first),
                                      direction_vector(direction_turn(first, -1)), 0.5F);
        vec2s away = glms_vec2_sub(body->position, corner);
        float distance = glms_vec2_norm(away);
        if (distance > 0 && distance < BODY_RADIUS && !corner_is_clear(game, first)) {
            slide(body, glms_vec2_divs(away, distance), BODY_RADIUS - distance);
        }
    }
}

static bool is_open(const Body *body, const Game *game, Direction side)
{
    Pose pose = game->walker.pose;
    return step_can_cross(game_level(game), pose.place.at, side) && game_can_step(game, side) &&
           rules_door_ahead(game, side) == SIDE_OPEN &&
           (body->door_seconds <= 0 || side != pose.facing);
}

// Pressing on something can open a plain door, climb the stairs underfoot, or find a wall out.
static bool command_for_touch(const Game *game, Direction side, Command *command)
{
    Pose pose = game->walker.pose;
    const SideTraits *door = &SIDE_TRAITS[rules_door_ahead(game, side)];
    if (door->door && !door->needs_use) {
        *command = COMMAND_USE;
        return side == pose.facing;
    }
    *command = command_toward(pose.facing, side);
    bool unfound = cell_side(dungeon_cell(game->dungeon, pose.place), side) == SIDE_INVISIBLE &&
                   !(game_marks(game, pose.place) & mark_of_side(side));
    return unfound ||
           (!step_can_cross(game_level(game), pose.place.at, side) && game_can_step(game, side));
}

static bool tick(Body *body, const Game *game, const Drive *drive, Command *command)
{
    vec2s before = body->position;
    steer(body, drive);
    body->position = glms_vec2_muladds(body->velocity, TICK_SECONDS, body->position);
    body->door_seconds = fmaxf(body->door_seconds - TICK_SECONDS, 0);
    bool touched = false;
    for (Direction side = NORTH; side <= WEST; side++) {
        vec2s outward = direction_vector(side);
        // A body that finds a one-way wall behind it is let out gently.
        float limit = fmaxf(REACH, glms_vec2_dot(before, outward) - TICK_SECONDS);
        float depth = glms_vec2_dot(body->position, outward) - limit;
        if (depth > 0 && !is_open(body, game, side)) {
            touched = touched || (glms_vec2_dot(drive->input, outward) > 0.3F &&
                                  command_for_touch(game, side, command));
            slide(body, glms_vec2_negate(outward), depth);
        }
    }
    avoid_corners(body, game);
    return touched;
}

static bool find_crossing(Body *body, const Game *game, Command *command)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        vec2s outward = direction_vector(side);
        float past = glms_vec2_dot(body->position, outward) - 0.5F;
        if (past > 1e-5F && is_open(body, game, side)) {
            *command = command_toward(game->walker.pose.facing, side);
            return true;
        }
        if (past > 1e-5F) {
            slide(body, glms_vec2_negate(outward), past);
        }
    }
    return false;
}

bool body_move(Body *body, const Game *game, const Drive *drive, Command *command)
{
    while (!find_crossing(body, game, command)) {
        // Rounding must not lose a tick at one frame rate and keep it at another.
        if (body->owed_seconds < TICK_SECONDS / 2) {
            return false;
        }
        body->owed_seconds -= TICK_SECONDS;
        if (tick(body, game, drive, command)) {
            break;
        }
    }
    return true;
}

void body_observe(Body *body, const Events *events)
{
    if (events->linked || events->jumped) {
        *body = (Body){0};
    } else if (events->moved) {
        body->position = glms_vec2_sub(body->position, direction_vector(events->direction));
    } else if (events->opened != SIDE_OPEN) {
        body->door_seconds = DOOR_SECONDS;
    }
}
