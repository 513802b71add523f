#include "platform/path.h"

#include "platform/file.h"

// Windows offers the user's credentials to whatever server a path names, so a map may name none.
static bool names_server(const char *path)
{
    return G_DIR_SEPARATOR == '\\' && g_str_has_prefix(path, "//");
}

char *path_from_file(const char *file, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *path = g_strdelimit(g_strdup(name), "\\", '/');
    return g_path_is_absolute(path) && !names_server(path) ? g_steal_pointer(&path)
                                                           : g_build_filename(folder, path, NULL);
}

bool path_is_name(const char *path)
{
    return !strpbrk(path, "/\\");
}

// Ends in a slash.
static char *real_folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real = g_strdelimit(file_real_path(folder), G_DIR_SEPARATOR_S, '/');
    return g_strconcat(real, g_str_has_suffix(real, "/") ? "" : "/", NULL);
}

char *path_between(const char *from, const char *to)
{
    g_autofree char *here = real_folder_of(from);
    g_autofree char *there = real_folder_of(to);
    size_t shared = 0;
    for (size_t i = 0; here[i] && here[i] == there[i]; i++) {
        shared = here[i] == '/' ? i + 1 : shared;
    }
    if (here + shared < g_path_skip_root(here)) {
        return g_steal_pointer(&there);
    }
    GString *prefix = g_string_new(NULL);
    for (const char *at = here + shared; *at; at++) {
        g_string_append(prefix, *at == '/' ? "../" : "");
    }
    return g_string_free(g_string_append(prefix, there + shared), FALSE);
}
