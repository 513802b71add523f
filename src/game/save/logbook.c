#include "game/save/logbook.h"

#include <stdlib.h>

#include "base/random.h"
#include "base/text.h"

static void clear_note(void *note)
{
    g_free(((PlayerNote *)note)->text);
}

static void clear_record(void *record)
{
    g_free(((LevelRecord *)record)->name);
    fingerprint_unref(((LevelRecord *)record)->fingerprint);
}

GArray *player_notes_new(void)
{
    GArray *notes = g_array_new(FALSE, FALSE, sizeof(PlayerNote));
    g_array_set_clear_func(notes, clear_note);
    return notes;
}

// 0 on a level with no heights.
static uint64_t relief_bits(const Level *level, Point at)
{
    uint64_t bits = (uint8_t)(level_floor_height(level, at) / HEIGHT_STEP);
    for (Direction side = NORTH; side <= WEST; side++) {
        bits |= (uint64_t)level_has_prop(level, (Prop){at, PROP_LADDER, side}) << (8 + side);
    }
    return bits;
}

// Saved walks store this, so it must not change. Rock, light and decoration play no part in it.
uint64_t puzzle_hash(const Level *level, const Point *corner)
{
    uint64_t hash = 0;
    Point origin = corner ? *corner : (Point){0, 0};
    bool has_origin = corner != NULL;
    for (Point at = {0, 0}; level->counts.crates > 0 && at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            Cell cell = level->cells[level_index(level, at)];
            if (floor_is_walkable(cell.floor)) {
                origin = has_origin ? origin : at;
                has_origin = true;
                uint64_t content = relief_bits(level, at) << 18 | (uint64_t)cell.sides << 2 |
                                   cell.goal << 1 | cell.crate;
                uint64_t position = (uint64_t)(at.y - origin.y) << 16 | (uint16_t)(at.x - origin.x);
                hash = random_mix(hash + (content << 32 | position) + 1);
            }
        }
    }
    return hash;
}

Logbook *logbook_new_empty(void)
{
    Logbook *logbook = g_new(Logbook, 1);
    *logbook = (Logbook){.notes = player_notes_new(),
                         .shelved = player_notes_new(),
                         .players_notes = player_notes_new(),
                         .marks = mark_table_new(),
                         .mechanisms = mechanism_log_new(),
                         .rulings = rulings_new(),
                         .levels = g_array_new(FALSE, FALSE, sizeof(LevelRecord))};
    g_array_set_clear_func(logbook->levels, clear_record);
    return logbook;
}

Logbook *logbook_new(const Game *game)
{
    Logbook *logbook = logbook_new_empty();
    logbook->is_collection = game->is_collection;
    logbook->is_read_as_1_0 = game->dungeon->is_read_as_1_0;
    if (!game->dungeon->title_is_file_name) {
        logbook->title = g_strstrip(text_printable(game->dungeon->title));
    }
    for (int i = 0; i < dungeon_level_count(game->dungeon); i++) {
        const Level *level = dungeon_level(game->dungeon, i);
        LevelRecord record = {.name = g_strstrip(text_printable(level->name)),
                              .puzzle = puzzle_hash(level, NULL),
                              .version_1_puzzle = puzzle_hash(level, &(Point){0, 0}),
                              .fingerprint = fingerprint_of_level(level)};
        g_array_append_val(logbook->levels, record);
    }
    return logbook;
}

void logbook_free(Logbook *logbook)
{
    if (!logbook) {
        return;
    }
    g_array_unref(logbook->notes);
    g_array_unref(logbook->shelved);
    g_array_unref(logbook->players_notes);
    g_hash_table_unref(logbook->marks);
    g_array_unref(logbook->mechanisms);
    rulings_clear(&logbook->rulings);
    g_free(logbook->title);
    g_array_unref(logbook->levels);
    g_free(logbook);
}

static int compare_notes(const void *first, const void *second)
{
    return place_compare(((const PlayerNote *)first)->place, ((const PlayerNote *)second)->place);
}

void player_notes_add(GArray *notes, Place place, const char *text)
{
    PlayerNote note = {place, g_strdup(text)};
    g_array_append_val(notes, note);
}

