// The libFuzzer program that campaign.sh runs. libFuzzer leaves options with two dashes alone.
//
//   fuzzer --list
//   fuzzer --seed TARGET FOLDER
//   fuzzer --target=TARGET [libFuzzer's options] [FOLDER or FILE...]
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/targets.h"

// libFuzzer's entry points have no header, and its callback takes no context.
int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
static const FuzzTarget *chosen;

static const FuzzTarget *find_target(const char *name)
{
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        if (strcmp(target->name, name) == 0) {
            return target;
        }
    }
    fprintf(stderr, "fuzzer: name one of the targets of --list, as --target=NAME\n");
    exit(2);
}

static bool write_seeds(const FuzzTarget *target, const char *folder)
{
    g_autoptr(GPtrArray) seeds = fuzz_seeds(target);
    bool written = seeds->len > 0;
    for (guint i = 0; i < seeds->len; i++) {
        size_t size = 0;
        const char *bytes = g_bytes_get_data(g_ptr_array_index(seeds, i), &size);
        g_autofree char *path = g_strdup_printf("%s/seed-%u", folder, i);
        written &= g_file_set_contents(path, bytes, (gssize)size, NULL) != FALSE;
    }
    return written;
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    char **words = *argv;
    const char *first = *argc > 1 ? words[1] : "";
    if (strcmp(first, "--list") == 0) {
        for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
            puts(target->name);
        }
        exit(EXIT_SUCCESS);
    }
    if (strcmp(first, "--seed") == 0 && *argc == 4) {
        exit(write_seeds(find_target(words[2]), words[3]) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    chosen = find_target(g_str_has_prefix(first, "--target=") ? strchr(first, '=') + 1 : "");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_run(chosen, bytes, size);
    return 0;
}
