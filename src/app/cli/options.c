#include "app/cli/options.h"

#include <stdio.h>

#include "base/text.h"
#include "render/scale.h"

typedef enum ValueKind {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_NUMBER,
    VALUE_SEED,
    VALUE_CHOICE, // the index of one of the words in `value`
    VALUE_CELL,
    VALUE_AREA,
    VALUE_SIZE,
    VALUE_SCALE,
} ValueKind;

typedef struct Option {
    const char *name;
    OptionSet set; // 0 if every command accepts it
    ValueKind kind;
    size_t offset;
    const char *value;
    const char *help;
    int min;
    int max;
} Option;

#define FLAG(field) VALUE_NONE, offsetof(Options, field), ""
#define TAKES(kind, field, value) VALUE_##kind, offsetof(Options, field), value

static const Option OPTIONS[] = {
    {"out", OPTIONS_OUT, TAKES(TEXT, out, "FILE"), .help = "The file to write"},
    {"force", OPTIONS_OUT | OPTIONS_RECORD | OPTIONS_BENCH, FLAG(force),
     .help = "Replace a file that exists"},
    {"to", OPTIONS_TARGET, TAKES(CELL, to, "X,Y"), .help = "Find the way to this cell"},
    {"to-level", OPTIONS_TARGET, TAKES(NUMBER, to_level, "N"),
     "The level of that cell (default: the start's)", 1, DUNGEON_MAX_LEVELS},
    {"level", OPTIONS_START, TAKES(NUMBER, level, "N"), "Start on this level, counting from 1", 1,
     DUNGEON_MAX_LEVELS},
    {"at", OPTIONS_START, TAKES(CELL, at, "X,Y[,N|E|S|W]"),
     .help = "Start here; 0,0 is the top-left cell"},
    {"area", OPTIONS_AREA, TAKES(AREA, area, "X,Y-X,Y"),
     .help = "Only the rectangle with these cells at its corners"},
    {"moves", OPTIONS_MOVES, TAKES(TEXT, moves, "M|@FILE"),
     .help = "w s step, a d strafe, q e turn, f use, z undo"},
    {"lurd", OPTIONS_MOVES, TAKES(TEXT, lurd, "M|@FILE"), .help = "Moves in Sokoban's notation"},
    {"record", OPTIONS_RECORD, TAKES(TEXT, record, "FILE"), .help = "Write the moves played"},
    {"fresh", OPTIONS_FRESH, FLAG(fresh), .help = "Play from the start; save only notes"},
    {"reveal", OPTIONS_REVEAL, FLAG(reveal), .help = "Show secrets, spoilers and the whole plan"},
    {"gm", OPTIONS_GM, FLAG(gm),
     .help = "Open a window for the game master and one for the players"},
    {"unlock", OPTIONS_UNLOCK, FLAG(unlock),
     .help = "Every door opens by hand, whatever its lock or wiring"},
    {"format", OPTIONS_LOAD, TAKES(TEXT, load.format, "NAME"),
     .help = "Read the map as this format, without detecting it"},
    {"walls", OPTIONS_LOAD, TAKES(TEXT, load.walls, "WHAT"),
     .help = "What is wall: symbols, layers, tile:ID or #RRGGBB"},
    {"read-as", OPTIONS_LOAD, TAKES(CHOICE, load.read_as, "auto|1.0.0|latest"),
     .help = "Make the grid as that release does"},
    {"kind", OPTIONS_GENERATE, TAKES(TEXT, kind, "rooms|maze|cave|quest"),
     .help = "What to make (default: rooms)"},
    {"size", OPTIONS_SIZE, TAKES(SIZE, size, "WxH"), "Width and height", 1, 1 << 20},
    {"seed", OPTIONS_SEED, TAKES(SEED, seed, "N"),
     .help = "The same seed gives the same result (default: 1)"},
    {"radius", OPTIONS_VIEW, TAKES(NUMBER, radius, "N"),
     "Cells streamed on each side (default: 16)", 4, 128},
    {"theme", OPTIONS_VIEW, TAKES(TEXT, theme, "NAME|DIR"),
     .help = "crypt, sewer, temple, cave, or a folder of your own"},
    {"quality", OPTIONS_VIEW, TAKES(CHOICE, quality, "auto|low|high"),
     .help = "auto is low on a software renderer, else high"},
    {"scale", OPTIONS_VIEW, TAKES(SCALE, scale, "auto|PERCENT"),
     "Size of the 3D view; auto shrinks it while frames are late", SCALE_MIN, SCALE_FULL},
    {"camera", OPTIONS_CAMERA, TAKES(CHOICE, camera, "first|orbit"),
     .help = "First person, or following from outside"},
    {"hud", OPTIONS_HUD, FLAG(hud), .help = "Draw the HUD too"},
    {"walk", OPTIONS_PRINT, FLAG(walk), .help = "Draw what the saved walk has explored"},
    {"paper", OPTIONS_PRINT, TAKES(TEXT, paper, "NAME|WxH"),
     .help = "A4 (the default), letter, A3, legal, 24x36in and so on"},
    {"cell", OPTIONS_PRINT, TAKES(TEXT, cell, "LENGTH"),
     .help = "Print a battle mat to scale: 1in, 25mm, 2.5cm"},
    {"plain", OPTIONS_PRINT, FLAG(plain), .help = "Black on white, to save ink"},
    {"steps", OPTIONS_BENCH, TAKES(NUMBER, steps, "N"),
     "Steps to time without drawing (default: 20000)", 0, 10000000},
    {"frames", OPTIONS_BENCH, TAKES(NUMBER, frames, "N"),
     "Frames to time; 0 needs no OpenGL (default: 120)", 0, 1000000},
    {"compare", OPTIONS_BENCH, FLAG(compare), .help = "Time the alternatives to the pool too"},
    {"csv", OPTIONS_BENCH, TAKES(TEXT, csv, "FILE"), .help = "Write each step's figures"},
    {"plot", OPTIONS_BENCH, TAKES(TEXT, plot, "FILE.svg"),
     .help = "Draw pool use and step time along the walk"},
    {"json", OPTIONS_JSON, FLAG(json), .help = "Print one JSON object in place of the table"},
    {"help", 0, FLAG(help), .help = "Show this help"},
    {"version", 0, FLAG(version), .help = "Show the version"},
};

