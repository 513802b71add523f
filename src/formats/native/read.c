// The outline of a native file: its version, its keys, and its levels.
#include "base/text.h"
#include "dungeon/finish/facing.h"
#include "formats/grid/drawing.h"
#include "formats/native/reader.h"
#include "formats/native/value.h"
#include "formats/readers.h"
#include "platform/path.h"

typedef enum LineKind { LINE_EMPTY, LINE_LEVEL, LINE_KEY, LINE_FEATURE, LINE_ROW } LineKind;

// No glyph is a colon, a digit or a semicolon.
static LineKind classify(Line line)
{
    line = line_unindented(line);
    if (line_is_blank(line) || *line.start == ';') {
        return LINE_EMPTY;
    }
    if (g_ascii_isdigit(line.start[*line.start == '-'])) {
        return LINE_FEATURE;
    }
    if (!g_ascii_isalpha(*line.start) || !memchr(line.start, ':', line.end - line.start)) {
        return LINE_ROW;
    }
    if (!line_has_prefix(line, "level")) {
        return LINE_KEY;
    }
    line.start += strlen("level");
    return line_has_prefix(line_unindented(line), ":") ? LINE_LEVEL : LINE_KEY;
}

// Moves to the next line that says something, unless that begins a level.
static bool next_in_section(Reader *reader, Line *cursor, LineKind *kind)
{
    Line line = *cursor;
    while (line_next_filled(&line) && (*kind = classify(line)) != LINE_LEVEL) {
        *cursor = line;
        reader->line = line.number;
        if (*kind != LINE_EMPTY) {
            return true;
        }
    }
    if (line_is_blank(line)) {
        reader->line = line.number;
    }
    return false;
}

static bool has_key(Entry entry, const char *key)
{
    return g_ascii_strcasecmp(entry.key, key) == 0;
}

static bool set_text(Reader *reader, Entry entry, char **text)
{
    if (*text) {
        return reader_fail(reader, "\"%s\" is given twice; write \\n for a line break", entry.key);
    }
    *text = *entry.value ? value_unescape(entry.value) : NULL;
    return true;
}

static bool read_yes_or_no(Reader *reader, Entry entry, bool *value)
{
    *value = g_ascii_strcasecmp(entry.value, "yes") == 0;
    return *value || g_ascii_strcasecmp(entry.value, "no") == 0 ||
           reader_fail(reader, "%s is yes or no, not \"%.40s\"", entry.key, entry.value);
}

static bool read_dungeon_key(Reader *reader, Line line)
{
    g_auto(Entry) entry = entry_from_line(line);
    if (has_key(entry, "start")) {
        bool is_first = reader->start_line.number == 0;
        reader->start_line = line;
        return is_first || reader_fail(reader, "\"start\" is given twice; keep one of the lines");
    }
    if (has_key(entry, "scripted")) {
        return read_yes_or_no(reader, entry, &reader->dungeon->has_scripts);
    }
    char **text = has_key(entry, "title")        ? &reader->dungeon->title
                  : has_key(entry, "story")      ? &reader->dungeon->story
                  : has_key(entry, "background") ? &reader->dungeon->background
                  : has_key(entry, "theme")      ? &reader->dungeon->theme
                                                 : NULL;
    return text ? set_text(reader, entry, text)
                : reader_fail(reader,
                              "a dungeon has no key \"%.40s\" (keys: title, story, background, "
                              "theme, start, scripted, level)",
                              entry.key);
}

static bool read_wrap(Reader *reader, const char *value)
{
    for (int i = 0; i < 4; i++) {
        if (g_ascii_strcasecmp(value, VALUE_WRAPS[i / 2][i % 2]) == 0) {
            reader->level->wraps_x = i % 2;
            reader->level->wraps_y = i / 2;
            return true;
        }
    }
    return reader_fail(reader, "wrap is x, y, both or none, not \"%.40s\"", value);
}

static bool read_picture(Reader *reader, Entry entry)
{
    LevelPicture *picture = &reader->level->picture;
    if (picture->path) {
        return reader_fail(reader, "\"picture\" is given twice; keep one of the lines");
    }
    if (!*entry.value) {
        return reader_fail(reader, "name a picture, as in \"picture: inn.png\"");
    }
    picture->path = value_unescape(entry.value);
    g_ptr_array_add(reader->dungeon->companions, path_from_file(reader->path, picture->path));
    return true;
}

