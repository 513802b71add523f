#include "formats/common/tally.h"

#include "base/text.h"

static int count(Tally *tally, const char *kind)
{
    int i = 0;
    while (tally->kinds[i] && tally->kinds[i] != kind) {
        i++;
        g_assert(i < TALLY_MAX_KINDS);
    }
    tally->kinds[i] = kind;
    tally->counts[i]++;
    return i;
}

void tally_add(Tally *tally, const char *kind)
{
    count(tally, kind);
}

void tally_add_named(Tally *tally, const char *kind, const char *name)
{
    int i = count(tally, kind);
    if (tally->has_more[i] || !name || !*name) {
        return;
    }
    char *names = tally->names[i];
    g_autofree char *printable = text_printable(name);
    g_autofree char *listed = g_strconcat(", ", names, ", ", NULL);
    g_autofree char *entry = g_strconcat(", ", printable, ", ", NULL);
    if (strstr(listed, entry)) {
        return;
    }
    tally->has_more[i] = strlen(names) + strlen(entry) >= TALLY_NAME_BYTES;
    if (!tally->has_more[i]) {
        g_strlcat(names, *names ? ", " : "", TALLY_NAME_BYTES);
        g_strlcat(names, printable, TALLY_NAME_BYTES);
    }
}

void tally_report(const Tally *tally, Dungeon *dungeon)
{
    for (int i = 0; i < TALLY_MAX_KINDS && tally->kinds[i]; i++) {
        const char *names = tally->names[i];
        dungeon_warn(dungeon, "%s (%zu)%s%s%s", tally->kinds[i], tally->counts[i],
                     *names ? ": " : "", names, *names && tally->has_more[i] ? " and more" : "");
    }
}
