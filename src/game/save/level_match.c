#include "game/save/level_match.h"

#include <inttypes.h>

// Comparing walls is slow, so an edited level is looked for only near its old position.
enum { NEARBY_LEVELS = 32, MAX_COMPARISONS = 512 };

typedef enum MatchRule {
    SAME_WALLS_AND_NAME,
    SAME_PUZZLE,
    SAME_VERSION_1_PUZZLE,
    SAME_NAME,
    SAME_WALLS,
    SAME_POSITION,
} MatchRule;

typedef struct Matcher {
    const Logbook *from;
    const Logbook *to;
    LevelMatch *matches;
    bool *taken; // for each level of `to`
} Matcher;

// A default name, such as "Level 3", changes when a level is inserted before it.
static bool is_named(const LevelRecord *record)
{
    const char *name = record->name;
    return !g_str_has_prefix(name, "Level ") ||
           name[strlen("Level ") + strspn(name + strlen("Level "), G_CSET_DIGITS)];
}

bool level_names_agree(const LevelRecord *a, const LevelRecord *b)
{
    return g_str_equal(a->name, b->name) || (!is_named(a) && !is_named(b));
}

// Levels with equal keys match under the rule. NULL if the rule does not apply to this level.
static char *level_key(const Logbook *logbook, int level, MatchRule rule, bool is_from)
{
    const LevelRecord *record = logbook_level(logbook, level);
    uint64_t puzzle =
        rule == SAME_VERSION_1_PUZZLE && !is_from ? record->version_1_puzzle : record->puzzle;
    switch (rule) {
    case SAME_WALLS_AND_NAME:
    case SAME_WALLS:
        return record->fingerprint ? g_strdup_printf("%" PRIx64 " %" PRIx64 " %s",
                                                     fingerprint_hash(record->fingerprint), puzzle,
                                                     rule == SAME_WALLS ? "" : record->name)
                                   : NULL;
    case SAME_PUZZLE:
    case SAME_VERSION_1_PUZZLE:
        return puzzle ? g_strdup_printf("%" PRIx64, puzzle) : NULL;
    case SAME_NAME:
        return !is_from || is_named(record) || (record->lost && !record->fingerprint)
                   ? g_strdup(record->name)
                   : NULL;
    case SAME_POSITION:
        return record->lost ? NULL : g_strdup_printf("%d", level);
    }
    return NULL;
}

static void pair(Matcher *matcher, int from_level, int to_level)
{
    const LevelRecord *from = logbook_level(matcher->from, from_level);
    const LevelRecord *to = logbook_level(matcher->to, to_level);
    LevelMatch *match = &matcher->matches[from_level];
    match->level = to_level;
    match->same_puzzle =
        from->puzzle == to->puzzle || (from->puzzle && from->puzzle == to->version_1_puzzle);
    if (from->fingerprint && to->fingerprint) {
        match->alignment = fingerprint_align(from->fingerprint, to->fingerprint);
    }
    matcher->taken[to_level] = true;
}

// Levels that share a key are paired in file order.
static void match_by_rule(Matcher *matcher, MatchRule rule)
{
    g_autoptr(GHashTable) waiting =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (int i = 0; i < (int)matcher->to->levels->len; i++) {
        g_autofree char *key = matcher->taken[i] ? NULL : level_key(matcher->to, i, rule, false);
        if (key && !g_hash_table_contains(waiting, key)) {
            g_hash_table_insert(waiting, g_strdup(key), g_queue_new());
        }
        if (key) {
            g_queue_push_tail(g_hash_table_lookup(waiting, key), GINT_TO_POINTER(i));
        }
    }
    for (int i = 0; i < (int)matcher->from->levels->len; i++) {
        g_autofree char *key = matcher->matches[i].level == LEVEL_UNMATCHED
                                   ? level_key(matcher->from, i, rule, true)
                                   : NULL;
        GQueue *alike = key ? g_hash_table_lookup(waiting, key) : NULL;
        if (alike && !g_queue_is_empty(alike)) {
            pair(matcher, i, GPOINTER_TO_INT(g_queue_pop_head(alike)));
        }
    }
}

static void match_similar(Matcher *matcher)
{
    int comparisons = 0;
    for (int i = 0; i < (int)matcher->from->levels->len; i++) {
        const Fingerprint *before = logbook_level(matcher->from, i)->fingerprint;
        if (!before || matcher->matches[i].level != LEVEL_UNMATCHED) {
            continue;
        }
        int best = LEVEL_UNMATCHED;
        double most = MATCH_THRESHOLD;
        for (int step = 0; step <= 2 * NEARBY_LEVELS && comparisons < MAX_COMPARISONS; step++) {
            int other = i + (step % 2 ? (step + 1) / 2 : -step / 2);
            if (other < 0 || other >= (int)matcher->to->levels->len || matcher->taken[other] ||
                !logbook_level(matcher->to, other)->fingerprint) {
                continue;
            }
            comparisons++;
            double similarity =
                fingerprint_align(before, logbook_level(matcher->to, other)->fingerprint)
                    .similarity;
            if (similarity > most) {
                most = similarity;
                best = other;
            }
        }
        if (best != LEVEL_UNMATCHED) {
            pair(matcher, i, best);
        }
    }
}

LevelMatch *level_match_all(const Logbook *from, const Logbook *to)
{
    static const MatchRule EXACT_RULES[] = {SAME_WALLS_AND_NAME, SAME_PUZZLE, SAME_VERSION_1_PUZZLE,
                                            SAME_NAME, SAME_WALLS};
    g_autofree bool *taken = g_new0(bool, to->levels->len);
    Matcher matcher = {from, to, g_new(LevelMatch, from->levels->len), taken};
    for (guint i = 0; i < from->levels->len; i++) {
        matcher.matches[i] = (LevelMatch){.level = LEVEL_UNMATCHED};
    }
    for (size_t i = 0; i < G_N_ELEMENTS(EXACT_RULES); i++) {
        match_by_rule(&matcher, EXACT_RULES[i]);
    }
    match_similar(&matcher);
    match_by_rule(&matcher, SAME_POSITION);
    return matcher.matches;
}
