// A trap is entered by a move that cannot be taken back, and is worst for a walker with few gains.
// The search keeps only the states with the most. So for each such move, this finds a least set of
// gains that gets the walker back or out, and then searches again without each of those in turn.
#include "dungeon/check/check_traps.h"

#include "dungeon/analysis/states/required_keys.h"
#include "dungeon/check/phrases.h"
#include "dungeon/mechanisms/lookup.h"

enum { ANY_EDGE = -1, WITNESS_WORK = 2000000 };

typedef struct Finder {
    TrapQuery query;
    const StateModel *model;
    size_t bytes;         // of a state
    StateSearch *outer;   // from the start
    StateSearch *inner;   // from just after a move
    StateSearch *pushing; // the same, if crates may help
    GHashTable *reported; // see report_key
    StateWord *required;  // see required_keys_find; NULL until it is needed
    Report *report;
    bool hit_limit;
} Finder;

// A move, and the state that it is made in.
typedef struct Attempt {
    Finder *finder;
    guint32 visit; // of the outer search
    guint32 node;
    guint32 edge;
    const StateWord *state;
} Attempt;

static bool is_way_out(void *context, guint32 node, G_GNUC_UNUSED const StateWord *state)
{
    const TrapQuery *query = &((const Attempt *)context)->finder->query;
    const Region *region = regions_get(query->regions, graph_node(query->graph, node)->id);
    if (query->has_exit) {
        return region->has_exit;
    }
    // The walker cannot stand on a starting pit or teleporter again, so beside it will do.
    const Node *start = graph_node(query->graph, query->from_start.start.node);
    for (guint32 i = start->first_edge;
         regions_get(query->regions, start->id)->is_link && i < start->end_edge; i++) {
        if (graph_edge(query->graph, i)->to == node) {
            return true;
        }
    }
    return region->has_way_out || node == query->from_start.start.node;
}

static bool is_back(void *context, guint32 node, const StateWord *state)
{
    const Attempt *attempt = context;
    return node == attempt->node &&
           model_same_switches(attempt->finder->model, state, attempt->state);
}

static bool is_back_or_out(void *context, guint32 node, const StateWord *state)
{
    return is_back(context, node, state) || is_way_out(context, node, state);
}

// Past a limit it says yes, so that nothing is reported in doubt.
static bool finds(Finder *finder, StateSearch *search, const SearchQuery *query)
{
    SearchResult result = search_run(search, query);
    finder->hit_limit |= result == SEARCH_LIMIT;
    return result != SEARCH_EXHAUSTED;
}

// Whether the move can be made in this state, and then the walker can get back or out.
static bool escapes(Finder *finder, StateSearch *search, Attempt *attempt, const StateWord *state)
{
    g_autofree StateWord *after = g_malloc(finder->bytes);
    SearchQuery query = {ORDER_EXPLORE, .state = after, .context = attempt,
                         .is_goal = search == finder->inner ? is_back_or_out : is_way_out};
    return model_follow(finder->model, finder->query.graph, attempt->edge, state, after,
                        &query.start) &&
           finds(finder, search, &query);
}

// Keeps the gains that the walk starts with.
static void drop_gains(const Finder *finder, const StateWord *state, StateWord *without)
{
    for (int i = 0; i < finder->model->words; i++) {
        without[i] = state[i] & (~finder->model->gains[i] | finder->query.from_start.state[i]);
    }
}

// A door that has just let the walker through will do so again, unless a plate was holding it.
static void take_as_open(const Finder *finder, const Gate *gate, StateWord *state)
{
    const Mechanisms *mechanisms = finder->model->mechanisms;
    for (guint i = 0; i < gate->inputs->len; i++) {
        const Wire *wire = wire_get(gate->inputs, i);
        if (wire->action == WIRE_HOLDS &&
            trigger_get(mechanisms, wire->trigger)->kind == TRIGGER_PLATE) {
            return;
        }
    }
    state_set(state, bit_of_occupied(mechanisms, gate->index), gate->kind == GATE_DOOR);
}

