#include "platform/relative_path.h"

#include <glib.h>

#include "platform/file.h"

static char **split_folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real = file_real_path(folder);
    return g_strsplit(g_path_skip_root(real), "/", -1);
}

char *relative_path(const char *from, const char *to)
{
    g_auto(GStrv) here = split_folder_of(from);
    g_auto(GStrv) there = split_folder_of(to);
    size_t shared = 0;
    while (here[shared] && g_strcmp0(here[shared], there[shared]) == 0) {
        shared++;
    }
    GString *prefix = g_string_new(NULL);
    for (size_t i = shared; here[i]; i++) {
        g_string_append(prefix, "../");
    }
    for (size_t i = shared; there[i]; i++) {
        g_string_append_printf(prefix, "%s/", there[i]);
    }
    return g_string_free(prefix, FALSE);
}
