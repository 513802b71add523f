#include "game/game_state.h"

bool game_has_entered(const Game *game, int level, Area area)
{
    int end_y = MIN(area.at.y + area.height, dungeon_level(game->dungeon, level)->height);
    for (int y = MAX(area.at.y, 0); y < end_y; y++) {
        MarkSpan span = game->levels[level].spans[y];
        for (int x = MAX(area.at.x, span.first); x < MIN(area.at.x + area.width, span.end); x++) {
            if (game_marks(game, (Place){level, {x, y}}) & MARK_TRODDEN) {
                return true;
            }
        }
    }
    return false;
}

bool game_has_placed_crates(const Game *game, int level)
{
    LevelCounts counts = dungeon_level(game->dungeon, level)->counts;
    int placed = game->levels[level].placed;
    return placed > 0 && placed == MIN(counts.crates, counts.goals);
}