static bool is_accepted(const Option *option, OptionSet accepted)
{
    return !option->set || option->set & accepted;
}

static bool read_choice(const char *text, const char *choices, int *index)
{
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);
    for (*index = 0; words[*index]; ++*index) {
        if (g_ascii_strcasecmp(text, words[*index]) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_pair(char **parts, int min, int max, int *first, int *second)
{
    return parts[0] && parts[1] && text_to_int(g_strstrip(parts[0]), min, max, first) &&
           text_to_int(g_strstrip(parts[1]), min, max, second);
}

static bool read_cell(const char *text, CellOption *cell)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    *cell = (CellOption){.given = true, .has_facing = g_strv_length(parts) == 3};
    return read_pair(parts, 0, G_MAXINT, &cell->at.x, &cell->at.y) &&
           (!cell->has_facing || direction_parse(g_strstrip(parts[2]), &cell->facing));
}

static bool read_area(const char *text, Area *area)
{
    g_auto(GStrv) corners = g_strsplit(text, "-", 2);
    Point ends[2];
    for (int i = 0; i < 2; i++) {
        g_auto(GStrv) parts = g_strsplit(corners[i] ? corners[i] : "", ",", 2);
        if (!read_pair(parts, 0, G_MAXINT - 1, &ends[i].x, &ends[i].y)) {
            return false;
        }
    }
    *area = (Area){{MIN(ends[0].x, ends[1].x), MIN(ends[0].y, ends[1].y)},
                   ABS(ends[0].x - ends[1].x) + 1,
                   ABS(ends[0].y - ends[1].y) + 1};
    return true;
}

static bool read_size(const char *text, const Option *option, Size *size)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "xX", 2);
    return read_pair(parts, option->min, option->max, &size->width, &size->height);
}

