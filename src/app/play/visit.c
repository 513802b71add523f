#include "app/play/visit.h"

#include "app/recording.h"
#include "app/save_file.h"
#include "game/logbook_merge.h"

bool visit_is_fresh(const Options *options)
{
    return options->fresh || options->at.given || options->record || options->moves ||
           options->lurd || options->to.given;
}

Visit *visit_open(const Options *options, Approval approval, GError **error)
{
    g_autoptr(Visit) visit = g_new(Visit, 1);
    *visit = (Visit){
        .path = g_strdup(options->map), .options = *options, .watch = watch_new(options->map)};
    visit->options.map = visit->path;
    if (!walk_open(&visit->walk, options, error) ||
        !approval.check(approval.context, visit->walk.dungeon, visit->path, error)) {
        return NULL;
    }
    watch_set_companions(visit->watch, visit->walk.dungeon->companions);
    visit->logbook = logbook_new(visit->walk.game);
    if (options->record) {
        visit->recording = g_string_sized_new(4096);
    }
    return g_steal_pointer(&visit);
}

void visit_free(Visit *visit)
{
    if (!visit) {
        return;
    }
    g_clear_pointer(&visit->saver, saver_free);
    g_clear_pointer(&visit->logbook, logbook_free);
    snapshot_free(visit->players_walk);
    snapshot_free(visit->before_edits);
    watch_free(visit->watch);
    walk_clear(&visit->walk);
    if (visit->recording) {
        g_string_free(visit->recording, TRUE);
    }
    g_free(visit->problem);
    g_free(visit->path);
    g_free(visit);
}

static void show_players_notes(Visit *visit)
{
    if (!visit->players_walk) {
        return;
    }
    g_autoptr(Logbook) aligned = logbook_new(visit->walk.game);
    g_free(logbook_merge(aligned, visit->players_walk->logbook, NULL, KEEP_OUR_CRATES));
    g_array_unref(visit->logbook->players_notes);
    visit->logbook->players_notes = g_array_ref(aligned->notes);
}

// The ordinary walk reports its own faults when it is opened.
static void load_players_walk(Visit *visit)
{
    g_auto(SaveSlot) slot = save_folder_slot(visit->path, false);
    save_folder_claim(&slot, visit->logbook, visit->options.load, NULL);
    if (save_file_load(slot.path, &visit->players_walk, NULL) && visit->players_walk &&
        level_match_map_similarity(visit->players_walk->logbook, visit->logbook) < SIMILAR_ENOUGH) {
        g_clear_pointer(&visit->players_walk, snapshot_free);
    }
    show_players_notes(visit);
}

bool visit_resume(Visit *visit, GError **error)
{
    const Options *options = &visit->options;
    bool is_fresh = visit_is_fresh(options);
    if (options->reveal) {
        load_players_walk(visit);
    }
    SaveSlot slot = save_folder_slot(visit->path, options->reveal);
    bool claimed = save_folder_claim(&slot, visit->logbook, options->load, error);
    visit->saver = saver_new(slot, is_fresh ? SAVE_NOTES_ONLY : SAVE_WALK);
    bool resumed =
        saver_resume(visit->saver, visit->walk.game, visit->logbook, claimed ? error : NULL);
    if (!is_fresh && options->level > 0) {
        visit_go_to_level(visit, options->level - 1);
    }
    return claimed && resumed;
}

bool visit_write_recording(Visit *visit, GError **error)
{
    visit->recording_unsaved = false;
    return recording_write(visit->recording, visit->options.record, error);
}

bool visit_flush(Visit *visit, GError **error)
{
    bool saved = saver_flush(visit->saver, visit->walk.game, visit->logbook, error);
    // A window that is closed at once leaves an older recording whole.
    bool has_moves = visit->recording && visit->recording->len > 0;
    return (!has_moves || visit_write_recording(visit, saved ? error : NULL)) && saved;
}

