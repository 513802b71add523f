#include "game/save/logbook_merge.h"

static void add_record(Logbook *logbook, LevelRecord record)
{
    record.name = g_strdup(record.name);
    fingerprint_ref(record.fingerprint);
    g_array_append_val(logbook->levels, record);
}

// `matches` moves them, and may be NULL.
static void add_notes(GArray *to, const GArray *from, const LevelMatch *matches)
{
    for (guint i = 0; i < from->len; i++) {
        PlayerNote note = g_array_index(from, PlayerNote, i);
        player_notes_add(to, matches ? level_match_place(matches, note.place) : note.place,
                         note.text);
    }
    player_notes_sort(to);
}

static void add_mechanisms(GArray *to, const GArray *from, const LevelMatch *matches)
{
    for (guint i = 0; i < from->len; i++) {
        MechanismRecord record = *mechanism_log_get(from, i);
        record.spot.place =
            matches ? level_match_place(matches, record.spot.place) : record.spot.place;
        mechanism_log_add(to, record);
    }
}

static Place move_place(const void *matches, Place place)
{
    return level_match_place(matches, place);
}

static void replace_rulings(Rulings *to, const Rulings *from, const LevelMatch *matches)
{
    Rulings moved = rulings_new();
    rulings_add_all(&moved, from, move_place, matches);
    rulings_clear(to);
    *to = moved;
}

typedef struct MarkMove {
    MarkTable *to;
    const LevelMatch *matches; // NULL to leave them where they are
    MarkTable *except;         // may be NULL
    bool with_crates;
} MarkMove;

// Moves `count` cells of a run, which are still side by side afterwards.
static void move_span(const MarkMove *move, const MarkRun *run, int first, int count)
{
    Place place = {run->place.level, {run->place.at.x + first, run->place.at.y}};
    bool keeps_crates = true;
    if (move->matches) {
        keeps_crates = move->with_crates && move->matches[place.level].same_puzzle;
        place = level_match_place(move->matches, place);
    }
    Marks marks[MARK_RUN_LENGTH] = {0};
    if (move->except) {
        mark_table_read(move->except, place, marks, count);
    }
    for (int i = 0; i < count; i++) {
        marks[i] = run->marks[first + i] & ~marks[i] & (keeps_crates ? ~0 : ~MARK_CRATE);
    }
    mark_table_add(move->to, place, marks, count);
}

static void move_marks(void *context, const MarkRun *run)
{
    const MarkMove *move = context;
    AxisMove columns = move->matches ? move->matches[run->place.level].alignment.x : (AxisMove){0};
    for (int first = 0, count = 0; first < MARK_RUN_LENGTH; first += count) {
        count = axis_move_unbroken(columns, run->place.at.x + first, MARK_RUN_LENGTH - first);
        move_span(move, run, first, count);
    }
}

void logbook_adopt_walls(Logbook *logbook, const Logbook *other)
{
    for (guint i = 0; i < MIN(logbook->levels->len, other->levels->len); i++) {
        LevelRecord *record = &g_array_index(logbook->levels, LevelRecord, i);
        if (!record->lost) {
            fingerprint_unref(record->fingerprint);
            record->fingerprint = fingerprint_ref(logbook_level(other, (int)i)->fingerprint);
        }
    }
}

Logbook *logbook_copy(const Logbook *logbook)
{
    Logbook *copy = logbook_new_empty();
    add_notes(copy->notes, logbook->notes, NULL);
    add_notes(copy->notes, logbook->shelved, NULL);
    for (int i = 0; i < (int)logbook->levels->len; i++) {
        add_record(copy, *logbook_level(logbook, i));
    }
    mark_table_each_run(logbook->marks, move_marks, &(MarkMove){.to = copy->marks});
    add_mechanisms(copy->mechanisms, logbook->mechanisms, NULL);
    rulings_add_all(&copy->rulings, &logbook->rulings, NULL, NULL);
    copy->title = g_strdup(logbook->title);
    copy->whole = logbook->whole;
    copy->played_ms = logbook->played_ms;
    copy->revision = logbook->revision;
    copy->is_collection = logbook->is_collection;
    copy->is_read_as_1_0 = logbook->is_read_as_1_0;
    return copy;
}

