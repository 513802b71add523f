#include "dungeon/check/check_gates.h"

#include "dungeon/check/check_traps.h"
#include "dungeon/mechanisms/lookup.h"

GateChecker *gate_checker_new(const Dungeon *dungeon, const Regions *regions)
{
    g_autofree StateWord *start = state_new(dungeon);
    GateChecker *checker = g_new(GateChecker, 1);
    *checker = (GateChecker){dungeon,
                             regions,
                             region_graph_new(dungeon, regions),
                             model_new(&dungeon->mechanisms, start),
                             .work_left = CHECK_GATES_WORK,
                             .reach = g_new0(guint8, regions->regions->len)};
    if (dungeon_has_crates(dungeon)) {
        checker->pushed = model_new(&dungeon->mechanisms, start);
        model_let_crates_move(checker->pushed, dungeon);
    }
    return checker;
}

void gate_checker_free(GateChecker *checker)
{
    graph_free(checker->graph);
    model_free(checker->unpushed);
    g_clear_pointer(&checker->pushed, model_free);
    g_free(checker->reach);
    g_free(checker);
}

// Returns whether an exit was reached.
static bool mark_visited(GateChecker *checker, const StateSearch *search, Reach reach)
{
    bool found_exit = false;
    for (guint32 i = 0; i < search_visit_count(search); i++) {
        guint32 region = graph_node(checker->graph, search_visit(search, i)->node)->id;
        checker->reach[region] = MAX(checker->reach[region], reach);
        found_exit |= regions_get(checker->regions, region)->has_exit;
    }
    return found_exit;
}

void gate_checker_play(GateChecker *checker, Place start, bool has_exit, Report *report)
{
    const Dungeon *dungeon = checker->dungeon;
    g_autofree StateWord *state =
        g_memdup2(checker->unpushed->start, state_bytes(&dungeon->mechanisms));
    const Trigger *key = trigger_in_cell(dungeon, start, TRIGGER_KEY);
    if (key) {
        state_fire(&dungeon->mechanisms, state, key);
    }
    SearchQuery query = {
        ORDER_EXPLORE, {graph_node_at(checker->graph, start), start}, .state = state};
    graph_node(checker->graph, query.start.node)->is_landing = true;
    g_autoptr(StateSearch) search =
        search_new(checker->graph, checker->unpushed, &checker->work_left);
    bool is_whole = search_run(search, &query) == SEARCH_EXHAUSTED;
    bool found_exit = mark_visited(checker, search, REACH_SURELY);
    checker->hit_limit |= !is_whole;
    if (is_whole && checker->pushed) {
        g_autoptr(StateSearch) pushing =
            search_new(checker->graph, checker->pushed, &checker->work_left);
        checker->hit_limit |= search_run(pushing, &query) == SEARCH_LIMIT;
        mark_visited(checker, pushing, REACH_PERHAPS);
    }
    TrapQuery traps = {checker->graph,  checker->regions,    checker->unpushed,
                       checker->pushed, &checker->work_left, query,
                       has_exit};
    if ((found_exit || !has_exit) && !(is_whole && check_traps(&traps, search, report))) {
        report_add_undecided(report, start,
                             "not decided whether the walker can get stuck: the search of keys and "
                             "levers reached its limit");
    }
}

Reach gate_checker_reach(const GateChecker *checker, Place place)
{
    Reach reach = checker->reach[regions_number(checker->regions, checker->dungeon, place)];
    return reach == REACH_NEVER && checker->hit_limit ? REACH_PERHAPS : reach;
}
