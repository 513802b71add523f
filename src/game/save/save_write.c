#include <inttypes.h>

#include "game/save/logbook_merge.h"
#include "game/save/save.h"

// The first levels get a fingerprint even if unvisited, so that the map is still recognised after
// its visited level is redrawn.
enum { ALWAYS_FINGERPRINTED_LEVELS = 4 };

static void write_best(GString *text, Best best)
{
    Result result = best.result;
    if (best.exists) {
        g_string_append_printf(text, "best %d %d %" PRId64 " %d %d %d %d\n", result.moves,
                               result.pushes, result.time_ms, result.explored_cells,
                               result.floor_cells, result.secrets_found, result.secrets);
    }
}

static void write_walker(GString *text, Walker walker)
{
    Pose pose = walker.pose;
    g_string_append_printf(text, "walker %d %d %s %d %d %d %d %d %d\n", pose.place.at.x,
                           pose.place.at.y, direction_name(pose.facing), walker.moves,
                           walker.pushes, walker.secrets, walker.exited, walker.crates_placed,
                           walker.skipped);
}

static const char *side_word(Spot spot)
{
    return spot.on_side ? direction_name(spot.side) : "cell";
}

// Writes the records of a level, and moves past them.
static void write_mechanisms(GString *text, const GArray *sorted, int level, guint *next)
{
    for (; *next < sorted->len && mechanism_log_get(sorted, *next)->spot.place.level == level;
         ++*next) {
        const MechanismRecord *record = mechanism_log_get(sorted, *next);
        Spot spot = record->spot;
        g_string_append_printf(text, "%s %d %d %s\n", RECORD_WORDS[record->kind], spot.place.at.x,
                               spot.place.at.y,
                               record->key_name ? record->key_name : side_word(spot));
    }
}

