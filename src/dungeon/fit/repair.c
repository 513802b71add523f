// Each part that is not chosen belongs to the nearest chosen one. Where the parts of two meet, a
// person can walk between those two, so the walker must be able to as well, without going far
// round. If not, the cells between are given to that passage, unless that would cut another.
#include "dungeon/fit/repair.h"

enum {
    MAX_PASSES = 12,
    MAX_CHAIN = 96,  // parts that are chosen at once
    SPARE_STEPS = 6, // that the walker may go round, besides the length of a passage
    MAX_TRIES = 6,
    WORK_PER_CELL = 400,
};

typedef struct Nearest {
    int source; // a chosen part, or NO_PART
    int distance;
    bool has_door; // on the way
} Nearest;

typedef struct AreaSize {
    gint64 samples;
    bool has_whole_cell;
} AreaSize;

typedef struct Repair {
    Parts *parts;
    AreaSize *areas;
    Nearest *nearest; // for each part
    int *parents;     // likewise, for find_chain
    guint *part_stamps;
    guint *banned; // the same: the attempt in which choosing it cut a passage
    guint *cell_stamps;
    guint stamp;
    guint attempt;
    GArray *queue; // int
    gint64 work_left;
} Repair;

// Parts in a row, each touching the next.
typedef struct Chain {
    Joint worst; // JOINT_OPEN if it may pass no door
    int count;
    int parts[MAX_CHAIN];
} Chain;

static Point cell_of(const Repair *repair, int part)
{
    return part_get(repair->parts, part)->cell;
}

static void enqueue(Repair *repair, int value)
{
    g_array_append_val(repair->queue, value);
}

static void find_nearest(Repair *repair)
{
    const Parts *parts = repair->parts;
    g_array_set_size(repair->queue, 0);
    for (int part = 0; part < part_count(parts); part++) {
        bool is_chosen = part_is_chosen(parts, part);
        repair->nearest[part] = (Nearest){.source = is_chosen ? part : NO_PART};
        if (is_chosen) {
            enqueue(repair, part);
        }
    }
    // First without doors, so that a part belongs to its own side of one if it can.
    for (int through_doors = false; through_doors <= true; through_doors++) {
        for (guint i = 0; i < repair->queue->len; i++) {
            int part = g_array_index(repair->queue, int, i);
            Nearest from = repair->nearest[part];
            for (const Arc *arc = part_first_arc(parts, part);
                 arc < part_first_arc(parts, part + 1); arc++) {
                if (repair->nearest[arc->to].source == NO_PART &&
                    (through_doors || !arc->has_door)) {
                    repair->nearest[arc->to] =
                        (Nearest){from.source, from.distance + 1, from.has_door || arc->has_door};
                    enqueue(repair, arc->to);
                }
            }
        }
    }
}

// Whether the walker can get from one cell to another in so many steps, over joints no worse than
// `worst`.
static bool is_within(Repair *repair, Point from, Point to, int steps, Joint worst)
{
    const Level *level = repair->parts->level;
    g_array_set_size(repair->queue, 0);
    enqueue(repair, (int)level_index(level, from));
    repair->cell_stamps[level_index(level, from)] = ++repair->stamp;
    for (guint i = 0, layer_end = 1; i < repair->queue->len; i++, repair->work_left--) {
        if (i == layer_end) {
            layer_end = repair->queue->len;
            steps--;
        }
        int index = g_array_index(repair->queue, int, i);
        Point at = {index % level->width, index / level->width};
        if (point_equal(at, to)) {
            return true;
        }
        for (Direction way = NORTH; way <= WEST; way++) {
            Point next = point_step(at, way);
            if (level_contains(level, next) && point_manhattan(point_sub(next, to)) < steps &&
                repair->cell_stamps[level_index(level, next)] != repair->stamp &&
                parts_joint(repair->parts, at, way) >= worst) {
                repair->cell_stamps[level_index(level, next)] = repair->stamp;
                enqueue(repair, (int)level_index(level, next));
            }
        }
    }
    return false;
}

// A cell that changes its part, and how it was joined to its neighbours before.
typedef struct Change {
    Point cell;
    int part;
    int before;
    Joint joints[DIRECTION_COUNT];
    int group; // changed cells that were joined have the same one; 0 until it is known
} Change;

typedef struct Changes {
    int count;
    Change of[MAX_CHAIN];
} Changes;

static Change *change_at(Changes *changes, Point cell)
{
    for (int i = 0; i < changes->count; i++) {
        if (point_equal(changes->of[i].cell, cell)) {
            return &changes->of[i];
        }
    }
    return NULL;
}

