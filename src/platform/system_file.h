// The file operations that GLib does not do alike on every system. posix/ and windows/ each have
// them; the rest of the program uses file.h and file_lock.h. A failure sets errno.
#pragma once

#include <stdbool.h>

typedef enum OpenMode {
    OPEN_TO_READ,
    OPEN_TO_OVERWRITE,
    OPEN_TO_CREATE, // fails if the file exists
    OPEN_TO_LOCK,
} OpenMode;

// A binary descriptor, or -1. Other programs may still write the file while it is open.
int system_file_open(const char *path, OpenMode mode);

// Fails with EWOULDBLOCK if another descriptor holds the lock. Closing the file releases it.
bool system_file_try_lock(int file);

// Renames a file over any other, in one step.
bool system_file_replace(const char *from, const char *to);

// The absolute path with every link resolved, or NULL if there is no such file.
char *system_file_resolve(const char *path);
