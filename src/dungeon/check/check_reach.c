#include "dungeon/check/check_reach.h"

#include "dungeon/check/check_reasons.h"
#include "dungeon/mechanisms/lookup.h"

typedef enum Mark {
    MARK_REACHED = 1 << 0,  // from the start, were every gate as the walker wished
    MARK_SAFE = 1 << 1,     // leads back to the start or to a way out
    MARK_REPORTED = 1 << 2, // as part of a larger area
    MARK_PLAYED = 1 << 3,   // is surely reached with the gates as they are
    MARK_DOUBTFUL = 1 << 4, // perhaps is
} Mark;

typedef enum Flow { FLOW_FORWARD = 1 << 0, FLOW_BACKWARD = 1 << 1 } Flow;

// Adjacency lists. Passage n is stored twice: as arc 2n from its source, and as arc 2n + 1 from its
// destination.
typedef struct Graph {
    const Regions *regions;
    guint8 *marks;
    guint32 *first_arc; // for each region; this and next_arc count from 1, and 0 ends the list
    guint32 *next_arc;
    GArray *found; // the regions that the last mark_connected call marked
} Graph;

static const Passage *passage_at(const Graph *graph, guint index)
{
    return &g_array_index(graph->regions->passages, Passage, index);
}

static void link_arcs(Graph *graph)
{
    for (guint32 arc = 0; arc < 2 * graph->regions->passages->len; arc++) {
        const Passage *passage = passage_at(graph, arc / 2);
        guint32 *first = &graph->first_arc[arc % 2 ? passage->to : passage->from];
        graph->next_arc[arc] = *first;
        *first = arc + 1;
    }
}

static void mark_region(Graph *graph, guint32 region, Mark mark, unsigned avoided)
{
    if (!(graph->marks[region] & (mark | avoided))) {
        graph->marks[region] |= mark;
        g_array_append_val(graph->found, region);
    }
}

// Marks the regions connected to `seed` in the given directions, stopping at `avoided` marks.
static void mark_connected(Graph *graph, guint32 seed, unsigned flows, Mark mark, unsigned avoided)
{
    g_array_set_size(graph->found, 0);
    mark_region(graph, seed, mark, avoided);
    for (guint i = 0; i < graph->found->len; i++) {
        guint32 next = graph->first_arc[g_array_index(graph->found, guint32, i)];
        for (; next != 0; next = graph->next_arc[next - 1]) {
            const Passage *passage = passage_at(graph, (next - 1) / 2);
            bool backward = (next - 1) % 2;
            if (flows & (backward ? FLOW_BACKWARD : FLOW_FORWARD)) {
                mark_region(graph, backward ? passage->from : passage->to, mark, avoided);
            }
        }
    }
}

static void start_from(Graph *graph, guint32 home)
{
    mark_connected(graph, home, FLOW_FORWARD, MARK_REACHED, 0);
    mark_connected(graph, home, FLOW_BACKWARD, MARK_SAFE, 0);
    // The walker cannot stand on a starting pit or teleporter again, so returning to a cell one
    // step from it counts as returning to the start.
    guint32 next = regions_get(graph->regions, home)->is_link ? graph->first_arc[home] : 0;
    for (; next != 0; next = graph->next_arc[next - 1]) {
        mark_connected(graph, passage_at(graph, (next - 1) / 2)->to, FLOW_BACKWARD, MARK_SAFE, 0);
    }
}

// Merges the `found` regions. Link cells are not counted, since the walker cannot stand on them.
static Region sum_found(const Graph *graph)
{
    Region sum = {.is_scenery = true};
    for (guint i = 0; i < graph->found->len; i++) {
        const Region *region = regions_get(graph->regions, g_array_index(graph->found, guint32, i));
        if (!region->is_link && (sum.cells == 0 || (region->has_exit && !sum.has_exit))) {
            sum.landmark = region->landmark;
        }
        sum.cells += region->is_link ? 0 : region->cells;
        sum.has_exit |= region->has_exit;
        sum.is_scenery &= region->is_scenery || region->is_link;
    }
    return sum;
}

static void report_unreachable(Graph *graph, Report *report)
{
    for (guint32 i = 1; i < graph->regions->regions->len; i++) {
        mark_connected(graph, i, FLOW_FORWARD | FLOW_BACKWARD, MARK_REPORTED, MARK_REACHED);
        Region area = sum_found(graph);
        if (!area.is_scenery) {
            report_add(report, area.landmark, "%s area of %u cell%s is unreachable from the start",
                       area.has_exit ? "this exit with its" : "an", area.cells,
                       area.cells == 1 ? "" : "s");
        }
    }
}

static void report_traps(Graph *graph, Report *report)
{
    for (guint i = 0; i < graph->regions->passages->len; i++) {
        const Passage *passage = passage_at(graph, i);
        if (graph->marks[passage->from] == (MARK_REACHED | MARK_SAFE) &&
            graph->marks[passage->to] == MARK_REACHED) {
            mark_connected(graph, passage->to, FLOW_FORWARD, MARK_REPORTED, 0);
            report_add(report, passage->arrival,
                       "whoever arrives here has no way back to the start, and no way out");
        }
    }
}

