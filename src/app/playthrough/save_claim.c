#include "app/playthrough/save_claim.h"

#include "app/playthrough/save_file.h"
#include "app/playthrough/save_folder.h"
#include "game/save/logbook_merge.h"
#include "game/save/map_match.h"
#include "game/save/version_1.h"
#include "platform/file.h"
#include "platform/file_stamp.h"

// A save that belongs to the opened map.
typedef struct Candidate {
    char *path;
    Snapshot *save; // upgraded, if the file is version 1
    bool is_version_1;
    bool is_shared; // its own map may still exist, so it is copied instead of moved
    double similarity;
} Candidate;

static void candidate_clear(Candidate *candidate)
{
    g_free(candidate->path);
    snapshot_free(candidate->save);
    *candidate = (Candidate){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Candidate, candidate_clear)

typedef struct Claim {
    const OpenedMap *map;
    GString *notice;
    char *former_uri; // where the map was, once one of its two saves has shown that
} Claim;

// A map that exists but does not load may be in the middle of an edit, and keeps its save.
static bool is_orphan(const Snapshot *save, LoadOptions load)
{
    g_autofree char *path = g_filename_from_uri(save->map_uri, NULL, NULL);
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return true;
    }
    load.read_as = save->logbook->is_read_as_1_0 ? READ_AS_1_0 : READ_AS_LATEST;
    g_autoptr(Dungeon) dungeon = format_load(path, load, NULL);
    if (!dungeon) {
        return false;
    }
    g_autoptr(Game) game = game_new(dungeon, dungeon_entrance(dungeon));
    g_autoptr(Logbook) logbook = logbook_new(game);
    return !map_match_in_place(save->logbook, logbook);
}

// Tiled's cells keep their coordinates in every release, but its shapes and templates now add walls
// and starts that a version 1 save may contradict. A file untouched since the save is still its
// map.
static bool is_untouched_tiled_map(const OpenedMap *map, const char *save_path)
{
    return g_str_equal(map->dungeon->format, "tiled") &&
           file_stamp_read(map->path).modified_ns < file_stamp_read(save_path).modified_ns;
}

// The candidate has its path and save; this fills in the rest.
static bool belongs_to_map(const Claim *claim, const SaveSlot *slot, Candidate *candidate)
{
    const OpenedMap *map = claim->map;
    Snapshot *save = candidate->save;
    SaveOrigin origin = save_folder_origin(slot, candidate->path);
    candidate->is_version_1 = save->version == 1;
    if (candidate->is_version_1 && slot->map_uri) {
        candidate->is_shared = origin == SAVE_OF_SAME_FILE_NAME;
        Version1Fit least = candidate->is_shared                           ? VERSION_1_SAME_MAP
                            : is_untouched_tiled_map(map, candidate->path) ? VERSION_1_OTHER_MAP
                                                                           : VERSION_1_EDITED_MAP;
        return origin != SAVE_OF_OTHER_FILE &&
               snapshot_upgrade_version_1(save, map->dungeon, map->logbook) >= least;
    }
    candidate->similarity = map_match_similarity(save->logbook, map->logbook);
    bool fits_in_place = candidate->similarity >= MATCH_THRESHOLD;
    if (origin == SAVE_OF_SAME_PATH) {
        return fits_in_place;
    }
    if (!save->map_uri) {
        return false;
    }
    bool is_sibling = g_strcmp0(save->map_uri, claim->former_uri) == 0;
    return (is_sibling ? fits_in_place : map_match_moved(save->logbook, map->logbook)) &&
           is_orphan(save, map->load);
}

static bool is_better(const Candidate *a, const Candidate *b)
{
    if (a->similarity != b->similarity) {
        return a->similarity > b->similarity;
    }
    if (a->is_shared != b->is_shared) {
        return b->is_shared;
    }
    return file_stamp_read(a->path).modified_ns > file_stamp_read(b->path).modified_ns;
}

