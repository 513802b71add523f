#include "game/save/mark_table.h"

#include "base/random.h"

static guint hash_run(const void *run)
{
    Place place = ((const MarkRun *)run)->place;
    return random_at(place.at.x, place.at.y, place.level);
}

static int compare_runs(const void *first, const void *second)
{
    return place_compare(((const MarkRun *)first)->place, ((const MarkRun *)second)->place);
}

static gboolean runs_are_equal(const void *first, const void *second)
{
    return compare_runs(first, second) == 0;
}

MarkTable *mark_table_new(void)
{
    return g_hash_table_new_full(hash_run, runs_are_equal, g_free, NULL);
}

static MarkRun blank_run_at(Place place)
{
    place.at.x -= wrap_coordinate(place.at.x, MARK_RUN_LENGTH);
    return (MarkRun){.place = place};
}

Marks mark_table_get(MarkTable *table, Place place)
{
    MarkRun key = blank_run_at(place);
    const MarkRun *run = g_hash_table_lookup(table, &key);
    return run ? run->marks[place.at.x - run->place.at.x] : 0;
}

static MarkRun *find_or_add_run(MarkTable *table, const MarkRun *blank)
{
    MarkRun *run = g_hash_table_lookup(table, blank);
    if (!run) {
        run = g_memdup2(blank, sizeof *blank);
        g_hash_table_add(table, run);
    }
    return run;
}

void mark_table_add_cell(MarkTable *table, MarkRun **recent, Place place, Marks marks)
{
    if (!marks) {
        return;
    }
    MarkRun *run = *recent;
    if (!run || run->place.level != place.level ||
        !area_contains((Area){run->place.at, MARK_RUN_LENGTH, 1}, place.at)) {
        MarkRun key = blank_run_at(place);
        run = *recent = find_or_add_run(table, &key);
    }
    run->marks[place.at.x - run->place.at.x] |= marks;
}

void mark_table_add(MarkTable *table, Place place, const Marks *marks, int count)
{
    while (count > 0) {
        MarkRun key = blank_run_at(place);
        int first = place.at.x - key.place.at.x;
        int length = MIN(count, MARK_RUN_LENGTH - first);
        if (memcmp(marks, key.marks, length) != 0) {
            MarkRun *run = find_or_add_run(table, &key);
            for (int i = 0; i < length; i++) {
                run->marks[first + i] |= marks[i];
            }
        }
        place.at.x += length;
        marks += length;
        count -= length;
    }
}

static int compare_run_pointers(const void *first, const void *second)
{
    return compare_runs(*(void *const *)first, *(void *const *)second);
}

GPtrArray *mark_table_runs(MarkTable *table)
{
    GPtrArray *runs = g_ptr_array_sized_new(g_hash_table_size(table));
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, table);
    for (void *run; g_hash_table_iter_next(&iterator, &run, NULL);) {
        g_ptr_array_add(runs, run);
    }
    g_ptr_array_sort(runs, compare_run_pointers);
    return runs;
}

void mark_table_each(MarkTable *table, void (*visit)(void *context, Place place, Marks marks),
                     void *context)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, table);
    for (void *entry; g_hash_table_iter_next(&iterator, &entry, NULL);) {
        const MarkRun *run = entry;
        // A mask, since a branch for each cell could not be predicted.
        _Static_assert(MARK_RUN_LENGTH <= 64, "a bit for each cell");
        uint64_t marked = 0;
        for (int i = 0; i < MARK_RUN_LENGTH; i++) {
            marked |= (uint64_t)(run->marks[i] != 0) << i;
        }
        for (; marked; marked &= marked - 1) {
            int i = __builtin_ctzll(marked);
            visit(context, (Place){run->place.level, {run->place.at.x + i, run->place.at.y}},
                  run->marks[i]);
        }
    }
}

Marks marks_that_fit(Cell cell)
{
    Marks marks = cell.floor == FLOOR_ROCK ? 0 : MARK_EXPLORED | MARK_TRODDEN;
    marks |= SIDE_TRAITS[cell.door].door ? MARK_DOOR : 0;
    marks |= floor_is_walkable(cell.floor) ? MARK_CRATE : 0;
    for (Direction side = NORTH; cell.sides && side <= WEST; side++) {
        SideKind kind = cell_side(cell, side);
        if (SIDE_TRAITS[kind].door || SIDE_TRAITS[kind].hidden) {
            marks |= mark_of_side(side);
        }
    }
    return marks;
}
