// Marks of any cells, inside a level or beyond it, stored sparsely as runs along rows.
#pragma once

#include "game/game.h"

enum { MARK_RUN_LENGTH = 64 };

typedef struct MarkRun {
    Place place; // of its first cell; x is a multiple of MARK_RUN_LENGTH
    Marks marks[MARK_RUN_LENGTH];
} MarkRun;

typedef GHashTable MarkTable;

// Free it with g_hash_table_unref.
MarkTable *mark_table_new(void);

Marks mark_table_get(MarkTable *table, Place place);
// Adds to the marks of `count` cells, running east from a place.
void mark_table_add(MarkTable *table, Place place, const Marks *marks, int count);
// The same for one cell. `recent` starts as NULL, and spares neighbouring cells a look-up.
void mark_table_add_cell(MarkTable *table, MarkRun **recent, Place place, Marks marks);

// Its MarkRun pointers, in order of level, row and column.
GPtrArray *mark_table_runs(MarkTable *table);

// Calls a function for each cell that has marks, in no particular order.
void mark_table_each(MarkTable *table, void (*visit)(void *context, Place place, Marks marks),
                     void *context);

// The marks that a cell can hold: none on rock, an open door only where there is a door, and so on.
Marks marks_that_fit(Cell cell);
