// Best-first search over pairs of a node and a state. A pair is dropped where another has the same
// node and switches and at least its gains, so keys do not multiply the number of states.
#pragma once

#include "dungeon/analysis/states/model.h"

enum {
    SEARCH_MAX_STATES = 2000000,  // in one search
    SEARCH_MAX_BYTES = 128 << 20, // of their bits
};

typedef enum SearchOrder {
    ORDER_SHORTEST, // Dijkstra's: keeps every set of gains, so it may run out of states
    ORDER_GREEDY,   // heads for the nearest gain
    ORDER_EXPLORE,  // the same, but presses on from each new node; its paths wander
} SearchOrder;

typedef struct SearchQuery {
    SearchOrder order;
    Position start;
    const StateWord *state;
    const StateWord *forbidden; // gains that no move may make; may be NULL
    bool (*is_goal)(void *context, guint32 node, const StateWord *state); // NULL to visit all
    void *context;
} SearchQuery;

typedef enum SearchResult { SEARCH_FOUND, SEARCH_EXHAUSTED, SEARCH_LIMIT } SearchResult;

typedef struct Visit {
    guint32 node;
    guint32 parent; // a visit; the first is its own
    guint32 edge;   // from the parent
    guint32 cost;
    guint32 next; // 1 + the next visit of its hash bucket
    guint16 gains;
    guint16 novelty; // how many nodes had been found when its path last found one
    bool is_beaten;  // by a later visit
} Visit;

typedef struct StateSearch StateSearch;

// Borrows all three. Searches take what they do out of `work_left`, about one unit for each move.
StateSearch *search_new(StateGraph *graph, const StateModel *model, gint64 *work_left);
void search_free(StateSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StateSearch, search_free)

SearchResult search_run(StateSearch *search, const SearchQuery *query);

// The rest describe the latest run.
guint32 search_visit_count(const StateSearch *search);
const Visit *search_visit(const StateSearch *search, guint32 visit);
const StateWord *search_state(const StateSearch *search, guint32 visit);
guint32 search_goal(const StateSearch *search); // the visit that was found

// The edges that lead to a visit, in order, as guint32.
GArray *search_path(const StateSearch *search, guint32 visit);

// The RouteMoves of such a path.
GArray *search_spell(const StateSearch *search, const GArray *path);