// Most moves are taken back by the next, whatever the gains, and that needs no search. Alters
// `after`.
static bool steps_straight_back(const Finder *finder, Attempt *attempt, guint32 arrival,
                                StateWord *after, StateWord *scratch)
{
    StateGraph *graph = finder->query.graph;
    const Edge *edge = graph_edge(graph, attempt->edge);
    const Node *left = graph_node(graph, attempt->node);
    drop_gains(finder, after, after);
    if (model_same_switches(finder->model, attempt->state, after)) {
        if (arrival == attempt->node) {
            return true;
        }
        for (guint32 i = edge->first_condition; i < edge->end_condition; i++) {
            take_as_open(
                finder, gate_get(finder->model->mechanisms, graph_condition(graph, i).gate), after);
        }
        const Gate *door = gate_of_cell_door(graph->dungeon, left->place);
        if (door && !left->has_triggers && !left->is_landing) {
            take_as_open(finder, door, after);
        }
    }
    Node node = *graph_node(graph, arrival);
    for (guint32 i = node.first_edge; i < node.end_edge; i++) {
        Position back;
        if (graph_edge(graph, i)->to == attempt->node &&
            model_follow(finder->model, graph, i, after, scratch, &back) &&
            is_back(attempt, back.node, scratch)) {
            return true;
        }
    }
    return false;
}

// Steps that arrive in one region are one problem.
static void *report_key(const Finder *finder, guint32 index)
{
    const Edge *edge = graph_edge(finder->query.graph, index);
    return GSIZE_TO_POINTER(edge->used ? 2 * (size_t)index + 1 : 2 * (size_t)edge->to);
}

static bool can_get_out(Attempt *attempt, const StateWord *state)
{
    SearchQuery query = {
        ORDER_EXPLORE, {.node = attempt->node}, state, .is_goal = is_way_out, .context = attempt};
    return finds(attempt->finder, attempt->finder->inner, &query);
}

// Whether the move can be made here, by a walker who is not stuck yet.
static bool can_attempt(void *context, guint32 node, const StateWord *state)
{
    Attempt *attempt = context;
    const Finder *finder = attempt->finder;
    if (!is_back(context, node, state)) {
        return false;
    }
    g_autofree StateWord *after = g_malloc(finder->bytes);
    return model_follow(finder->model, finder->query.graph, attempt->edge, state, after,
                        &(Position){0}) &&
           can_get_out(attempt, state);
}

// The outer search's path wanders, so this looks for a short one that makes no other gains.
static GArray *find_moves(Finder *finder, Attempt *attempt)
{
    g_autofree StateWord *others = g_malloc(finder->bytes);
    for (int i = 0; i < finder->model->words; i++) {
        others[i] = finder->model->gains[i] & ~attempt->state[i];
    }
    SearchQuery query = finder->query.from_start;
    query.forbidden = others;
    query.is_goal = can_attempt;
    query.context = attempt;
    gint64 work_left = 0;
    g_autoptr(StateSearch) direct = search_new(finder->query.graph, finder->model, &work_left);
    bool found = false;
    for (query.order = ORDER_SHORTEST; !found && query.order <= ORDER_GREEDY; query.order++) {
        work_left = WITNESS_WORK;
        found = search_run(direct, &query) == SEARCH_FOUND;
        *finder->query.work_left -= WITNESS_WORK - work_left;
    }
    const StateSearch *search = found ? direct : finder->outer;
    g_autoptr(GArray) path = search_path(search, found ? search_goal(direct) : attempt->visit);
    return search_spell(search, g_array_append_val(path, attempt->edge));
}

