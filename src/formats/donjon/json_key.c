// The dungeon's key in donjon's JSON. What a visitor would see can be examined; monsters, traps,
// tricks, treasure and secret doors become spoilers.
#include "formats/common/bounds.h"
#include "formats/donjon/donjon.h"
#include "platform/file.h"

// One corridor feature can mark many cells, and each gets a copy of its text.
enum { MAX_CORRIDOR_MEBIBYTES = 32 };

static void append_line(GString *text, const char *heading, const char *line)
{
    if (!*line || g_str_equal(line, "--")) {
        return;
    }
    g_string_append(text, text->len ? "\n" : "");
    if (heading && *heading) {
        g_string_append_c(text, g_ascii_toupper(*heading));
        for (const char *at = heading + 1; *at; at++) {
            g_string_append_c(text, *at == '_' ? ' ' : *at);
        }
        g_string_append(text, ": ");
    }
    // donjon breaks and indents long lines for its own page.
    for (const char *at = line; *at; at++) {
        g_string_append_c(text, *at == '\n' ? ' ' : *at);
        at += *at == '\n' ? strspn(at + 1, " ") : 0;
    }
}

// The value is a line, or a list of them.
static void append_entry(GString *text, const char *heading, const json_t *value)
{
    bool is_list = json_is_array(value);
    for (size_t i = 0; i < (is_list ? json_array_size(value) : 1); i++) {
        const char *line = json_string_value(is_list ? json_array_get(value, i) : value);
        append_line(text, i == 0 ? heading : NULL, line ? line : "");
    }
}

static void append_entries_but(GString *text, json_t *object, const char *left_out)
{
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(object, key, value)
    {
        if (!g_str_equal(key, left_out)) {
            append_entry(text, key, value);
        }
    }
}

static void add_note(Reading *reading, Point at, Area area, const char *text, NoteKind kind)
{
    if (level_contains(reading->level, at)) {
        level_add_note(reading->level, at, area, text, kind);
    } else {
        tally_add(&reading->tally, "left out: text for places off the map");
    }
}

static void add_room_note(Reading *reading, const json_t *room, int bleed, const GString *body,
                          NoteKind kind)
{
    if (body->len == 0) {
        return;
    }
    Area core = donjon_area(room, bleed);
    Area area = core;
    const json_t *blocks = json_object_get(room, "blocks"); // a cave is many overlapping squares
    for (size_t i = 0; i < json_array_size(blocks); i++) {
        area = bounds_extend(area, donjon_area(json_array_get(blocks, i), bleed));
    }
    g_autofree char *text = g_strdup_printf("Room %d. %s", member_int(room, "id"), body->str);
    add_note(reading, bounds_centre(core),
             bounds_clip(area, reading->level->width, reading->level->height), text, kind);
}

// A trick is written among the features: "A magical idol in the north side of the room heals
// whoever prays to it, and ...". Only the idol and its place can be seen.
static void hide_tricks(GString *seen, GString *hidden)
{
    static const char MAGIC[] = " magical ";
    static const char *const PLACE_ENDS[] = {" of the room ", " wall "};
    g_auto(GStrv) features = g_strsplit(seen->str, ", and ", -1);
    g_string_truncate(seen, 0);
    for (char **feature = features; *feature; feature++) {
        size_t length = strlen(*feature);
        if (g_ascii_tolower(**feature) == 'a' && g_str_has_prefix(*feature + 1, MAGIC)) {
            append_line(hidden, "trick", *feature);
            size_t noun_end = strlen(MAGIC) + 1 + strcspn(*feature + 1 + strlen(MAGIC), " ");
            size_t place_end = length;
            for (size_t i = 0; i < G_N_ELEMENTS(PLACE_ENDS); i++) {
                const char *end = strstr(*feature, PLACE_ENDS[i]);
                if (end) {
                    place_end = MIN(place_end, end - *feature + strlen(PLACE_ENDS[i]) - 1);
                }
            }
            length = place_end < length ? place_end : noun_end;
        }
        g_string_append(seen, feature == features ? "" : ", and ");
        g_string_append_len(seen, *feature, (gssize)length);
    }
}

