// donjon's TSV: a field for each cell, empty for rock.
#include "formats/donjon/donjon.h"
#include "formats/grid/line.h"

typedef struct Token {
    const char *text;
    Cell cell;
} Token;

#define DOOR_TOKEN(text, kind, way)                                                                \
    {                                                                                              \
        text,                                                                                      \
        {                                                                                          \
            .floor = FLOOR_PLAIN, .door = (kind), .facing = (way)                                  \
        }                                                                                          \
    }
#define DOOR_TOKENS(prefix, kind)                                                                  \
    DOOR_TOKEN(prefix "T", kind, NORTH), DOOR_TOKEN(prefix "R", kind, EAST),                       \
        DOOR_TOKEN(prefix "B", kind, NORTH), DOOR_TOKEN(prefix "L", kind, EAST)

// Stairs take two cells. The first is kept as the floor before them.
static const Token TOKENS[] = {
    {"", {.floor = FLOOR_ROCK}},         {"F", {.floor = FLOOR_PLAIN}},
    {"SU", {.floor = FLOOR_PLAIN}},      {"SD", {.floor = FLOOR_PLAIN}},
    {"SUU", {.floor = FLOOR_STAIRS_UP}}, {"SDD", {.floor = FLOOR_STAIRS_DOWN}},
    DOOR_TOKENS("D", SIDE_DOOR),         DOOR_TOKENS("DS", SIDE_SECRET),
    DOOR_TOKENS("DP", SIDE_PORTCULLIS),
};
enum { LONGEST_TOKEN = 3 };

// The lines from the first row to the last, which leaves out a title or a legend.
typedef struct Grid {
    Line first;
    int width;
    int height;
    int other_lines; // in the whole file, and not blank
    bool has_floor;
} Grid;

// Returns a field's word, without the spaces around it, and moves to the tab or line end after it.
// Tabs at the end of a line are fields too, so this does not stop at Line.end.
static const char *take_field(const char **at, size_t *length)
{
    const char *word = *at;
    while (*word == ' ') {
        word++;
    }
    for (*length = 0; word[*length] && word[*length] != '\t' && word[*length] != '\r' &&
                      word[*length] != '\n';) {
        ++*length;
    }
    *at = word + *length;
    while (*length > 0 && word[*length - 1] == ' ') {
        --*length;
    }
    return word;
}

// 0 for a line that is anything but short words in capitals, between tabs. Counting stops just past
// the limit.
static int count_fields(const char *line, bool *has_floor)
{
    int count = 0;
    do {
        size_t length = 0;
        const char *word = take_field(&line, &length);
        if (length > LONGEST_TOKEN) {
            return 0;
        }
        for (size_t i = 0; i < length; i++) {
            if (!g_ascii_isupper(word[i])) {
                return 0;
            }
        }
        *has_floor |= count > 0 && length == 1 && *word == 'F';
        count++;
    } while (*line++ == '\t' && count <= DUNGEON_MAX_SIDE);
    return count;
}

static Grid find_grid(const char *text)
{
    Grid grid = {0};
    for (Line line = line_before(text);
         grid.height <= DUNGEON_MAX_SIDE && line_next_past_spaces(&line);) {
        int fields = count_fields(line.start, &grid.has_floor);
        grid.other_lines += fields == 0;
        if (fields > 1) {
            grid.first = grid.height > 0 ? grid.first : line;
            grid.width = MAX(grid.width, fields);
            grid.height = line.number - grid.first.number + 1;
        }
    }
    return grid;
}

bool donjon_tsv_recognizes(const char *text)
{
    if (!strstr(text, "\tF")) {
        return false;
    }
    Grid grid = find_grid(text);
    return grid.has_floor && grid.height > MAX(1, grid.other_lines);
}

static Cell decode_field(Reading *reading, const char *word, size_t length)
{
    for (size_t i = 0; i < G_N_ELEMENTS(TOKENS); i++) {
        if (strncmp(TOKENS[i].text, word, length) == 0 && !TOKENS[i].text[length]) {
            return TOKENS[i].cell;
        }
    }
    tally_add(&reading->tally, "fields that donjon does not write are floor");
    return (Cell){.floor = FLOOR_PLAIN};
}

static void read_row(Reading *reading, const char *line, int y, GArray *landings)
{
    Point at = {0, y};
    do {
        size_t length = 0;
        const char *word = take_field(&line, &length);
        *level_edit(reading->level, at) = decode_field(reading, word, length);
        if (length == 2 && *word == 'S') {
            g_array_append_val(landings, at);
        }
        at.x++;
    } while (*line++ == '\t');
}

static void turn_stairs_from(Level *level, Point landing)
{
    for (Direction way = NORTH; way <= WEST; way++) {
        if (floor_is_stairs(level_cell(level, point_step(landing, way)).floor)) {
            level_edit(level, point_step(landing, way))->facing = way;
        }
    }
}

bool donjon_tsv_read(Reading *reading)
{
    Grid grid = find_grid(reading->source->text);
    if (grid.height == 0) {
        return reading_fail(reading, "no rows of fields between tabs; download the dungeon from "
                                     "donjon as JSON or TSV");
    }
    if (MAX(grid.width, grid.height) > DUNGEON_MAX_SIDE) {
        return reading_fail(reading, "the TSV is past the limit of %d cells a side",
                            DUNGEON_MAX_SIDE);
    }
    if (!reading_add_level(reading, grid.width, grid.height)) {
        return false;
    }
    g_autoptr(GArray) landings = g_array_new(FALSE, FALSE, sizeof(Point));
    Line line = grid.first;
    for (int y = 0; y < grid.height; y++, line_next(&line)) {
        int fields = count_fields(line.start, &grid.has_floor);
        if (fields == 0) {
            return error_at(reading->error, reading->source->path, line.number,
                            "not a row of donjon's TSV, whose fields are empty or codes such as F, "
                            "DT and SU");
        }
        if (fields == 1 && line_is_blank(line)) {
            tally_add(&reading->tally, "blank lines within the grid are rows of rock");
        }
        read_row(reading, line.start, y, landings);
    }
    for (guint i = 0; i < landings->len; i++) {
        turn_stairs_from(reading->level, g_array_index(landings, Point, i));
    }
    return true;
}
