#include "app/playthrough/playthrough.h"

#include "app/playthrough/old_reading.h"
#include "app/playthrough/recording.h"
#include "app/playthrough/save_claim.h"
#include "app/playthrough/save_file.h"
#include "app/playthrough/wall_memory.h"
#include "formats/level_pictures.h"
#include "game/master/master.h"
#include "game/save/logbook_merge.h"
#include "game/save/map_match.h"

bool playthrough_is_fresh(const Options *options)
{
    return options->fresh || options->at.given || options->record || options->moves ||
           options->lurd || options->to.given;
}

static Options with_walls(Options options, const char *walls)
{
    options.load.walls = walls;
    return options;
}

// Watches the files that a new dungeon uses, and decodes its pictures.
static void adopt_files(Playthrough *playthrough, Dungeon *dungeon)
{
    file_watch_set_companions(playthrough->watch, dungeon->companions);
    g_free(playthrough->picture_problem);
    playthrough->picture_problem = level_pictures_decode(dungeon, playthrough->path);
}

Playthrough *playthrough_open(const Options *options, MapValidator validator, GError **error)
{
    g_autoptr(Playthrough) playthrough = g_new(Playthrough, 1);
    *playthrough = (Playthrough){
        .path = g_strdup(options->map), .options = *options, .watch = file_watch_new(options->map)};
    playthrough->options.map = playthrough->path;
    playthrough->notice = g_string_new(NULL);
    if (old_reading_is_needed(options->map, options->load)) {
        playthrough->options.load.read_as = READ_AS_1_0;
        g_string_append(playthrough->notice, "This map is read as in 1.0.0, to keep your walk and "
                                             "notes; --read-as latest gives the new grid");
    }
    options = &playthrough->options;
    if (!wall_memory_recall(options->map, options->load, &playthrough->walls, error)) {
        return NULL;
    }
    if (playthrough->walls && !options->load.walls) {
        g_string_append_printf(playthrough->notice,
                               "%sThe walls are as you last chose them; the menu can change that",
                               playthrough->notice->len ? ". " : "");
    }
    Options recalled = with_walls(*options, playthrough->walls);
    if (!walk_open(&playthrough->walk, &recalled, error) ||
        !validator.check(validator.context, playthrough->walk.dungeon, playthrough->path, error)) {
        return NULL;
    }
    adopt_files(playthrough, playthrough->walk.dungeon);
    if (options->gm) {
        master_begin(playthrough->walk.game);
    }
    playthrough->logbook = logbook_new(playthrough->walk.game);
    if (options->record) {
        playthrough->recording = g_string_sized_new(4096);
    }
    return g_steal_pointer(&playthrough);
}

void playthrough_free(Playthrough *playthrough)
{
    if (!playthrough) {
        return;
    }
    g_clear_pointer(&playthrough->saver, saver_free);
    g_clear_pointer(&playthrough->logbook, logbook_free);
    snapshot_free(playthrough->players_walk);
    snapshot_free(playthrough->before_edits);
    g_free(playthrough->picture_problem);
    file_watch_free(playthrough->watch);
    walk_clear(&playthrough->walk);
    if (playthrough->recording) {
        g_string_free(playthrough->recording, TRUE);
    }
    g_string_free(playthrough->notice, TRUE);
    g_free(playthrough->problem);
    g_free(playthrough->walls);
    g_free(playthrough->path);
    g_free(playthrough);
}

static void show_players_notes(Playthrough *playthrough)
{
    if (!playthrough->players_walk) {
        return;
    }
    g_autoptr(Logbook) aligned = logbook_new(playthrough->walk.game);
    g_free(logbook_merge(aligned, playthrough->players_walk->logbook, NULL, KEEP_OUR_CRATES));
    g_array_unref(playthrough->logbook->players_notes);
    playthrough->logbook->players_notes = g_array_ref(aligned->notes);
}

