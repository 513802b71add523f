// Dispatches to the subcommand. This is the only file that chooses an exit status. The locale stays
// "C": text is always UTF-8, and numbers always use a decimal point.
#include <SDL_hints.h>
#include <errno.h>
#include <stdio.h>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "platform/file.h"
#include "platform/process.h"

typedef enum Status { STATUS_SUCCESS, STATUS_FAILURE, STATUS_USAGE } Status;
typedef enum MapUse { MAP_REQUIRED, MAP_OPTIONAL, MAP_NONE } MapUse;

typedef struct Subcommand {
    const char *name;
    bool (*run)(const Options *options, GError **error);
    MapUse map;
    OptionSet options;
    const char *summary;
    const char *example;
    OutputKind out; // the kind of file that --out writes
} Subcommand;

enum {
    WALKS = OPTIONS_LOAD | OPTIONS_START,
    PLAYS = WALKS | OPTIONS_UNLOCK,
    DRAWS = OPTIONS_VIEW | OPTIONS_CAMERA | OPTIONS_SIZE | OPTIONS_REVEAL,
};

// The first row is the default command, used when none is named.
static const Subcommand SUBCOMMANDS[] = {
    {"", command_play, MAP_OPTIONAL,
     PLAYS | DRAWS | OPTIONS_MOVES | OPTIONS_TARGET | OPTIONS_RECORD | OPTIONS_FRESH | OPTIONS_GM,
     "Walk a map in a window; with no map, the bundled dungeon", "my-map.txt", OUTPUT_NONE},
    {"info", command_info, MAP_REQUIRED, WALKS | OPTIONS_REVEAL | OPTIONS_JSON,
     "Say what was read from a map, and what was left out", "my-map.txt --json", OUTPUT_NONE},
    {"check", command_check, MAP_REQUIRED, WALKS | OPTIONS_JSON,
     "List design faults; status 1 if there are any", "my-map.txt", OUTPUT_NONE},
    {"route", command_route, MAP_REQUIRED, PLAYS | OPTIONS_TARGET | OPTIONS_REVEAL | OPTIONS_JSON,
     "Find the fewest steps to a cell, fetching keys and pulling levers", "my-map.txt --to 7,3",
     OUTPUT_NONE},
    {"replay", command_replay, MAP_REQUIRED,
     PLAYS | OPTIONS_MOVES | OPTIONS_RECORD | OPTIONS_FRESH | OPTIONS_REVEAL | OPTIONS_JSON,
     "Apply moves with no window, and print the state", "my-map.txt --moves wwew", OUTPUT_NONE},
    {"shot", command_shot, MAP_REQUIRED,
     PLAYS | DRAWS | OPTIONS_MOVES | OPTIONS_HUD | OPTIONS_FRESH | OPTIONS_OUT,
     "Save the view after the moves as a PNG picture", "my-map.txt --moves ww --out view.png",
     OUTPUT_PNG},
    {"map", command_map, MAP_REQUIRED,
     PLAYS | OPTIONS_MOVES | OPTIONS_REVEAL | OPTIONS_SIZE | OPTIONS_PRINT | OPTIONS_OUT,
     "Draw a plan of a level as PNG, SVG or PDF", "my-map.txt --reveal --out plan.pdf",
     OUTPUT_PLAN},
    {"props", command_props, MAP_NONE, OPTIONS_VIEW | OPTIONS_SIZE | OPTIONS_OUT,
     "Draw every prop, with its name, on one PNG sheet", "--theme temple --out props.png",
     OUTPUT_PNG},
    {"convert", command_convert, MAP_REQUIRED, OPTIONS_LOAD | OPTIONS_OUT,
     "Write a map in the native format", "my-map.txt --out my-map.dungeon", OUTPUT_DUNGEON},
    {"export", command_export, MAP_REQUIRED, WALKS | OPTIONS_REVEAL | OPTIONS_AREA | OPTIONS_OUT,
     "Write a level as glTF (.glb) or Universal VTT (.dd2vtt)", "my-map.txt --out level.glb",
     OUTPUT_EXPORT},
    {"generate", command_generate, MAP_NONE,
     OPTIONS_GENERATE | OPTIONS_SIZE | OPTIONS_SEED | OPTIONS_OUT, "Make a connected dungeon",
     "--kind cave --size 64x48 --seed 7 --out cave.dungeon", OUTPUT_DUNGEON},
    {"bench", command_bench, MAP_OPTIONAL,
     WALKS | OPTIONS_VIEW | OPTIONS_CAMERA | OPTIONS_SIZE | OPTIONS_SEED | OPTIONS_BENCH |
         OPTIONS_JSON,
     "Measure the pool, the steps and the frames", "--compare", OUTPUT_NONE},
};

