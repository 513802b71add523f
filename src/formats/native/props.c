// The lines that put something in a cell: prop, light and figure.
#include "dungeon/first_seen.h"
#include "formats/native/reader.h"
#include "formats/native/value.h"
#include "platform/path.h"

enum { COLOUR_DIGITS = 6, DECIMALS_TO_LAMP = VALUE_DECIMAL_UNITS / LAMP_UNITS };

// What follows a name at the start of a text, or NULL. Any blanks may part the name's words.
static const char *after_name(const char *text, const char *name)
{
    for (; *name; name++) {
        size_t length = *name == ' ' ? strspn(text, " \t") : g_ascii_tolower(*text) == *name;
        if (length == 0) {
            return NULL;
        }
        text += length;
    }
    size_t blanks = strspn(text, " \t");
    return blanks > 0 || !*text ? text + blanks : NULL;
}

static bool add_prop(Reader *reader, Prop prop, const char *direction)
{
    if (!*direction) {
        g_array_append_val(reader->unturned_props, prop);
        return true;
    }
    if (!reader_direction(reader, direction, &prop.side)) {
        return false;
    }
    prop.side = value_prop_direction(prop.kind, prop.side);
    level_add_prop(reader->level, prop);
    return true;
}

bool props_read(Reader *reader, Point at, const char *text)
{
    for (Prop prop = {.at = at}; (int)prop.kind < PROP_KIND_COUNT; prop.kind++) {
        const char *rest = after_name(text, PROP_TRAITS[prop.kind].name);
        if (rest) {
            return add_prop(reader, prop, rest);
        }
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < PROP_KIND_COUNT; i++) {
        g_string_append_printf(names, "%s%s", i ? ", " : "", PROP_TRAITS[i].name);
    }
    return reader_fail(reader, "there is no prop \"%.40s\" (props: %s)", text, names->str);
}

void props_finish(Reader *reader)
{
    for (guint i = 0; i < reader->unturned_props->len; i++) {
        Prop prop = g_array_index(reader->unturned_props, Prop, i);
        prop.side = first_seen_back_wall(reader->level, prop.at);
        level_add_prop(reader->level, prop);
    }
    g_array_set_size(reader->unturned_props, 0);
}

static bool read_reach(Reader *reader, const char *text, int *reach)
{
    const char *rest = text;
    gint64 decimal = 0;
    if (!value_take_decimal(&rest, &decimal) || *rest || decimal < DECIMALS_TO_LAMP) {
        return reader_fail(reader, "expected a reach in cells, such as 2.5, not \"%.40s\"", text);
    }
    gint64 rounded = value_round(decimal, DECIMALS_TO_LAMP);
    if (rounded > LAMP_MAX_REACH) {
        return reader_fail(reader,
                           "a reach of %.40s is past the limit of %d cells; light a larger space "
                           "with several lights",
                           text, LAMP_MAX_REACH / LAMP_UNITS);
    }
    *reach = (int)rounded;
    return true;
}

static bool read_height(Reader *reader, const char *text, int *height)
{
    enum { MAX_CELLS = CEILING_MAX_HEIGHT / HEIGHT_UNITS };
    const char *rest = text;
    gint64 decimal = 0;
    if (!value_take_decimal(&rest, &decimal) || *rest || decimal < DECIMALS_TO_LAMP ||
        decimal > (gint64)MAX_CELLS * VALUE_DECIMAL_UNITS) {
        return reader_fail(
            reader, "expected a height above the floor, from 0.01 to %d cells, not \"%.40s\"",
            MAX_CELLS, text);
    }
    *height = (int)value_round(decimal, DECIMALS_TO_LAMP);
    return true;
}

bool props_read_light(Reader *reader, Point at, const char *text)
{
    if (*text != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != COLOUR_DIGITS ||
        strcspn(text + 1, " \t") != COLOUR_DIGITS) {
        return reader_fail(reader,
                           "expected a colour and a reach, as in \"light: #ffb070 3\", not "
                           "\"%.40s\"",
                           text);
    }
    CellLamp lamp = {.at = at, .reach = LAMP_DEFAULT_REACH};
    for (text++; g_ascii_isxdigit(*text); text++) {
        lamp.colour = lamp.colour << 4 | (uint32_t)g_ascii_xdigit_value(*text);
    }
    text += strspn(text, " \t");
    g_autofree char *reach = g_strndup(text, strcspn(text, " \t"));
    text += strlen(reach);
    text += strspn(text, " \t");
    if ((*reach && !read_reach(reader, reach, &lamp.reach)) ||
        (*text && !read_height(reader, text, &lamp.height))) {
        return false;
    }
    level_add_lamp(reader->level, lamp);
    return true;
}

bool props_read_figure(Reader *reader, Point at, const char *text)
{
    if (!*text) {
        return reader_fail(reader, "name a picture, as in \"3,4 figure: goblin.png\"");
    }
    Dungeon *dungeon = reader->dungeon;
    g_autofree char *name = value_unescape(text);
    guint picture = dungeon->figures->len;
    if (!g_ptr_array_find_with_equal_func(dungeon->figures, name, g_str_equal, &picture)) {
        if (picture == DUNGEON_MAX_FIGURES) {
            return reader_fail(reader, "past the limit of %d different pictures in one map",
                               DUNGEON_MAX_FIGURES);
        }
        g_ptr_array_add(dungeon->figures, g_steal_pointer(&name));
        g_ptr_array_add(dungeon->companions,
                        path_from_file(reader->path, dungeon->figures->pdata[picture]));
    }
    level_add_figure(reader->level, (CellFigure){at, (int)picture});
    return true;
}
