#include "app/playthrough/save_folder.h"

#include <stdlib.h>

#include "app/playthrough/save_file.h"
#include "game/save/level_match.h"
#include "platform/data_folder.h"
#include "platform/file.h"

#define REVEAL_ENDING ".reveal.save"
#define SIMILAR_ENOUGH_TO_MOVE 0.8 // stricter, since the path no longer vouches for it

enum { NAME_LENGTH = 48, DIGEST_LENGTH = 16 };

void save_slot_clear(SaveSlot *slot)
{
    g_free(slot->path);
    g_free(slot->map_uri);
    *slot = (SaveSlot){0};
}

static char *real_path(const char *path)
{
    char *resolved = realpath(path, NULL);
    return resolved ? resolved : g_canonicalize_filename(path, NULL);
}

SaveSlot save_folder_slot(const char *map_path, bool reveal)
{
    g_autofree char *map = real_path(map_path);
    g_autofree char *folder = g_path_get_dirname(map);
    g_autofree char *name = g_path_get_basename(map);
    g_autofree char *data = data_folder();
    g_autofree char *bundled = g_build_filename(data, "dungeons", NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, map, -1);
    bool is_bundled = file_is_same(folder, bundled);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-", '_');
    g_autofree char *file =
        g_strdup_printf("%.*s-%.*s%s", NAME_LENGTH, name, DIGEST_LENGTH,
                        is_bundled ? "bundled" : digest, reveal ? REVEAL_ENDING : ".save");
    return (SaveSlot){g_build_filename(g_get_user_data_dir(), "dungeonwalk", "saves", file, NULL),
                      is_bundled ? NULL : g_filename_to_uri(map, NULL, NULL)};
}

// A map that is there but broken may be in the middle of an edit, and keeps its save.
static bool has_lost_its_map(const Snapshot *save, const SaveSlot *slot, LoadOptions load)
{
    if (g_strcmp0(save->map_uri, slot->map_uri) == 0) {
        return true;
    }
    g_autofree char *path = g_filename_from_uri(save->map_uri, NULL, NULL);
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return true;
    }
    g_autoptr(Dungeon) dungeon = format_load(path, load, NULL);
    if (!dungeon) {
        return false;
    }
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    g_autoptr(Logbook) logbook = logbook_new(game);
    return level_match_map_similarity(save->logbook, logbook) < SIMILAR_ENOUGH;
}

// NULL if there is none.
static char *find_orphan(const SaveSlot *slot, const Logbook *logbook, LoadOptions load)
{
    g_autofree char *folder = g_path_get_dirname(slot->path);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    char *best = NULL;
    double most = 0;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(Snapshot) save = NULL;
        if (!g_str_has_suffix(name, ".save") ||
            g_str_has_suffix(name, REVEAL_ENDING) != g_str_has_suffix(slot->path, REVEAL_ENDING) ||
            !save_file_load(path, &save, NULL) || !save || !save->map_uri) {
            continue;
        }
        double similarity = level_match_map_similarity(save->logbook, logbook);
        double needed =
            g_str_equal(save->map_uri, slot->map_uri) ? SIMILAR_ENOUGH : SIMILAR_ENOUGH_TO_MOVE;
        if (similarity >= needed && similarity > most && has_lost_its_map(save, slot, load)) {
            most = similarity;
            g_free(best);
            best = g_steal_pointer(&path);
        }
    }
    return best;
}

bool save_folder_claim(const SaveSlot *slot, const Logbook *logbook, LoadOptions load,
                       GError **error)
{
    g_autoptr(Snapshot) save = NULL;
    if (!slot->map_uri || !save_file_load(slot->path, &save, NULL) ||
        (save && level_match_map_similarity(save->logbook, logbook) >= SIMILAR_ENOUGH)) {
        return true;
    }
    g_autofree char *orphan = find_orphan(slot, logbook, load);
    return !orphan || save_file_move(orphan, slot->path, error);
}