static const Subcommand *find_subcommand(const char *word)
{
    for (size_t i = 1; word && i < G_N_ELEMENTS(SUBCOMMANDS); i++) {
        if (strcmp(word, SUBCOMMANDS[i].name) == 0) {
            return &SUBCOMMANDS[i];
        }
    }
    return SUBCOMMANDS;
}

static char *invocation_of(const Subcommand *subcommand)
{
    return g_strconcat("dungeonwalk", *subcommand->name ? " " : "", subcommand->name, NULL);
}

static void print_help(const Subcommand *subcommand)
{
    g_autofree char *invocation = invocation_of(subcommand);
    static const char *const MAP_WORDS[] = {" MAP", " [MAP]", ""};
    printf("Usage: %s%s [OPTION...]\n%s.\n\n", invocation, MAP_WORDS[subcommand->map],
           subcommand->summary);
    if (subcommand == SUBCOMMANDS) {
        puts("Commands, each with a --help of its own:");
        for (size_t i = 1; i < G_N_ELEMENTS(SUBCOMMANDS); i++) {
            printf("  %-10s %s\n", SUBCOMMANDS[i].name, SUBCOMMANDS[i].summary);
        }
        putchar('\n');
    }
    puts("Options:");
    options_print_help(subcommand->options);
    printf("\nExample:\n  %s %s\n", invocation, subcommand->example);
}

// Checks the words that are not options.
static bool check_words(const Subcommand *subcommand, const Options *options, GError **error)
{
    const char *stray = subcommand->map == MAP_NONE ? options->map : options->surplus;
    if (!options->map && subcommand->map == MAP_REQUIRED) {
        return error_set(error, ERROR_USAGE, "%s needs a map", subcommand->name);
    }
    if (!stray) {
        return true;
    }
    const char *takes = subcommand->map == MAP_NONE ? "no" : "one";
    if (subcommand->options & OPTIONS_OUT && !options->out) {
        return error_set(error, ERROR_USAGE,
                         "%s takes %s map; to write \"%s\", put --out before it", subcommand->name,
                         takes, stray);
    }
    if (subcommand->map == MAP_NONE) {
        return error_set(error, ERROR_USAGE, "%s takes no map, and \"%s\" is not an option",
                         subcommand->name, stray);
    }
    if (subcommand == SUBCOMMANDS && find_subcommand(stray) != SUBCOMMANDS) {
        return error_set(error, ERROR_USAGE, "the command \"%s\" must come first", stray);
    }
    return error_set(error, ERROR_USAGE,
                     "only one map can be opened, and there are \"%s\" and \"%s\"", options->map,
                     stray);
}