// A move within a trap is not a new one.
static void report_trap(Finder *finder, Attempt *attempt, const StateWord *forbidden)
{
    if (!can_get_out(attempt, attempt->state) || finder->hit_limit) {
        return;
    }
    g_hash_table_add(finder->reported, report_key(finder, attempt->edge));
    Place place;
    g_autofree char *move = phrase_move(finder->query.graph->dungeon,
                                        graph_edge(finder->query.graph, attempt->edge), &place);
    g_autoptr(GString) text = g_string_new(move);
    phrase_append_lacks(finder->query.graph->dungeon, forbidden, place.level, text);
    g_string_append(text, finder->query.has_exit
                              ? " leaves no way to the exit"
                              : " leaves no way back to the start, and no way out");
    if (finder->pushing && escapes(finder, finder->pushing, attempt, attempt->state)) {
        report_add_undecided(finder->report, place,
                             "not decided whether %s: pushing crates might make one", text->str);
    } else {
        report_add_with_moves(finder->report, place, text->str,
                              finder->query.from_start.start.place, find_moves(finder, attempt));
    }
}

// Adds to `needed` a least set of the state's gains that lets the walker escape. The gains that it
// holds from other attempts are tried first.
static void judge(Finder *finder, Attempt *attempt, const StateWord *forbidden, StateWord *needed)
{
    int words = finder->model->words;
    g_autofree StateWord *bare = g_malloc(finder->bytes);
    g_autofree StateWord *state = g_malloc(finder->bytes);
    if (!finder->required) {
        finder->required =
            required_keys_find(finder->query.graph, finder->model, finder->query.from_start);
    }
    drop_gains(finder, attempt->state, bare);
    for (int i = 0; i < words; i++) {
        bare[i] |= finder->required[(size_t)attempt->node * words + i];
        state[i] = bare[i] | (attempt->state[i] & needed[i]);
    }
    if (escapes(finder, finder->inner, attempt, state)) {
        return;
    }
    memcpy(state, attempt->state, finder->bytes);
    if (!escapes(finder, finder->inner, attempt, state)) {
        report_trap(finder, attempt, forbidden);
        return;
    }
    for (int bit = -1; (bit = state_next_bit(attempt->state, words, bit + 1)) >= 0;) {
        if (!state_get(bare, bit) && !state_get(needed, bit)) {
            state_set(state, bit, false);
            bool is_needed = !escapes(finder, finder->inner, attempt, state);
            state_set(state, bit, is_needed);
            state_set(needed, bit, is_needed);
        }
    }
}

// A search that is still to be made, for one edge.
typedef struct Task {
    gint64 edge; // or ANY_EDGE
    StateWord forbidden[];
} Task;

static Task *task_new(const Finder *finder, gint64 edge, const StateWord *forbidden)
{
    Task *task = g_malloc0(sizeof *task + finder->bytes);
    task->edge = edge;
    if (forbidden) {
        memcpy(task->forbidden, forbidden, finder->bytes);
    }
    return task;
}

// Returns a Task for each edge that some gains were needed for, with those in `forbidden`.
static GPtrArray *judge_visits(Finder *finder, const Task *task)
{
    StateGraph *graph = finder->query.graph;
    GPtrArray *needs = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) by_edge = g_hash_table_new(NULL, NULL);
    g_autofree StateWord *after = g_malloc(finder->bytes);
    g_autofree StateWord *scratch = g_malloc(finder->bytes);
    for (guint32 i = 0; i < search_visit_count(finder->outer) && !finder->hit_limit; i++) {
        const Visit *visit = search_visit(finder->outer, i);
        Node node = *graph_node(graph, visit->node);
        for (guint32 edge = node.first_edge; !visit->is_beaten && edge < node.end_edge; edge++) {
            Attempt attempt = {finder, i, visit->node, edge, search_state(finder->outer, i)};
            Position to;
            if ((task->edge != ANY_EDGE && task->edge != edge) ||
                !model_follow(finder->model, graph, edge, attempt.state, after, &to) ||
                steps_straight_back(finder, &attempt, to.node, after, scratch) ||
                g_hash_table_contains(finder->reported, report_key(finder, edge))) {
                continue;
            }
            Task *need = g_hash_table_lookup(by_edge, GUINT_TO_POINTER(edge));
            if (!need) {
                g_ptr_array_add(needs, need = task_new(finder, edge, NULL));
                g_hash_table_insert(by_edge, GUINT_TO_POINTER(edge), need);
            }
            judge(finder, &attempt, task->forbidden, need->forbidden);
        }
    }
    return needs;
}

