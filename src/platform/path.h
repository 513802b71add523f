// Paths as maps and the file browser use them. Free each result with g_free.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Where to find a file that another one names, such as a map's picture. The name may have either
// kind of slash.
char *path_from_file(const char *file, const char *name);

// Whether it is a bare name, with no folder in it.
bool path_is_name(const char *path);

// The path from one file's folder to another's, with forward slashes on every system: empty, or
// ending in a slash. It is absolute if they are on different drives.
char *path_between(const char *from, const char *to);

// The drives that a file browser offers beside the root of one. POSIX systems have none.
GStrv path_list_drives(void);

// Whether the system's own file browser leaves this file out.
bool path_is_hidden(const char *path);
