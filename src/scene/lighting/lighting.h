// How the lights around a cell fall on it. Worked out once, when the cell streams in.
#pragma once

#include "scene/architecture/drawn_walls.h"
#include "scene/draw_list.h"
#include "scene/lighting/light_grid.h"

// How many cells away a change to the dungeon can alter a cell's light.
enum { LIGHTING_RANGE = LIGHT_GRID_MARGIN + 2 };

enum { DARK_LEVEL = 14 }; // of 255: the light that is left in a dark zone

enum { SHADOWING_LIGHTS = 4 };

typedef struct CellLighting {
    CellLight light; // all but `walls`
    int count;       // of the strongest lights, which cast shadows here
    PointLight lights[SHADOWING_LIGHTS];
    Point cells[SHADOWING_LIGHTS]; // that they are in
} CellLighting;

// The cell must lie in the area that the light grid was filled for.
void lighting_of_cell(const LightGrid *light_grid, Point at, CellLighting *found);

// The same for four places in or beside a cell of a fitted level, which stand for its corners.
void lighting_of_quad(const LightGrid *light_grid, Point at, const vec2s spots[4],
                      CellLighting *found);

#define FACE_FRONT 0.06F // from the middle of a drawn wall to the air in front of it

// The same for the two ends of a wall's face, as the north side of a cage.
void lighting_of_face(const LightGrid *light_grid, Point at, Segment face, CellLighting *found);

// Whether light passes from the middle of one cell of the grid to that of another.
bool lighting_shines_on(const LightGrid *light_grid, Point source, Point at);
