#include "dungeon/check/check_pushes.h"

#include "dungeon/step.h"

// Bit numbers in a cell's flags. Bits 0 to 3 mark its edge doors as open, by direction.
typedef enum Bit {
    BIT_DOOR_OPEN = DIRECTION_COUNT,
    BIT_CRATE_CHANGED, // crate presence differs from the start
    BIT_CRATE_KEPT,    // the crate here is in `only_crates`
    BIT_IN_REGION,
    BIT_VISITED, // in any position so far
    BIT_PUSHED,  // four bits, by direction: a crate has been pushed from here that way
} Bit;

// A flag bit that differs from the start, encoded as cell index * CHANGE_BITS + bit.
typedef guint32 Change;
// ENTRY_BYTES estimates GLib's overhead for a stored item.
enum { CHANGE_BITS = 8, ENTRY_BYTES = 96 };

// A step that may not be reversible: a push, a link, a drop or a one-way door.
typedef struct Move {
    GBytes *position; // before the step: sorted Changes, then the region's lowest cell index
    Step step;
    Direction direction;
    bool from_new_cell;
} Move;

// Trying new cells and new pushes first finds a way through long before the search is exhausted.
typedef enum Priority { PRIORITY_NEW_CELL, PRIORITY_NEW_PUSH, PRIORITY_REST } Priority;
enum { PRIORITY_COUNT = PRIORITY_REST + 1 };

typedef struct Search {
    const Dungeon *dungeon;
    const CellFlags *flags;
    const PushQuery *query;
    GHashTable *positions;         // GBytes
    GQueue queues[PRIORITY_COUNT]; // Move
    GArray *changes;               // Change, for the current position
    GArray *region;                // cell indices of the walker's region
    GArray *frontier;              // Place, region cells still to be expanded
    GArray *moves;                 // Move, leading out of the region
    GArray *touched;               // indices of cells whose flags persist across positions
    size_t work;
    size_t bytes;
    bool ended; // the query's callback asked to stop
} Search;

static bool has_bit(const Search *search, Place place, unsigned bit)
{
    return *cell_flags_at(search->flags, place) >> bit & 1;
}

// If the bit is clear, sets it, appends the cell to `list` and returns true.
static bool set_bit(const Search *search, Place place, unsigned bit, GArray *list)
{
    if (!cell_flags_set(search->flags, place, 1U << bit)) {
        return false;
    }
    guint32 number = cell_flags_index(search->flags, place);
    g_array_append_val(list, number);
    return true;
}

static void flip_changes(const Search *search)
{
    for (guint i = 0; i < search->changes->len; i++) {
        Change change = g_array_index(search->changes, Change, i);
        search->flags->cells[change / CHANGE_BITS] ^= 1U << change % CHANGE_BITS;
    }
}

static void change_bit(Search *search, Place place, unsigned bit)
{
    Change change = cell_flags_index(search->flags, place) * CHANGE_BITS + bit;
    bool was_set = has_bit(search, place, bit);
    *cell_flags_at(search->flags, place) ^= 1U << bit;
    if (!was_set) {
        g_array_append_val(search->changes, change);
        return;
    }
    guint i = 0;
    while (g_array_index(search->changes, Change, i) != change) {
        i++;
    }
    g_array_remove_index(search->changes, i);
}

static bool has_crate(const Search *search, Place place)
{
    bool at_start = search->query->only_crates ? has_bit(search, place, BIT_CRATE_KEPT)
                                               : dungeon_cell(search->dungeon, place).crate;
    return at_start != has_bit(search, place, BIT_CRATE_CHANGED);
}

static bool has_link(const Search *search, Place place)
{
    Link link;
    return step_link(search->dungeon, place, &link);
}

// `door` is a direction, or BIT_DOOR_OPEN for the door that fills the cell.
static bool is_shut(const Search *search, Place place, unsigned door)
{
    Cell cell = dungeon_cell(search->dungeon, place);
    SideKind kind = door == BIT_DOOR_OPEN ? cell.door : cell_side(cell, (Direction)door);
    return SIDE_TRAITS[kind].door && !has_bit(search, place, door);
}

