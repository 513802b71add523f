// Paths from one folder to another.
#pragma once

// The path from one file's folder to another's: empty, or ending in a slash. Free it with g_free.
char *relative_path(const char *from, const char *to);
