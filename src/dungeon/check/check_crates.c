#include "dungeon/check/check_crates.h"

#include "dungeon/check/check_pushes.h"
#include "dungeon/frontier.h"
#include "dungeon/step.h"

enum {
    BASE_WORK = 1 << 23, // for the whole map
    WORK_PER_CELL = 16,
    MAX_NEAR_CRATES = 8,
};

typedef enum Flag {
    FLAG_WALKED = 1 << 0,  // the walker can reach this cell, or take its link
    FLAG_WANTED = 1 << 1,  // reachable without crates, but not reached yet
    FLAG_IN_AREA = 1 << 2, // already counted in an unreached area
    FLAG_NEAR = 1 << 3,    // already examined for crates near the current area
    // Each flood fill marks the cells that it has queued with its own flag.
    FLAG_FLOOD_FREE = 1 << 4,
    FLAG_FLOOD_WANTED = 1 << 5,
    FLAG_FLOOD_ENTRANCES = 1 << 6,
    FLAG_FLOOD_AREA = 1 << 7,
    FLAG_FLOOD_NEAR = 1 << 8,
} Flag;

typedef struct CrateChecker {
    const Dungeon *dungeon;
    CellFlags flags;
    CellFlags scratch; // for pushes_search
    size_t work_left;
    size_t wanted;       // cells with FLAG_WANTED
    GArray *entrances;   // Step, onto a cell that was not walked
    bool has_target;     // whether the current area has a FLAG_WANTED cell
    Place target;        // cell to report: the first exit, or else the first FLAG_WANTED cell
    GArray *near_crates; // Place, nearest to the area's entrance first
    GArray *near_cells;  // indices of the cells with FLAG_FLOOD_NEAR
} CrateChecker;

// Called for each step of a flood fill. Returns whether to continue from the step's destination.
typedef bool Follow(CrateChecker *checker, const Step *step);
typedef void CellVisitor(CrateChecker *checker, Place place);

static bool has_flag(const CrateChecker *checker, Place place, Flag flag)
{
    return *cell_flags_at(&checker->flags, place) & flag;
}

// Breadth-first flood fill that ignores crates.
static void flood(CrateChecker *checker, Step first, Flag queued, Follow *follow)
{
    if (!follow(checker, &first) || !cell_flags_set(&checker->flags, first.arrived, queued)) {
        return;
    }
    g_auto(Frontier) frontier = {0};
    for (frontier_start(&frontier, first.arrived); frontier_advance(&frontier);) {
        for (size_t i = 0; i < frontier.count; i++) {
            for (Direction way = NORTH; way <= WEST; way++) {
                Step step;
                if (step_take(checker->dungeon, frontier.layer[i], way, &step) &&
                    follow(checker, &step)) {
                    frontier_add_if(&frontier, step.arrived,
                                    cell_flags_set(&checker->flags, step.arrived, queued));
                }
            }
        }
    }
}

// Arriving on stairs does not prove that they can be taken, so it does not count as reaching them.
static bool reaches_landing(const CrateChecker *checker, const Step *step)
{
    Link link;
    return step->linked && !step_link(checker->dungeon, step->arrived, &link);
}

static void visit_reached(CrateChecker *checker, const Step *step, CellVisitor *visit)
{
    visit(checker, step->entered);
    if (reaches_landing(checker, step)) {
        visit(checker, step->arrived);
    }
}

// Exits and links must be reached by the walker. Other floor also counts as reached once a crate is
// on it, as at the end of a dead end.
static bool needs_walker(Cell cell)
{
    return cell.floor == FLOOR_EXIT || floor_can_link(cell.floor);
}

static bool satisfies(const CrateChecker *checker, Place place, Mover mover)
{
    return mover == MOVER_WALKER || !needs_walker(dungeon_cell(checker->dungeon, place));
}

static void mark_walked(CrateChecker *checker, Place place)
{
    cell_flags_set(&checker->flags, place, FLAG_WALKED);
}

