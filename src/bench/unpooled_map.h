// The `unpooled` baseline: a DungeonMap that calls malloc and free for each piece.
#pragma once

#include "game/game_state.h"

typedef struct UnpooledMap UnpooledMap;
struct MeshPool;

// As in dungeon_map.h. The pool is not used.
UnpooledMap *unpooled_map_new(int radius, bool reveal, struct MeshPool *pool);
void unpooled_map_free(UnpooledMap *map);
void unpooled_map_follow(UnpooledMap *map, const Game *game, Place centre);
