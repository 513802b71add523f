// What the builders of a fitted level's pieces share. A wall may cut a cell, so a piece takes its
// light, its roof and its theme from its own side of the wall.
#pragma once

#include "scene/architecture/drawn_walls.h"
#include "scene/streaming/cell_site.h"

// The cell that a place belongs to, or the site's own if there is none.
Point drawn_site_owner(const CellSite *site, vec2s place);

// A cage that is one cell deep, and whose north side is the span.
Cage cage_of_span(Segment span, float base, float top);

// A piece that stands along a span, lit as the air just in front of it is. It is not yet added.
Piece drawn_site_face(const CellSite *site, Segment span);

// Sets one of a piece's `seen_from` to the owner of a place, and returns that as drawn_site_owner
// does.
Point drawn_site_see_from(const CellSite *site, Piece *piece, int index, vec2s place);

// Gives a piece to the owner of a place, with that cell's theme and roof.
void drawn_site_place(const CellSite *site, Piece *piece, vec2s place);

// Adds a copy with this mesh. Only a tangle of walls can fill a cell, and then it is left out.
void drawn_site_add(CellSite *site, const Piece *piece, MeshId mesh);
