#include "game/save/snapshot.h"

#include "game/history.h"
#include "game/save/logbook_merge.h"
#include "game/save/ruling_log.h"
#include "game/sight.h"

static Snapshot *snapshot_new(Logbook *logbook)
{
    Snapshot *snapshot = g_new(Snapshot, 1);
    *snapshot = (Snapshot){.version = SAVE_VERSION, .logbook = logbook};
    return snapshot;
}

Snapshot *snapshot_new_empty(void)
{
    return snapshot_new(logbook_new_empty());
}

void snapshot_free(Snapshot *snapshot)
{
    if (!snapshot) {
        return;
    }
    g_free(snapshot->map_uri);
    logbook_free(snapshot->logbook);
    g_free(snapshot);
}

Snapshot *snapshot_take(const Game *game, const Logbook *logbook)
{
    Snapshot *snapshot = snapshot_new(logbook_copy(logbook));
    snapshot->has_walker = true;
    snapshot->walker = game->walker;
    snapshot->revision = game->revision;
    snapshot->has_master = game->has_master;
    rulings_add_all(&snapshot->logbook->rulings, &game->rulings, NULL, NULL);
    mechanism_log_add_game(snapshot->logbook->mechanisms, game);
    for (Place place = {0}; place.level < dungeon_level_count(game->dungeon); place.level++) {
        const Level *level = dungeon_level(game->dungeon, place.level);
        const LevelState *state = &game->levels[place.level];
        for (place.at.y = 0; place.at.y < level->height; place.at.y++) {
            MarkSpan span = state->spans[place.at.y];
            place.at.x = span.first;
            mark_table_add(snapshot->logbook->marks, place,
                           state->marks + level_index(level, place.at), span.end - span.first);
        }
    }
    return snapshot;
}

void snapshot_drop_walk(Snapshot *snapshot)
{
    snapshot->has_walker = false;
    g_hash_table_remove_all(snapshot->logbook->marks);
    g_array_set_size(snapshot->logbook->mechanisms, 0);
    rulings_clear(&snapshot->logbook->rulings);
    snapshot->logbook->rulings = rulings_new();
}

void snapshot_drop_results(Snapshot *snapshot)
{
    Logbook *logbook = snapshot->logbook;
    logbook->played_ms = 0;
    logbook->whole = (Best){0};
    for (guint i = 0; i < logbook->levels->len; i++) {
        g_array_index(logbook->levels, LevelRecord, i).best = (Best){0};
    }
}

static Walker align_walker(Walker walker, const LevelMatch *matches)
{
    const LevelMatch *match = &matches[walker.pose.place.level];
    if (match->level != LEVEL_UNMATCHED && !match->same_puzzle) {
        walker.moves = walker.pushes = 0; // its crates are back at the start
    }
    walker.pose.place = level_match_place(matches, walker.pose.place);
    return walker;
}

void snapshot_merge(Snapshot *ours, const Snapshot *theirs, const Logbook *base)
{
    Logbook *logbook = ours->logbook;
    g_autofree LevelMatch *matches = logbook_merge(
        logbook, theirs->logbook, base, ours->has_walker ? KEEP_OUR_CRATES : TAKE_THEIR_CRATES);
    if (!ours->has_walker && theirs->has_walker) {
        Walker walker = align_walker(theirs->walker, matches);
        // Keep our later clock only if no other process has moved the walker.
        bool is_ours = walker.moves == ours->walker.moves &&
                       place_equal(walker.pose.place, ours->walker.pose.place);
        logbook->played_ms = MAX(theirs->logbook->played_ms, is_ours ? logbook->played_ms : 0);
        ours->walker = walker;
        ours->has_walker = walker.pose.place.level != LEVEL_UNMATCHED;
    }
}

// An edge that is secret on both sides is counted from one of them.
static int count_found_secrets(const Level *level, Point at, Marks marks)
{
    Cell cell = level_cell(level, at);
    int found = side_is_secret_door(cell.door) && cell_door_is_open(cell, marks);
    for (Direction side = NORTH; cell.sides && side <= WEST; side++) {
        if (edge_door_is_open(cell, marks, side) && side_is_secret_door(cell_side(cell, side))) {
            Cell beyond = level_cell(level, point_step(at, side));
            found += side == NORTH || side == WEST ||
                     !side_is_secret_door(cell_side(beyond, direction_opposite(side)));
        }
    }
    return found;
}

