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

void mark_table_read(MarkTable *table, Place place, Marks *marks, int count)
{
    for (int length = 0; count > 0; place.at.x += length, marks += length, count -= length) {
        MarkRun key = blank_run_at(place);
        int first = place.at.x - key.place.at.x;
        length = MIN(count, MARK_RUN_LENGTH - first);
        const MarkRun *run = g_hash_table_lookup(table, &key);
        memcpy(marks, (run ? run : &key)->marks + first, length);
    }
}

Marks mark_table_get(MarkTable *table, Place place)
{
    Marks marks = 0;
    mark_table_read(table, place, &marks, 1);
    return marks;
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

void mark_table_each_run(MarkTable *table, void (*visit)(void *context, const MarkRun *run),
                         void *context)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, table);
    for (void *run; g_hash_table_iter_next(&iterator, &run, NULL);) {
        visit(context, run);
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
