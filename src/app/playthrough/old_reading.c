#include "app/playthrough/old_reading.h"

#include "app/playthrough/save_claim.h"
#include "app/playthrough/wall_memory.h"
#include "game/save/map_match.h"

// A new logbook for the map, or NULL if it does not load this way. `has_old_save` may be NULL.
static Logbook *try_reading(const char *map_path, LoadOptions load, ReadAs read_as,
                            bool *has_old_save)
{
    g_autofree char *walls = NULL;
    load.read_as = read_as;
    bool has_walls = wall_memory_recall(map_path, load, &walls, NULL);
    load.walls = walls;
    g_autoptr(Dungeon) dungeon = has_walls ? format_load(map_path, load, NULL) : NULL;
    if (!dungeon) {
        return NULL;
    }
    g_autoptr(Game) game = game_new(dungeon, dungeon_entrance(dungeon));
    Logbook *logbook = logbook_new(game);
    if (has_old_save) {
        *has_old_save = save_claim_is_old(&(OpenedMap){map_path, load, dungeon, logbook});
    }
    return logbook;
}

bool old_reading_is_needed(const char *map_path, LoadOptions load)
{
    if (load.read_as > READ_AS_AUTO || !save_claim_may_be_old(map_path, load)) {
        return false;
    }
    bool has_old_save = false;
    g_autoptr(Logbook) old = try_reading(map_path, load, READ_AS_1_0, &has_old_save);
    if (!has_old_save) {
        return false;
    }
    // A short walk may fit the new grid too, by chance, so compare the grids instead.
    g_autoptr(Logbook) latest = try_reading(map_path, load, READ_AS_LATEST, NULL);
    return !latest || latest->levels->len != old->levels->len || !map_match_unchanged(old, latest);
}
