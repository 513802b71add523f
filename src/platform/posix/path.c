#include "platform/path.h"

GStrv path_list_drives(void)
{
    return g_new0(char *, 1);
}

bool path_is_hidden(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return name[0] == '.';
}
