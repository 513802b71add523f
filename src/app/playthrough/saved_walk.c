#include "app/playthrough/saved_walk.h"

#include "app/playthrough/old_reading.h"
#include "app/playthrough/save_claim.h"
#include "app/playthrough/wall_memory.h"

bool saved_walk_open(Walk *walk, const Options *options, GError **error)
{
    Options recalled = *options;
    if (old_reading_is_needed(options->map, options->load)) {
        recalled.load.read_as = READ_AS_1_0;
    }
    g_autofree char *walls = NULL;
    if (!wall_memory_recall(options->map, recalled.load, &walls, error)) {
        return false;
    }
    recalled.load.walls = walls;
    recalled.level = OPTION_UNSET; // starting there would explore it
    if (!walk_open(walk, &recalled, error)) {
        return false;
    }
    g_autoptr(Logbook) logbook = logbook_new(walk->game);
    g_autoptr(Snapshot) save = NULL;
    OpenedMap map = {options->map, recalled.load, walk->dungeon, logbook};
    if (!save_claim_peek(&map, &save, error)) {
        return false;
    }
    if (!save || !save->has_walker) {
        return error_at(error, options->map, 0,
                        "there is no saved walk of this map; walk it in the window first, "
                        "or leave out --walk");
    }
    snapshot_restore(save, walk->game, logbook);
    return true;
}
