#include "scene/overhead/board.h"

#include "scene/visibility_fill.h"

bool board_is_puzzle(const Game *game, int index)
{
    const Level *level = dungeon_level(game->dungeon, index);
    return (game->is_collection || dungeon_level_count(game->dungeon) == 1) &&
           level_is_puzzle(level) && !level->wraps_x && !level->wraps_y &&
           MAX(level->width, level->height) <= BOARD_MAX_SIDE;
}

int board_radius(const Game *game)
{
    int radius = 0;
    for (int i = 0; i < dungeon_level_count(game->dungeon); i++) {
        const Level *level = dungeon_level(game->dungeon, i);
        radius =
            board_is_puzzle(game, i) ? MAX(radius, MAX(level->width, level->height) - 1) : radius;
    }
    return radius;
}

Area board_find(Visibility *visibility, const DungeonMap *map)
{
    visibility_clear(visibility);
    visibility_flood(visibility, dungeon_map_level(map), dungeon_map_centre(map));
    visibility_add_the_rest(visibility, map, true);
    Point low = {0, 0};
    Point high = {0, 0};
    for (const Point *cell = visibility->cells; cell < visibility->cells + visibility->count;
         cell++) {
        low = (Point){MIN(low.x, cell->x), MIN(low.y, cell->y)};
        high = (Point){MAX(high.x, cell->x), MAX(high.y, cell->y)};
    }
    return (Area){low, high.x - low.x + 1, high.y - low.y + 1};
}

void board_add_grid(DrawListBuilder *builder, const DungeonMap *map, const Visibility *visibility)
{
    for (int i = 0; i < visibility->count; i++) {
        const CellShape *shape = dungeon_map_shape(map, visibility->cells[i]);
        if (shape) {
            const Instance *piece = &dungeon_map_pieces(map, visibility->cells[i])->instance;
            Point centre = dungeon_map_centre(map);
            Instance square = {
                .cell = {centre.x + visibility->cells[i].x, centre.y + visibility->cells[i].y},
                .variant = EFFECT_GRID,
                .turn = {1, 0},
                .cage = shape->cage,
                .light = piece->light};
            draw_list_builder_add(builder, MESH_EFFECT, &square);
        }
    }
}
