// Keeps the eye and the avatar out of props, without ever stopping the walker. The eye goes round
// tall props, over low ones and under those that hang. The avatar goes round narrow low ones too,
// and steps onto those that are too wide to pass within their cell.
#pragma once

#include "scene/collision/prop_bounds.h"

// Adds the props that are to be gone round.
void prop_clearance_add_barriers(Barriers *barriers, const PropBounds *props, bool is_avatar);

// Where a move should end instead, to pass them. It adds only a sideways part, so that whatever the
// move could reach without props is still in reach.
vec2s prop_clearance_swerve(const PropBounds *props, Segment move, bool is_avatar);

// Moves a point straight out of them.
vec2s prop_clearance_push_out(const PropBounds *props, vec2s point, bool is_avatar);

// These return a height, changed as little as will clear the props at a point.
float prop_clearance_eye(const PropBounds *props, vec2s point, float eye);
float prop_clearance_feet(const PropBounds *props, vec2s point, float feet);