static bool read_level_key(Reader *reader, Line line)
{
    g_auto(Entry) entry = entry_from_line(line);
    if (has_key(entry, "theme")) {
        return set_text(reader, entry, &reader->level->theme);
    }
    if (has_key(entry, "entrance")) {
        return read_yes_or_no(reader, entry, &reader->level->is_entrance);
    }
    if (has_key(entry, "picture")) {
        return read_picture(reader, entry);
    }
    if (has_key(entry, "lit")) {
        return read_yes_or_no(reader, entry, &reader->level->picture.is_lit);
    }
    if (has_key(entry, "wrap")) {
        return read_wrap(reader, entry.value);
    }
    if (has_key(entry, "facing")) {
        reader->level->has_facing = true;
        return reader_direction(reader, entry.value, &reader->level->start_facing);
    }
    if (has_key(entry, "ceiling")) {
        reader->ceiling_line = reader->line;
        return zones_read_ceiling(reader, entry.value, &reader->level->ceiling);
    }
    if (has_key(entry, "architecture")) {
        reader->level->exact = g_ascii_strcasecmp(entry.value, "exact") == 0;
        return reader->level->exact || g_ascii_strcasecmp(entry.value, "auto") == 0 ||
               reader_fail(reader, "architecture is auto or exact, not \"%.40s\"", entry.value);
    }
    if (has_key(entry, "wall")) {
        return walls_read(reader, entry.value);
    }
    if (has_key(entry, "door") || has_key(entry, "window")) {
        return walls_read_portal(reader, entry.value, has_key(entry, "window"));
    }
    if (has_key(entry, "steps")) {
        reader->level->is_fitted |= g_ascii_strcasecmp(entry.value, "fitted") == 0;
        return g_ascii_strcasecmp(entry.value, "fitted") == 0 ||
               reader_fail(reader, "write \"steps: fitted\", or leave the line out");
    }
    if (features_have_key(entry.key)) {
        return reader_fail(reader, "say which cell, as in \"3,4 %s: ...\"", entry.key);
    }
    return reader_fail(
        reader,
        "a level has no key \"%.40s\" (keys: theme, entrance, wrap, facing, ceiling, "
        "architecture, wall, door, window, steps, picture, lit); the title and story come before "
        "the first level",
        entry.key);
}

static bool find_grid(Reader *reader, Line heading, Drawing *grid)
{
    *grid = (Drawing){0};
    bool ended = false;
    LineKind kind = LINE_EMPTY;
    for (Line line = heading;
         grid->line_count < DRAWING_TOO_LONG && next_in_section(reader, &line, &kind);) {
        if (kind != LINE_ROW) {
            ended = grid->line_count > 0;
        } else if (ended) {
            return reader_fail(reader, "expected \"X,Y key: value\"; a level has one grid, and the "
                                       "next begins with \"level: NAME\"");
        } else {
            grid->first = grid->line_count ? grid->first : line;
            grid->line_count = line.number - grid->first.number + 1;
        }
    }
    reader->line = heading.number;
    return grid->line_count > 0 || reader_fail(reader, "this level has no grid; draw one below");
}

static bool read_grid(Reader *reader, Line heading)
{
    Drawing grid;
    if (!find_grid(reader, heading, &grid)) {
        return false;
    }
    Painter painter = painter_for(reader->path, reader->dungeon, (Legend){NULL, DRAWING_ROCK});
    bool has_posts = drawing_is_post(g_utf8_get_char(line_unindented(grid.first).start));
    if (!(has_posts ? drawing_paint_edges : drawing_paint_cells)(&painter, grid, reader->error)) {
        return false;
    }
    reader->level = painter.level;
    return true;
}

// Reads the section's lines of one kind, and leaves the cursor on its last line.
static bool read_each(Reader *reader, Line *cursor, LineKind wanted, bool (*read)(Reader *, Line))
{
    LineKind kind = LINE_EMPTY;
    while (next_in_section(reader, cursor, &kind)) {
        if (kind == wanted && !read(reader, *cursor)) {
            return false;
        }
    }
    return true;
}

// Keys are read before features wherever they stand, since an edge may cross a wrapping border.
static bool read_level(Reader *reader, Line *cursor)
{
    Line heading = *cursor;
    if (!read_grid(reader, heading)) {
        return false;
    }
    g_auto(Entry) entry = entry_from_line(heading);
    reader->level->name = value_unescape(entry.value);
    g_array_set_size(reader->facings, 0);
    g_array_set_size(reader->zone_lines, 0);
    g_array_set_size(reader->wall_lines, 0);
    g_hash_table_remove_all(reader->kept_cells);
    if (!read_each(reader, &heading, LINE_KEY, read_level_key) ||
        !read_each(reader, cursor, LINE_FEATURE, features_read) || !zones_finish(reader) ||
        !walls_finish(reader)) {
        return false;
    }
    props_finish(reader);
    prop_warnings_add(reader);
    facing_guess_all(reader->level);
    for (guint i = 0; i < reader->facings->len; i++) {
        Pose pose = g_array_index(reader->facings, Pose, i);
        level_edit(reader->level, pose.place.at)->facing = pose.facing;
    }
    return true;
}