static bool follow_without_pushing(CrateChecker *checker, const Step *step)
{
    if (dungeon_cell(checker->dungeon, step->entered).crate ||
        dungeon_cell(checker->dungeon, step->arrived).crate) {
        return false;
    }
    visit_reached(checker, step, mark_walked);
    return true;
}

static void mark_wanted(CrateChecker *checker, Place place)
{
    if (!has_flag(checker, place, FLAG_WALKED) &&
        !(dungeon_cell(checker->dungeon, place).crate && satisfies(checker, place, MOVER_CRATE))) {
        checker->wanted += cell_flags_set(&checker->flags, place, FLAG_WANTED);
    }
}

static bool follow_marking_wanted(CrateChecker *checker, const Step *step)
{
    visit_reached(checker, step, mark_wanted);
    return true;
}

static bool reach_wanted(void *context, Place place, Mover mover)
{
    CrateChecker *checker = context;
    if (mover == MOVER_WALKER) {
        mark_walked(checker, place);
    }
    if (has_flag(checker, place, FLAG_WANTED) && satisfies(checker, place, mover)) {
        *cell_flags_at(&checker->flags, place) &= ~FLAG_WANTED;
        checker->wanted--;
    }
    return checker->wanted == 0;
}

static void spend(CrateChecker *checker, size_t work)
{
    checker->work_left -= MIN(work, checker->work_left);
}

// Returns whether the search was exhaustive. It may use half of the remaining work budget.
static bool search(CrateChecker *checker, PushQuery query)
{
    query.max_work = checker->work_left / 2;
    query.context = checker;
    PushResult result = pushes_search(&checker->scratch, &query);
    spend(checker, result.work);
    return result.tried_all;
}

static bool is_walked(const CrateChecker *checker, const Step *step)
{
    return has_flag(checker, step->entered, FLAG_WALKED) &&
           (!reaches_landing(checker, step) || has_flag(checker, step->arrived, FLAG_WALKED));
}

static bool follow_to_entrances(CrateChecker *checker, const Step *step)
{
    bool walked = is_walked(checker, step);
    if (!walked) {
        g_array_append_val(checker->entrances, *step);
    }
    return walked;
}

static bool is_exit(const CrateChecker *checker, Place place)
{
    return dungeon_cell(checker->dungeon, place).floor == FLOOR_EXIT;
}

static void add_to_area(CrateChecker *checker, Place place)
{
    if (has_flag(checker, place, FLAG_WANTED) &&
        cell_flags_set(&checker->flags, place, FLAG_IN_AREA) &&
        (!checker->has_target || (is_exit(checker, place) && !is_exit(checker, checker->target)))) {
        checker->target = place;
        checker->has_target = true;
    }
}

static bool follow_within_area(CrateChecker *checker, const Step *step)
{
    visit_reached(checker, step, add_to_area);
    return !has_flag(checker, step->arrived, FLAG_FLOOD_ENTRANCES);
}

static void add_near_cell(CrateChecker *checker, Place place)
{
    if (cell_flags_set(&checker->flags, place, FLAG_NEAR)) {
        guint32 number = cell_flags_index(&checker->flags, place);
        g_array_append_val(checker->near_cells, number);
        spend(checker, 1);
        if (dungeon_cell(checker->dungeon, place).crate) {
            g_array_append_val(checker->near_crates, place);
        }
    }
}

static bool follow_to_near_crates(CrateChecker *checker, const Step *step)
{
    if (checker->near_crates->len >= MAX_NEAR_CRATES || checker->work_left == 0) {
        return false;
    }
    add_near_cell(checker, step->entered);
    add_near_cell(checker, step->arrived);
    return true;
}

static bool reach_target(void *context, Place place, Mover mover)
{
    const CrateChecker *checker = context;
    return place_equal(place, checker->target) && satisfies(checker, place, mover);
}

