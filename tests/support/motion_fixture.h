// A game, its scene and a free body, for tests of movement; and the world's geometry, worked out
// from the map without the camera's code.
#pragma once

#include "scene/body/body.h"
#include "scene/scene.h"
#include "support/walking.h"

typedef struct Rig {
    Walk walk;
    StyleTable *styles;
    Scene *scene;
    Body body;
    Lens lens;
} Rig;

// Takes the dungeon, and builds all of it in one style.
Rig rig_in(Dungeon *dungeon, Style style);
Rig rig_in_text(const char *map);
void rig_clear(Rig *rig);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rig, rig_clear)

Events rig_command(Rig *rig, Command command, Tempo tempo);

// Moves the body for one frame. Returns whether a link took the walker elsewhere.
bool rig_drive(Rig *rig, Drive drive, float seconds);

// The eye, or in orbit the avatar's feet, with the middle of cell x,y at x,y. It does not wrap.
vec3s rig_eye(const Rig *rig);

// From a point to the nearest `wall:` line, leaving out the parts in rock, which are not built.
float rig_wall_distance(const Rig *rig, vec3s point);
bool rig_crosses_wall(const Rig *rig, vec3s from, vec3s to);

// From a point to the nearest masonry of the cell that it lies in, or -1 if that is rock.
float rig_masonry_distance(const Rig *rig, vec3s point);

// Whether a point lies between the floor and the ceiling of some cell. Warped cells need not meet
// at an illusion or a one-way wall, so a point in no cell passes if it is beside one of those.
bool rig_is_in_open_air(const Rig *rig, vec3s point);