// Moves to the first line that says something, and returns what follows "dungeon" there, or NULL.
static char *find_version(Line *cursor)
{
    while (line_next_filled(cursor) && classify(*cursor) == LINE_EMPTY) {
    }
    Line line = line_unindented(*cursor);
    if (!line_has_prefix(line, "dungeon")) {
        return NULL;
    }
    line.start += strlen("dungeon");
    return line_copy(line_unindented(line));
}

static bool read_header(Reader *reader, Line *cursor)
{
    g_autofree char *written = find_version(cursor);
    int version = 0;
    reader->line = MAX(cursor->number, 1);
    if (!written || !text_to_int(written, 1, G_MAXINT, &version)) {
        return reader_fail(reader, "a dungeon file begins with the line \"dungeon %d\"",
                           NATIVE_VERSION);
    }
    if (version > NATIVE_VERSION) {
        return reader_fail(reader,
                           "this file is \"dungeon %d\", and this dungeonwalk reads only up to "
                           "version %d; use a later one",
                           version, NATIVE_VERSION);
    }
    LineKind kind = LINE_EMPTY;
    while (next_in_section(reader, cursor, &kind)) {
        if (kind != LINE_KEY) {
            return reader_fail(reader, "expected \"key: value\"; a level begins with \"level: "
                                       "NAME\", and a comment with \";\"");
        }
        if (!read_dungeon_key(reader, *cursor)) {
            return false;
        }
    }
    return kind == LINE_LEVEL ||
           reader_fail(reader, "the dungeon has no level; begin one with \"level: NAME\"");
}

static bool has_level_heading(const char *text)
{
    for (Line line = line_before(text); line_next_filled(&line);) {
        if (classify(line) == LINE_LEVEL) {
            return true;
        }
    }
    return false;
}

// A text map may be titled "Dungeon 1", so anything but the exact first line takes two signs.
bool native_recognizes(const Source *source)
{
    Line line = line_before(source->text);
    g_autofree char *version = find_version(&line);
    g_autofree char *path = g_ascii_strdown(source->path, -1);
    bool is_numbered = version && g_ascii_isdigit(*version);
    bool is_exact = is_numbered && *line.start == 'd' && !version[strspn(version, "0123456789")];
    bool is_named = g_str_has_suffix(path, ".dungeon");
    return is_exact || (is_numbered && is_named) ||
           ((is_numbered || is_named) && has_level_heading(source->text));
}

bool native_read(const Source *source, Dungeon *dungeon, GError **error)
{
    g_autoptr(GArray) facings = g_array_new(FALSE, FALSE, sizeof(Pose));
    g_autoptr(GArray) unturned_props = g_array_new(FALSE, FALSE, sizeof(Prop));
    g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(PendingLine));
    g_autoptr(GArray) mechanisms = g_array_new(FALSE, FALSE, sizeof(PendingLine));
    g_autoptr(GArray) zone_lines = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) wall_lines = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GHashTable) kept_cells = g_hash_table_new(NULL, NULL);
    Reader reader = {.path = source->path,
                     .dungeon = dungeon,
                     .facings = facings,
                     .unturned_props = unturned_props,
                     .links = links,
                     .mechanisms = mechanisms,
                     .zone_lines = zone_lines,
                     .wall_lines = wall_lines,
                     .kept_cells = kept_cells,
                     .error = error};
    Line cursor = line_before(source->text);
    if (!read_header(&reader, &cursor)) {
        return false;
    }
    while (line_next_filled(&cursor)) {
        if (!read_level(&reader, &cursor)) {
            return false;
        }
    }
    if (reader.first_stray_note) {
        dungeon_warn(dungeon,
                     "line %d: a note lies in rock or outside its level; cells count from 0,0, "
                     "indents included",
                     reader.first_stray_note);
    }
    g_autoptr(GHashTable) level_numbers = value_level_numbers(dungeon);
    reader.level_numbers = level_numbers;
    return links_resolve_start(&reader) && links_resolve(&reader) && mechanisms_resolve(&reader);
}
