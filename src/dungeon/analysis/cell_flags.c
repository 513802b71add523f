#include "dungeon/analysis/cell_flags.h"

CellFlags cell_flags_new(const Dungeon *dungeon)
{
    CellFlags flags = {dungeon, g_new0(guint32, dungeon->levels->len),
                       g_new0(guint16, dungeon->cell_count)};
    for (int i = 1; i < dungeon_level_count(dungeon); i++) {
        flags.first_cell[i] =
            flags.first_cell[i - 1] + (guint32)level_cell_count(dungeon_level(dungeon, i - 1));
    }
    return flags;
}

void cell_flags_clear(CellFlags *flags)
{
    g_free(flags->first_cell);
    g_free(flags->cells);
}

void cell_flags_unset(const CellFlags *flags, GArray *numbers, unsigned mask)
{
    for (guint i = 0; i < numbers->len; i++) {
        flags->cells[g_array_index(numbers, guint32, i)] &= ~mask;
    }
    g_array_set_size(numbers, 0);
}