static void queue_tasks(const Finder *finder, const Task *done, const Task *need, GHashTable *seen,
                        GQueue *tasks)
{
    for (int bit = -1;
         (bit = state_next_bit(need->forbidden, finder->model->words, bit + 1)) >= 0;) {
        Task *task = task_new(finder, need->edge, done->forbidden);
        state_set(task->forbidden, bit, true);
        GBytes *bytes = g_bytes_new_take(task, sizeof *task + finder->bytes);
        *finder->query.work_left -= (gint64)finder->bytes;
        if (g_hash_table_contains(seen, bytes)) {
            g_bytes_unref(bytes);
        } else {
            g_hash_table_add(seen, bytes);
            g_queue_push_tail(tasks, task);
        }
    }
}

static void search_from_start(Finder *finder, const StateWord *forbidden)
{
    SearchQuery query = finder->query.from_start;
    query.forbidden = forbidden;
    finds(finder, finder->outer, &query);
}

// A lever that only opens doors counts as a gain, yet it can be pulled back. That matters only if
// some escape needs it, and then it becomes a switch. Returns whether any did.
static bool heed_undoers(Finder *finder, GHashTable *tasks)
{
    StateModel *model = finder->query.unpushed;
    bool found = false;
    GHashTableIter each;
    void *bytes = NULL;
    for (g_hash_table_iter_init(&each, tasks); g_hash_table_iter_next(&each, &bytes, NULL);) {
        const Task *task = g_bytes_get_data(bytes, NULL);
        bool is_open =
            !g_hash_table_contains(finder->reported, report_key(finder, (guint32)task->edge));
        for (int bit = -1;
             is_open && (bit = state_next_bit(task->forbidden, model->words, bit + 1)) >= 0;) {
            const Trigger *undoer = model_undoer(model, bit);
            if (undoer) {
                found = model->undoes[undoer->index] = true;
            }
        }
    }
    model_update(model);
    return found;
}

// Returns whether the model has changed, so that they must be run again.
static bool run_tasks(Finder *finder)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GQueue) tasks = g_queue_new();
    g_autofree Task *first = task_new(finder, ANY_EDGE, NULL);
    for (const Task *task = first; task && !finder->hit_limit; task = g_queue_pop_head(tasks)) {
        if (task != first) {
            if (g_hash_table_contains(finder->reported, report_key(finder, (guint32)task->edge))) {
                continue;
            }
            search_from_start(finder, task->forbidden);
        }
        g_autoptr(GPtrArray) needs = judge_visits(finder, task);
        for (guint i = 0; i < needs->len; i++) {
            queue_tasks(finder, task, g_ptr_array_index(needs, i), seen, tasks);
        }
    }
    return !finder->hit_limit && g_hash_table_size(seen) > 0 && heed_undoers(finder, seen);
}

bool check_traps(const TrapQuery *query, StateSearch *search, Report *report)
{
    g_autoptr(StateSearch) inner = search_new(query->graph, query->unpushed, query->work_left);
    g_autoptr(StateSearch) pushing =
        query->pushed ? search_new(query->graph, query->pushed, query->work_left) : NULL;
    g_autoptr(GHashTable) reported = g_hash_table_new(NULL, NULL);
    Finder finder = {*query,   query->unpushed, state_bytes(query->unpushed->mechanisms),
                     search,   inner,           pushing,
                     reported, .report = report};
    while (run_tasks(&finder)) {
        search_from_start(&finder, NULL);
    }
    g_free(finder.required);
    return !finder.hit_limit;
}
