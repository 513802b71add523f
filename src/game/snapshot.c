#include "game/snapshot.h"

#include "game/logbook_merge.h"

static Snapshot *snapshot_new(Logbook *logbook)
{
    Snapshot *snapshot = g_new(Snapshot, 1);
    *snapshot = (Snapshot){.rows = g_array_new(FALSE, FALSE, sizeof(MarkRow)),
                           .marks = g_byte_array_new(),
                           .logbook = logbook};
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
    g_array_unref(snapshot->rows);
    g_byte_array_unref(snapshot->marks);
    logbook_free(snapshot->logbook);
    g_free(snapshot);
}

// A walk round the rim of a vast level leaves rows whose spans are wide and nearly empty. Reading
// the gaps is cheap; finding memory to copy them to is not.
static void copy_row(Snapshot *snapshot, Place place, const Marks *marks, MarkSpan span)
{
    static const Marks BLANK[256];
    for (place.at.x = span.first; place.at.x < span.end; place.at.x += (int)sizeof BLANK) {
        MarkRow row = {place, MIN((int)sizeof BLANK, span.end - place.at.x), snapshot->marks->len};
        if (memcmp(marks + place.at.x, BLANK, row.length) != 0) {
            g_array_append_val(snapshot->rows, row);
            g_byte_array_append(snapshot->marks, marks + place.at.x, row.length);
        }
    }
}

Snapshot *snapshot_take(const Game *game, const Logbook *logbook)
{
    Snapshot *snapshot = snapshot_new(logbook_copy(logbook));
    snapshot->walker = game->walker;
    for (Place place = {0}; place.level < dungeon_level_count(game->dungeon); place.level++) {
        const Level *level = dungeon_level(game->dungeon, place.level);
        const LevelState *state = &game->levels[place.level];
        for (place.at.y = 0; place.at.y < level->height; place.at.y++) {
            copy_row(snapshot, place, state->marks + level_index(level, place.at),
                     state->spans[place.at.y]);
        }
    }
    return snapshot;
}

static Marks marks_that_fit(Cell cell, bool same_puzzle)
{
    Marks marks = cell.floor == FLOOR_ROCK ? 0 : MARK_EXPLORED | MARK_TRODDEN;
    marks |= SIDE_TRAITS[cell.door].door ? MARK_DOOR : 0;
    marks |= same_puzzle && floor_is_walkable(cell.floor) ? MARK_CRATE : 0;
    for (Direction side = NORTH; side <= WEST; side++) {
        SideKind kind = cell_side(cell, side);
        if (SIDE_TRAITS[kind].door || kind == SIDE_ILLUSION || kind == SIDE_INVISIBLE) {
            marks |= mark_of_side(side);
        }
    }
    return marks;
}

// An edge that is secret on both sides is counted from one of them.
static int count_found_secrets(const Level *level, Point at, Marks marks)
{
    Cell cell = level_cell(level, at);
    int found = cell.door == SIDE_SECRET && marks & MARK_DOOR;
    for (Direction side = NORTH; side <= WEST; side++) {
        if (marks & mark_of_side(side) && cell_side(cell, side) == SIDE_SECRET) {
            Cell beyond = level_cell(level, point_step(at, side));
            found += side == NORTH || side == WEST ||
                     cell_side(beyond, direction_opposite(side)) != SIDE_SECRET;
        }
    }
    return found;
}

// Returns how many found secret doors the row holds.
static int restore_row(Game *game, Place place, const Marks *saved, int length, bool same_puzzle)
{
    const Level *level = dungeon_level(game->dungeon, place.level);
    int secrets = 0;
    for (int i = 0; i < length && level_contains(level, place.at); i++, place.at.x++) {
        Marks marks =
            saved[i] ? saved[i] & marks_that_fit(level_cell(level, place.at), same_puzzle) : 0;
        if (marks) {
            game_restore_marks(game, place, game_marks(game, place) | marks);
            secrets += count_found_secrets(level, place.at, marks);
        }
    }
    return secrets;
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

static void restore_logbook(const Logbook *saved, const Dungeon *dungeon, Logbook *logbook)
{
    logbook_merge(logbook, saved, NULL);
    g_autoptr(GArray) all = logbook->notes;
    logbook->notes = player_notes_new();
    for (guint i = 0; i < all->len; i++) {
        PlayerNote note = g_array_index(all, PlayerNote, i);
        bool fits = note.place.level < dungeon_level_count(dungeon) &&
                    level_contains(dungeon_level(dungeon, note.place.level), note.place.at);
        player_notes_add(fits ? logbook->notes : logbook->shelved, note.place, note.text);
    }
    logbook->played_ms = saved->played_ms;
    logbook->revision = saved->revision + 1; // so that whoever saves sees a reload as a change
}

void snapshot_restore(const Snapshot *snapshot, Game *game, Logbook *logbook)
{
    const Logbook *saved = snapshot->logbook;
    g_autofree int *levels = logbook_match_levels(saved, logbook);
    restore_logbook(saved, game->dungeon, logbook);

    int secrets = 0;
    for (guint i = 0; i < snapshot->rows->len; i++) {
        MarkRow row = g_array_index(snapshot->rows, MarkRow, i);
        Place place = {levels[row.place.level], row.place.at};
        if (place.level != LEVEL_UNMATCHED) {
            secrets +=
                restore_row(game, place, snapshot->marks->data + row.offset, row.length,
                            !logbook_puzzle_differs(saved, row.place.level, logbook, place.level));
        }
    }

    Walker walker = snapshot->walker;
    walker.secrets = MIN(walker.secrets, secrets);
    walker.pose.place.level = levels[walker.pose.place.level];
    if (walker.pose.place.level == LEVEL_UNMATCHED) {
        walker.pose = game->origin;
    } else if (logbook_puzzle_differs(saved, snapshot->walker.pose.place.level, logbook,
                                      walker.pose.place.level)) {
        walker.moves = walker.pushes = 0; // its crates are back at the start
    }
    walker.crates_placed &= has_solved_puzzle(game);
    walker.pose.place = game_nearest_room(game, walker.pose.place);
    game_restore_walker(game, walker);
}
