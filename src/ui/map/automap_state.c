#include "ui/map/automap_state.h"

#include <math.h>

Plan automap_plan(const Automap *automap)
{
    Box box = automap->plan_box;
    return (Plan){automap->game,
                  automap->logbook,
                  automap->cursor.level,
                  automap->reveal,
                  .box = box,
                  .cell = automap->cell,
                  .origin_x = round(box.x + box.width / 2 - automap->middle_x * automap->cell),
                  .origin_y = round(box.y + box.height / 2 - automap->middle_y * automap->cell)};
}

int automap_next_level(const Automap *automap, int step)
{
    const Game *game = automap->game;
    for (int level = automap->cursor.level + step;
         level >= 0 && level < dungeon_level_count(game->dungeon); level += step) {
        if (automap->reveal || game->levels[level].explored > 0) {
            return level;
        }
    }
    return -1;
}
