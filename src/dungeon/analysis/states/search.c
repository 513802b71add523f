#include "dungeon/analysis/states/search.h"

#include "base/heap.h"
#include "base/random.h"

enum { FIRST_BUCKETS = 64, WORDS_PER_WORK = 8 };

struct StateSearch {
    StateGraph *graph;
    const StateModel *model;
    gint64 *work_left;
    SearchQuery query;
    Visit *visits;
    StateWord *states; // one for each visit, and then the one being tried
    guint32 count;
    guint32 capacity;
    guint32 *buckets; // 1 + a visit
    guint32 bucket_count;
    Heap open;
    GArray *is_found; // bool, for each node
    guint32 found_count;
    guint32 goal;
};

StateSearch *search_new(StateGraph *graph, const StateModel *model, gint64 *work_left)
{
    StateSearch *search = g_new0(StateSearch, 1);
    search->graph = graph;
    search->model = model;
    search->work_left = work_left;
    search->is_found = g_array_new(FALSE, TRUE, sizeof(bool));
    return search;
}

void search_free(StateSearch *search)
{
    g_free(search->visits);
    g_free(search->states);
    g_free(search->buckets);
    g_free(search->open.entries);
    g_array_unref(search->is_found);
    g_free(search);
}

static bool state_overlaps(const StateWord *a, const StateWord *b, int words)
{
    StateWord both = 0;
    for (int i = 0; b && i < words; i++) {
        both |= a[i] & b[i];
    }
    return both != 0;
}

static StateWord *state_at(const StateSearch *search, guint32 visit)
{
    return search->states + (size_t)visit * (size_t)search->model->words;
}

static guint32 *bucket_of(const StateSearch *search, guint32 visit)
{
    const StateWord *state = state_at(search, visit);
    StateWord whole = search->query.order == ORDER_SHORTEST ? ~(StateWord)0 : 0;
    uint64_t hash = search->visits[visit].node;
    for (int i = 0; i < search->model->words; i++) {
        hash = (hash << 23 | hash >> 41) * 0x9E3779B97F4A7C15 +
               (state[i] & (search->model->switches[i] | whole));
    }
    return &search->buckets[random_mix(hash) & (search->bucket_count - 1)];
}

static void set_bucket_count(StateSearch *search, guint32 count)
{
    g_free(search->buckets);
    search->buckets = g_new0(guint32, count);
    search->bucket_count = count;
    for (guint32 i = 0; i < search->count; i++) {
        if (!search->visits[i].is_beaten) {
            guint32 *bucket = bucket_of(search, i);
            search->visits[i].next = *bucket;
            *bucket = i + 1;
        }
    }
}

// For the visit that is tried next.
static void make_room(StateSearch *search)
{
    if (search->count == search->capacity) {
        search->capacity = 2 * search->capacity + 64;
        search->visits = g_renew(Visit, search->visits, search->capacity);
        search->states =
            g_renew(StateWord, search->states, (size_t)search->capacity * search->model->words);
    }
    if (search->count == search->bucket_count) {
        set_bucket_count(search, 4 * search->bucket_count);
    }
}

// Of two visits with one node and the same switches.
static bool beats(const StateSearch *search, guint32 first, guint32 second)
{
    const Visit *a = &search->visits[first];
    const Visit *b = &search->visits[second];
    SearchOrder order = search->query.order;
    StateWord lacking = 0;
    for (int i = 0; i < search->model->words; i++) {
        lacking |= state_at(search, second)[i] & ~state_at(search, first)[i];
    }
    return !lacking && (order == ORDER_EXPLORE || a->cost <= b->cost ||
                        (order == ORDER_GREEDY && a->gains > b->gains));
}

// Unlinks the visits that the new one beats. False if one of them beats it.
static bool link_new_visit(StateSearch *search)
{
    guint32 new = search->count;
    guint32 *bucket = bucket_of(search, new);
    for (guint32 *link = bucket; *link != 0; --*search->work_left) {
        guint32 old = *link - 1;
        Visit *visit = &search->visits[old];
        if (visit->node == search->visits[new].node &&
            model_same_switches(search->model, state_at(search, old), state_at(search, new))) {
            if (beats(search, old, new)) {
                return false;
            }
            visit->is_beaten = beats(search, new, old);
        }
        if (visit->is_beaten) {
            *link = visit->next;
        } else {
            link = &visit->next;
        }
    }
    search->visits[new].next = *bucket;
    *bucket = new + 1;
    return true;
}

static guint64 priority_of(SearchOrder order, const Visit *visit)
{
    guint64 gains = order == ORDER_SHORTEST ? 0 : G_MAXUINT16 - visit->gains;
    guint64 novelty = order == ORDER_EXPLORE ? G_MAXUINT16 - visit->novelty : 0;
    return gains << 48 | novelty << 32 | visit->cost;
}

