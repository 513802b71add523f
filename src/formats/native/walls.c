// The lines "wall: X,Y X,Y ...", "door: X,Y X,Y [KIND]" and "window: X,Y X,Y", which draw at any
// angle.
#include "dungeon/finish/stretches.h"
#include "formats/native/reader.h"
#include "formats/native/value.h"

enum { DECIMALS_TO_OUTLINE = VALUE_DECIMAL_UNITS / OUTLINE_UNITS, MAX_QUOTED = 40 };

static bool take_point(Reader *reader, const char **text, Point *point)
{
    const char *start = *text;
    int quoted = (int)MIN(strcspn(start, " \t"), MAX_QUOTED);
    gint64 x = 0;
    gint64 y = 0;
    bool found = value_take_decimal(text, &x) && **text == ',';
    *text += found;
    if (!found || !value_take_decimal(text, &y) || **text == ',') {
        return reader_fail(reader,
                           "expected a point such as 3.5,1, not \"%.*s\"; numbers take a decimal "
                           "point, and spaces separate the points",
                           quoted, start);
    }
    x = value_round(x, DECIMALS_TO_OUTLINE);
    y = value_round(y, DECIMALS_TO_OUTLINE);
    const Level *level = reader->level;
    if (x < 0 || y < 0 || x > (gint64)level->width * OUTLINE_UNITS ||
        y > (gint64)level->height * OUTLINE_UNITS) {
        return reader_fail(reader, "%.*s is outside the level, whose corners are 0,0 and %d,%d",
                           quoted, start, level->width, level->height);
    }
    *point = (Point){(int)x, (int)y};
    return true;
}

bool walls_read(Reader *reader, const char *text)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    bool has_length = false;
    while (*text && points->len <= DUNGEON_MAX_WALL_POINTS) {
        Point point = {0, 0};
        if (!take_point(reader, &text, &point)) {
            return false;
        }
        g_array_append_val(points, point);
        has_length |= !point_equal(point, g_array_index(points, Point, 0));
    }
    if (!has_length) {
        return reader_fail(reader, "a wall needs two different points, as in \"wall: 1,1 3.5,2\"");
    }
    g_autoptr(GError) error = NULL;
    g_array_append_val(reader->wall_lines, reader->line);
    return dungeon_add_outline(reader->dungeon, reader->level, points, &error) ||
           reader_fail(reader, "%s", error->message);
}

static bool read_door_kind(Reader *reader, const char *text, SideKind *kind)
{
    for (*kind = SIDE_OPEN; (int)*kind < SIDE_KIND_COUNT; ++*kind) {
        if (SIDE_TRAITS[*kind].door &&
            g_ascii_strcasecmp(*text ? text : "door", SIDE_TRAITS[*kind].name) == 0) {
            return true;
        }
    }
    return reader_fail(reader,
                       "after a door's two ends comes locked door, barred door, portcullis or "
                       "secret door, not \"%.40s\"",
                       text);
}

bool walls_read_portal(Reader *reader, const char *text, bool is_window)
{
    Portal portal = {.kind = SIDE_WINDOW};
    if (!take_point(reader, &text, &portal.from) || !take_point(reader, &text, &portal.to) ||
        (!is_window && !read_door_kind(reader, text, &portal.kind))) {
        return false;
    }
    if (point_equal(portal.from, portal.to) || (is_window && *text)) {
        return reader_fail(reader, "expected two different points, as in \"%s: 1,1.5 1,2.5\"",
                           is_window ? "window" : "door");
    }
    g_autoptr(GError) error = NULL;
    return dungeon_add_portal(reader->dungeon, reader->level, portal, &error) ||
           reader_fail(reader, "%s", error->message);
}

bool walls_finish(Reader *reader)
{
    g_autoptr(GError) error = NULL;
    guint culprit = 0;
    if (stretches_build(reader->dungeon, dungeon_level_count(reader->dungeon) - 1, &culprit,
                        &error)) {
        return true;
    }
    if (culprit < reader->wall_lines->len) {
        reader->line = g_array_index(reader->wall_lines, int, culprit);
    }
    return reader_fail(reader, "%s", error->message);
}
