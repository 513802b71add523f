// donjon's TSV: a field for each cell, empty for rock.
#include "formats/donjon/donjon.h"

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
        DOOR_TOKEN(prefix "B", kind, SOUTH), DOOR_TOKEN(prefix "L", kind, WEST)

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
    const char *text;
    int first_line;
    int width;
    int height;
    int other_lines; // in the whole file, and not blank
    bool has_floor;
} Grid;

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

// Gives a field's word, without the spaces around it, and moves to the tab or line end after it.
static const char *take_field(const char **at, size_t *length)
{
    const char *word = *at + strspn(*at, " ");
    *length = strcspn(word, "\t\n");
    *at = word + *length;
    while (*length > 0 && g_ascii_isspace(word[*length - 1])) {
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
    int number = 1;
    for (const char *line = text; *line && grid.height <= DUNGEON_MAX_SIDE;
         line = next_line(line), number++) {
        int fields = count_fields(line, &grid.has_floor);
        grid.other_lines += fields == 0;
        if (fields > 1) {
            grid.first_line = grid.text ? grid.first_line : number;
            grid.text = grid.text ? grid.text : line;
            grid.width = MAX(grid.width, fields);
            grid.height = number - grid.first_line + 1;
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
    if (!grid.text) {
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
    const char *line = grid.text;
    for (int y = 0; y < grid.height; y++, line = next_line(line)) {
        if (count_fields(line, &grid.has_floor) == 0) {
            return error_at(reading->error, reading->source->path, grid.first_line + y,
                            "not a row of donjon's TSV, whose fields are empty or codes such as F, "
                            "DT and SU");
        }
        read_row(reading, line, y, landings);
    }
    for (guint i = 0; i < landings->len; i++) {
        turn_stairs_from(reading->level, g_array_index(landings, Point, i));
    }
    return true;
}