static void read_contents(Reading *reading, const json_t *room, int bleed)
{
    const json_t *contents = json_object_get(room, "contents");
    json_t *detail = json_object_get(contents, "detail");
    g_autoptr(GString) seen = g_string_new(NULL);
    g_autoptr(GString) hidden = g_string_new(NULL);
    append_entry(seen, NULL, json_object_get(detail, "room_features"));
    append_entries_but(hidden, detail, "room_features");
    // The summary only names what the detail describes.
    const char *summary = member_text(contents, "summary");
    if (hidden->len == 0 && !g_str_equal(summary, "Empty")) {
        append_line(hidden, NULL, summary);
    }
    hide_tricks(seen, hidden);
    // The note keeps the room's number on the plan. Players must not learn that a room is safe.
    if (json_is_object(room) && seen->len == 0 && hidden->len == 0) {
        append_line(hidden, NULL, "No monsters, traps or treasure");
    }
    add_room_note(reading, room, bleed, seen, NOTE_EXAMINE);
    add_room_note(reading, room, bleed, hidden, NOTE_SPOILER);
}

// A door between two rooms is listed by both, so `done` holds the cells already seen.
static void read_door(Reading *reading, const json_t *door, int bleed, GHashTable *done)
{
    Point at = donjon_point(door, bleed);
    if (!g_hash_table_add(done, GSIZE_TO_POINTER(level_index(reading->level, at)))) {
        return;
    }
    if (*member_text(door, "trap") || *member_text(door, "secret")) {
        g_autoptr(GString) text = g_string_new(NULL);
        append_line(text, NULL, member_text(door, "desc"));
        append_line(text, NULL, member_text(door, "secret"));
        append_line(text, "trap", member_text(door, "trap"));
        add_note(reading, at, (Area){0}, text->str, NOTE_SPOILER);
    } else if (*member_text(door, "desc")) {
        tally_add(&reading->tally, "left out: descriptions of doors with no trap or secret");
    }
}

static void read_rooms(Reading *reading, const json_t *rooms, int bleed)
{
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        read_contents(reading, json_array_get(rooms, i), bleed);
    }
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t *room = json_array_get(rooms, i);
        for (Direction wall = NORTH; wall <= WEST; wall++) {
            const json_t *doors =
                json_object_get(json_object_get(room, "doors"), direction_name(wall));
            for (size_t j = 0; j < json_array_size(doors); j++) {
                read_door(reading, json_array_get(doors, j), bleed, done);
            }
        }
    }
}

// The JSON has no flag for traps, but only a trap's detail differs from its summary.
static bool is_trap(const char *summary, const char *detail)
{
    return (*summary && !g_str_equal(summary, detail)) || strstr(detail, "Trap");
}

static bool read_corridors(Reading *reading, json_t *features)
{
    size_t bytes = 0;
    const char *key = NULL;
    const json_t *feature = NULL;
    json_object_foreach(features, key, feature)
    {
        const char *summary = member_text(feature, "summary");
        const char *detail =
            *member_text(feature, "detail") ? member_text(feature, "detail") : summary;
        const json_t *marks = json_object_get(feature, "marks");
        NoteKind kind = is_trap(summary, detail) ? NOTE_SPOILER : NOTE_EXAMINE;
        g_autoptr(GString) text = g_string_new(NULL);
        append_line(text, NULL, detail);
        g_autofree char *lettered = note_with_number(key, text->str);
        bytes += strlen(lettered) * json_array_size(marks);
        if (bytes > MAX_CORRIDOR_MEBIBYTES * MEBIBYTE) {
            return reading_fail(reading, "the corridors' text is past the limit of %d MiB",
                                MAX_CORRIDOR_MEBIBYTES);
        }
        for (size_t i = 0; text->len > 0 && i < json_array_size(marks); i++) {
            add_note(reading, donjon_point(json_array_get(marks, i), 0), (Area){0}, lettered, kind);
        }
    }
    return true;
}

bool donjon_read_key(Reading *reading, const json_t *root)
{
    Dungeon *dungeon = reading->dungeon;
    dungeon->title = g_strdup(member_text(json_object_get(root, "settings"), "name"));

    json_t *details = json_object_get(root, "details");
    GString *story = g_string_new(NULL);
    append_line(story, NULL, member_text(details, "history"));
    append_entries_but(story, details, "history");
    dungeon->background = g_string_free(story, story->len == 0);

    if (json_object_size(json_object_get(root, "wandering_monsters")) > 0) {
        dungeon_warn(dungeon, "left out: the table of wandering monsters");
    }
    read_rooms(reading, json_object_get(root, "rooms"), donjon_bleed(root));
    return read_corridors(reading, json_object_get(root, "corridor_features"));
}