static bool read_scale(const char *text, const Option *option, int *scale)
{
    g_autofree char *number = g_strdup(text);
    if (g_str_has_suffix(number, "%")) {
        *g_strrstr(number, "%") = '\0';
    }
    *scale = SCALE_AUTO;
    return g_ascii_strcasecmp(text, "auto") == 0 ||
           text_to_int(number, option->min, option->max, scale);
}

static bool read_value(const Option *option, const char *text, void *field)
{
    switch (option->kind) {
    case VALUE_NONE:
        *(bool *)field = true;
        return true;
    case VALUE_TEXT:
        *(const char **)field = text;
        return true;
    case VALUE_NUMBER:
        return text_to_int(text, option->min, option->max, field);
    case VALUE_SEED:
        return g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, field, NULL);
    case VALUE_CHOICE:
        return read_choice(text, option->value, field);
    case VALUE_CELL:
        return read_cell(text, field);
    case VALUE_AREA:
        return read_area(text, field);
    case VALUE_SIZE:
        return read_size(text, option, field);
    case VALUE_SCALE:
        return read_scale(text, option, field);
    }
    return false;
}

static bool refuse_value(const Option *option, const char *text, GError **error)
{
    if (option->kind == VALUE_NUMBER || option->kind == VALUE_SCALE) {
        return error_set(error, ERROR_USAGE,
                         "--%s takes %sa whole number from %d to %d, not \"%s\"", option->name,
                         option->kind == VALUE_SCALE ? "auto or " : "", option->min, option->max,
                         text);
    }
    return error_set(error, ERROR_USAGE, "--%s takes %s, not \"%s\"", option->name, option->value,
                     text);
}

enum { OPTION_COUNT = G_N_ELEMENTS(OPTIONS) };

// GLib's raw result for one option. Values are parsed as filenames to avoid locale conversion.
typedef struct RawOption {
    gboolean flag;
    char *text;
} RawOption;

static bool split_arguments(OptionSet accepted, RawOption given[OPTION_COUNT], char ***rest,
                            const char *const *words, GError **error)
{
    GOptionEntry entries[OPTION_COUNT + 2] = {
        {G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = rest}};
    for (int i = 0, count = 1; i < OPTION_COUNT; i++) {
        const Option *option = &OPTIONS[i];
        bool is_flag = option->kind == VALUE_NONE;
        if (is_accepted(option, accepted)) {
            entries[count++] =
                (GOptionEntry){option->name, strcmp(option->name, "help") == 0 ? 'h' : '\0',
                               .arg = is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
                               .arg_data = is_flag ? (void *)&given[i].flag : &given[i].text};
        }
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "dungeonwalk");
    g_strv_builder_addv(builder, (const char **)words);
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) parse_error = NULL;
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, entries, NULL);
    return g_option_context_parse_strv(context, &arguments, &parse_error) ||
           error_set(error, ERROR_USAGE, "%s", parse_error->message);
}

bool options_parse(Options *options, OptionSet accepted, const char *const *words, GError **error)
{
    RawOption given[OPTION_COUNT] = {0};
    g_auto(GStrv) rest = NULL;
    bool valid = split_arguments(accepted, given, &rest, words, error);
    *options = (Options){.map = rest ? g_intern_string(rest[0]) : NULL,
                         .surplus = rest ? g_intern_string(rest[1]) : NULL,
                         .seed = 1};
    for (int i = 0; i < OPTION_COUNT; i++) {
        const Option *option = &OPTIONS[i];
        void *field = (char *)options + option->offset;
        const char *text = g_intern_string(given[i].text);
        g_free(given[i].text);
        if (option->kind == VALUE_NUMBER || option->kind == VALUE_CHOICE ||
            option->kind == VALUE_SCALE) {
            *(int *)field = OPTION_UNSET;
        }
        if (valid && (text || given[i].flag)) {
            valid = read_value(option, text, field) || refuse_value(option, text, error);
        }
    }
    return valid;
}

void options_print_help(OptionSet accepted)
{
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
        if (is_accepted(&OPTIONS[i], accepted)) {
            g_autofree char *usage = g_strdup_printf("--%s %s", OPTIONS[i].name, OPTIONS[i].value);
            printf("  %-25s %s\n", usage, OPTIONS[i].help);
        }
    }
}
