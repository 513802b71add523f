#include "game/save/fingerprint.h"

#include <stdlib.h>

#include "base/random.h"

enum {
    SEARCH_MARGIN = 8,     // offsets tried beyond the change in size, in cells
    SEARCH_REACH = 128,    // the largest offset tried
    SEARCH_WORK = 1 << 22, // cells compared in one search
    MIN_SAMPLES = 64,
    ALL_FEATURES = FINGERPRINT_NORTH_WALL | FINGERPRINT_WEST_WALL | FINGERPRINT_LANDMARK,
    MAX_MOVED_LINE = 1 << 19, // keeps coordinates within the range that a save accepts
    MIN_SPLIT_GAIN = 2,       // extra features that a split must match; one may be chance
};

static size_t cell_count(const Fingerprint *fingerprint)
{
    return (size_t)fingerprint->area.width * (size_t)fingerprint->area.height;
}

Fingerprint *fingerprint_new(Size level_size, Area area)
{
    Fingerprint *fingerprint =
        g_atomic_rc_box_alloc0(sizeof(Fingerprint) + (size_t)area.width * (size_t)area.height);
    fingerprint->level_size = level_size;
    fingerprint->area = area;
    return fingerprint;
}

Fingerprint *fingerprint_ref(Fingerprint *fingerprint)
{
    return fingerprint ? g_atomic_rc_box_acquire(fingerprint) : NULL;
}

void fingerprint_unref(Fingerprint *fingerprint)
{
    if (fingerprint) {
        g_atomic_rc_box_release(fingerprint);
    }
}

static Point point_of(const Fingerprint *fingerprint, size_t index)
{
    return area_cell(fingerprint->area, (int)index);
}

static bool has_wall(const Level *level, Point at, Direction side)
{
    Cell near = level_cell(level, at);
    Cell far = level_cell(level, point_step(at, side));
    if (near.floor == FLOOR_ROCK || far.floor == FLOOR_ROCK) {
        return near.floor != far.floor;
    }
    return cell_side(near, side) != SIDE_OPEN ||
           cell_side(far, direction_opposite(side)) != SIDE_OPEN;
}

static bool is_landmark(const Level *level, Point at)
{
    Cell cell = level_cell(level, at);
    return (cell.floor != FLOOR_ROCK && cell.floor != FLOOR_PLAIN) || cell.door != SIDE_OPEN ||
           cell.crate || cell.goal || point_equal(at, level->start);
}

Fingerprint *fingerprint_of_level(const Level *level)
{
    size_t first = 0;
    while (level->cells[first].floor == FLOOR_ROCK) {
        first++;
    }
    Area area = {.width = MIN(level->width + 1, FINGERPRINT_MAX_SIDE),
                 .height = MIN(level->height + 1, FINGERPRINT_MAX_SIDE)};
    area.at.x =
        CLAMP((int)(first % level->width) - area.width / 2, 0, level->width + 1 - area.width);
    area.at.y = MIN((int)(first / level->width), level->height + 1 - area.height);
    Fingerprint *fingerprint = fingerprint_new((Size){level->width, level->height}, area);
    for (size_t i = 0; i < cell_count(fingerprint); i++) {
        Point at = point_of(fingerprint, i);
        fingerprint->cells[i] = (has_wall(level, at, NORTH) ? FINGERPRINT_NORTH_WALL : 0) |
                                (has_wall(level, at, WEST) ? FINGERPRINT_WEST_WALL : 0) |
                                (is_landmark(level, at) ? FINGERPRINT_LANDMARK : 0);
    }
    return fingerprint;
}

uint64_t fingerprint_hash(const Fingerprint *fingerprint)
{
    Area area = fingerprint->area;
    uint64_t hash = random_at(area.at.x, area.at.y, 0) +
                    random_at(fingerprint->level_size.width, fingerprint->level_size.height, 1);
    for (size_t i = 0; i < cell_count(fingerprint); i++) {
        hash = random_mix(hash + fingerprint->cells[i] + 1);
    }
    return hash;
}

static int move_line(AxisMove move, int line)
{
    if (abs(line) > MAX_MOVED_LINE) {
        return line;
    }
    if (move.growth == 0 || line < move.split) {
        return line + move.offset;
    }
    if (move.growth < 0 && line < move.split - move.growth) {
        return move.length + move.growth + line - move.split;
    }
    if (line < move.length) {
        return line + move.growth;
    }
    return line < move.length + move.growth ? move.split + line - move.length : line;
}

int axis_move_unbroken(AxisMove move, int first, int most)
{
    if (move.offset == 0 && move.growth == 0) {
        return most;
    }
    int start = move_line(move, first);
    int count = 1;
    while (count < most && move_line(move, first + count) == start + count) {
        count++;
    }
    return count;
}

Point alignment_apply(const Alignment *alignment, Point at)
{
    return (Point){move_line(alignment->x, at.x), move_line(alignment->y, at.y)};
}

typedef struct Feature {
    Point at;
    uint8_t bits;
} Feature;

static int count_bits(unsigned bits)
{
    return (int)((bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1));
}

static int count_features(const Fingerprint *fingerprint, unsigned mask)
{
    int count = 0;
    for (size_t i = 0; i < cell_count(fingerprint); i++) {
        count += count_bits(fingerprint->cells[i] & mask);
    }
    return count;
}

int fingerprint_wall_count(const Fingerprint *fingerprint)
{
    return count_features(fingerprint, FINGERPRINT_NORTH_WALL | FINGERPRINT_WEST_WALL);
}

