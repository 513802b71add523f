#include "game/save/map_match.h"

#include "game/save/level_match.h"

#define MOVED_THRESHOLD 0.8
#define SAME_TITLE_BONUS 0.35
#define OTHER_TITLE_PENALTY 0.15

typedef struct Comparison {
    double similarity;       // of the most similar level
    double large_similarity; // of the most similar level that is not small
    int unchanged_walls;     // the total over levels that are exactly as they were
    bool has_changed_level;
    bool has_fingerprints;
    bool same_title; // both have one, and it is the same
} Comparison;

// One moved landmark is an ordinary edit, however few there are.
static bool has_other_landmarks(const Alignment *alignment)
{
    return alignment->moved_landmarks >= 2 &&
           alignment->moved_landmarks >= alignment->kept_landmarks;
}

static Comparison compare(const Logbook *saved, const Logbook *current)
{
    g_autofree LevelMatch *matches = level_match_all(saved, current);
    bool both_titled = saved->title && current->title;
    Comparison result = {.same_title = both_titled && g_str_equal(saved->title, current->title)};
    bool is_retitled = both_titled && !result.same_title;
    for (guint i = 0; i < saved->levels->len; i++) {
        const LevelRecord *before = &g_array_index(saved->levels, LevelRecord, i);
        const LevelMatch *match = &matches[i];
        result.has_fingerprints |= before->fingerprint != NULL;
        if (!before->fingerprint || match->level == LEVEL_UNMATCHED) {
            result.has_changed_level |= before->fingerprint && !before->lost;
            continue;
        }
        const LevelRecord *after = &g_array_index(current->levels, LevelRecord, match->level);
        int walls = fingerprint_wall_count(before->fingerprint);
        bool is_redrawn =
            !match->same_puzzle || !after->fingerprint ||
            fingerprint_hash(before->fingerprint) != fingerprint_hash(after->fingerprint);
        bool is_renamed = is_retitled || !level_names_agree(before, after);
        double similarity = match->alignment.similarity;
        if (walls >= SMALL_LEVEL_WALLS) {
            result.large_similarity = MAX(result.large_similarity, similarity);
        } else if (has_other_landmarks(&match->alignment) || (is_redrawn && is_renamed)) {
            similarity /= 2; // too low to match, unless the title is the same
        }
        result.similarity = MAX(result.similarity, similarity);
        result.has_changed_level |= (is_redrawn || is_renamed) && !before->lost;
        result.unchanged_walls += is_redrawn || is_renamed ? 0 : walls;
    }
    double bonus = result.same_title ? SAME_TITLE_BONUS : is_retitled ? -OTHER_TITLE_PENALTY : 0;
    result.similarity = result.has_fingerprints ? result.similarity + bonus : MATCH_THRESHOLD;
    result.large_similarity += bonus;
    return result;
}

static bool is_unchanged(Comparison result, const Logbook *saved, const Logbook *current)
{
    return result.has_fingerprints && !result.has_changed_level &&
           g_strcmp0(saved->title, current->title) == 0;
}

double map_match_similarity(const Logbook *saved, const Logbook *current)
{
    return compare(saved, current).similarity;
}

bool map_match_in_place(const Logbook *saved, const Logbook *current)
{
    return map_match_similarity(saved, current) >= MATCH_THRESHOLD;
}

bool map_match_moved(const Logbook *saved, const Logbook *current)
{
    Comparison result = compare(saved, current);
    return is_unchanged(result, saved, current) || result.unchanged_walls >= SMALL_LEVEL_WALLS ||
           (result.same_title ? result.similarity : result.large_similarity) >= MOVED_THRESHOLD;
}

bool map_match_unchanged(const Logbook *saved, const Logbook *current)
{
    return is_unchanged(compare(saved, current), saved, current);
}