// Errors are ignored here; they are reported when the map is opened without --reveal.
static void load_players_walk(Playthrough *playthrough)
{
    g_auto(SaveSlot) slot = save_folder_slot(playthrough->path, false);
    if (save_file_load(slot.path, &playthrough->players_walk, NULL) && playthrough->players_walk &&
        !map_match_in_place(playthrough->players_walk->logbook, playthrough->logbook)) {
        g_clear_pointer(&playthrough->players_walk, snapshot_free);
    }
    show_players_notes(playthrough);
}

bool playthrough_resume(Playthrough *playthrough, GError **error)
{
    const Options *options = &playthrough->options;
    bool is_fresh = playthrough_is_fresh(options);
    OpenedMap map = {playthrough->path, with_walls(*options, playthrough->walls).load,
                     playthrough->walk.dungeon, playthrough->logbook};
    bool claimed = save_claim(&map, playthrough->notice, error);
    if (options->reveal) {
        load_players_walk(playthrough);
    }
    SaveSlot slot = save_folder_slot(playthrough->path, options->reveal);
    playthrough->saver = saver_new(slot, is_fresh ? SAVE_NOTES_ONLY : SAVE_WALK);
    bool resumed = saver_resume(playthrough->saver, playthrough->walk.game, playthrough->logbook,
                                claimed ? error : NULL);
    if (!is_fresh && options->level > 0) {
        playthrough_go_to_level(playthrough, options->level - 1);
    }
    return claimed && resumed;
}

bool playthrough_write_recording(Playthrough *playthrough, GError **error)
{
    playthrough->recording_unsaved = false;
    return recording_write(playthrough->recording, playthrough->options.record, error);
}

bool playthrough_flush(Playthrough *playthrough, GError **error)
{
    bool saved =
        saver_flush(playthrough->saver, playthrough->walk.game, playthrough->logbook, error);
    // A window that is closed at once leaves an older recording whole.
    bool has_moves = playthrough->recording && playthrough->recording->len > 0;
    return (!has_moves || playthrough_write_recording(playthrough, saved ? error : NULL)) && saved;
}

void playthrough_add_time(Playthrough *playthrough, double seconds)
{
    playthrough->unlogged_seconds += MIN(seconds, 1);
    int64_t whole_ms = (int64_t)(playthrough->unlogged_seconds * 1000);
    logbook_add_time(playthrough->logbook, whole_ms);
    playthrough->unlogged_seconds -= (double)whole_ms / 1000;
}

static void record_finish(Playthrough *playthrough)
{
    const Game *game = playthrough->walk.game;
    const Result *best = logbook_best(playthrough->logbook, game->walker.pose.place.level);
    playthrough->finish = (Finish){true, logbook_result(playthrough->logbook, game),
                                   .earlier = best ? (Best){true, *best} : (Best){0}};
    logbook_record(playthrough->logbook, game);
}

Events playthrough_apply(Playthrough *playthrough, Command command)
{
    Events events = playthrough->obeys_players
                        ? master_apply_for_players(playthrough->walk.game, command)
                        : game_apply(playthrough->walk.game, command);
    // A reload clears the undo history but a replay does not, so skip undos that did nothing.
    bool rewinds = command == COMMAND_UNDO || command == COMMAND_REDO;
    if (playthrough->recording && (events.jumped || !rewinds)) {
        // --unlock goes into a recording with its first move.
        if (playthrough->recording->len == 0 && playthrough->options.unlock) {
            g_string_append_c(playthrough->recording, COMMAND_LETTERS[COMMAND_UNLOCK]);
        }
        playthrough->recording_unsaved = true;
        g_string_append_c(playthrough->recording, COMMAND_LETTERS[command]);
    }
    bool changes_puzzle = command_changes_level(command) && playthrough->walk.game->is_collection;
    if (events.jumped && (command == COMMAND_RESTART || changes_puzzle)) {
        logbook_restart(playthrough->logbook, playthrough->walk.game);
    }
    playthrough->finish.pending &= game_is_solved(playthrough->walk.game);
    if (events.finished) {
        record_finish(playthrough);
    }
    return events;
}