static bool check_usage(const Subcommand *subcommand, const Options *options, GError **error)
{
    if (!check_words(subcommand, options, error)) {
        return false;
    }
    if (subcommand->options & OPTIONS_OUT && !options->out) {
        return error_set(error, ERROR_USAGE, "%s needs --out FILE", subcommand->name);
    }
    if (options->moves && options->lurd) {
        return error_set(error, ERROR_USAGE, "give --moves or --lurd, not both");
    }
    if (options->to.given && (options->moves || options->lurd)) {
        return error_set(error, ERROR_USAGE, "give moves or --to, not both");
    }
    return options->to.given || options->to_level == OPTION_UNSET ||
           error_set(error, ERROR_USAGE, "--to-level needs --to X,Y");
}

static bool check_outputs(const Subcommand *subcommand, const Options *options, GError **error)
{
    const struct {
        const char *path;
        OutputKind kind;
    } outputs[] = {{options->out, subcommand->out},
                   {options->record, OUTPUT_RECORDING},
                   {options->csv, OUTPUT_CSV},
                   {options->plot, OUTPUT_SVG}};
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        // walk_load refuses to overwrite the map, even with --force, and has a clearer message.
        bool is_map =
            outputs[i].path && options->map && file_is_same(outputs[i].path, options->map);
        if (!is_map &&
            !output_file_check(outputs[i].path, outputs[i].kind, options->force, error)) {
            return false;
        }
    }
    return true;
}

static bool run(const Subcommand *subcommand, const char *const *words, GError **error)
{
    Options options;
    if (!options_parse(&options, subcommand->options, words, error)) {
        return false;
    }
    if (options.help) {
        print_help(subcommand);
    } else if (g_strcmp0(options.map, "help") == 0 &&
               !g_file_test("help", G_FILE_TEST_IS_REGULAR)) {
        print_help(subcommand == SUBCOMMANDS ? find_subcommand(options.surplus) : subcommand);
    } else if (options.version) {
        puts("dungeonwalk " DUNGEONWALK_VERSION);
    } else if (!check_usage(subcommand, &options, error) ||
               !check_outputs(subcommand, &options, error) || !subcommand->run(&options, error)) {
        return false;
    }
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_set(error, ERROR_SYSTEM, "cannot write the output: %s", g_strerror(errno));
}

// A mistyped command is taken for a map, and then fails for some reason that is beside the point.
static void explain_unknown_command(const char *word, GError **error)
{
    ErrorCode code = (*error)->code;
    if ((code != ERROR_USAGE && code != ERROR_MISSING) || !g_ascii_isalpha(word[0]) ||
        strpbrk(word, "./\\") || g_file_test(word, G_FILE_TEST_EXISTS)) {
        return;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 1; i < G_N_ELEMENTS(SUBCOMMANDS); i++) {
        g_string_append_printf(names, "%s%s", i > 1 ? ", " : "", SUBCOMMANDS[i].name);
    }
    g_clear_error(error);
    error_set(error, code, "%s: no such command or file (commands: %s)", word, names->str);
}

int main(int argc, char **argv)
{
    g_auto(GStrv) words = process_start(argv);
    argc = (int)g_strv_length(words);
    const Subcommand *subcommand = find_subcommand(argc > 1 ? words[1] : NULL);
    bool named = subcommand != SUBCOMMANDS;
    // SDL would turn Ctrl-C and SIGTERM into an event, which only the window reads.
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, named ? "1" : "0", SDL_HINT_OVERRIDE);
    g_autoptr(GError) error = NULL;
    if (run(subcommand, (const char *const *)words + MIN(argc, named ? 2 : 1), &error)) {
        return STATUS_SUCCESS;
    }
    if (error && !named && argc > 1) {
        explain_unknown_command(words[1], &error);
    }
    if (error) {
        error_report(error->message);
    }
    if (error && !named) {
        process_show_failure(error);
    }
    if (g_error_matches(error, ERROR_DOMAIN, ERROR_USAGE)) {
        g_autofree char *invocation = invocation_of(subcommand);
        fprintf(stderr, "Try '%s --help'%s.\n", invocation,
                named ? "" : ", which lists the commands");
        return STATUS_USAGE;
    }
    return STATUS_FAILURE;
}
