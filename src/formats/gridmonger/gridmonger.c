// Gridmonger's maps: a RIFF file of levels, with notes, and links between their cells.
#include "dungeon/finish/start.h"
#include "formats/gridmonger/cells.h"
#include "formats/readers.h"

enum { NEWEST_VERSION = 4, HEADER_BYTES = 12 };

// One level's data from the file.
typedef struct FileLevel {
    Riff chunks;
    Level *level; // NULL once dropped for having no floor
    int index;    // in the dungeon
    guint8 *floors;
    char *remarks;
} FileLevel;

// One end of a link.
typedef struct Endpoint {
    Level *level;
    Place place;
    LinkEnd end;
} Endpoint;

static void clear_file_level(void *data)
{
    FileLevel *source_level = data;
    g_free(source_level->floors);
    g_free(source_level->remarks);
}

static bool fail_damaged(Reading *reading, const char *part)
{
    return reading_fail(reading, "damaged or cut short in %s; save it again from Gridmonger", part);
}

static bool read_header(Reading *reading, Riff properties)
{
    guint32 version = riff_number(&properties, 2);
    if (version > NEWEST_VERSION) {
        return reading_fail(reading, "this is version %u of Gridmonger's format; 1 to %d are read",
                            version, NEWEST_VERSION);
    }
    reading->dungeon->title = riff_string(&properties, 2);
    g_autofree char *game = riff_string(&properties, 2);
    g_autofree char *author = riff_string(&properties, 2);
    riff_take(&properties, riff_number(&properties, 1)); // when it was made
    g_autofree char *remarks = riff_string(&properties, 2);

    reading->dungeon->background = *remarks ? g_strdup(remarks) : NULL;
    GString *story = g_string_new(NULL);
    if (*game && !g_str_equal(game, reading->dungeon->title)) {
        g_string_append_printf(story, "Game: %s", game);
    }
    if (*author) {
        g_string_append_printf(story, "%sMapped by %s", story->len ? "\n" : "", author);
    }
    reading->dungeon->story = g_string_free(story, story->len == 0);
    return !properties.failed || fail_damaged(reading, "the map's properties");
}

static bool add_file_level(Reading *reading, Riff chunks, GArray *file_levels)
{
    Riff properties = riff_find(chunks, "prop");
    g_autofree char *location = riff_string(&properties, 2);
    g_autofree char *name = riff_string(&properties, 2);
    riff_take(&properties, 2); // elevation
    guint32 rows = riff_number(&properties, 2);
    guint32 columns = riff_number(&properties, 2);
    if (properties.failed) {
        return fail_damaged(reading, "a level's properties");
    }
    if (!reading_add_level(reading, columns, rows)) {
        return false;
    }
    reading->level->name = g_strconcat(location, *location && *name ? " - " : "", name, NULL);
    riff_take(&properties, 1); // flag for custom coordinate numbering
    FileLevel source_level = {
        .chunks = chunks, .level = reading->level, .remarks = riff_string(&properties, 2)};
    g_array_append_val(file_levels, source_level);
    return true;
}

static Point read_point(Riff *riff)
{
    int row = (int)riff_number(riff, 2);
    return (Point){(int)riff_number(riff, 2), row};
}

static bool read_notes(Reading *reading, Riff notes)
{
    enum { COMMENT, NUMBERED, CUSTOM_ID, ICON, LABEL };
    static const size_t STYLE_BYTES[] = {[NUMBERED] = 1, [ICON] = 1, [LABEL] = 1};
    if (notes.failed) {
        return true;
    }
    for (guint32 left = riff_number(&notes, 2); left > 0 && !notes.failed; left--) {
        Point at = read_point(&notes);
        guint32 kind = riff_number(&notes, 1);
        if (kind > LABEL) {
            return false;
        }
        g_autofree char *id = kind == NUMBERED    ? g_strdup_printf("%u", riff_number(&notes, 2))
                              : kind == CUSTOM_ID ? riff_string(&notes, 1)
                                                  : g_strdup("");
        riff_take(&notes, STYLE_BYTES[kind]);
        g_autofree char *body = riff_string(&notes, 2);
        g_autofree char *text = note_with_number(id, body);
        if ((*body || (kind == CUSTOM_ID && *id)) && level_contains(reading->level, at)) {
            level_add_note(reading->level, at, (Area){0}, text, NOTE_EXAMINE);
        } else {
            tally_add_named(&reading->tally, "left out: notes with no text, or off the level",
                            reading->level->name);
        }
    }
    return !notes.failed;
}

static bool fill_level(Reading *reading, FileLevel *source_level)
{
    reading->level = source_level->level;
    source_level->floors = gridmonger_read_cells(reading, riff_find(source_level->chunks, "cell"));
    if (!source_level->floors) {
        return fail_damaged(reading, "a level's cells");
    }
    Riff regions = riff_find(source_level->chunks, "regn");
    if (riff_number(&regions, 1) != 0) {
        tally_add_named(&reading->tally, "left out: the regions of levels", reading->level->name);
    }
    return read_notes(reading, riff_find(source_level->chunks, "anno")) ||
           fail_damaged(reading, "a level's notes");
}

static bool find_end(const FileLevel *source_level, LinkEnd end, FloorKind floor, Point *at)
{
    const Level *level = source_level->level;
    for (at->y = 0; at->y < level->height; at->y++) {
        for (at->x = 0; at->x < level->width; at->x++) {
            if (level->cells[level_index(level, *at)].floor == floor &&
                gridmonger_link_end(level, source_level->floors, *at) == end) {
                return true;
            }
        }
    }
    return false;
}