// Removing crates never hinders the walker. So if the nearest few block the target by themselves,
// the positions of the others need not be searched.
static bool near_crates_shut_off(CrateChecker *checker, Place start, Step entrance)
{
    g_array_set_size(checker->near_crates, 0);
    flood(checker, entrance, FLAG_FLOOD_NEAR, follow_to_near_crates);
    cell_flags_unset(&checker->flags, checker->near_cells, FLAG_NEAR | FLAG_FLOOD_NEAR);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Place));
    for (guint i = 0; i < checker->near_crates->len; i++) {
        g_array_append_val(kept, g_array_index(checker->near_crates, Place, i));
        if (search(checker, (PushQuery){start, kept, .reach = reach_target})) {
            return true;
        }
    }
    return false;
}

static void report_areas(CrateChecker *checker, Place start, bool tried_all, Report *report)
{
    g_array_set_size(checker->entrances, 0);
    flood(checker, (Step){.entered = start, .arrived = start}, FLAG_FLOOD_ENTRANCES,
          follow_to_entrances);
    for (guint i = 0; i < checker->entrances->len; i++) {
        Step entrance = g_array_index(checker->entrances, Step, i);
        checker->has_target = false;
        flood(checker, entrance, FLAG_FLOOD_AREA, follow_within_area);
        if (!checker->has_target) {
            continue;
        }
        Cell cell = dungeon_cell(checker->dungeon, checker->target);
        const char *name = needs_walker(cell) ? FLOOR_TRAITS[cell.floor].name : "area";
        const char *article = floor_is_stairs(cell.floor) ? "these" : "this";
        if (tried_all || near_crates_shut_off(checker, start, entrance)) {
            report_add(report, checker->target, "crates shut off %s %s, however they are pushed",
                       article, name);
        } else {
            report_add_undecided(report, checker->target,
                                 "not decided whether crates shut off %s %s: the search for a way "
                                 "past them reached its limit",
                                 article, name);
        }
    }
}

static void check_from(CrateChecker *checker, Place start, size_t cells, Report *report)
{
    Step first = {.entered = start, .arrived = start};
    checker->work_left += WORK_PER_CELL * cells;
    checker->wanted = 0;
    mark_walked(checker, start);
    flood(checker, first, FLAG_FLOOD_FREE, follow_without_pushing);
    flood(checker, first, FLAG_FLOOD_WANTED, follow_marking_wanted);
    if (checker->wanted == 0) {
        return;
    }
    bool tried_all = search(checker, (PushQuery){start, .reach = reach_wanted});
    if (checker->wanted > 0) {
        report_areas(checker, start, tried_all, report);
    }
}

// Plain Sokoban puzzles are skipped, because they often contain unreachable floor by design.
static bool is_plain_puzzle(const Level *level)
{
    for (size_t i = 0; i < level_cell_count(level); i++) {
        if (needs_walker(level->cells[i])) {
            return false;
        }
    }
    return level->counts.goals > 0 && level->counts.doors == 0;
}

void check_crates(const Dungeon *dungeon, Place start, Report *report)
{
    // The search of pushes knows no gates, so with those check_gates.c says what crates leave open.
    if (!dungeon_has_crates(dungeon) || gate_count(&dungeon->mechanisms) > 0) {
        return;
    }
    g_auto(CellFlags) flags = cell_flags_new(dungeon);
    g_auto(CellFlags) scratch = cell_flags_new(dungeon);
    g_autoptr(GArray) entrances = g_array_new(FALSE, FALSE, sizeof(Step));
    g_autoptr(GArray) near_crates = g_array_new(FALSE, FALSE, sizeof(Place));
    g_autoptr(GArray) near_cells = g_array_new(FALSE, FALSE, sizeof(guint32));
    CrateChecker checker = {.dungeon = dungeon,
                            .flags = flags,
                            .scratch = scratch,
                            .work_left = BASE_WORK,
                            .entrances = entrances,
                            .near_crates = near_crates,
                            .near_cells = near_cells};
    if (dungeon_level_count(dungeon) > 1 && !dungeon_is_collection(dungeon)) {
        check_from(&checker, start, dungeon->cell_count, report);
        return;
    }
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const Level *level = dungeon_level(dungeon, i);
        if (level->counts.crates > 0 && !is_plain_puzzle(level)) {
            Place home = i == start.level ? start : dungeon_start(dungeon, i).place;
            check_from(&checker, home, level_cell_count(level), report);
        }
    }
}