static int count_kept(const Fingerprint *after, Feature feature, Point offset)
{
    Area area = after->area;
    Point at = point_add(feature.at, offset);
    return area_contains(area, at)
               ? count_bits(feature.bits &
                            after->cells[(at.y - area.at.y) * area.width + at.x - area.at.x])
               : 0;
}

static int count_all_kept(const Fingerprint *after, const GArray *features, guint stride,
                          Point offset)
{
    int kept = 0;
    for (guint i = 0; i < features->len; i += stride) {
        kept += count_kept(after, g_array_index(features, Feature, i), offset);
    }
    return kept;
}

static Point find_offset(const Fingerprint *after, const GArray *features, Point growth)
{
    Point low = {MAX(MIN(growth.x, 0) - SEARCH_MARGIN, -SEARCH_REACH),
                 MAX(MIN(growth.y, 0) - SEARCH_MARGIN, -SEARCH_REACH)};
    Point high = {MIN(MAX(growth.x, 0) + SEARCH_MARGIN, SEARCH_REACH),
                  MIN(MAX(growth.y, 0) + SEARCH_MARGIN, SEARCH_REACH)};
    guint samples = MAX(SEARCH_WORK / ((high.x - low.x + 1) * (high.y - low.y + 1)), MIN_SAMPLES);
    guint stride = features->len / samples + 1;
    Point best = {0, 0};
    int most = 0;
    for (Point offset = low; offset.y <= high.y; offset.y++) {
        for (offset.x = low.x; offset.x <= high.x; offset.x++) {
            int kept = count_all_kept(after, features, stride, offset);
            if (kept > most || (kept == most && point_manhattan(offset) < point_manhattan(best))) {
                most = kept;
                best = offset;
            }
        }
    }
    return best;
}

// Tries lines inserted or deleted inside the level, along x or y, in place of `move`. `across` is
// the offset on the other axis. Returns how many features the better of the two keeps.
static int try_split(const Fingerprint *after, const GArray *features, Point axis, Point across,
                     AxisMove split, int kept, AxisMove *move)
{
    int lines = split.length + 1;
    g_autofree int *staying = g_new0(int, lines + 1); // sums over the lines before each
    g_autofree int *moving = g_new0(int, lines + 1);
    Point moved = {across.x + axis.x * split.growth, across.y + axis.y * split.growth};
    for (guint i = 0; i < features->len; i++) {
        Feature feature = g_array_index(features, Feature, i);
        int line = feature.at.x * axis.x + feature.at.y * axis.y;
        staying[line + 1] += count_kept(after, feature, across);
        moving[line + 1] += count_kept(after, feature, moved);
    }
    for (int line = 0; line < lines; line++) {
        staying[line + 1] += staying[line];
        moving[line + 1] += moving[line];
    }
    int deleted = MAX(-split.growth, 0);
    int needed = kept + MIN_SPLIT_GAIN;
    for (split.split = 1; split.split + deleted <= split.length; split.split++) {
        int total = staying[split.split] + moving[lines] - moving[split.split + deleted];
        if (total >= needed) {
            kept = needed = total;
            *move = split;
        }
    }
    return kept;
}

static int count_kept_landmarks(const Fingerprint *after, const GArray *features,
                                const Alignment *alignment)
{
    int kept = 0;
    for (guint i = 0; i < features->len; i++) {
        Feature feature = g_array_index(features, Feature, i);
        Feature moved = {alignment_apply(alignment, feature.at),
                         feature.bits & FINGERPRINT_LANDMARK};
        kept += count_kept(after, moved, (Point){0, 0});
    }
    return kept;
}

Alignment fingerprint_align(const Fingerprint *before, const Fingerprint *after)
{
    if (before == after || fingerprint_hash(before) == fingerprint_hash(after)) {
        return (Alignment){.similarity = 1};
    }
    g_autoptr(GArray) features = g_array_new(FALSE, FALSE, sizeof(Feature));
    for (size_t i = 0; i < cell_count(before); i++) {
        if (before->cells[i]) {
            g_array_append_vals(features, &(Feature){point_of(before, i), before->cells[i]}, 1);
        }
    }
    Size size = before->level_size;
    Point growth = {after->level_size.width - size.width, after->level_size.height - size.height};
    Point offset = find_offset(after, features, growth);
    Alignment alignment = {.x.offset = offset.x, .y.offset = offset.y};
    int kept = count_all_kept(after, features, 1, offset);
    kept = try_split(after, features, (Point){1, 0}, (Point){0, offset.y},
                     (AxisMove){.growth = growth.x, .length = size.width}, kept, &alignment.x);
    kept = try_split(after, features, (Point){0, 1}, (Point){offset.x, 0},
                     (AxisMove){.growth = growth.y, .length = size.height}, kept, &alignment.y);

    alignment.kept_landmarks = count_kept_landmarks(after, features, &alignment);
    int old_landmarks = count_features(before, FINGERPRINT_LANDMARK);
    int new_landmarks = count_features(after, FINGERPRINT_LANDMARK);
    alignment.moved_landmarks = MIN(old_landmarks, new_landmarks) - alignment.kept_landmarks;

    // Comparing in place against the smaller count matches a level that was truncated or extended.
    int old_count = count_features(before, ALL_FEATURES);
    int new_count = count_features(after, ALL_FEATURES);
    int in_place = count_all_kept(after, features, 1, (Point){0, 0});
    int fewer = MAX(MIN(old_count, new_count), 1);
    int discount = fewer < SMALL_LEVEL_WALLS ? fewer / 8 : 0; // a few walls match by chance
    alignment.similarity =
        MAX(2.0 * kept / MAX(old_count + new_count, 1), (double)(in_place - discount) / fewer);
    return alignment;
}