// The strips outside a dungeon's walls may be cut, for the sake of the dungeon.
static bool gives_way(const Repair *repair, const Change *change)
{
    const AreaSize *old = &repair->areas[part_get(repair->parts, change->before)->area];
    const AreaSize *new = &repair->areas[part_get(repair->parts, change->part)->area];
    return !old->has_whole_cell && (new->has_whole_cell || old->samples < new->samples);
}

// Whether the neighbours that a group of changed cells joined are still near each other, and the
// room that the group stood in still has a cell.
static bool group_is_spared(Repair *repair, Changes *changes, Change *first, Joint worst)
{
    Change *members[MAX_CHAIN] = {first};
    Point anchor = {-1, -1};
    bool keeps_cell = false;
    bool is_spared = true;
    first->group = (int)(first - changes->of) + 1;
    for (int next = 0, count = 1; next < count; next++) {
        for (Direction way = NORTH; way <= WEST; way++) {
            Point cell = point_step(members[next]->cell, way);
            Joint joint =
                members[next]->joints[way] >= worst ? members[next]->joints[way] : JOINT_NONE;
            Change *other = joint ? change_at(changes, cell) : NULL;
            if (other && !other->group) {
                other->group = first->group;
                members[count++] = other;
            } else if (joint && !other) {
                keeps_cell |= joint == JOINT_OPEN;
                is_spared = is_spared &&
                            (anchor.x < 0 || is_within(repair, anchor, cell,
                                                       2 * changes->count + SPARE_STEPS, worst));
                anchor = cell;
            }
        }
    }
    return (is_spared && keeps_cell) || gives_way(repair, first);
}

static void ban_group(Repair *repair, const Changes *changes, int group)
{
    for (int i = 0; i < changes->count; i++) {
        if (changes->of[i].group == group) {
            repair->banned[changes->of[i].part] = repair->attempt;
        }
    }
}

static bool others_are_spared(Repair *repair, Changes *changes, Joint worst)
{
    bool are_spared = true;
    for (int i = 0; i < changes->count; i++) {
        changes->of[i].group = 0;
    }
    for (int i = 0; i < changes->count; i++) {
        if (!changes->of[i].group && !group_is_spared(repair, changes, &changes->of[i], worst)) {
            ban_group(repair, changes, changes->of[i].group);
            are_spared = false;
        }
    }
    return are_spared;
}

// Chooses a chain's parts, where its first and last leave the cells free. Takes that back unless
// the two are then joined and no other passage is cut.
static bool try_chain(Repair *repair, const Chain *chain)
{
    Parts *parts = repair->parts;
    Point from = cell_of(repair, chain->parts[0]);
    Point to = cell_of(repair, chain->parts[chain->count - 1]);
    Changes changes;
    changes.count = 0;
    for (int i = chain->count - 1; i > 0; i--) {
        int part = chain->parts[i];
        Point cell = cell_of(repair, part);
        if (!part_is_chosen(parts, part) && !point_equal(cell, from) &&
            !change_at(&changes, cell) && (i == chain->count - 1 || !point_equal(cell, to))) {
            Change *change = &changes.of[changes.count++];
            *change = (Change){cell, part, .before = *parts_chosen(parts, cell)};
            for (Direction way = NORTH; way <= WEST; way++) {
                change->joints[way] = parts_joint(parts, cell, way);
            }
        }
    }
    for (int i = 0; i < changes.count; i++) {
        *parts_chosen(parts, changes.of[i].cell) = changes.of[i].part;
    }
    bool works =
        changes.count > 0 && is_within(repair, from, to, chain->count + SPARE_STEPS, chain->worst);
    works = others_are_spared(repair, &changes, JOINT_OPEN) &&
            others_are_spared(repair, &changes, JOINT_DOOR) && works;
    for (int i = 0; !works && i < changes.count; i++) {
        *parts_chosen(parts, changes.of[i].cell) = changes.of[i].before;
    }
    return works;
}

// The shortest chain between two parts that has no banned one, and at most `length` of them.
static bool find_chain(Repair *repair, int from, int to, int length, Chain *chain)
{
    const Parts *parts = repair->parts;
    g_array_set_size(repair->queue, 0);
    enqueue(repair, to);
    repair->part_stamps[to] = ++repair->stamp;
    for (guint i = 0, layer_end = 1; i < repair->queue->len; i++, repair->work_left--) {
        length -= i == layer_end;
        layer_end = i == layer_end ? repair->queue->len : layer_end;
        int part = g_array_index(repair->queue, int, i);
        if (part == from) {
            for (chain->count = 0; (chain->parts[chain->count++] = part) != to;) {
                part = repair->parents[part];
            }
            return true;
        }
        for (const Arc *arc = part_first_arc(parts, part);
             length > 1 && arc < part_first_arc(parts, part + 1); arc++) {
            if (repair->part_stamps[arc->to] != repair->stamp &&
                repair->banned[arc->to] != repair->attempt &&
                (chain->worst == JOINT_DOOR || !arc->has_door)) {
                repair->part_stamps[arc->to] = repair->stamp;
                repair->parents[arc->to] = part;
                enqueue(repair, arc->to);
            }
        }
    }
    return false;
}