// Closed doors block only crates, so door state is tracked only on levels that have crates.
static void open_door(Search *search, Place place, unsigned door)
{
    if (is_shut(search, place, door) &&
        dungeon_level(search->dungeon, place.level)->counts.crates > 0) {
        change_bit(search, place, door);
    }
}

// Opening a door never hurts, so the walker opens every door within reach.
static void open_doors_ahead(Search *search, Place place, Direction way)
{
    Place next = dungeon_neighbour(search->dungeon, place, way);
    if (is_shut(search, place, way)) {
        open_door(search, place, way);
        open_door(search, next, direction_opposite(way));
    }
    open_door(search, next, BIT_DOOR_OPEN);
}

static bool can_push(const Search *search, Place crate, Direction way)
{
    Place next = dungeon_neighbour(search->dungeon, crate, way);
    return step_crate_can_cross(dungeon_level(search->dungeon, crate.level), crate.at, way) &&
           !is_shut(search, crate, way) && !is_shut(search, next, BIT_DOOR_OPEN) &&
           !has_crate(search, next);
}

static void reach(Search *search, Place place, Mover mover)
{
    search->ended = search->ended || search->query->reach(search->query->context, place, mover);
}

static bool is_plain(const Search *search, Place place)
{
    return !has_crate(search, place) && !has_link(search, place);
}

static void join_region(Search *search, Place place)
{
    if (set_bit(search, place, BIT_IN_REGION, search->region)) {
        g_array_append_val(search->frontier, place);
    }
}

static void expand_cell(Search *search, Place place)
{
    const Level *level = dungeon_level(search->dungeon, place.level);
    bool is_new = set_bit(search, place, BIT_VISITED, search->touched);
    if (is_new && !has_link(search, place)) {
        reach(search, place, MOVER_WALKER);
    }
    bool plain = is_plain(search, place);
    for (Direction way = NORTH; way <= WEST; way++) {
        if (step_is_clear(level, place.at, way)) {
            Place next = dungeon_neighbour(search->dungeon, place, way);
            open_doors_ahead(search, place, way);
            if (plain && is_plain(search, next) && !step_is_too_high(level, place.at, way) &&
                step_can_cross(level, next.at, direction_opposite(way))) {
                join_region(search, next);
                continue;
            }
        }
        Step step;
        if (step_take(search->dungeon, place, way, &step)) {
            Move move = {.step = step, .direction = way, .from_new_cell = is_new};
            g_array_append_val(search->moves, move);
        }
    }
}

static bool is_within_limits(const Search *search)
{
    return search->work <= search->query->max_work && search->bytes <= PUSHES_MAX_BYTES;
}

// Breadth-first, dropping each finished layer, so that the queue holds only the frontier.
static void flood_region(Search *search, Place walker)
{
    open_door(search, walker, BIT_DOOR_OPEN);
    join_region(search, walker);
    for (guint layer = 1; layer > 0 && is_within_limits(search); layer = search->frontier->len) {
        for (guint i = 0; i < layer; i++) {
            expand_cell(search, g_array_index(search->frontier, Place, i));
        }
        g_array_remove_range(search->frontier, 0, layer);
        search->work += layer;
    }
}

static int compare_changes(const void *first, const void *second)
{
    Change a = *(const Change *)first;
    Change b = *(const Change *)second;
    return (a > b) - (a < b);
}

// Stores and returns the current position, or returns NULL if it was seen before.
static GBytes *store_position(Search *search)
{
    guint32 lowest = G_MAXUINT32;
    for (guint i = 0; i < search->region->len; i++) {
        lowest = MIN(lowest, g_array_index(search->region, guint32, i));
    }
    GArray *changes = search->changes;
    g_array_sort(changes, compare_changes);
    g_array_append_val(changes, lowest);
    g_autoptr(GBytes) position = g_bytes_new(changes->data, changes->len * sizeof(Change));
    g_array_set_size(changes, changes->len - 1);
    search->work += changes->len;
    if (g_hash_table_contains(search->positions, position)) {
        return NULL;
    }
    search->bytes += ENTRY_BYTES + g_bytes_get_size(position);
    g_hash_table_add(search->positions, g_bytes_ref(position));
    return position;
}

