#include "support/imports.h"

#include "formats/format.h"

static const char *keep(GString *text)
{
    g_autofree char *characters = g_string_free(text, FALSE);
    return g_intern_string(characters);
}

Dungeon *import_file(const char *path, const char *walls)
{
    g_autoptr(GError) error = NULL;
    Dungeon *dungeon = format_load(path, (LoadOptions){.walls = walls}, &error);
    if (!dungeon) {
        fail_msg("%s", error->message);
    }
    return dungeon;
}

const char *import_refusal(const char *bytes, size_t size, const char *walls)
{
    g_autoptr(GString) terminated = g_string_new_len(bytes, (gssize)size);
    g_autoptr(GError) error = NULL;
    g_autoptr(Dungeon) dungeon =
        format_read("map", terminated->str, size, (LoadOptions){.walls = walls}, &error);
    if (dungeon) {
        fail_msg("read as %s: %.80s", dungeon->format, terminated->str);
    }
    return g_intern_string(error->message);
}

const char *import_sketch(const Dungeon *dungeon, int level)
{
    static const char GLYPHS[FLOOR_KIND_COUNT + 1] = "#.~<>OT?IE";
    const Level *grid = dungeon_level(dungeon, level);
    GString *text = g_string_new(NULL);
    for (Point at = {0, 0}; at.y < grid->height; at.y++) {
        for (at.x = 0; at.x < grid->width; at.x++) {
            Cell cell = level_cell(grid, at);
            g_string_append_c(text, cell.door != SIDE_OPEN ? '+' : GLYPHS[cell.floor]);
        }
        g_string_append_c(text, '|');
    }
    return keep(text);
}

const char *import_warnings(const Dungeon *dungeon)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < dungeon->warnings->len; i++) {
        g_string_append_printf(text, "%s\n", (const char *)g_ptr_array_index(dungeon->warnings, i));
    }
    return keep(text);
}

Note import_note(const Dungeon *dungeon, int level, const char *part)
{
    const GArray *notes = dungeon_level(dungeon, level)->notes;
    for (guint i = 0; i < notes->len; i++) {
        if (strstr(g_array_index(notes, Note, i).text, part)) {
            return g_array_index(notes, Note, i);
        }
    }
    fail_msg("no note says \"%s\"", part);
    return (Note){0};
}

Cell import_cell(const Dungeon *dungeon, int x, int y)
{
    return dungeon_cell(dungeon, (Place){0, {x, y}});
}
