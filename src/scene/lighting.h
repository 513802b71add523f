// Where wall torches hang, and how they light a cell. Worked out once, when the cell streams in.
#pragma once

#include "game/look.h"
#include "scene/draw_list.h"

// How many cells away a change to the dungeon can alter a cell's light.
enum { LIGHTING_RANGE = 5 };

// Whether a side is drawn as plain wall.
static inline bool side_is_masonry(SideKind kind)
{
    return kind == SIDE_WALL || kind == SIDE_ILLUSION;
}

// A bit for each Direction whose wall has a torch.
unsigned lighting_torch_sides(const Look *look, Point at);

// All but `walls`.
CellLight lighting_of_cell(const Look *look, Point at);
