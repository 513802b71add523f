// The temple's carvings, as shapes. Each is drawn about the origin, about 2 units high.
#pragma once

#include "shape.h"

// These two give the distance to the middle of their strokes.
float ornament_glyph(Point at, int id); // a sign of an invented script
float ornament_fret(Point at);          // repeats every 2.5 units along x

float ornament_star(Point at, int points, float waist);
float ornament_wings(Point at); // 6 units wide