static bool has_cell(const Dungeon *dungeon, Place place)
{
    return place.level < dungeon_level_count(dungeon) &&
           level_contains(dungeon_level(dungeon, place.level), place.at);
}

typedef struct MarkRestorer {
    Game *game;
    MarkTable *shelved;
    int secrets; // found secret doors among the marks that fit
} MarkRestorer;

// Returns the marks that do not fit.
static Marks restore_cell(MarkRestorer *restorer, Place place, Marks marks)
{
    Game *game = restorer->game;
    Marks fitting = has_cell(game->dungeon, place)
                        ? marks & marks_that_fit(dungeon_cell(game->dungeon, place))
                        : 0;
    if (fitting) {
        history_restore_marks(game, place, game_marks(game, place) | fitting);
        restorer->secrets +=
            count_found_secrets(dungeon_level(game->dungeon, place.level), place.at, fitting);
    }
    return marks & ~fitting;
}

static void restore_marks(void *context, const MarkRun *run)
{
    // A mask, since a branch for each cell could not be predicted.
    _Static_assert(MARK_RUN_LENGTH <= 64, "a bit for each cell");
    uint64_t marked = 0;
    for (int i = 0; i < MARK_RUN_LENGTH; i++) {
        marked |= (uint64_t)(run->marks[i] != 0) << i;
    }
    MarkRestorer *restorer = context;
    Marks unfit[MARK_RUN_LENGTH] = {0};
    for (; marked; marked &= marked - 1) {
        int i = __builtin_ctzll(marked);
        Place place = {run->place.level, {run->place.at.x + i, run->place.at.y}};
        unfit[i] = restore_cell(restorer, place, run->marks[i]);
    }
    mark_table_add(restorer->shelved, run->place, unfit, MARK_RUN_LENGTH);
}

static bool has_solved_puzzle(const Game *game)
{
    for (int i = 0; i < dungeon_level_count(game->dungeon); i++) {
        if (game_has_placed_crates(game, i)) {
            return true;
        }
    }
    return false;
}

static void shelve_notes(const Dungeon *dungeon, Logbook *logbook)
{
    g_autoptr(GArray) all = logbook->notes;
    logbook->notes = player_notes_new();
    for (guint i = 0; i < all->len; i++) {
        PlayerNote note = g_array_index(all, PlayerNote, i);
        player_notes_add(has_cell(dungeon, note.place) ? logbook->notes : logbook->shelved,
                         note.place, note.text);
    }
}

// A new game has looked round its start, which a game master may have hidden since, or moved.
static void forget_first_look(Game *game)
{
    g_autoptr(GArray) seen = sight_cells(game);
    for (guint i = 0; i < seen->len; i++) {
        Place place = {game->walker.pose.place.level, g_array_index(seen, Point, i)};
        history_restore_marks(game, place, game_marks(game, place) & ~MARK_EXPLORED);
    }
}

void snapshot_restore(const Snapshot *snapshot, Game *game, Logbook *logbook)
{
    const Logbook *saved = snapshot->logbook;
    g_autofree LevelMatch *matches = logbook_merge(logbook, saved, NULL, TAKE_THEIR_CRATES);
    shelve_notes(game->dungeon, logbook);
    logbook->revision = saved->revision + 1; // so that the saver sees a reload as a change
    if (!snapshot->has_walker) {
        return;
    }
    logbook->played_ms = saved->played_ms;

    game->has_master |= snapshot->has_master;
    ruling_log_restore(&logbook->rulings, game);
    if (game->has_master || game->rulings.has_hidden_room) {
        forget_first_look(game);
    }

    g_autoptr(GHashTable) marks = logbook->marks;
    logbook->marks = mark_table_new();
    MarkRestorer restorer = {.game = game, .shelved = logbook->marks};
    mark_table_each_run(marks, restore_marks, &restorer);

    Walker walker = align_walker(snapshot->walker, matches);
    int level = walker.pose.place.level;
    if (level == LEVEL_UNMATCHED || level >= dungeon_level_count(game->dungeon)) {
        walker.pose = game->origin;
    }
    walker.secrets = game->is_collection ? MIN(walker.secrets, restorer.secrets) : restorer.secrets;
    walker.crates_placed &= has_solved_puzzle(game);
    walker.pose.place = game_nearest_room(game, walker.pose.place);
    mechanism_log_restore(logbook->mechanisms, game);
    game_restore_walker(game, walker);
    game->revision = snapshot->revision; // the walker has done nothing new
}
