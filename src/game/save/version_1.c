#include "game/save/version_1.h"

#include "game/save/logbook_merge.h"

enum {
    MAX_OFFSET = 16,     // cells that a drawing may have moved on each axis
    MAX_SAMPLES = 2048,  // marked cells tested on each level
    MAX_SEARCHES = 64,   // levels searched for an offset
    EDITED_PERCENT = 10, // of tests that may fail on a map edited in place
    SHIFTED_PERCENT = 3, // stricter, since one of many offsets may fit by chance
};

typedef struct MarkedCell {
    Point at;
    Marks marks;
    uint8_t unseen_sides; // of a trodden cell: a bit for each neighbour that is not explored
} MarkedCell;

typedef struct Score {
    int tests;
    int failures;
} Score;

// Samples the level whose runs start at `*next`, and moves `*next` past them.
static GArray *sample_level(MarkTable *table, const GPtrArray *runs, guint *next, int level)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(MarkedCell));
    for (; *next < runs->len; ++*next) {
        const MarkRun *run = g_ptr_array_index(runs, *next);
        if (run->place.level != level) {
            break;
        }
        for (int i = 0; i < MARK_RUN_LENGTH && cells->len < MAX_SAMPLES; i++) {
            MarkedCell cell = {{run->place.at.x + i, run->place.at.y}, run->marks[i], 0};
            for (Direction side = NORTH; side <= WEST && cell.marks & MARK_TRODDEN; side++) {
                Marks beyond = mark_table_get(table, (Place){level, point_step(cell.at, side)});
                cell.unseen_sides |= beyond & MARK_EXPLORED ? 0 : 1 << side;
            }
            if (cell.marks) {
                g_array_append_val(cells, cell);
            }
        }
    }
    return cells;
}

// Whether someone standing at `at` cannot have failed to see the next cell.
static bool is_in_plain_view(const Level *level, Point at, Direction side)
{
    Point beyond = point_step(at, side);
    Cell near = level_cell(level, at);
    Cell far = level_cell(level, beyond);
    return level_contains(level, beyond) && near.floor == FLOOR_PLAIN && !near.dark &&
           near.door == SIDE_OPEN && far.floor != FLOOR_ROCK && far.door == SIDE_OPEN &&
           cell_side(near, side) == SIDE_OPEN &&
           cell_side(far, direction_opposite(side)) == SIDE_OPEN;
}

// Each marked cell must be able to hold its marks, and each unseen neighbour must be hidden.
static Score score_offset(const Level *level, const GArray *cells, Point offset)
{
    Score score = {0};
    for (guint i = 0; i < cells->len; i++) {
        MarkedCell cell = g_array_index(cells, MarkedCell, i);
        Point at = point_add(cell.at, offset);
        score.tests++;
        score.failures +=
            !level_contains(level, at) || cell.marks & ~marks_that_fit(level_cell(level, at));
        for (Direction side = NORTH; side <= WEST; side++) {
            if (cell.unseen_sides & 1 << side) {
                score.tests++;
                score.failures += is_in_plain_view(level, at, side);
            }
        }
    }
    return score;
}

static bool is_within(Score score, int percent)
{
    return (int64_t)score.failures * 100 <= (int64_t)score.tests * percent;
}

// Every walk has stood on the start of its first level.
static bool start_is_trodden(const Logbook *saved, const Level *first, Point offset)
{
    Point at = point_sub(first->start, offset);
    return mark_table_get(saved->marks, (Place){0, at}) & MARK_TRODDEN;
}

// The smallest of the offsets that fit best, or none if no offset fits better than staying put.
static Point find_offset(const Logbook *saved, int index, const Level *level, const GArray *cells)
{
    Point best = {0, 0};
    int fewest = score_offset(level, cells, best).failures;
    for (Point offset = {0, -MAX_OFFSET}; offset.y <= MAX_OFFSET; offset.y++) {
        for (offset.x = -MAX_OFFSET; offset.x <= MAX_OFFSET; offset.x++) {
            if (index == 0 && !start_is_trodden(saved, level, offset)) {
                continue;
            }
            Score score = score_offset(level, cells, offset);
            bool is_nearer = point_manhattan(offset) < point_manhattan(best);
            if (is_within(score, SHIFTED_PERCENT) &&
                (score.failures < fewest || (score.failures == fewest && is_nearer))) {
                fewest = score.failures;
                best = offset;
            }
        }
    }
    return best;
}