Events visit_apply(Visit *visit, Command command)
{
    Events events = game_apply(visit->walk.game, command);
    // An undo that a reload left with nothing to take back would take something back in a replay.
    bool rewinds = command == COMMAND_UNDO || command == COMMAND_REDO;
    if (visit->recording && (events.jumped || !rewinds)) {
        visit->recording_unsaved = true;
        g_string_append_c(visit->recording, COMMAND_LETTERS[command]);
    }
    bool changes_puzzle = command_changes_level(command) && visit->walk.game->is_collection;
    if (events.jumped && (command == COMMAND_RESTART || changes_puzzle)) {
        logbook_restart(visit->logbook, visit->walk.game);
    }
    return events;
}

// A level at a time, so that a recording can say it.
void visit_go_to_level(Visit *visit, int level)
{
    int distance = level - visit->walk.game->walker.pose.place.level;
    for (int i = 0; i < ABS(distance); i++) {
        visit_apply(visit, distance > 0 ? COMMAND_NEXT_LEVEL : COMMAND_PREVIOUS_LEVEL);
    }
}

static bool has_same_walls(const Logbook *before, const Logbook *after)
{
    guint count = 0;
    for (; count < before->levels->len; count++) {
        const LevelRecord *old = &g_array_index(before->levels, LevelRecord, count);
        if (old->lost) {
            break;
        }
        if (count == after->levels->len ||
            fingerprint_hash(old->fingerprint) !=
                fingerprint_hash(g_array_index(after->levels, LevelRecord, count).fingerprint)) {
            return false;
        }
    }
    return count == after->levels->len;
}

// Edits that are undone before the player does anything give back the walk exactly, with the crates
// and the position that the edited map had no room for.
static void carry_walk(Visit *visit, Game *game, Logbook *logbook)
{
    g_autoptr(Snapshot) now = snapshot_take(visit->walk.game, visit->logbook);
    Snapshot *before = visit->before_edits;
    bool is_untouched = before && before->revision == now->revision &&
                        visit->edited_revision == visit->logbook->revision;
    if (is_untouched && has_same_walls(before->logbook, logbook) &&
        !has_same_walls(now->logbook, logbook)) {
        before->revision++; // the save has followed the edits, and must be put right too
        before->logbook->revision = now->logbook->revision;
        before->logbook->played_ms = now->logbook->played_ms;
        snapshot_restore(before, game, logbook);
    } else {
        snapshot_restore(now, game, logbook);
    }
    if (!is_untouched) {
        snapshot_free(before);
        visit->before_edits = g_steal_pointer(&now);
    }
    visit->edited_revision = logbook->revision;
}

ReloadResult visit_reload(Visit *visit, Approval approval, Walk *retired)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Dungeon) dungeon = walk_load(&visit->options, &error);
    g_clear_pointer(&visit->problem, g_free);
    Pose start = {0};
    if (dungeon && !walk_find_start(dungeon, &visit->options, &start, NULL)) {
        start = dungeon_start(dungeon, 0);
    }
    g_autoptr(Game) game = dungeon ? game_new(dungeon, start) : NULL;
    g_autoptr(Logbook) logbook = game ? logbook_new(game) : NULL;
    if (logbook && level_match_map_similarity(visit->logbook, logbook) < SIMILAR_ENOUGH) {
        return RELOAD_OTHER_MAP;
    }
    if (!logbook || !approval.check(approval.context, dungeon, visit->path, &error)) {
        visit->problem = g_strdup(error->message);
        return RELOAD_FAILED;
    }
    carry_walk(visit, game, logbook);
    logbook_free(visit->logbook);
    visit->logbook = g_steal_pointer(&logbook);
    watch_set_companions(visit->watch, dungeon->companions);
    *retired = visit->walk;
    visit->walk = (Walk){.dungeon = g_steal_pointer(&dungeon), .game = g_steal_pointer(&game)};
    show_players_notes(visit);
    return RELOAD_DONE;
}
