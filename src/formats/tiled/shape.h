// The ground that a Tiled object covers, as cells and as a line of wall.
#pragma once

#include "formats/common/json_text.h"
#include "formats/common/reading.h"

// In cells of the level; whole numbers are their corners.
typedef struct Vertex {
    double x;
    double y;
} Vertex;

typedef struct Shape {
    Area cells;       // within the level
    GArray *vertices; // Vertex; NULL if it simply fills its cells. A closed line ends at its start
    bool is_filled;
} Shape;

static inline Vertex shape_vertex(const Shape *shape, guint index)
{
    return g_array_index(shape->vertices, Vertex, index);
}

typedef void CellVisitor(Point at, void *context);

// Visits the cells whose middles it covers, or that its outline leaves no room to stand in. Some
// may come twice.
void shape_visit_cells(const Shape *shape, const Level *level, CellVisitor *visit, void *context);

bool shape_contains(const Shape *shape, Vertex point);

// Whether it is a line, or too thin for cells.
bool shape_needs_outline(const Shape *shape);

// Adds it to the current level as a wall at any angle. `crowding` is a direct hash table, empty for
// each level. Returns false if some cell has no room for more wall.
bool shape_add_outline(const Shape *shape, Reading *reading, GHashTable *crowding);
