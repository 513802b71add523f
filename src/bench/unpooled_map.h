// A DungeonMap with no pool, for the `unpooled` and `gl_buffers` baselines.
#pragma once

#include "bench/piece_buffers.h"
#include "scene/architecture/architecture.h"

typedef struct UnpooledMap UnpooledMap;

// As in dungeon_map.h. With no buffers, it calls malloc and free for each piece.
UnpooledMap *unpooled_map_new(int radius, bool reveal, const StyleTable *styles,
                              PieceBuffers *pool);
void unpooled_map_free(UnpooledMap *map);
void unpooled_map_follow(UnpooledMap *map, const Game *game, Place centre);
