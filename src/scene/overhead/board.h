// A crate puzzle seen from orbit is a board: all of it shows, with low walls and a grid.
#pragma once

#include "scene/draw_list_builder.h"

enum { BOARD_MAX_SIDE = 48 }; // cells; a larger level could not be read as a whole

// Whether a level stands alone, has no goal but to place its crates, and is small enough.
bool board_is_puzzle(const Game *game, int level);

// The least radius of a window that holds any of a game's boards, wherever the walker stands.
int board_radius(const Game *game);

// Lists the board's cells, and returns their bounds, as offsets from the map's centre.
Area board_find(Visibility *visibility, const DungeonMap *map);

void board_add_grid(DrawListBuilder *builder, const DungeonMap *map, const Visibility *visibility);