static void queue_move(Search *search, Move move)
{
    Step step = move.step;
    bool pushes = has_crate(search, step.entered);
    if ((step.linked && has_crate(search, step.arrived)) ||
        (pushes && !can_push(search, step.entered, move.direction))) {
        return;
    }
    reach(search, step.entered, MOVER_WALKER);
    if (!pushes && has_bit(search, step.arrived, BIT_IN_REGION)) {
        return;
    }
    bool is_new_push =
        pushes && set_bit(search, step.entered, BIT_PUSHED + move.direction, search->touched);
    Priority priority = is_new_push ? PRIORITY_NEW_PUSH : PRIORITY_REST;
    if (move.from_new_cell) {
        priority = PRIORITY_NEW_CELL;
    }
    g_queue_push_tail(&search->queues[priority], g_memdup2(&move, sizeof move));
    search->bytes += ENTRY_BYTES;
}

// Queues the moves from the current position, then resets the flags to the start position.
static void expand(Search *search, Place walker)
{
    flood_region(search, walker);
    GBytes *position = store_position(search);
    for (guint i = 0; position && i < search->moves->len; i++) {
        Move move = g_array_index(search->moves, Move, i);
        move.position = position;
        queue_move(search, move);
    }
    search->work += search->moves->len;
    g_array_set_size(search->moves, 0);
    cell_flags_unset(search->flags, search->region, 1U << BIT_IN_REGION);
    flip_changes(search);
    g_array_set_size(search->changes, 0);
}

static void make_move(Search *search, const Move *move)
{
    gsize size = 0;
    const Change *changes = g_bytes_get_data(move->position, &size);
    g_array_append_vals(search->changes, changes, (guint)(size / sizeof(Change) - 1));
    flip_changes(search);
    if (has_crate(search, move->step.entered)) {
        Place next = dungeon_neighbour(search->dungeon, move->step.entered, move->direction);
        change_bit(search, move->step.entered, BIT_CRATE_CHANGED);
        change_bit(search, next, BIT_CRATE_CHANGED);
        reach(search, next, MOVER_CRATE);
    }
    expand(search, move->step.arrived);
}

static Move *next_move(Search *search)
{
    Move *move = NULL;
    for (int i = 0; !move && i < PRIORITY_COUNT; i++) {
        move = g_queue_pop_head(&search->queues[i]);
    }
    return move;
}

// Returns whether the search was exhaustive.
static bool run(Search *search)
{
    const GArray *kept = search->query->only_crates;
    for (guint i = 0; kept && i < kept->len; i++) {
        set_bit(search, g_array_index(kept, Place, i), BIT_CRATE_KEPT, search->touched);
    }
    expand(search, search->query->start);
    while (!search->ended && is_within_limits(search)) {
        g_autofree Move *move = next_move(search);
        if (!move) {
            return true;
        }
        make_move(search, move);
    }
    return false;
}

PushResult pushes_search(const CellFlags *scratch, const PushQuery *query)
{
    g_autoptr(GHashTable) positions =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_autoptr(GArray) region = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GArray) frontier = g_array_new(FALSE, FALSE, sizeof(Place));
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autoptr(GArray) touched = g_array_new(FALSE, FALSE, sizeof(guint32));
    Search search = {.dungeon = scratch->dungeon,
                     .flags = scratch,
                     .query = query,
                     .positions = positions,
                     .changes = changes,
                     .region = region,
                     .frontier = frontier,
                     .moves = moves,
                     .touched = touched};
    bool tried_all = run(&search);
    for (int i = 0; i < PRIORITY_COUNT; i++) {
        g_queue_clear_full(&search.queues[i], g_free);
    }
    cell_flags_unset(scratch, touched, G_MAXUINT16);
    return (PushResult){tried_all, search.work};
}
