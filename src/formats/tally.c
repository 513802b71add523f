#include "formats/tally.h"

void tally_add(Tally *tally, const char *kind)
{
    int i = 0;
    while (tally->kinds[i] && tally->kinds[i] != kind) {
        i++;
        g_assert(i < TALLY_MAX_KINDS);
    }
    tally->kinds[i] = kind;
    tally->counts[i]++;
}

void tally_report(const Tally *tally, Dungeon *dungeon)
{
    for (int i = 0; i < TALLY_MAX_KINDS && tally->kinds[i]; i++) {
        dungeon_warn(dungeon, "%s (%zu)", tally->kinds[i], tally->counts[i]);
    }
}
