#include "app/options.h"

#include <stdio.h>

#include "base/text.h"

typedef enum ValueKind {
    VALUE_NONE,
    VALUE_TEXT,
    VALUE_NUMBER,
    VALUE_SEED,
    VALUE_CHOICE, // the index of one of the words in `value`
    VALUE_SPOT,
    VALUE_SIZE,
} ValueKind;

typedef struct Option {
    const char *name;
    OptionSet set; // none for an option of every command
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
    {"to", OPTIONS_TARGET, TAKES(SPOT, to, "X,Y"), .help = "Find the way to this cell"},
    {"to-level", OPTIONS_TARGET, TAKES(NUMBER, to_level, "N"),
     "The level of that cell (default: the start's)", 1, DUNGEON_MAX_LEVELS},
    {"level", OPTIONS_START, TAKES(NUMBER, level, "N"), "Start on this level, counting from 1", 1,
     DUNGEON_MAX_LEVELS},
    {"at", OPTIONS_START, TAKES(SPOT, at, "X,Y[,N|E|S|W]"),
     .help = "Start here; 0,0 is the top-left cell"},
    {"moves", OPTIONS_MOVES, TAKES(TEXT, moves, "M|@FILE"),
     .help = "w s step, a d strafe, q e turn, f use, z undo"},
    {"lurd", OPTIONS_MOVES, TAKES(TEXT, lurd, "M|@FILE"), .help = "Moves in Sokoban's notation"},
    {"record", OPTIONS_RECORD, TAKES(TEXT, record, "FILE"),
     .help = "Write the moves played, replacing FILE"},
    {"fresh", OPTIONS_FRESH, FLAG(fresh),
     .help = "Play from the start; leave the saved walk alone"},
    {"reveal", OPTIONS_REVEAL, FLAG(reveal), .help = "Show secrets, spoilers and the whole plan"},
    {"format", OPTIONS_LOAD, TAKES(TEXT, load.format, "NAME"),
     .help = "Read the map as this format, without detecting it"},
    {"walls", OPTIONS_LOAD, TAKES(TEXT, load.walls, "WHAT"),
     .help = "What is wall: characters, layers, tile:ID or #RRGGBB"},
    {"kind", OPTIONS_GENERATE, TAKES(TEXT, kind, "rooms|maze|cave"),
     .help = "What to make (default: rooms)"},
    {"size", OPTIONS_SIZE, TAKES(SIZE, size, "WxH"), "Width and height", 1, 1 << 20},
    {"seed", OPTIONS_SEED, TAKES(SEED, seed, "N"),
     .help = "The same seed gives the same result (default: 1)"},
    {"radius", OPTIONS_VIEW, TAKES(NUMBER, radius, "N"),
     "Cells streamed on each side (default: 16)", 4, 128},
    {"theme", OPTIONS_VIEW, TAKES(TEXT, theme, "NAME|DIR"),
     .help = "crypt, sewer, temple, or a folder of your own"},
    {"quality", OPTIONS_VIEW, TAKES(CHOICE, quality, "auto|low|high"),
     .help = "auto is low on a software renderer, else high"},
    {"camera", OPTIONS_VIEW, TAKES(CHOICE, camera, "first|orbit"),
     .help = "First person, or following from outside"},
    {"hud", OPTIONS_HUD, FLAG(hud), .help = "Draw the HUD too"},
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

static bool read_spot(const char *text, Spot *spot)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    *spot = (Spot){.given = true, .has_facing = g_strv_length(parts) == 3};
    return read_pair(parts, 0, G_MAXINT, &spot->at.x, &spot->at.y) &&
           (!spot->has_facing || direction_parse(g_strstrip(parts[2]), &spot->facing));
}

static bool read_size(const char *text, const Option *option, Size *size)
{
    g_auto(GStrv) parts = g_strsplit_set(text, "xX", 2);
    return read_pair(parts, option->min, option->max, &size->width, &size->height);
}

static bool read_value(const Option *option, const char *text, void *field)
{
    switch (option->kind) {
    case VALUE_NONE:
        *(bool *)field = true;
        return !text;
    case VALUE_TEXT:
        *(const char **)field = text;
        return true;
    case VALUE_NUMBER:
        return text_to_int(text, option->min, option->max, field);
    case VALUE_SEED:
        return g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, field, NULL);
    case VALUE_CHOICE:
        return read_choice(text, option->value, field);
    case VALUE_SPOT:
        return read_spot(text, field);
    case VALUE_SIZE:
        return read_size(text, option, field);
    }
    return false;
}

static bool refuse_value(const Option *option, const char *text, GError **error)
{
    if (option->kind == VALUE_NUMBER) {
        return error_set(error, ERROR_USAGE, "--%s takes a whole number from %d to %d, not \"%s\"",
                         option->name, option->min, option->max, text);
    }
    return error_set(error, ERROR_USAGE, "--%s takes %s, not \"%s\"", option->name,
                     option->kind == VALUE_NONE ? "no value" : option->value, text);
}

// Reads --name, --name=value or --name value, and moves `words` to the last word it used.
static bool read_option(Options *options, OptionSet accepted, char *const **words, GError **error)
{
    const char *word = strcmp(**words, "-h") == 0 ? "--help" : **words;
    size_t length = strcspn(word, "=");
    for (const Option *option = OPTIONS; option < OPTIONS + G_N_ELEMENTS(OPTIONS); option++) {
        if (!is_accepted(option, accepted) || word[1] != '-' ||
            length != strlen(option->name) + 2 ||
            strncmp(word + 2, option->name, length - 2) != 0) {
            continue;
        }
        const char *text = word[length] ? word + length + 1 : NULL;
        if (!text && option->kind != VALUE_NONE) {
            text = *++*words;
            if (!text) {
                return error_set(error, ERROR_USAGE, "%s needs a value: %s", word, option->value);
            }
        }
        return read_value(option, text, (char *)options + option->offset) ||
               refuse_value(option, text, error);
    }
    return error_set(error, ERROR_USAGE, "this command has no option %.*s", (int)length, word);
}

bool options_parse(Options *options, OptionSet accepted, char *const *words, GError **error)
{
    *options = (Options){.seed = 1};
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
        if (OPTIONS[i].kind == VALUE_NUMBER || OPTIONS[i].kind == VALUE_CHOICE) {
            G_STRUCT_MEMBER(int, options, OPTIONS[i].offset) = OPTION_UNSET;
        }
    }
    for (bool only_files = false; *words; words++) {
        if (!only_files && strcmp(*words, "--") == 0) {
            only_files = true;
        } else if (!only_files && (*words)[0] == '-') {
            if (!read_option(options, accepted, &words, error)) {
                return false;
            }
        } else if (options->map) {
            return error_set(error, ERROR_USAGE,
                             "\"%s\" is not a command, and only one map can be opened",
                             options->map);
        } else {
            options->map = *words;
        }
    }
    return true;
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
