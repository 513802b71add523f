// An advisory lock on a file, shared between processes. It is released if the process dies.
#pragma once

#include "base/error.h"

typedef struct FileLock FileLock;

// Creates the file if it is missing. Fails after five seconds, since the holder may be suspended.
FileLock *file_lock_acquire(const char *path, GError **error);
void file_lock_release(FileLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileLock, file_lock_release)
