// The lines that say what a glyph cannot: "X,Y key: value".
#include "base/text.h"
#include "formats/grid/glyph.h"
#include "formats/native/reader.h"
#include "formats/native/value.h"

typedef struct Feature {
    Line line;
    Area area;
    Point at;
    const char *key;
    char *value;
} Feature;

static bool set_start(Reader *reader, Point at)
{
    Level *level = reader->level;
    if (level->has_start && !point_equal(level->start, at)) {
        return reader_fail(reader, "a second start; the first is at %d,%d", level->start.x,
                           level->start.y);
    }
    level->start = at;
    level->has_start = true;
    return true;
}

static bool read_start(Reader *reader, const Feature *feature)
{
    reader->level->has_facing |= *feature->value != '\0';
    return set_start(reader, feature->at) &&
           (!*feature->value ||
            reader_direction(reader, feature->value, &reader->level->start_facing));
}

static bool add_to_cell(Reader *reader, Point at, const char *name)
{
    for (const Glyph *glyph = glyph_table(); glyph->characters; glyph++) {
        if (g_ascii_strcasecmp(name, glyph->name) == 0) {
            glyph_apply(glyph, level_edit(reader->level, at));
            return !glyph->is_start || set_start(reader, at);
        }
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (const Glyph *glyph = glyph_table(); glyph->characters; glyph++) {
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", glyph->name);
    }
    return reader_fail(reader, "a cell cannot be \"%.40s\" (it can be: %s)", name, names->str);
}

static bool read_cell(Reader *reader, const Feature *feature)
{
    char *rest = feature->value;
    zones_keep_cell(reader, feature->at);
    while (rest) {
        if (!add_to_cell(reader, feature->at, g_strstrip(text_cut(&rest, ",")))) {
            return false;
        }
    }
    return true;
}

static bool read_facing(Reader *reader, const Feature *feature)
{
    Pose pose = {.place.at = feature->at};
    bool read = reader_direction(reader, feature->value, &pose.facing);
    g_array_append_val(reader->facings, pose);
    return read;
}

// "DIRECTION KIND"
static bool read_side_kind(Reader *reader, char *value, Direction *side, SideKind *kind)
{
    if (!reader_direction(reader, text_cut(&value, " \t"), side)) {
        return false;
    }
    const char *name = value ? g_strchug(value) : "";
    for (*kind = SIDE_OPEN; (int)*kind < SIDE_KIND_COUNT; ++*kind) {
        if (!SIDE_TRAITS[*kind].derived && g_ascii_strcasecmp(name, SIDE_TRAITS[*kind].name) == 0) {
            return true;
        }
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < SIDE_KIND_COUNT; i++) {
        if (!SIDE_TRAITS[i].derived) {
            g_string_append_printf(names, "%s%s", i ? ", " : "", SIDE_TRAITS[i].name);
        }
    }
    return reader_fail(reader, "a side cannot be \"%.40s\" (it can be: %s)", name, names->str);
}

static bool read_side(Reader *reader, const Feature *feature)
{
    Direction side = NORTH;
    SideKind kind = SIDE_OPEN;
    if (!read_side_kind(reader, feature->value, &side, &kind)) {
        return false;
    }
    if (strcmp(feature->key, "edge") == 0) {
        level_set_edge(reader->level, feature->at, side, kind);
    } else {
        cell_set_side(level_edit(reader->level, feature->at), side, kind);
    }
    return true;
}

static bool read_torch_or_ladder(Reader *reader, const Feature *feature)
{
    Prop prop = {.at = feature->at,
                 .kind = g_str_equal(feature->key, "torch") ? PROP_TORCH : PROP_LADDER};
    if (!reader_direction(reader, feature->value, &prop.side)) {
        return false;
    }
    level_add_prop(reader->level, prop);
    return true;
}

static bool read_corner(Reader *reader, const Feature *feature)
{
    level_add_prop(reader->level, (Prop){.at = feature->at, .kind = PROP_COLUMN});
    return g_ascii_strcasecmp(feature->value, "column") == 0 ||
           reader_fail(reader, "a corner can hold only a column: write \"corner: column\"");
}

static bool read_prop(Reader *reader, const Feature *feature)
{
    return props_read(reader, feature->at, feature->value);
}

static bool read_light(Reader *reader, const Feature *feature)
{
    return props_read_light(reader, feature->at, feature->value);
}

static bool read_figure(Reader *reader, const Feature *feature)
{
    return props_read_figure(reader, feature->at, feature->value);
}

static bool read_note(Reader *reader, const Feature *feature)
{
    bool has_room = feature->area.width > 1 || feature->area.height > 1;
    bool is_stray = has_room ? !level_contains(reader->level, feature->at)
                             : level_cell(reader->level, feature->at).floor == FLOOR_ROCK;
    if (is_stray && !reader->first_stray_note) {
        reader->first_stray_note = reader->line;
    }
    g_autofree char *text = value_unescape(feature->value);
    NoteKind kind = NOTE_PUBLIC;
    while (!g_str_equal(feature->key, VALUE_NOTE_KEYS[kind])) {
        kind++;
    }
    level_add_note(reader->level, feature->at, feature->area, text, kind);
    return true;
}

static PendingLine pending_line(const Reader *reader, const Feature *feature)
{
    return (PendingLine){
        feature->line, {dungeon_level_count(reader->dungeon) - 1, feature->at}, feature->key};
}

static bool read_mechanism(Reader *reader, const Feature *feature)
{
    PendingLine line = pending_line(reader, feature);
    g_array_append_val(reader->mechanisms, line);
    return true;
}

static bool read_link(Reader *reader, const Feature *feature)
{
    PendingLine link = pending_line(reader, feature);
    const char *floor = FLOOR_TRAITS[level_cell(reader->level, feature->at).floor].name;
    if (!g_str_equal(feature->key, "link") && !strstr(floor, feature->key)) {
        return reader_fail(reader,
                           "%d,%d is %s, not %s; cells count from 0,0 at the top left, across "
                           "and then down",
                           feature->at.x, feature->at.y, floor, feature->key);
    }
    g_array_append_val(reader->links, link);
    return true;
}

static bool read_zone(Reader *reader, const Feature *feature)
{
    ZoneKind kind = ZONE_FLOOR;
    while (!g_str_equal(feature->key, VALUE_ZONE_KEYS[kind])) {
        kind++;
    }
    return zones_read(reader, kind, feature->area, feature->value);
}

typedef struct FeatureKind {
    const char *key;
    bool (*read)(Reader *reader, const Feature *feature);
} FeatureKind;

static const FeatureKind KINDS[] = {
    {"note", read_note},
    {"examine", read_note},
    {"spoiler", read_note},
    {"stairs", read_link},
    {"pit", read_link},
    {"teleporter", read_link},
    {"link", read_link},
    {"start", read_start},
    {"cell", read_cell},
    {"facing", read_facing},
    {"edge", read_side},
    {"side", read_side},
    {"torch", read_torch_or_ladder},
    {"corner", read_corner},
    {"prop", read_prop},
    {"light", read_light},
    {"figure", read_figure},
    {"ladder", read_torch_or_ladder},
    {"floor", read_zone},
    {"ceiling", read_zone},
    {"vault", read_zone},
    {"shape", read_zone},
    {"theme", read_zone},
    {"key", read_mechanism},
    {"lock", read_mechanism},
    {"lever", read_mechanism},
    {"button", read_mechanism},
    {"keyhole", read_mechanism},
    {"plate", read_mechanism},
    {"state", read_mechanism},
};

static const FeatureKind *find_kind(const char *key, size_t length)
{
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        if (strlen(KINDS[i].key) == length && !g_ascii_strncasecmp(key, KINDS[i].key, length)) {
            return &KINDS[i];
        }
    }
    return NULL;
}

