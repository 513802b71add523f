#include "game/logbook_merge.h"

#include <inttypes.h>

typedef enum Likeness { SAME_IN_BOTH, SAME_PUZZLE, SAME_NAME, SAME_POSITION } Likeness;

static LevelRecord *record_at(const Logbook *logbook, int level)
{
    return &g_array_index(logbook->levels, LevelRecord, level);
}

static void add_record(Logbook *logbook, LevelRecord record)
{
    record.name = g_strdup(record.name);
    g_array_append_val(logbook->levels, record);
}

// `levels` renumbers them, and may be NULL.
static void add_notes(GArray *to, const GArray *from, const int *levels)
{
    for (guint i = 0; i < from->len; i++) {
        PlayerNote note = g_array_index(from, PlayerNote, i);
        note.place.level = levels ? levels[note.place.level] : note.place.level;
        player_notes_add(to, note.place, note.text);
    }
    player_notes_sort(to);
}

Logbook *logbook_copy(const Logbook *logbook)
{
    Logbook *copy = logbook_new_empty();
    add_notes(copy->notes, logbook->notes, NULL);
    add_notes(copy->notes, logbook->shelved, NULL);
    for (int i = 0; i < (int)logbook->levels->len; i++) {
        add_record(copy, *record_at(logbook, i));
    }
    copy->whole = logbook->whole;
    copy->played_ms = logbook->played_ms;
    copy->revision = logbook->revision;
    copy->is_collection = logbook->is_collection;
    return copy;
}

// Levels with equal keys are alike. NULL for a level that cannot be alike in this way.
static char *level_key(const Logbook *logbook, int level, Likeness likeness)
{
    const LevelRecord *record = record_at(logbook, level);
    switch (likeness) {
    case SAME_IN_BOTH:
        return g_strdup_printf("%" PRIx64 " %s", record->puzzle, record->name);
    case SAME_PUZZLE:
        return record->puzzle ? g_strdup_printf("%" PRIx64, record->puzzle) : NULL;
    case SAME_NAME:
        return g_strdup(record->name);
    case SAME_POSITION:
        return record->lost ? NULL : g_strdup_printf("%d", level);
    }
    return NULL;
}

// Levels that share a key are paired in file order.
static void match_alike(const Logbook *from, const Logbook *to, Likeness likeness, int *matches,
                        bool *taken)
{
    g_autoptr(GHashTable) waiting =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (int i = 0; i < (int)to->levels->len; i++) {
        g_autofree char *key = taken[i] ? NULL : level_key(to, i, likeness);
        if (key && !g_hash_table_contains(waiting, key)) {
            g_hash_table_insert(waiting, g_strdup(key), g_queue_new());
        }
        if (key) {
            g_queue_push_tail(g_hash_table_lookup(waiting, key), GINT_TO_POINTER(i));
        }
    }
    for (int i = 0; i < (int)from->levels->len; i++) {
        g_autofree char *key = matches[i] == LEVEL_UNMATCHED ? level_key(from, i, likeness) : NULL;
        GQueue *alike = key ? g_hash_table_lookup(waiting, key) : NULL;
        if (alike && !g_queue_is_empty(alike)) {
            matches[i] = GPOINTER_TO_INT(g_queue_pop_head(alike));
            taken[matches[i]] = true;
        }
    }
}

int *logbook_match_levels(const Logbook *from, const Logbook *to)
{
    int *matches = g_new(int, from->levels->len);
    for (guint i = 0; i < from->levels->len; i++) {
        matches[i] = LEVEL_UNMATCHED;
    }
    g_autofree bool *taken = g_new0(bool, to->levels->len);
    for (Likeness likeness = SAME_IN_BOTH; likeness <= SAME_POSITION; likeness++) {
        match_alike(from, to, likeness, matches, taken);
    }
    return matches;
}

bool logbook_puzzle_differs(const Logbook *from, int from_level, const Logbook *to, int to_level)
{
    return record_at(from, from_level)->puzzle != record_at(to, to_level)->puzzle;
}

// A result says nothing of a puzzle that has since been changed.
static void adopt_bests(Logbook *ours, const Logbook *theirs, const int *matches)
{
    bool any_differs = false;
    for (int i = 0; i < (int)theirs->levels->len; i++) {
        if (matches[i] == LEVEL_UNMATCHED) {
            continue;
        }
        if (logbook_puzzle_differs(theirs, i, ours, matches[i])) {
            any_differs = true;
        } else {
            best_improve(&record_at(ours, matches[i])->best, record_at(theirs, i)->best);
        }
    }
    if (!any_differs) {
        best_improve(&ours->whole, theirs->whole);
    }
}

// A level that `ours` lacks is added as a lost one, if there is anything to keep for it.
static int *adopt_levels(Logbook *ours, const Logbook *theirs)
{
    int *matches = logbook_match_levels(theirs, ours);
    g_autofree bool *has_notes = g_new0(bool, theirs->levels->len);
    for (guint i = 0; i < theirs->notes->len; i++) {
        has_notes[g_array_index(theirs->notes, PlayerNote, i).place.level] = true;
    }
    for (int i = 0; i < (int)theirs->levels->len; i++) {
        LevelRecord record = *record_at(theirs, i);
        if (matches[i] == LEVEL_UNMATCHED && (record.best.exists || has_notes[i])) {
            matches[i] = (int)ours->levels->len;
            record.lost = true;
            add_record(ours, record);
        }
    }
    return matches;
}

// Any of the three may be NULL, for no note.
static void add_merged(GArray *notes, Place place, const char *ours, const char *theirs,
                       const char *base)
{
    bool they_changed = g_strcmp0(theirs, base) != 0 && g_strcmp0(theirs, ours) != 0;
    bool we_changed = g_strcmp0(ours, base) != 0;
    if (they_changed && we_changed && ours && theirs) {
        g_autofree char *both = g_strconcat(theirs, " / ", ours, NULL);
        player_notes_add(notes, place, both);
        return;
    }
    // An edit outweighs a deletion.
    const char *text = they_changed && (theirs || !we_changed) ? theirs : ours;
    if (text) {
        player_notes_add(notes, place, text);
    }
}

void logbook_merge(Logbook *ours, const Logbook *theirs, const Logbook *base)
{
    g_autofree int *their_levels = adopt_levels(ours, theirs);
    adopt_bests(ours, theirs, their_levels);
    g_autoptr(GArray) their_notes = player_notes_new();
    add_notes(their_notes, theirs->notes, their_levels);
    g_autoptr(GArray) base_notes = player_notes_new();
    if (base) {
        g_autofree int *base_levels = logbook_match_levels(base, ours);
        add_notes(base_notes, base->notes, base_levels);
    }

    g_autoptr(GArray) our_notes = ours->notes;
    ours->notes = player_notes_new();
    for (guint i = 0; i < our_notes->len; i++) {
        PlayerNote note = g_array_index(our_notes, PlayerNote, i);
        add_merged(ours->notes, note.place, note.text, player_notes_find(their_notes, note.place),
                   player_notes_find(base_notes, note.place));
    }
    for (guint i = 0; i < their_notes->len; i++) {
        PlayerNote note = g_array_index(their_notes, PlayerNote, i);
        if (!player_notes_find(our_notes, note.place)) {
            add_merged(ours->notes, note.place, NULL, note.text,
                       player_notes_find(base_notes, note.place));
        }
    }
    player_notes_sort(ours->notes);
}
