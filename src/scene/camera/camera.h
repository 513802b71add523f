// Where the walker appears to be. The game moves at once; the camera keeps how far it lags behind
// the game's cell and facing, and eases that to nothing. It goes the way the walker went, through
// the middle of each cell, so it cannot cut a corner into rock.
#pragma once

#include <cglm/struct/vec2.h>

#include "dungeon/place.h"
#include "scene/camera/ease.h"

#define CAMERA_MAX_LAG 2.0F           // cells; the camera is hurried along past this
#define CAMERA_SETBACK 0.3F           // of the eye, from the middle of the cell
#define CAMERA_MAX_FRAME_SECONDS 0.1F // a longer frame is a stall, and counts for no more
enum { CAMERA_TRAIL = 4 };

typedef struct Tempo {
    float seconds; // for a lone move, how long it takes; for a repeated one, until the next
    bool repeated;
} Tempo;

// All zero is at rest, facing north.
typedef struct Camera {
    Direction facing;
    Direction trail[CAMERA_TRAIL]; // the latest steps, newest first
    Ease behind;                   // cells back along the trail
    Ease turn;                     // radians still to turn
    Ease look;                     // radians away from the facing, by the player's own hand
    Ease pitch;
    Ease height;   // above the floor of the game's cell
    Ease drift[2]; // east and south of the cell's middle, when walking freely
    Ease freedom;  // 1 when walking freely, where the eye is not set back
    Direction bump_direction;
    float bump_seconds; // left
    float stride;       // cells walked, for the bob
} Camera;

// `wait_seconds` holds the step back, as for a door that must rise first.
void camera_step(Camera *camera, Direction direction, Tempo tempo, float wait_seconds);

// Eases onto a floor that is `rise` cells higher. Returns how long the step should wait, as it does
// for a ladder to be climbed.
float camera_change_floor(Camera *camera, float rise, Tempo tempo);

// Turns the short way round.
void camera_face(Camera *camera, Direction facing, Tempo tempo);

void camera_bump(Camera *camera, Direction direction);

// Looks around, and stays so until camera_release_look.
void camera_look(Camera *camera, float right_radians, float up_radians);
void camera_release_look(Camera *camera);

// The compass direction nearest to the view.
Direction camera_nearest_facing(const Camera *camera);

// Takes a new facing without moving the view.
void camera_rebase(Camera *camera, Direction facing);

// Puts the walker off the middle of the cell, until camera_release_position.
void camera_place(Camera *camera, vec2s offset);
void camera_release_position(Camera *camera);

void camera_advance(Camera *camera, float seconds);

// East and south of the middle of the game's cell. The bump is not included.
vec2s camera_position(const Camera *camera);
vec2s camera_bump_offset(const Camera *camera);
float camera_heading(const Camera *camera); // radians, clockwise from north
float camera_speed(const Camera *camera);   // cells a second, along the trail
bool camera_is_moving(const Camera *camera);

static inline vec2s direction_vector(Direction direction)
{
    return (vec2s){{(float)direction_offset(direction).x, (float)direction_offset(direction).y}};
}

static inline vec2s heading_vector(float radians)
{
    return (vec2s){{sinf(radians), -cosf(radians)}};
}

static inline Direction heading_nearest(float radians)
{
    return direction_turn(NORTH, (int)lroundf(radians / GLM_PI_2f));
}
