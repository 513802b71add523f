// The measures of a door or window that stands where it is drawn, for the pieces that show it and
// the barriers that keep the camera out of them. Places are as in drawn_walls.h.
#pragma once

#include "scene/architecture/drawn_walls.h"

#define JAMB_LAP 0.046F // over the wall, and less than would show through one that stands across
#define DOOR_MAX_REACH 0.5F // of a leaf, out from its door or past either end

// How an ordinary door's mesh is stretched to fill an opening.
typedef struct DoorFit {
    float jamb;  // how much of each end of the opening the frame takes
    float width; // as multiples of an ordinary door's
    float depth;
} DoorFit;

DoorFit drawn_door_fit(float length);

// The face that the leaves swing out of. As on the grid, it looks south or east.
LineSegment drawn_door_front(const Level *level, int portal);

// How far the leaves swing, in radians: SWING_RADIANS, or further back where both have a wall to
// fold against and room to get there. A stand may be in line with a hinge, and from there a leaf
// that stood straight out would split the view.
float drawn_door_swing(const KnownLevel *known, int portal);

// The leaf at the left (0) or right (1) end of a door's front, from its hinge to its tip.
Segment drawn_door_leaf(Segment front, int end, float radians);
