// Resolves symbolic links in a path, which g_canonicalize_filename does not do.
#pragma once

// Returns an absolute path, or NULL if the file does not exist. Free it with g_free.
char *real_path_resolve(const char *path);
