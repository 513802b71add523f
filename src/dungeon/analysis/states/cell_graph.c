#include "dungeon/analysis/states/cell_graph.h"

#include "dungeon/analysis/cell_flags.h"
#include "dungeon/frontier.h"

#define MAX_CELL_VISITS ((size_t)1 << 29)

// A node's edges come from a breadth-first search over plain steps.
typedef struct Builder {
    CellFlags stamps; // the latest search to reach each cell
    guint16 stamp;
    size_t visits;
    Place target;
    Frontier frontier;
} Builder;

static guint32 id_of(void *context, Place place)
{
    return cell_flags_index(&((const Builder *)context)->stamps, place);
}

static inline bool stamp_if(const Builder *builder, guint16 *cell, bool is_open)
{
    bool is_new = is_open & (*cell != builder->stamp);
    *cell = is_new ? builder->stamp : *cell;
    return is_new;
}

static inline bool spread_over_floor(Builder *builder, const StateGraph *graph, Place from)
{
    const Level *level = dungeon_level(graph->dungeon, from.level);
    Point target = builder->target.at;
    unsigned ways = 0;
    if (graph->crates.lies_at || point_manhattan(point_sub(target, from.at)) == 1 ||
        !step_plain_ways(level, from.at, &ways)) {
        return false;
    }
    guint16 *here = cell_flags_at(&builder->stamps, from);
#pragma GCC unroll 4
    for (Direction way = NORTH; way <= WEST; way++) {
        frontier_add_if(&builder->frontier, (Place){from.level, point_step(from.at, way)},
                        stamp_if(builder, here + level_index_step(level, way), ways >> way & 1));
    }
    return true;
}

static void spread(Builder *builder, StateGraph *graph, guint32 node, Place from, guint32 cost)
{
    for (Direction way = NORTH; way <= WEST; way++) {
        GatedStep gated;
        for (int i = 0; gated_step_take(graph->dungeon, from, way, i, &gated); i++) {
            Place arrival = gated.step.arrived;
            if (graph_step_is_plain(graph, &gated) && !place_equal(arrival, builder->target)) {
                frontier_add_if(&builder->frontier, arrival,
                                stamp_if(builder, cell_flags_at(&builder->stamps, arrival), true));
                break;
            }
            graph_add_step(graph, node, from, way, &gated, cost);
        }
    }
}

static bool add_steps(void *context, StateGraph *graph, guint32 node)
{
    Builder *builder = context;
    if (builder->stamp == G_MAXUINT16 || builder->visits > MAX_CELL_VISITS) {
        return false;
    }
    Place start = graph_node(graph, node)->place;
    Frontier *frontier = &builder->frontier;
    *cell_flags_at(&builder->stamps, start) = ++builder->stamp;
    frontier_start(frontier, start);
    for (guint32 cost = 1; frontier_advance(frontier); cost++) {
        builder->visits += frontier->count;
        for (size_t i = 0; i < frontier->count; i++) {
            if (!spread_over_floor(builder, graph, frontier->layer[i])) {
                spread(builder, graph, node, frontier->layer[i], cost);
                builder->visits += 8;
            }
        }
    }
    return true;
}

static void free_builder(void *context)
{
    Builder *builder = context;
    cell_flags_clear(&builder->stamps);
    frontier_clear(&builder->frontier);
    g_free(builder);
}

StateGraph *cell_graph_new(const Dungeon *dungeon, Crates crates, Place target)
{
    Builder *builder = g_new(Builder, 1);
    *builder = (Builder){cell_flags_new(dungeon), .target = target};
    return graph_new(dungeon, crates, (GraphBuilder){id_of, add_steps, free_builder, builder});
}