static bool join(Repair *repair, int from, int to, int steps, Joint worst)
{
    Chain chain = {.worst = worst};
    repair->attempt++;
    for (int tries = 0; tries < MAX_TRIES && repair->banned[to] != repair->attempt; tries++) {
        if (!find_chain(repair, from, to, MIN(steps + SPARE_STEPS, MAX_CHAIN), &chain)) {
            return false;
        }
        if (try_chain(repair, &chain)) {
            return true;
        }
    }
    return false;
}

typedef struct Pass {
    bool changed;
    int lost; // a part of a passage that could not be fitted, or NO_PART
} Pass;

static void mend_arc(Repair *repair, int part, Arc arc, Pass *pass)
{
    Nearest near = repair->nearest[part];
    Nearest far = repair->nearest[arc.to];
    if (near.source >= far.source || near.distance + far.distance == 0 ||
        !part_is_chosen(repair->parts, near.source) || !part_is_chosen(repair->parts, far.source)) {
        return;
    }
    Joint worst = near.has_door || far.has_door || arc.has_door ? JOINT_DOOR : JOINT_OPEN;
    Point from = cell_of(repair, near.source);
    Point to = cell_of(repair, far.source);
    int steps = near.distance + far.distance + 1;
    // A way round by another door would leave this one unused.
    if (is_within(repair, from, to, steps + (arc.has_door ? 0 : SPARE_STEPS), worst)) {
        return;
    }
    if (join(repair, near.source, far.source, steps, worst)) {
        pass->changed = true;
    } else if (repair->areas[part_get(repair->parts, part)->area].has_whole_cell &&
               !is_within(repair, from, to, steps + SPARE_STEPS, worst)) {
        pass->lost = part;
    }
}

static bool touches_chosen(const Parts *parts, int part)
{
    bool touches = part_is_chosen(parts, part);
    for (const Arc *arc = part_first_arc(parts, part); arc < part_first_arc(parts, part + 1);
         arc++) {
        touches |= !arc->has_door && part_is_chosen(parts, arc->to);
    }
    return touches;
}

static Pass mend_all(Repair *repair)
{
    const Parts *parts = repair->parts;
    Pass pass = {false, NO_PART};
    find_nearest(repair);
    for (int part = 0; part < part_count(parts) && repair->work_left > 0; part++) {
        Nearest near = repair->nearest[part];
        for (const Arc *arc = part_first_arc(parts, part);
             near.source != NO_PART && arc < part_first_arc(parts, part + 1); arc++) {
            mend_arc(repair, part, *arc, &pass);
        }
    }
    // Then dead ends: a closet behind a door, or a passage that runs on beyond its last cell.
    bool is_settled = !pass.changed;
    for (int part = 0; part < part_count(parts) && is_settled && repair->work_left > 0; part++) {
        Nearest near = repair->nearest[part];
        if ((near.has_door || near.distance > 2) && near.distance < MAX_CHAIN - SPARE_STEPS &&
            part_is_chosen(parts, near.source) && !touches_chosen(parts, part)) {
            pass.changed |= join(repair, near.source, part, near.distance, JOINT_DOOR);
        }
    }
    return pass;
}

bool repair_choices(Parts *parts, Point *where)
{
    size_t cells = level_cell_count(parts->level);
    int count = part_count(parts);
    g_autofree AreaSize *areas = g_new0(AreaSize, parts->area_count + 1);
    g_autofree Nearest *nearest = g_new0(Nearest, count);
    g_autofree int *parents = g_new(int, count);
    g_autofree guint *stamps = g_new0(guint, 2 * (size_t)count + cells);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
    Repair repair = {parts,
                     areas,
                     nearest,
                     parents,
                     stamps,
                     stamps + count,
                     stamps + 2 * (size_t)count,
                     .queue = queue,
                     .work_left = WORK_PER_CELL * (gint64)MAX(cells, 1 << 12)};
    for (int i = 0; i < count; i++) {
        const Part *part = part_get(parts, i);
        size_t cell = level_index(parts->level, part->cell);
        int stretches = 0;
        level_stretches_at(parts->level, part->cell, &stretches);
        areas[part->area].samples += part->samples;
        areas[part->area].has_whole_cell |=
            parts->first[cell + 1] - parts->first[cell] == 1 && stretches == 0;
    }
    Pass pass = {true, NO_PART};
    for (int i = 0; i < MAX_PASSES && pass.changed; i++) {
        pass = mend_all(&repair);
    }
    *where = pass.lost == NO_PART ? (Point){0, 0} : cell_of(&repair, pass.lost);
    return pass.lost == NO_PART;
}
