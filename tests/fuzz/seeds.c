#include "formats/format.h"
#include "fuzz/targets.h"
#include "platform/file.h"

static bool is_seed(const FuzzTarget *target, const char *path)
{
    if (target->seed_pattern) {
        return g_pattern_match_simple(target->seed_pattern, strrchr(path, '/') + 1);
    }
    g_autoptr(Dungeon) dungeon = format_load(path, (LoadOptions){0}, NULL);
    return dungeon && strcmp(dungeon->format, target->name) == 0;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

// In order of name, so that a seeded pass is the same everywhere.
static void add_seeds(GPtrArray *seeds, const FuzzTarget *target, const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_autoptr(GPtrArray) children = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
        g_ptr_array_add(children, g_build_filename(path, name, NULL));
    }
    g_ptr_array_sort(children, compare_names);
    for (guint i = 0; i < children->len; i++) {
        add_seeds(seeds, target, g_ptr_array_index(children, i));
    }
    size_t size = 0;
    char *bytes = !folder && is_seed(target, path) ? file_read(path, MEBIBYTE, &size, NULL) : NULL;
    if (bytes) {
        g_ptr_array_add(seeds, g_bytes_new_take(bytes, size));
    }
}

GPtrArray *fuzz_seeds(const FuzzTarget *target)
{
    GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    add_seeds(seeds, target, SOURCE_DIR "/tests/fixtures");
    add_seeds(seeds, target, SOURCE_DIR "/dungeons");
    return seeds;
}
