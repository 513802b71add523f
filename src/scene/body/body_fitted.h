// How the game's walker keeps up with the free body on a fitted level, by ordinary commands. The
// body may be in a cell that belongs to another, or at a door that no side of its cell leads
// through.
#pragma once

#include "game/command.h"
#include "scene/body/body_surroundings.h"
#include "scene/collision/fitted_barriers.h"

enum { BODY_MAX_ROUTE = 8 }; // steps

// Sets `way`, for BODY_CELL_OTHER, to the first step of the shortest route that opens nothing.
BodyCell body_way_to_cell(const BodySurroundings *around, Point cell, Direction *way);

// The drawn door that the body walks into and that opens so, numbered as in Stretch; else 0.
int body_pressed_door(const BodySurroundings *around, vec2s position, vec2s input);

// Turns the part of a velocity that runs into an open leaf toward the leaf's tip.
vec2s body_glance_off_leaves(const BodySurroundings *around, vec2s position, vec2s velocity,
                             vec2s input);

// The next step, turn or Use toward opening `wanted_portal`. False once there is none to give.
bool body_go_to_door(Body *body, const BodySurroundings *around, Command *command);