// Has no path if there is none.
static Candidate find_elsewhere(const Claim *claim, const SaveSlot *slot)
{
    g_autoptr(GPtrArray) paths = save_folder_list_others(slot);
    Candidate best = {0};
    for (guint i = 0; i < paths->len; i++) {
        g_auto(Candidate) next = {.path = g_strdup(g_ptr_array_index(paths, i))};
        // A bundled dungeon never moves.
        bool may_match = slot->map_uri || save_folder_origin(slot, next.path) == SAVE_OF_SAME_PATH;
        if (may_match && save_file_load(next.path, &next.save, NULL) && next.save &&
            belongs_to_map(claim, slot, &next) && (!best.path || is_better(&next, &best))) {
            Candidate previous = best;
            best = next;
            next = previous;
        }
    }
    return best;
}

// Sets `source` to the save to write into the slot, if any, and `evicts` if the slot holds another
// map's. False if there is nothing to do. An unreadable save is left for the saver to report.
static bool plan_claim(const Claim *claim, const SaveSlot *slot, Candidate *source, bool *evicts)
{
    candidate_clear(source);
    source->path = g_strdup(slot->path);
    if (!save_file_load(slot->path, &source->save, NULL)) {
        return false;
    }
    *evicts = source->save && !belongs_to_map(claim, slot, source);
    if (source->save && !*evicts) {
        return g_strcmp0(source->save->map_uri, slot->map_uri) != 0 ||
               source->save->logbook->is_read_as_1_0 != claim->map->logbook->is_read_as_1_0 ||
               !map_match_unchanged(source->save->logbook, claim->map->logbook);
    }
    candidate_clear(source);
    *source = find_elsewhere(claim, slot);
    return source->path || *evicts;
}

static void add_notice(Claim *claim, const char *text, const char *path)
{
    g_string_append_printf(claim->notice, "%s%s %s", claim->notice->len ? ". " : "", text, path);
}

static void report_set_aside(Claim *claim, const char *path)
{
    g_autoptr(Snapshot) save = NULL;
    bool has_notes = save_file_load(path, &save, NULL) && save && save->logbook->notes->len > 0;
    add_notice(
        claim,
        has_notes
            ? "The walk saved for this file is of another map, and is kept, with your notes, as"
            : "The walk saved for this file is of another map, and is kept as",
        path);
}

static Snapshot *align_save(const Snapshot *save, const SaveSlot *slot, const Logbook *logbook)
{
    Snapshot *aligned = snapshot_new_empty();
    logbook_free(aligned->logbook);
    aligned->logbook = logbook_copy(logbook);
    aligned->map_uri = g_strdup(slot->map_uri);
    snapshot_merge(aligned, save, NULL);
    return aligned;
}

static bool move_into_slot(Claim *claim, const SaveSlot *slot, Candidate *source, GError **error)
{
    if (source->is_shared) {
        add_notice(claim,
                   "Copied the walk that 1.0.0 saved for a map of this name, "
                   "from",
                   source->path);
    } else if (!file_rename(source->path, slot->path, error) ||
               (source->is_version_1 && !save_file_back_up(slot->path, error))) {
        return false;
    }
    if (!claim->former_uri && g_strcmp0(source->save->map_uri, slot->map_uri) != 0) {
        claim->former_uri = g_strdup(source->save->map_uri);
    }
    // Store the map's present path and fingerprints, so that the next move or edit is followed too.
    g_autoptr(Snapshot) updated = align_save(source->save, slot, claim->map->logbook);
    return save_file_write(slot->path, updated, error);
}

static bool claim_slot(Claim *claim, bool reveal, GError **error)
{
    g_auto(SaveSlot) slot = save_folder_slot(claim->map->path, reveal);
    g_auto(Candidate) source = {0};
    bool evicts = false;
    if (!plan_claim(claim, &slot, &source, &evicts)) {
        return true;
    }
    // Most opens change nothing, and need neither the lock nor a writable folder. The others plan
    // again under the lock, since another process may have got there first.
    g_autoptr(FileLock) lock = save_file_lock(slot.path, error);
    if (!lock || !plan_claim(claim, &slot, &source, &evicts)) {
        return lock != NULL;
    }
    if (evicts) {
        g_autofree char *aside = save_file_set_aside(slot.path, error);
        if (!aside) {
            return false;
        }
        report_set_aside(claim, aside);
    }
    return !source.path || move_into_slot(claim, &slot, &source, error);
}

