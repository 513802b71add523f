#include "ui/automap/automap_state.h"

Plan automap_plan(const Automap *automap)
{
    Plan plan = {automap->game,   automap->logbook,         automap->cursor.level,
                 automap->reveal, .box = automap->plan_box, .cell = automap->cell};
    plan_centre_on(&plan, automap->middle_x, automap->middle_y);
    return plan;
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