static bool find_note_of_start(const Level *level, Point *at)
{
    static const char WORD[] = "start";
    for (guint i = 0; i < level->notes->len; i++) {
        const Note *note = &g_array_index(level->notes, Note, i);
        const char *words = NULL;
        note_number(note->text, &words);
        if (g_ascii_strncasecmp(words, WORD, strlen(WORD)) == 0) {
            *at = note->at;
            return true;
        }
    }
    return false;
}

// False if there is no floor to start on.
static bool choose_start(const FileLevel *source_level)
{
    Level *level = source_level->level;
    if (!find_end(source_level, END_ENTRANCE, FLOOR_PLAIN, &level->start)) {
        Point hint;
        bool has_hint = find_note_of_start(level, &hint) ||
                        find_end(source_level, END_STAIRS, FLOOR_STAIRS_UP, &hint);
        level->start = start_choose(level, has_hint ? &hint : NULL);
    }
    level->has_start = true;
    return floor_is_walkable(level_cell(level, level->start).floor);
}

// Chooses each level's start, and drops blank levels, which are common in unfinished maps.
static void finish_levels(Reading *reading, GArray *file_levels)
{
    int count = 0;
    for (guint i = 0; i < file_levels->len; i++) {
        FileLevel *source_level = &g_array_index(file_levels, FileLevel, i);
        if (!choose_start(source_level)) {
            tally_add_named(&reading->tally, "left out: levels with no floor",
                            source_level->level->name);
            reading->dungeon->cell_count -= level_cell_count(source_level->level);
            g_ptr_array_remove_index(reading->dungeon->levels, count);
            source_level->level = NULL;
            continue;
        }
        source_level->index = count++;
        if (*source_level->remarks) {
            level_add_note(source_level->level, source_level->level->start, (Area){0},
                           source_level->remarks, NOTE_EXAMINE);
        }
    }
}

// The result's level is NULL unless the endpoint is on floor.
static Endpoint read_endpoint(Riff *links, const GArray *file_levels)
{
    guint32 number = riff_number(links, 2);
    Point at = read_point(links);
    const FileLevel *source_level =
        number < file_levels->len ? &g_array_index(file_levels, FileLevel, number) : NULL;
    if (!source_level || !source_level->level ||
        !floor_is_walkable(level_cell(source_level->level, at).floor)) {
        return (Endpoint){0};
    }
    return (Endpoint){source_level->level,
                      {source_level->index, at},
                      gridmonger_link_end(source_level->level, source_level->floors, at)};
}

static void join(Endpoint from, Endpoint to)
{
    Cell *cell = level_edit(from.level, from.place.at);
    if (from.end != END_STAIRS && !floor_is_pit(cell->floor)) {
        cell->floor = from.end == END_PIT ? FLOOR_PIT : FLOOR_TELEPORTER;
    }
    level_add_link(from.level,
                   (Link){from.place.at, to.place, to.end == END_STAIRS,
                          direction_opposite(level_cell(to.level, to.place.at).facing)});
}

// The file stores a link once, from either end. Stairs and doorways work in both directions.
static bool read_links(Reading *reading, Riff links, const GArray *file_levels)
{
    for (guint32 left = riff_number(&links, 2); left > 0 && !links.failed; left--) {
        Endpoint source = read_endpoint(&links, file_levels);
        Endpoint target = read_endpoint(&links, file_levels);
        if (source.end == END_LANDING) {
            Endpoint landing = source;
            source = target;
            target = landing;
        }
        if (!source.level || !target.level || source.end == END_PLAIN ||
            source.end == END_LANDING) {
            tally_add_named(&reading->tally, "left out: links that start or end in no fit place",
                            source.level ? source.level->name : NULL);
            continue;
        }
        join(source, target);
        if (source.end >= END_STAIRS && target.end >= END_STAIRS) {
            join(target, source);
        }
    }
    return !links.failed || fail_damaged(reading, "the links");
}

bool gridmonger_recognizes(const Source *source)
{
    return source->size >= HEADER_BYTES && memcmp(source->bytes, "RIFF", 4) == 0 &&
           memcmp(source->bytes + 8, "GRMM", 4) == 0;
}

bool gridmonger_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Reading reading = {.source = source, .dungeon = dungeon, .error = error};
    if (!gridmonger_recognizes(source)) {
        return reading_fail(&reading, "not a map saved by Gridmonger (a .gmm file)");
    }
    Riff file = {.at = (const guint8 *)source->bytes + HEADER_BYTES,
                 .left = source->size - HEADER_BYTES};
    if (!read_header(&reading, riff_find(riff_find(file, "map "), "prop"))) {
        return false;
    }
    Riff levels = riff_find(file, "lvls");
    g_autoptr(GArray) file_levels = g_array_new(FALSE, FALSE, sizeof(FileLevel));
    g_array_set_clear_func(file_levels, clear_file_level);
    // Check every level's size against the limits before unpacking any cells.
    for (Riff chunks; !(chunks = riff_next(&levels, "lvl ")).failed;) {
        if (!add_file_level(&reading, chunks, file_levels)) {
            return false;
        }
    }
    if (levels.failed) {
        return fail_damaged(&reading, "the levels");
    }
    for (guint i = 0; i < file_levels->len; i++) {
        if (!fill_level(&reading, &g_array_index(file_levels, FileLevel, i))) {
            return false;
        }
    }
    finish_levels(&reading, file_levels);
    if (dungeon_level_count(dungeon) == 0) {
        return reading_fail(&reading, "no floor is drawn on any level yet");
    }
    if (!read_links(&reading, riff_find(file, "lnks"), file_levels)) {
        return false;
    }
    tally_report(&reading.tally, dungeon);
    return true;
}
