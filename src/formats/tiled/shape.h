// The ground that a Tiled object covers, as cells and as a line of wall.
#pragma once

#include "base/vec2d.h"
#include "formats/common/json_text.h"
#include "formats/common/reading.h"

// Its vertices count in cells of the level, and whole numbers are their corners.
typedef struct Shape {
    Area cells;       // within the level
    GArray *vertices; // Vec2d; NULL if it simply fills its cells. A closed line ends at its start
    bool is_filled;
} Shape;

static inline Vec2d shape_vertex(const Shape *shape, guint index)
{
    return g_array_index(shape->vertices, Vec2d, index);
}

typedef void CellVisitor(Point at, void *context);

// Visits the cells whose middles it covers, or that its outline leaves no room to stand in. Some
// may come twice.
void shape_visit_cells(const Shape *shape, const Level *level, CellVisitor *visit, void *context);

bool shape_contains(const Shape *shape, Vec2d point);

// Whether it is a line, or too thin for cells.
bool shape_needs_outline(const Shape *shape);

// Adds it to the current level as a wall at any angle. `crowding` is a direct hash table, empty for
// each level. Returns false if some cell has no room for more wall.
bool shape_add_outline(const Shape *shape, Reading *reading, GHashTable *crowding);