bool save_claim(const OpenedMap *map, GString *notice, GError **error)
{
    Claim claim = {.map = map, .notice = notice};
    // If only the --reveal save was recognised, its former path may identify the ordinary one.
    bool claimed = claim_slot(&claim, false, error) && claim_slot(&claim, true, error) &&
                   (!claim.former_uri || claim_slot(&claim, false, error));
    g_free(claim.former_uri);
    return claimed;
}

static bool find_anywhere(const OpenedMap *map, const SaveSlot *slot, Candidate *source,
                          GError **error)
{
    Claim claim = {.map = map};
    source->path = g_strdup(slot->path);
    if (!save_file_load(slot->path, &source->save, error)) {
        return false;
    }
    if (!source->save || !belongs_to_map(&claim, slot, source)) {
        candidate_clear(source);
        *source = find_elsewhere(&claim, slot);
    }
    return true;
}

bool save_claim_peek(const OpenedMap *map, Snapshot **save, GError **error)
{
    g_auto(SaveSlot) slot = save_folder_slot(map->path, false);
    g_auto(Candidate) source = {0};
    if (!find_anywhere(map, &slot, &source, error)) {
        return false;
    }
    *save = source.save ? align_save(source.save, &slot, map->logbook) : NULL;
    return true;
}

bool save_claim_is_old(const OpenedMap *map)
{
    for (int reveal = false; reveal <= true; reveal++) {
        g_auto(SaveSlot) slot = save_folder_slot(map->path, reveal);
        g_auto(Candidate) source = {0};
        if (find_anywhere(map, &slot, &source, NULL) && source.save) {
            return source.is_version_1 || source.save->logbook->is_read_as_1_0;
        }
    }
    return false;
}

// A save that another map still has is not this one's, whatever its grid.
static bool is_old(const SaveSlot *slot, const char *path, LoadOptions load)
{
    g_autoptr(Snapshot) header = save_file_load_header(path);
    SaveOrigin origin = save_folder_origin(slot, path);
    if (header && header->version == 1) {
        return slot->map_uri && origin != SAVE_OF_OTHER_FILE;
    }
    g_autoptr(Snapshot) save = NULL;
    return header && header->logbook->is_read_as_1_0 &&
           (origin == SAVE_OF_SAME_PATH || (slot->map_uri && save_file_load(path, &save, NULL) &&
                                            save && save->map_uri && is_orphan(save, load)));
}

bool save_claim_may_be_old(const char *map_path, LoadOptions load)
{
    bool found = false;
    for (int reveal = false; reveal <= true && !found; reveal++) {
        g_auto(SaveSlot) slot = save_folder_slot(map_path, reveal);
        if (g_file_test(slot.path, G_FILE_TEST_EXISTS)) {
            return is_old(&slot, slot.path, load);
        }
        g_autoptr(GPtrArray) others = save_folder_list_others(&slot);
        for (guint i = 0; i < others->len && !found; i++) {
            found = is_old(&slot, g_ptr_array_index(others, i), load);
        }
    }
    return found;
}

void save_claim_new_walls(const char *map_path, const Logbook *before, const Logbook *after)
{
    for (int reveal = false; reveal <= true; reveal++) {
        g_auto(SaveSlot) slot = save_folder_slot(map_path, reveal);
        bool exists = g_file_test(slot.path, G_FILE_TEST_EXISTS);
        g_autoptr(FileLock) lock = exists ? save_file_lock(slot.path, NULL) : NULL;
        g_autoptr(Snapshot) save = NULL;
        if (lock && save_file_load(slot.path, &save, NULL) && save &&
            map_match_in_place(save->logbook, before)) {
            g_autoptr(Snapshot) aligned = align_save(save, &slot, before);
            logbook_adopt_walls(aligned->logbook, after);
            save_file_write(slot.path, aligned, NULL);
        }
    }
}
