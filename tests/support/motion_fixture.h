// A game, its scene and a free body, for tests of movement; and the world's geometry, worked out
// from the map without the camera's code.
#pragma once

#include "scene/body/body.h"
#include "scene/scene.h"
#include "support/walking.h"

typedef struct MotionFixture {
    Walk walk;
    StyleTable *styles;
    Scene *scene;
    Body body;
    Lens lens;
} MotionFixture;

// Takes the dungeon, and builds all of it in one style.
MotionFixture motion_in(Dungeon *dungeon, Style style);
MotionFixture motion_in_text(const char *map);
void motion_clear(MotionFixture *fixture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MotionFixture, motion_clear)

Events motion_command(MotionFixture *fixture, Command command, Tempo tempo);

// Moves the body for one frame. Returns whether a link took the walker elsewhere.
bool motion_drive(MotionFixture *fixture, Drive drive, float seconds);

// The eye, or in orbit the avatar's feet, with the middle of cell x,y at x,y. It does not wrap.
vec3s motion_eye(const MotionFixture *fixture);

// From a point to the nearest `wall:` line, leaving out the parts in rock, which are not built.
float motion_wall_distance(const MotionFixture *fixture, vec3s point);
bool motion_crosses_wall(const MotionFixture *fixture, vec3s from, vec3s to);

// From a point to the nearest masonry of the cell that it lies in, or -1 if that is rock.
float motion_masonry_distance(const MotionFixture *fixture, vec3s point);

// Whether a point lies between the floor and the ceiling of some cell. Warped cells need not meet
// at an illusion or a one-way wall, so a point in no cell passes if it is beside one of those.
bool motion_is_in_open_air(const MotionFixture *fixture, vec3s point);
