// Sixteen flag bits for every cell of a dungeon, initially clear. Cells have one index across all
// levels, so that lists of cells are compact.
#pragma once

#include "dungeon/dungeon.h"

typedef struct CellFlags {
    const Dungeon *dungeon;
    guint32 *first_cell; // index of each level's first cell
    guint16 *cells;
} CellFlags;

CellFlags cell_flags_new(const Dungeon *dungeon);
void cell_flags_clear(CellFlags *flags);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CellFlags, cell_flags_clear)

static inline guint32 cell_flags_index(const CellFlags *flags, Place place)
{
    const Level *level = dungeon_level(flags->dungeon, place.level);
    return flags->first_cell[place.level] + (guint32)level_index(level, place.at);
}

static inline guint16 *cell_flags_at(const CellFlags *flags, Place place)
{
    return &flags->cells[cell_flags_index(flags, place)];
}

// Sets a flag, and returns whether it was clear before.
static inline bool cell_flags_set(const CellFlags *flags, Place place, unsigned flag)
{
    guint16 *cell = cell_flags_at(flags, place);
    bool was_clear = !(*cell & flag);
    *cell |= flag;
    return was_clear;
}

// Clears `mask` in the listed cells, and empties the list.
void cell_flags_unset(const CellFlags *flags, GArray *numbers, unsigned mask);