// The conditions of the passages that lead into the `found` regions from reached ones.
static GArray *find_entrances(const Graph *graph, const Dungeon *dungeon)
{
    GArray *entrances = g_array_new(FALSE, FALSE, sizeof(Condition));
    for (guint i = 0; i < graph->found->len; i++) {
        guint32 next = graph->first_arc[g_array_index(graph->found, guint32, i)];
        for (; next != 0; next = graph->next_arc[next - 1]) {
            const Passage *passage = passage_at(graph, (next - 1) / 2);
            GatedStep gated;
            if (graph->marks[passage->from] & (MARK_PLAYED | MARK_DOUBTFUL) &&
                gated_step_take(dungeon, passage->source, passage->way, passage->variant, &gated) &&
                gated.count > 0) {
                g_array_append_val(entrances, gated.conditions[gated.count - 1]);
            }
        }
    }
    return entrances;
}

static void report_shut_off(const Graph *graph, const GateChecker *checker, Report *report)
{
    Region area = sum_found(graph);
    g_autoptr(GArray) entrances = area.is_scenery ? NULL : find_entrances(graph, checker->dungeon);
    if (!entrances || entrances->len == 0) {
        return;
    }
    g_autofree char *reason =
        reason_for_gate(checker, g_array_index(entrances, Condition, 0), area.landmark.level);
    report_add(report, area.landmark, "%s area of %u cell%s cannot be reached: %s",
               area.has_exit ? "this exit with its" : "an", area.cells, area.cells == 1 ? "" : "s",
               reason);
    for (guint i = 0; i < graph->found->len; i++) {
        Place place =
            regions_get(graph->regions, g_array_index(graph->found, guint32, i))->landmark;
        const Trigger *key = trigger_in_cell(checker->dungeon, place, TRIGGER_KEY);
        if (key) {
            reasons_report_key(checker, key, entrances, report);
        }
    }
}

static void report_doubtful(const Graph *graph, const GateChecker *checker, Report *report)
{
    Region area = sum_found(graph);
    bool is_only_crates = !area.has_exit;
    for (guint i = 0; i < graph->found->len; i++) {
        const Region *region = regions_get(graph->regions, g_array_index(graph->found, guint32, i));
        is_only_crates &= region->is_link || dungeon_cell(checker->dungeon, region->landmark).crate;
    }
    if (!area.is_scenery && !is_only_crates) {
        report_add_undecided(report, area.landmark,
                             "not decided whether this %s can be reached: %s",
                             area.has_exit ? "exit" : "area",
                             checker->hit_limit ? "the search of keys and levers reached its limit"
                                                : "that depends on pushing crates");
    }
}

static void report_gated(Graph *graph, const GateChecker *checker, Report *report)
{
    guint32 count = graph->regions->regions->len;
    for (guint32 i = 1; i < count; i++) {
        Reach reach = gate_checker_reach(checker, regions_get(graph->regions, i)->landmark);
        graph->marks[i] |= reach == REACH_SURELY    ? MARK_PLAYED
                           : reach == REACH_PERHAPS ? MARK_DOUBTFUL
                                                    : 0;
    }
    for (guint32 i = 1; i < count; i++) {
        mark_connected(graph, i, FLOW_FORWARD | FLOW_BACKWARD, MARK_REPORTED,
                       MARK_PLAYED | MARK_DOUBTFUL);
        report_shut_off(graph, checker, report);
    }
    for (guint32 i = 1; i < count; i++) {
        mark_connected(graph, i, FLOW_FORWARD | FLOW_BACKWARD, MARK_REPORTED, MARK_PLAYED);
        report_doubtful(graph, checker, report);
    }
}

static bool has_exit(const Dungeon *dungeon, int first_level, int end_level)
{
    bool found = false;
    for (int i = first_level; i < end_level; i++) {
        found |= dungeon_level(dungeon, i)->counts.exits > 0;
    }
    return found;
}

void check_reach(const Dungeon *dungeon, Place start, Report *report)
{
    g_auto(Regions) regions = regions_find(dungeon);
    guint count = regions.regions->len;
    g_autofree guint8 *marks = g_new0(guint8, count);
    g_autofree guint32 *first_arc = g_new0(guint32, count);
    g_autofree guint32 *next_arc = g_new0(guint32, 2 * (size_t)regions.passages->len + 1);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint32));
    Graph graph = {&regions, marks, first_arc, next_arc, found};
    link_arcs(&graph);

    g_autoptr(GateChecker) gates =
        gate_count(&dungeon->mechanisms) > 0 ? gate_checker_new(dungeon, &regions) : NULL;
    bool is_collection = dungeon_is_collection(dungeon);
    for (int turn = 0; turn < dungeon_level_count(dungeon); turn++) {
        int i = is_collection ? turn : (start.level + turn) % dungeon_level_count(dungeon);
        Place home = i == start.level ? start : dungeon_start(dungeon, i).place;
        bool is_apart = i != start.level && dungeon_level(dungeon, i)->is_entrance &&
                        !(marks[regions_number(&regions, dungeon, home)] & MARK_REACHED);
        if (i == start.level || is_collection || is_apart) {
            start_from(&graph, regions_number(&regions, dungeon, home));
            if (gates) {
                bool exits = is_collection || is_apart
                                 ? has_exit(dungeon, i, i + 1)
                                 : has_exit(dungeon, 0, dungeon_level_count(dungeon));
                gate_checker_play(gates, home, exits, report);
            }
        }
    }
    for (guint32 i = 1; i < count; i++) {
        if (regions_get(&regions, i)->has_way_out) {
            mark_connected(&graph, i, FLOW_BACKWARD, MARK_SAFE, 0);
        }
    }
    report_unreachable(&graph, report);
    if (gates) {
        report_gated(&graph, gates, report);
    } else {
        report_traps(&graph, report);
    }
}