void logbook_move_cells(Logbook *logbook, const LevelMatch *matches)
{
    g_autoptr(GArray) notes = logbook->notes;
    g_autoptr(GHashTable) marks = logbook->marks;
    logbook->notes = player_notes_new();
    logbook->marks = mark_table_new();
    add_notes(logbook->notes, notes, matches);
    g_autoptr(GArray) mechanisms = logbook->mechanisms;
    logbook->mechanisms = mechanism_log_new();
    add_mechanisms(logbook->mechanisms, mechanisms, matches);
    replace_rulings(&logbook->rulings, &logbook->rulings, matches);
    mark_table_each_run(marks, move_marks,
                        &(MarkMove){.to = logbook->marks, .matches = matches, .with_crates = true});
}

// A best result is dropped if its puzzle has changed.
static void adopt_bests(Logbook *ours, const Logbook *theirs, const LevelMatch *matches)
{
    bool any_differs = false;
    for (int i = 0; i < (int)theirs->levels->len; i++) {
        if (matches[i].level == LEVEL_UNMATCHED) {
            continue;
        }
        if (!matches[i].same_puzzle) {
            any_differs = true;
        } else {
            best_improve(&logbook_level(ours, matches[i].level)->best,
                         logbook_level(theirs, i)->best);
        }
    }
    if (!any_differs) {
        best_improve(&ours->whole, theirs->whole);
    }
}

static void flag_used_level(void *used, const MarkRun *run)
{
    ((bool *)used)[run->place.level] = true;
}

bool *logbook_used_levels(const Logbook *logbook)
{
    bool *used = g_new(bool, logbook->levels->len);
    for (int i = 0; i < (int)logbook->levels->len; i++) {
        used[i] = logbook_level(logbook, i)->best.exists;
    }
    for (guint i = 0; i < logbook->notes->len; i++) {
        used[g_array_index(logbook->notes, PlayerNote, i).place.level] = true;
    }
    for (guint i = 0; i < logbook->mechanisms->len; i++) {
        used[mechanism_log_get(logbook->mechanisms, i)->spot.place.level] = true;
    }
    for (guint i = 0; i < logbook->rulings.list->len; i++) {
        used[rulings_get(&logbook->rulings, i)->spot.place.level] = true;
    }
    for (guint i = 0; i < logbook->rulings.tokens->len; i++) {
        used[rulings_token(&logbook->rulings, i)->place.level] = true;
    }
    mark_table_each_run(logbook->marks, flag_used_level, used);
    return used;
}

// A level that `ours` lacks is added as a lost one, if there is anything to keep for it.
static LevelMatch *adopt_levels(Logbook *ours, const Logbook *theirs)
{
    LevelMatch *matches = level_match_all(theirs, ours);
    g_autofree bool *used = logbook_used_levels(theirs);
    for (int i = 0; i < (int)theirs->levels->len; i++) {
        LevelRecord record = *logbook_level(theirs, i);
        if (matches[i].level == LEVEL_UNMATCHED && used[i]) {
            matches[i] = (LevelMatch){(int)ours->levels->len, .same_puzzle = true};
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
    // If one side edited the note and the other deleted it, keep the edit.
    const char *text = they_changed && (theirs || !we_changed) ? theirs : ours;
    if (text) {
        player_notes_add(notes, place, text);
    }
}

static void merge_notes(Logbook *ours, const GArray *their_notes, const GArray *base_notes)
{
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

LevelMatch *logbook_merge(Logbook *ours, const Logbook *theirs, const Logbook *base,
                          CrateChoice crates)
{
    LevelMatch *matches = adopt_levels(ours, theirs);
    adopt_bests(ours, theirs, matches);

    g_autoptr(Logbook) aligned_base = logbook_new_empty();
    if (base) {
        g_autofree LevelMatch *base_matches = level_match_all(base, ours);
        add_notes(aligned_base->notes, base->notes, base_matches);
        mark_table_each_run(base->marks, move_marks,
                            &(MarkMove){.to = aligned_base->marks, .matches = base_matches});
    }
    g_autoptr(GArray) their_notes = player_notes_new();
    add_notes(their_notes, theirs->notes, matches);
    merge_notes(ours, their_notes, aligned_base->notes);

    bool takes_all = crates == TAKE_THEIR_CRATES;
    mark_table_each_run(theirs->marks, move_marks,
                        &(MarkMove){ours->marks, matches, takes_all ? NULL : aligned_base->marks,
                                    .with_crates = takes_all});
    if (takes_all) {
        g_array_set_size(ours->mechanisms, 0);
        add_mechanisms(ours->mechanisms, theirs->mechanisms, matches);
    }
    // A copy that has made no ruling must not wipe out those of a game master's.
    if (takes_all || (base && rulings_equal(&ours->rulings, &base->rulings))) {
        replace_rulings(&ours->rulings, &theirs->rulings, matches);
    }
    return matches;
}
