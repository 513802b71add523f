// The `unpooled` baseline: a DungeonMap that calls malloc and free for each piece.
#pragma once

#include "scene/architecture/architecture.h"

typedef struct UnpooledMap UnpooledMap;
struct MeshPool;

// As in dungeon_map.h. The pool is not used.
UnpooledMap *unpooled_map_new(int radius, bool reveal, const StyleTable *styles,
                              struct MeshPool *pool);
void unpooled_map_free(UnpooledMap *map);
void unpooled_map_follow(UnpooledMap *map, const Game *game, Place centre);
