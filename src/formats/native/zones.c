// The lines that shape a rectangle of a level: floor, ceiling, vault, shape and theme.
#include "formats/native/reader.h"
#include "formats/native/value.h"

enum { DECIMALS_TO_HEIGHT = VALUE_DECIMAL_UNITS / HEIGHT_UNITS };

// `words` says what else the value may be.
static bool read_decimal(Reader *reader, const char *text, const char *words, gint64 *decimal)
{
    const char *rest = text;
    bool found = value_take_decimal(&rest, decimal);
    if (found && *rest == ',' && g_ascii_isdigit(rest[1])) {
        return reader_fail(reader, "write a height with a decimal point, as in 2.5, not \"%.40s\"",
                           text);
    }
    return (found && !*rest) ||
           reader_fail(reader, "expected a height in cells, such as 1.25%s, not \"%.40s\"", words,
                       text);
}

bool zones_read_ceiling(Reader *reader, const char *text, int *height)
{
    if (g_ascii_strcasecmp(text, "sky") == 0 || g_ascii_strcasecmp(text, "auto") == 0) {
        *height = g_ascii_tolower(*text) == 's' ? CEILING_SKY : CEILING_AUTO;
        return true;
    }
    gint64 decimal = 0;
    if (!read_decimal(reader, text, ", or sky or auto", &decimal)) {
        return false;
    }
    gint64 rounded = value_round(decimal, DECIMALS_TO_HEIGHT);
    if (rounded > CEILING_MAX_HEIGHT || rounded < -FLOOR_MAX_HEIGHT) {
        return reader_fail(reader, "a ceiling of %.40s is past the limit of %d to %d cells", text,
                           -FLOOR_MAX_HEIGHT / HEIGHT_UNITS, CEILING_MAX_HEIGHT / HEIGHT_UNITS);
    }
    *height = (int)rounded;
    return true;
}

static bool read_floor(Reader *reader, const char *text, int *height)
{
    gint64 decimal = 0;
    if (!read_decimal(reader, text, "", &decimal)) {
        return false;
    }
    if (ABS(decimal) > (gint64)FLOOR_MAX_HEIGHT * DECIMALS_TO_HEIGHT) {
        return reader_fail(reader, "a floor of %.40s is past the limit of %d cells up or down",
                           text, FLOOR_MAX_HEIGHT / HEIGHT_UNITS);
    }
    *height = (int)(decimal / DECIMALS_TO_HEIGHT);
    return decimal % ((gint64)HEIGHT_STEP * DECIMALS_TO_HEIGHT) == 0 ||
           reader_fail(reader,
                       "a floor lies at whole quarters of a cell, such as 0.25 or -1.5, not "
                       "\"%.40s\"",
                       text);
}

static bool read_vault(Reader *reader, const char *text, int *kind)
{
    for (*kind = 0; *kind < VAULT_KIND_COUNT; ++*kind) {
        if (g_ascii_strcasecmp(text, VALUE_VAULTS[*kind]) == 0) {
            return true;
        }
    }
    return reader_fail(reader, "a vault is flat, barrel, groin, dome or truss, not \"%.40s\"",
                       text);
}

static bool read_shape(Reader *reader, const char *text, int *value)
{
    *value = 0;
    return g_ascii_strcasecmp(text, "round") == 0 ||
           reader_fail(reader, "a shape can only be round, not \"%.40s\"", text);
}

static bool read_theme(Reader *reader, const char *text, int *index)
{
    if (!*text) {
        return reader_fail(reader, "name a theme, as in \"1,1-7,7 theme: cave\"");
    }
    g_autofree char *name = value_unescape(text);
    *index = level_add_theme(reader->level, name);
    return *index < LEVEL_MAX_THEMES ||
           reader_fail(reader, "past the limit of %d themes in one map", LEVEL_MAX_THEMES);
}

bool zones_read(Reader *reader, ZoneKind kind, Area area, const char *text)
{
    static bool (*const READERS[ZONE_KIND_COUNT])(Reader *, const char *, int *) = {
        [ZONE_FLOOR] = read_floor, [ZONE_CEILING] = zones_read_ceiling, [ZONE_VAULT] = read_vault,
        [ZONE_ROUND] = read_shape, [ZONE_THEME] = read_theme,
    };
    Zone zone = {.area = area, .kind = kind};
    if (!READERS[kind](reader, text, &zone.value)) {
        return false;
    }
    g_autoptr(GError) error = NULL;
    if (!dungeon_add_zone(reader->dungeon, reader->level, zone, &error)) {
        return reader_fail(reader, "%s", error->message);
    }
    g_array_append_val(reader->zone_lines, reader->line);
    return true;
}

static void *key_of(const Level *level, Point at)
{
    return GSIZE_TO_POINTER(level_index(level, at));
}

void zones_keep_cell(Reader *reader, Point at)
{
    const Zone *round = level_round_that_excludes(reader->level, at);
    if (round) {
        g_hash_table_insert(reader->kept_cells, key_of(reader->level, at),
                            GINT_TO_POINTER(level_zone_number(reader->level, round)));
    }
}

static void cut_corner(const Reader *reader, Point at)
{
    Level *level = reader->level;
    const Zone *round = level_round_that_excludes(level, at);
    if (round && GPOINTER_TO_INT(g_hash_table_lookup(reader->kept_cells, key_of(level, at))) !=
                     level_zone_number(level, round)) {
        *level_edit(level, at) = (Cell){.has_prop = level_cell(level, at).has_prop};
    }
}

// Blames the last line that sets a height at the cell.
static bool refuse_headroom(Reader *reader, Point at, Zoning zoning)
{
    reader->line = reader->ceiling_line;
    for (guint i = 0; i < reader->level->zones->len; i++) {
        Zone zone = g_array_index(reader->level->zones, Zone, i);
        if ((zone.kind == ZONE_FLOOR || zone.kind == ZONE_CEILING) &&
            area_contains(zone.area, at)) {
            reader->line = g_array_index(reader->zone_lines, int, i);
        }
    }
    g_autoptr(GString) text = g_string_new("the ceiling (");
    value_append_decimal(text, zoning.ceiling, HEIGHT_UNITS);
    value_append_decimal(g_string_append(text, ") must be at least "), MIN_HEADROOM, HEIGHT_UNITS);
    value_append_decimal(g_string_append(text, " above the floor ("), zoning.floor, HEIGHT_UNITS);
    return reader_fail(reader, "at %d,%d %s); both count from height 0", at.x, at.y, text->str);
}

bool zones_finish(Reader *reader)
{
    const Level *level = reader->level;
    for (Point at = {0, 0}; level_may_lack_headroom(level) && at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            if (level_cell(level, at).floor == FLOOR_ROCK) {
                continue;
            }
            cut_corner(reader, at);
            if (level_lacks_headroom(level, at)) {
                return refuse_headroom(reader, at, level_zoning(level, at));
            }
        }
    }
    return true;
}
