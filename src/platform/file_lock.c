#include "platform/file_lock.h"

#include <errno.h>
#include <unistd.h>

#include "platform/system_file.h"

enum { LOCK_TRIES = 500, LOCK_PAUSE_US = 10000 };

struct FileLock {
    int descriptor;
};

FileLock *file_lock_acquire(const char *path, GError **error)
{
    int descriptor = system_file_open(path, OPEN_TO_LOCK);
    int cause = errno;
    for (int i = 0; descriptor >= 0 && i < LOCK_TRIES; i++) {
        if (system_file_try_lock(descriptor)) {
            return g_memdup2(&(FileLock){descriptor}, sizeof(FileLock));
        }
        cause = errno;
        if (cause != EWOULDBLOCK) {
            break;
        }
        g_usleep(LOCK_PAUSE_US);
    }
    error_set(error, ERROR_SYSTEM, "%s: cannot lock: %s", path,
              cause == EWOULDBLOCK ? "another dungeonwalk holds this lock" : g_strerror(cause));
    if (descriptor >= 0) {
        close(descriptor);
    }
    return NULL;
}

void file_lock_release(FileLock *lock)
{
    close(lock->descriptor);
    g_free(lock);
}