// Uses one command for each level, so that a recording can replay it.
void playthrough_go_to_level(Playthrough *playthrough, int level)
{
    int distance = level - playthrough->walk.game->walker.pose.place.level;
    for (int i = 0; i < ABS(distance); i++) {
        playthrough_apply(playthrough, distance > 0 ? COMMAND_NEXT_LEVEL : COMMAND_PREVIOUS_LEVEL);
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
static void carry_walk(Playthrough *playthrough, Game *game, Logbook *logbook)
{
    g_autoptr(Snapshot) now = snapshot_take(playthrough->walk.game, playthrough->logbook);
    Snapshot *before = playthrough->before_edits;
    bool is_untouched = before && before->revision == now->revision &&
                        playthrough->edited_revision == playthrough->logbook->revision;
    if (is_untouched && has_same_walls(before->logbook, logbook) &&
        !has_same_walls(now->logbook, logbook)) {
        before->revision++; // the save holds the edited state, so trigger another
        before->logbook->revision = now->logbook->revision;
        before->logbook->played_ms = now->logbook->played_ms;
        snapshot_restore(before, game, logbook);
    } else {
        snapshot_restore(now, game, logbook);
    }
    if (!is_untouched) {
        snapshot_free(before);
        playthrough->before_edits = g_steal_pointer(&now);
    }
    playthrough->edited_revision = logbook->revision;
}

// Other walls can make a level look like another map, or like one whose rows have moved. A failure
// to save is met again, and reported, at the next save.
static void adopt_walls(Playthrough *playthrough, const Logbook *after)
{
    g_autoptr(Logbook) before = logbook_new(playthrough->walk.game);
    saver_flush(playthrough->saver, playthrough->walk.game, playthrough->logbook, NULL);
    save_claim_new_walls(playthrough->path, before, after);
    saver_adopt_walls(playthrough->saver, after);
    logbook_adopt_walls(playthrough->logbook, after);
    g_clear_pointer(&playthrough->before_edits, snapshot_free);
    if (playthrough->players_walk) {
        logbook_adopt_walls(playthrough->players_walk->logbook, after);
    }
}

ReloadResult playthrough_reload(Playthrough *playthrough, MapValidator validator, bool is_same_map,
                                Walk *retired)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *walls = NULL;
    bool fits = wall_memory_recall(playthrough->path, playthrough->options.load, &walls, &error);
    Options recalled = with_walls(playthrough->options, walls);
    g_autoptr(Dungeon) dungeon = fits ? walk_load(&recalled, &error) : NULL;
    g_clear_pointer(&playthrough->problem, g_free);
    Pose start = {0};
    if (dungeon && !walk_find_start(dungeon, &playthrough->options, &start, NULL)) {
        start = dungeon_entrance(dungeon);
    }
    g_autoptr(Game) game = dungeon ? game_new(dungeon, start) : NULL;
    g_autoptr(Logbook) logbook = game ? logbook_new(game) : NULL;
    if (logbook && !is_same_map && !map_match_in_place(playthrough->logbook, logbook)) {
        return RELOAD_OTHER_MAP;
    }
    if (!logbook || !validator.check(validator.context, dungeon, playthrough->path, &error)) {
        playthrough->problem = g_strdup(error->message);
        return error->code == ERROR_WALLS ? RELOAD_NEEDS_WALLS : RELOAD_FAILED;
    }
    g_free(playthrough->walls);
    playthrough->walls = g_steal_pointer(&walls);
    if (is_same_map) {
        adopt_walls(playthrough, logbook);
    }
    carry_walk(playthrough, game, logbook);
    game_apply(game, playthrough->walk.game->unlocked ? COMMAND_UNLOCK : COMMAND_LOCK);
    logbook_free(playthrough->logbook);
    playthrough->logbook = g_steal_pointer(&logbook);
    adopt_files(playthrough, dungeon);
    *retired = playthrough->walk;
    playthrough->walk =
        (Walk){.dungeon = g_steal_pointer(&dungeon), .game = g_steal_pointer(&game)};
    show_players_notes(playthrough);
    return RELOAD_DONE;
}
