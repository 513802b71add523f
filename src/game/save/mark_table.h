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

// These two read, and add to, the marks of `count` cells running east from a place.
void mark_table_read(MarkTable *table, Place place, Marks *marks, int count);
void mark_table_add(MarkTable *table, Place place, const Marks *marks, int count);

// Its MarkRun pointers, in order of level, row and column.
GPtrArray *mark_table_runs(MarkTable *table);

// Calls a function for each run, in no particular order. Every run has some marks.
void mark_table_each_run(MarkTable *table, void (*visit)(void *context, const MarkRun *run),
                         void *context);

// The marks that a cell can hold: none on rock, an open door only where there is a door, and so on.
Marks marks_that_fit(Cell cell);
