// Searches in tables, such as the sorted ones of a level.
#pragma once

#include <glib.h>
#include <stdlib.h>

#include "dungeon/place.h"

static inline const void *table_find(const GArray *table, const void *key, size_t size,
                                     GCompareFunc compare)
{
    return table->len ? bsearch(key, table->data, table->len, size, compare) : NULL;
}

// The first of the entries that equal the key, which follow one another.
static inline const void *table_find_run(const GArray *table, const void *key, size_t size,
                                         GCompareFunc compare, int *count)
{
    const char *first = table_find(table, key, size, compare);
    while (first && first > table->data && compare(first - size, key) == 0) {
        first -= size;
    }
    *count = 0;
    while (first && first + *count * size < table->data + table->len * size &&
           compare(first + *count * size, key) == 0) {
        ++*count;
    }
    return first;
}

// Row order, for entries that are a Point or begin with one.
static inline int table_compare_points(const void *a, const void *b)
{
    return point_compare(*(const Point *)a, *(const Point *)b);
}

// For a table of Point, which need not be sorted.
static inline bool table_has_point(const GArray *table, Point point)
{
    for (guint i = 0; i < table->len; i++) {
        if (point_equal(g_array_index(table, Point, i), point)) {
            return true;
        }
    }
    return false;
}
