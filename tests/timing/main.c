// Times every reader, every command and the window's slow moments, and prints one table.
#include "support/testing.h"
#include "timing/measure.h"

enum { SMALL, LARGE, TENFOLD, SIZE_COUNT };
enum { SMALL_SHARE = 100, STATUS_USAGE = 2 };

static void print_heading(int seed)
{
    printf("Processor time and peak memory, with seed %d. Linear growth is 10.\n\n", seed);
    printf("%-24s %16s %16s %16s %16s %14s\n", "", "", "A hundredth", "That size", "Ten times",
           "Growth");
    printf("%-24s %16s", "Case", "Size");
    for (int size = 0; size < SIZE_COUNT; size++) {
        printf(" %9s %6s", "ms", "MiB");
    }
    printf(" %7s %6s\n", "time", "memory");
}

static bool print_row(const Case *timed, uint64_t seed, const char *program)
{
    const int counts[] = {timed->count / SMALL_SHARE, timed->count, 10 * timed->count};
    Measurement results[SIZE_COUNT];
    for (int size = 0; size < SIZE_COUNT; size++) {
        results[size] = measure_case(timed, counts[size], seed, program, NULL);
        if (!results[size].succeeded) {
            return false;
        }
    }
    printf("%-24s %9d %-6s", timed->name, timed->count, timed->unit);
    for (int size = 0; size < SIZE_COUNT; size++) {
        printf(" %9.0f %6.0f", 1000 * results[size].processor_seconds,
               results[size].peak_mebibytes);
    }
    printf(" %7.1f %6.1f\n", results[TENFOLD].processor_seconds / results[LARGE].processor_seconds,
           results[TENFOLD].peak_mebibytes / results[LARGE].peak_mebibytes);
    return true;
}

static bool print_table(const char *only, int seed, const char *program)
{
    bool succeeded = true;
    int rows = 0;
    for (const Case *timed = CASES; timed->name; timed++) {
        if (strstr(timed->name, only)) {
            if (rows++ == 0) {
                print_heading(seed);
            }
            succeeded &= print_row(timed, (uint64_t)seed, program);
        }
    }
    if (rows == 0) {
        fprintf(stderr, "no case has \"%s\" in its name; try read, map or window\n", only);
    }
    return succeeded && rows > 0;
}

int main(int argc, char **argv)
{
    g_autofree char *only = NULL;
    g_autofree char *program = NULL;
    int seed = g_random_int_range(1, 1000000);
    const GOptionEntry entries[] = {
        {"only", 0, 0, G_OPTION_ARG_STRING, &only, "Run the cases with this in their name", "TEXT"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Repeat the inputs of an earlier run", "N"},
        {"program", 0, 0, G_OPTION_ARG_FILENAME, &program, "Run commands with another build",
         "FILE"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) || argc > 1) {
        fprintf(stderr, "%s\n", error ? error->message : "name cases with --only TEXT");
        return STATUS_USAGE;
    }
    g_autofree char *path = g_canonicalize_filename(program ? program : PROGRAM, NULL);
    return print_table(only ? only : "", seed, path) ? EXIT_SUCCESS : EXIT_FAILURE;
}
