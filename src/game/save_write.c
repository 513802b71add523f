#include <inttypes.h>

#include "game/save.h"

static void write_best(GString *text, Best best)
{
    Result result = best.result;
    if (best.exists) {
        g_string_append_printf(text, "best %d %d %" PRId64 " %d %d %d %d\n", result.moves,
                               result.pushes, result.time_ms, result.explored_cells,
                               result.floor_cells, result.secrets_found, result.secrets);
    }
}

static void write_walker(GString *text, Walker walker)
{
    Pose pose = walker.pose;
    g_string_append_printf(text, "walker %d %d %s %d %d %d %d %d %d\n", pose.place.at.x,
                           pose.place.at.y, direction_name(pose.facing), walker.moves,
                           walker.pushes, walker.secrets, walker.exited, walker.crates_placed,
                           walker.skipped);
}

static void write_row(GString *text, MarkRow row, const Marks *marks)
{
    g_string_append_printf(text, "marks %d %d", row.place.at.x, row.place.at.y);
    for (int first = 0, end = 0; first < row.length; first = end) {
        while (end < row.length && marks[end] == marks[first]) {
            end++;
        }
        char run[32];
        g_snprintf(run, sizeof run, end - first > 1 ? " %d*%d" : " %d", marks[first], end - first);
        g_string_append(text, run);
    }
    g_string_append_c(text, '\n');
}

GString *save_write(const Snapshot *snapshot)
{
    const Logbook *logbook = snapshot->logbook;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, SAVE_SIGNATURE " %d\ntime %" PRId64 "\n", SAVE_VERSION,
                           logbook->played_ms);
    write_best(text, logbook->whole);
    guint next_note = 0;
    guint next_row = 0;
    for (int level = 0; level < (int)logbook->levels->len; level++) {
        LevelRecord record = g_array_index(logbook->levels, LevelRecord, level);
        g_string_append_printf(text, "\n%s %" PRIx64 " %s\n", record.lost ? "lost" : "level",
                               record.puzzle, record.name);
        write_best(text, record.best);
        if (snapshot->walker.pose.place.level == level) {
            write_walker(text, snapshot->walker);
        }
        for (; next_note < logbook->notes->len; next_note++) {
            PlayerNote note = g_array_index(logbook->notes, PlayerNote, next_note);
            if (note.place.level != level) {
                break;
            }
            g_string_append_printf(text, "note %d %d %s\n", note.place.at.x, note.place.at.y,
                                   note.text);
        }
        for (; next_row < snapshot->rows->len; next_row++) {
            MarkRow row = g_array_index(snapshot->rows, MarkRow, next_row);
            if (row.place.level != level) {
                break;
            }
            write_row(text, row, snapshot->marks->data + row.offset);
        }
    }
    return g_string_append(text, "\nend\n");
}