void player_notes_sort(GArray *notes)
{
    g_array_sort(notes, compare_notes);
}

static const PlayerNote *find_note(const GArray *notes, Place place)
{
    PlayerNote key = {.place = place};
    return notes->len ? bsearch(&key, notes->data, notes->len, sizeof key, compare_notes) : NULL;
}

const char *player_notes_find(const GArray *notes, Place place)
{
    const PlayerNote *note = find_note(notes, place);
    return note ? note->text : NULL;
}

const char *logbook_note(const Logbook *logbook, Place place)
{
    return player_notes_find(logbook->notes, place);
}

void logbook_set_note(Logbook *logbook, Place place, const char *text)
{
    g_autofree char *line = g_strstrip(text_printable(text ? text : ""));
    const PlayerNote *old = find_note(logbook->notes, place);
    if (strcmp(line, old ? old->text : "") == 0) {
        return;
    }
    if (old) {
        g_array_remove_index(logbook->notes, old - &g_array_index(logbook->notes, PlayerNote, 0));
    }
    if (*line) {
        player_notes_add(logbook->notes, place, line);
        player_notes_sort(logbook->notes);
    }
    logbook->revision++;
}

void logbook_add_time(Logbook *logbook, int64_t elapsed_ms)
{
    logbook->played_ms += elapsed_ms;
}

static gboolean is_restarted(void *run, G_GNUC_UNUSED void *value, void *context)
{
    const Game *game = context;
    return !game->is_collection || ((MarkRun *)run)->place.level == game->walker.pose.place.level;
}

void logbook_restart(Logbook *logbook, const Game *game)
{
    logbook->played_ms = 0;
    g_hash_table_foreach_remove(logbook->marks, is_restarted, (void *)game);
    g_array_set_size(logbook->mechanisms, 0);
}

Result logbook_result(const Logbook *logbook, const Game *game)
{
    Result result = {.moves = game->walker.moves,
                     .pushes = game->walker.pushes,
                     .time_ms = logbook->played_ms,
                     .secrets_found = game->walker.secrets};
    int first = game->is_collection ? game->walker.pose.place.level : 0;
    int end = game->is_collection ? first + 1 : dungeon_level_count(game->dungeon);
    for (int i = first; i < end; i++) {
        LevelCounts counts = dungeon_level(game->dungeon, i)->counts;
        result.explored_cells += game->levels[i].explored;
        result.floor_cells += counts.floor_cells;
        result.secrets += counts.secret_doors;
    }
    return result;
}

const Result *logbook_best(const Logbook *logbook, int level)
{
    const Best *best = logbook->is_collection
                           ? &g_array_index(logbook->levels, LevelRecord, level).best
                           : &logbook->whole;
    return best->exists ? &best->result : NULL;
}

static bool is_better(Result a, Result b)
{
    if (a.moves != b.moves) {
        return a.moves < b.moves;
    }
    return a.pushes != b.pushes ? a.pushes < b.pushes : a.time_ms < b.time_ms;
}

bool best_improve(Best *best, Best other)
{
    if (!other.exists || (best->exists && !is_better(other.result, best->result))) {
        return false;
    }
    *best = other;
    return true;
}

bool logbook_is_side_puzzle(const Game *game)
{
    bool has_exit = false;
    for (int i = 0; i < dungeon_level_count(game->dungeon); i++) {
        has_exit |= dungeon_level(game->dungeon, i)->counts.exits > 0;
    }
    return has_exit && !game->is_collection && !game->walker.exited;
}

bool logbook_sets_best(const Game *game)
{
    return !logbook_is_side_puzzle(game) && !game->walker.skipped;
}

bool logbook_record(Logbook *logbook, const Game *game)
{
    if (!logbook_sets_best(game)) {
        return false;
    }
    int level = game->walker.pose.place.level;
    Best *best = logbook->is_collection ? &g_array_index(logbook->levels, LevelRecord, level).best
                                        : &logbook->whole;
    bool improved = best_improve(best, (Best){true, logbook_result(logbook, game)});
    logbook->revision += improved;
    return improved;
}