bool features_have_key(const char *key)
{
    return find_kind(key, strlen(key));
}

static bool refuse_key(Reader *reader, const char *key)
{
    g_autoptr(GString) keys = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        g_string_append_printf(keys, "%s%s", i ? ", " : "", KINDS[i].key);
    }
    return reader_fail(reader, "a cell has no key \"%.40s\" (keys: %s)", key, keys->str);
}

// "X,Y", or two opposite corners "X,Y-X,Y".
static bool take_area(const char **text, Area *area)
{
    Point from;
    if (!value_take_point(text, &from)) {
        return false;
    }
    Point to = from;
    if (**text == '-') {
        ++*text;
        if (!value_take_point(text, &to)) {
            return false;
        }
    }
    *area = (Area){
        {MIN(from.x, to.x), MIN(from.y, to.y)}, ABS(to.x - from.x) + 1, ABS(to.y - from.y) + 1};
    return true;
}

// "at X,Y", and nothing more.
static bool read_mark(const char *text, Point *at)
{
    if (!g_str_has_prefix(text, "at")) {
        return false;
    }
    text += strlen("at");
    return value_take_point(&text, at) && !*text;
}

bool features_read(Reader *reader, Line line)
{
    g_auto(Entry) entry = entry_from_line(line);
    Feature feature = {.line = line, .value = entry.value};
    const char *key = entry.key;
    if (!take_area(&key, &feature.area) || !memchr(line.start, ':', line.end - line.start)) {
        return reader_fail(reader, "expected a cell, a key and a colon, as in \"3,4 note: text\"");
    }
    size_t length = strcspn(key, " \t");
    const FeatureKind *kind = find_kind(key, length);
    const char *mark = key + length + strspn(key + length, " \t");
    feature.at = value_centre(feature.area);
    if (!kind || (*mark && (kind->read != read_note || !read_mark(mark, &feature.at)))) {
        return refuse_key(reader, key);
    }
    feature.key = kind->key;
    Area area = feature.area;
    if (kind->read != read_note && kind->read != read_zone && (area.width > 1 || area.height > 1)) {
        return reader_fail(reader, "only a note, examine, spoiler, floor, ceiling, vault, shape or "
                                   "theme line can cover several cells");
    }
    Point last = {area.at.x + area.width - 1, area.at.y + area.height - 1};
    Point worst = level_contains(reader->level, area.at) ? last : area.at;
    if (kind->read != read_note && !level_contains(reader->level, worst)) {
        return reader_fail(reader, "%d,%d is outside the level, which runs from 0,0 to %d,%d",
                           worst.x, worst.y, reader->level->width - 1, reader->level->height - 1);
    }
    return kind->read(reader, &feature);
}