// Its state is already in place.
static void add_visit(StateSearch *search, Visit visit)
{
    const StateWord *state = state_at(search, search->count);
    const StateWord *earlier = state_at(search, visit.parent);
    for (int i = 0; i < search->model->words; i++) {
        for (StateWord fresh = state[i] & ~earlier[i] & search->model->gains[i]; fresh;
             fresh &= fresh - 1) {
            visit.gains++;
        }
    }
    if (visit.node >= search->is_found->len) {
        g_array_set_size(search->is_found, search->graph->nodes->len);
    }
    bool *is_found = &g_array_index(search->is_found, bool, visit.node);
    if (!*is_found) {
        *is_found = true;
        search->found_count++;
        visit.novelty = (guint16)MIN(search->found_count, G_MAXUINT16);
    }
    search->visits[search->count] = visit;
    if (link_new_visit(search)) {
        heap_push(&search->open,
                  (HeapEntry){priority_of(search->query.order, &visit), search->count++});
        make_room(search);
    }
}

static void expand(StateSearch *search, guint32 index)
{
    const StateModel *model = search->model;
    Visit from = search->visits[index];
    Node node = *graph_node(search->graph, from.node);
    *search->work_left -=
        (gint64)(node.end_edge - node.first_edge) * (1 + model->words / WORDS_PER_WORK);
    for (guint32 edge = node.first_edge; edge < node.end_edge; edge++) {
        StateWord *state = state_at(search, search->count);
        Position to;
        if (model_follow(model, search->graph, edge, state_at(search, index), state, &to) &&
            !state_overlaps(state, search->query.forbidden, model->words)) {
            // A use is free, unless it drops the walker.
            guint32 cost = MAX(graph_edge(search->graph, edge)->cost, to.node != from.node);
            add_visit(search, (Visit){to.node, index, edge, from.cost + cost, .gains = from.gains,
                                      .novelty = from.novelty});
        }
    }
}

static void restart(StateSearch *search, const SearchQuery *query)
{
    for (guint32 i = 0; i < search->count; i++) {
        g_array_index(search->is_found, bool, search->visits[i].node) = false;
    }
    search->query = *query;
    search->count = search->found_count = 0;
    search->open.count = 0;
    set_bucket_count(search, FIRST_BUCKETS);
    make_room(search);
    memcpy(state_at(search, 0), query->state, state_bytes(search->model->mechanisms));
    add_visit(search, (Visit){.node = query->start.node});
}

SearchResult search_run(StateSearch *search, const SearchQuery *query)
{
    size_t max_states =
        MIN(SEARCH_MAX_STATES, SEARCH_MAX_BYTES / state_bytes(search->model->mechanisms));
    for (restart(search, query); search->open.count > 0;) {
        guint32 index = heap_pop(&search->open);
        guint32 node = search->visits[index].node;
        if (search->visits[index].is_beaten) {
            continue;
        }
        if (query->is_goal && query->is_goal(query->context, node, state_at(search, index))) {
            search->goal = index;
            return SEARCH_FOUND;
        }
        if (search->count >= max_states || *search->work_left <= 0 ||
            !graph_expand(search->graph, node)) {
            return SEARCH_LIMIT;
        }
        expand(search, index);
    }
    return SEARCH_EXHAUSTED;
}

guint32 search_visit_count(const StateSearch *search)
{
    return search->count;
}

const Visit *search_visit(const StateSearch *search, guint32 visit)
{
    return &search->visits[visit];
}

const StateWord *search_state(const StateSearch *search, guint32 visit)
{
    return state_at(search, visit);
}

guint32 search_goal(const StateSearch *search)
{
    return search->goal;
}

GArray *search_path(const StateSearch *search, guint32 visit)
{
    guint length = 0;
    for (guint32 i = visit; i != 0; i = search->visits[i].parent) {
        length++;
    }
    GArray *path = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(guint32)), length);
    for (; visit != 0; visit = search->visits[visit].parent) {
        g_array_index(path, guint32, --length) = search->visits[visit].edge;
    }
    return path;
}

GArray *search_spell(const StateSearch *search, const GArray *path)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(RouteMove));
    size_t bytes = state_bytes(search->model->mechanisms);
    g_autofree StateWord *before = g_memdup2(state_at(search, 0), bytes);
    g_autofree StateWord *after = g_malloc(bytes);
    Position position = search->query.start;
    for (guint i = 0; i < path->len; i++) {
        guint32 edge = g_array_index(path, guint32, i);
        graph_spell_edge(search->graph, position.place, graph_edge(search->graph, edge), moves);
        model_follow(search->model, search->graph, edge, before, after, &position);
        memcpy(before, after, bytes);
    }
    return moves;
}