// Each different picture is written once, and tokens give its number.
static GPtrArray *write_pictures(GString *text, const Rulings *rulings)
{
    GPtrArray *pictures = g_ptr_array_new();
    for (guint i = 0; i < rulings->tokens->len; i++) {
        GBytes *picture = rulings_token(rulings, i)->picture;
        if (picture && !g_ptr_array_find_with_equal_func(pictures, picture, g_bytes_equal, NULL)) {
            g_autofree char *encoded =
                g_base64_encode(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
            g_string_append_printf(text, "picture %s\n", encoded);
            g_ptr_array_add(pictures, picture);
        }
    }
    return pictures;
}

static void write_token(GString *text, const Token *token, GPtrArray *pictures)
{
    g_string_append_printf(text, "token %d %d %s %d %d ", token->place.at.x, token->place.at.y,
                           direction_name(token->facing), token->id, token->is_shown);
    guint index = 0;
    if (token->picture &&
        g_ptr_array_find_with_equal_func(pictures, token->picture, g_bytes_equal, &index)) {
        g_string_append_printf(text, "%u %s\n", index + 1, token->name);
    } else {
        g_autofree char *word = g_strdelimit(g_strdup(PROP_TRAITS[token->prop].name), " ", '_');
        g_string_append_printf(text, "%s %s\n", word, token->name);
    }
}

static void write_rulings(GString *text, const Rulings *rulings, GPtrArray *pictures, int level,
                          guint *next)
{
    for (; *next < rulings->list->len && rulings_get(rulings, *next)->spot.place.level == level;
         ++*next) {
        Ruling ruling = *rulings_get(rulings, *next);
        Spot spot = ruling.spot;
        g_string_append_printf(text, "%s %d %d ", RULING_WORDS[ruling.kind], spot.place.at.x,
                               spot.place.at.y);
        if (ruling.kind == RULING_NOTE) {
            g_string_append_printf(text, "%" PRIx32 "\n", ruling.text_hash);
        } else {
            g_string_append_printf(text, "%s\n", side_word(spot));
        }
    }
    for (guint i = 0; i < rulings->tokens->len; i++) {
        if (rulings_token(rulings, i)->place.level == level) {
            write_token(text, rulings_token(rulings, i), pictures);
        }
    }
}

// A large save has millions of these, for which printf is too slow.
static char *put_number(char *at, char before, int number)
{
    _Static_assert(sizeof(Marks) == 1 && MARK_RUN_LENGTH < 1000, "three digits are enough");
    *at++ = before;
    for (int unit = number >= 100 ? 100 : number >= 10 ? 10 : 1; unit > 0; unit /= 10) {
        *at++ = (char)('0' + number / unit % 10);
    }
    return at;
}

static void write_marks(GString *text, const MarkRun *run)
{
    int first = 0;
    int length = MARK_RUN_LENGTH;
    while (!run->marks[first]) {
        first++;
    }
    while (!run->marks[length - 1]) {
        length--;
    }
    g_string_append_printf(text, "marks %d %d", run->place.at.x + first, run->place.at.y);
    char words[MARK_RUN_LENGTH * sizeof " 255"];
    char *at = words;
    for (int end = first; first < length; first = end) {
        while (end < length && run->marks[end] == run->marks[first]) {
            end++;
        }
        at = put_number(at, ' ', run->marks[first]);
        at = end - first > 1 ? put_number(at, '*', end - first) : at;
    }
    g_string_append_len(text, words, at - words);
    g_string_append_c(text, '\n');
}

static void write_fingerprint(GString *text, const Fingerprint *fingerprint)
{
    Area area = fingerprint->area;
    g_string_append_printf(text, "walls %d %d %d %d", fingerprint->level_size.width,
                           fingerprint->level_size.height, area.at.x, area.at.y);
    for (int i = 0; i < area.width * area.height; i++) {
        if (i % area.width == 0) {
            g_string_append_c(text, ' ');
        }
        g_string_append_c(text, (char)('0' + fingerprint->cells[i]));
    }
    g_string_append_c(text, '\n');
}

static void write_header(GString *text, const Snapshot *snapshot)
{
    const Logbook *logbook = snapshot->logbook;
    g_string_append_printf(text, SAVE_SIGNATURE " %d\n", SAVE_VERSION);
    if (snapshot->map_uri) {
        g_string_append_printf(text, "map %s\n", snapshot->map_uri);
    }
    g_string_append(text, logbook->is_read_as_1_0 ? "read-as-1.0.0\n" : "");
    if (logbook->title) {
        g_string_append_printf(text, "title %s\n", logbook->title);
    }
    g_string_append_printf(text, "time %" PRId64 "\n", logbook->played_ms);
    write_best(text, logbook->whole);
    g_string_append(text, logbook->rulings.is_blacked_out ? "blackout\n" : "");
    g_string_append(text, logbook->rulings.has_hidden_room ? "hidden\n" : "");
}

GString *save_write(const Snapshot *snapshot)
{
    const Logbook *logbook = snapshot->logbook;
    GString *text = g_string_new(NULL);
    write_header(text, snapshot);
    g_autoptr(GPtrArray) pictures = write_pictures(text, &logbook->rulings);
    size_t levels_start = text->len;
    guint next_ruling = 0;
    g_autoptr(GPtrArray) runs = mark_table_runs(logbook->marks);
    g_autofree bool *used = logbook_used_levels(logbook);
    g_autoptr(GArray) mechanisms = mechanism_log_sorted(logbook->mechanisms);
    guint next_mechanism = 0;
    guint next_note = 0;
    guint next_run = 0;
    for (int level = 0; level < (int)logbook->levels->len; level++) {
        LevelRecord record = g_array_index(logbook->levels, LevelRecord, level);
        g_string_append_printf(text, "\n%s %" PRIx64 " %s\n", record.lost ? "lost" : "level",
                               record.puzzle, record.name);
        write_best(text, record.best);
        if (snapshot->has_walker && snapshot->walker.pose.place.level == level) {
            write_walker(text, snapshot->walker);
        }
        for (; next_note < logbook->notes->len; next_note++) {
            PlayerNote note = g_array_index(logbook->notes, PlayerNote, next_note);
            if (note.place.level != level) {
                break;
            }
            g_string_append_printf(text, "note %d %d %s\n", note.place.at.x, note.place.at.y,
                                   note.text);
        }
        write_mechanisms(text, mechanisms, level, &next_mechanism);
        write_rulings(text, &logbook->rulings, pictures, level, &next_ruling);
        for (; next_run < runs->len; next_run++) {
            const MarkRun *run = g_ptr_array_index(runs, next_run);
            if (run->place.level != level) {
                break;
            }
            write_marks(text, run);
        }
        // A large save leaves out fingerprints, to keep room for the walk.
        if (record.fingerprint && (used[level] || level < ALWAYS_FINGERPRINTED_LEVELS) &&
            text->len - levels_start < SAVE_MAX_BYTES / 4) {
            write_fingerprint(text, record.fingerprint);
        }
    }
    return g_string_append(text, "\nend\n");
}
