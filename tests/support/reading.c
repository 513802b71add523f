#include "support/reading.h"

#include "platform/file.h"
#include "support/testing.h"

Dungeon *read_as(const char *path, const char *text, LoadOptions options)
{
    g_autoptr(GError) error = NULL;
    Dungeon *dungeon = format_read(path, text, strlen(text), options, &error);
    if (!dungeon) {
        fail_msg("%s, in:\n%s", error->message, text);
    }
    return dungeon;
}

char *fixture_text(const char *name)
{
    g_autofree char *path = g_build_filename(SOURCE_DIR, "tests", "fixtures", name, NULL);
    char *text = file_read_text(path, FILE_MAX_BYTES, NULL);
    assert_non_null(text);
    return text;
}

void assert_refusals(const char *path, const char *format, const Refusal *refusals, size_t count)
{
    for (const Refusal *each = refusals; each < refusals + count; each++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Dungeon) dungeon = format_read(path, each->text, strlen(each->text),
                                                 (LoadOptions){.format = format}, &error);
        g_autofree char *place = g_strdup_printf("%s:%d: ", path, each->line);
        if (dungeon || !g_str_has_prefix(error->message, place) ||
            !strstr(error->message, each->cause)) {
            fail_msg("expected \"%s...%s\", got \"%s\"", place, each->cause,
                     dungeon ? "no error" : error->message);
        }
    }
}

static char cell_character(Cell cell)
{
    if (cell.door != SIDE_OPEN) {
        return "  ADLBP?"[cell.door];
    }
    if (cell.floor == FLOOR_PLAIN) {
        return ".$x*,,,,"[cell.crate + 2 * cell.goal + 4 * cell.dark];
    }
    return "#.~<>^T%OEH"[cell.floor];
}

void assert_cells(const Level *level, const char *expected)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            g_string_append_c(cells, cell_character(level_cell(level, at)));
        }
        g_string_append_c(cells, '/');
    }
    assert_string_equal(cells->str, expected);
}

void assert_warned(const Dungeon *dungeon, const char *part)
{
    g_autoptr(GString) warnings = g_string_new(NULL);
    for (guint i = 0; i < dungeon->warnings->len; i++) {
        g_string_append(warnings, g_ptr_array_index(dungeon->warnings, i));
    }
    assert_contains(warnings->str, part);
}
