#include "app/play/visit.h"

#include "app/recording.h"
#include "game/snapshot.h"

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
    watch_free(visit->watch);
    walk_clear(&visit->walk);
    if (visit->recording) {
        g_string_free(visit->recording, TRUE);
    }
    g_free(visit->problem);
    g_free(visit->path);
    g_free(visit);
}

bool visit_resume(Visit *visit, GError **error)
{
    if (visit_is_fresh(&visit->options)) {
        return true;
    }
    g_autofree char *save_path = saver_path_for_map(visit->path);
    visit->saver = saver_new(save_path);
    bool resumed = saver_resume(visit->saver, visit->walk.game, visit->logbook, error);
    if (visit->options.level > 0) {
        visit_go_to_level(visit, visit->options.level - 1);
    }
    return resumed;
}

bool visit_flush(Visit *visit, GError **error)
{
    if (visit->recording) {
        visit->recording_unsaved = false;
        return recording_write(visit->recording, visit->options.record, error);
    }
    return !visit->saver || saver_flush(visit->saver, visit->walk.game, visit->logbook, error);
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
        logbook_restart_clock(visit->logbook);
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

bool visit_reload(Visit *visit, Approval approval, Walk *retired)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Dungeon) dungeon = format_load(visit->path, visit->options.load, &error);
    g_clear_pointer(&visit->problem, g_free);
    if (!dungeon || !approval.check(approval.context, dungeon, visit->path, &error)) {
        visit->problem = g_strdup(error->message);
        return false;
    }
    Pose start;
    if (!walk_find_start(dungeon, &visit->options, &start, NULL)) {
        start = dungeon_start(dungeon, 0);
    }
    g_autoptr(Snapshot) snapshot = snapshot_take(visit->walk.game, visit->logbook);
    Game *game = game_new(dungeon, start);
    logbook_free(visit->logbook);
    visit->logbook = logbook_new(game);
    snapshot_restore(snapshot, game, visit->logbook);
    watch_set_companions(visit->watch, dungeon->companions);
    *retired = visit->walk;
    visit->walk = (Walk){g_steal_pointer(&dungeon), game};
    return true;
}