static Point offset_of(const LevelMatch *match)
{
    return (Point){match->alignment.x.offset, match->alignment.y.offset};
}

// Fills in each match's offset and `same_puzzle`, and returns the score of all levels together.
static Score align_levels(const Logbook *saved, const Dungeon *dungeon, LevelMatch *matches)
{
    g_autoptr(GPtrArray) runs = mark_table_runs(saved->marks);
    guint next_run = 0;
    int searches = 0;
    Score total = {0};
    for (int i = 0; i < (int)saved->levels->len; i++) {
        g_autoptr(GArray) cells = sample_level(saved->marks, runs, &next_run, i);
        if (matches[i].level == LEVEL_UNMATCHED) {
            continue;
        }
        const Level *level = dungeon_level(dungeon, matches[i].level);
        Point offset = {0, 0};
        if (score_offset(level, cells, offset).failures > 0 && searches++ < MAX_SEARCHES) {
            offset = find_offset(saved, i, level, cells);
        }
        matches[i].alignment = (Alignment){.x.offset = offset.x, .y.offset = offset.y};
        matches[i].same_puzzle |= logbook_level(saved, i)->puzzle == puzzle_hash(level, &offset);
        Score score = score_offset(level, cells, offset);
        total.tests += score.tests;
        total.failures += score.failures;
    }
    return total;
}

static Version1Fit judge_fit(const Logbook *saved, const Dungeon *dungeon, const Logbook *logbook,
                             const LevelMatch *matches, Score score)
{
    bool keeps_a_puzzle = false;
    bool changes_a_puzzle = false;
    bool keeps_a_name = false;
    bool is_shifted = false;
    for (int i = 0; i < (int)saved->levels->len; i++) {
        if (matches[i].level != LEVEL_UNMATCHED) {
            keeps_a_puzzle |= matches[i].same_puzzle && logbook_level(saved, i)->puzzle;
            changes_a_puzzle |= !matches[i].same_puzzle;
            keeps_a_name |= level_names_agree(logbook_level(saved, i),
                                              logbook_level(logbook, matches[i].level));
            is_shifted |= !point_equal(offset_of(&matches[i]), (Point){0, 0});
        }
    }
    bool keeps_start =
        matches[0].level != LEVEL_UNMATCHED &&
        start_is_trodden(saved, dungeon_level(dungeon, matches[0].level), offset_of(&matches[0]));
    int differences = !keeps_start + !keeps_a_name + changes_a_puzzle;
    if (differences == 0 && score.failures == 0 && !is_shifted) {
        return VERSION_1_SAME_MAP;
    }
    bool is_edited = keeps_a_puzzle || (differences == 0 && is_within(score, EDITED_PERCENT)) ||
                     (differences == 1 && is_within(score, SHIFTED_PERCENT));
    return is_edited ? VERSION_1_EDITED_MAP : VERSION_1_OTHER_MAP;
}

Version1Fit snapshot_upgrade_version_1(Snapshot *snapshot, const Dungeon *dungeon,
                                       const Logbook *logbook)
{
    Logbook *saved = snapshot->logbook;
    g_autofree LevelMatch *matches = level_match_all(saved, logbook);
    Score score = align_levels(saved, dungeon, matches);
    Version1Fit fit = judge_fit(saved, dungeon, logbook, matches, score);
    for (int i = 0; i < (int)saved->levels->len; i++) {
        if (matches[i].level != LEVEL_UNMATCHED) {
            LevelRecord *record = logbook_level(saved, i);
            const LevelRecord *current = logbook_level(logbook, matches[i].level);
            g_free(record->name);
            record->name = g_strdup(current->name);
            fingerprint_unref(record->fingerprint);
            record->fingerprint = fingerprint_ref(current->fingerprint);
            record->puzzle = matches[i].same_puzzle ? current->puzzle : record->puzzle;
        }
        // The cells move, but the levels keep their order in the save.
        matches[i].level = i;
        matches[i].same_puzzle = true;
    }
    logbook_move_cells(saved, matches);
    snapshot->walker.pose.place = level_match_place(matches, snapshot->walker.pose.place);
    g_free(saved->title);
    saved->title = g_strdup(logbook->title);
    snapshot->version = SAVE_VERSION;
    return fit;
}
