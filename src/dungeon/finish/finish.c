#include "dungeon/finish/finish.h"

#include "dungeon/finish/start.h"
#include "dungeon/finish/stretches.h"
#include "dungeon/fit/fitting.h"
#include "dungeon/mechanisms/finish.h"

bool dungeon_finish(Dungeon *dungeon, GError **error)
{
    if (dungeon_level_count(dungeon) == 0) {
        return error_set(error, ERROR_INPUT, "the map has no level");
    }
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        Level *level = g_ptr_array_index(dungeon->levels, i);
        if (!level->name || !*level->name) {
            g_free(level->name);
            level->name = g_strdup_printf("Level %d", i + 1);
        }
        level_sort_tables(level);
        guint culprit = 0;
        if (!stretches_build(dungeon, i, &culprit, error)) {
            return false;
        }
        level->counts = level_counts(level);
        fitting_correct_counts(level, &level->counts);
        if (level->has_start && !dungeon_is_walkable(dungeon, (Place){i, level->start})) {
            dungeon_warn(dungeon, "level %d: the start at %d,%d is not on floor, and was moved",
                         i + 1, level->start.x, level->start.y);
            level->start = level_nearest_floor(level, level->start);
        }
        if (!level->has_start) {
            level->start = start_choose(level, NULL);
        }
        if (!dungeon_is_walkable(dungeon, (Place){i, level->start})) {
            return error_set(error, ERROR_INPUT, "level %d has no floor to stand on", i + 1);
        }
        if (!level->has_facing) {
            level->start_facing = start_facing(level, level->start);
        }
        level->has_start = level->has_facing = true;
    }
    mechanisms_finish(dungeon);
    return true;
}
