#include "platform/system_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>

int system_file_open(const char *path, OpenMode mode)
{
    static const int FLAGS[] = {
        [OPEN_TO_READ] = O_RDONLY | O_NONBLOCK, // or a named pipe would wait for a writer
        [OPEN_TO_OVERWRITE] = O_WRONLY | O_CREAT | O_TRUNC,
        [OPEN_TO_CREATE] = O_WRONLY | O_CREAT | O_EXCL,
        [OPEN_TO_LOCK] = O_RDWR | O_CREAT,
    };
    return open(path, FLAGS[mode] | O_NOCTTY | O_CLOEXEC, mode == OPEN_TO_LOCK ? 0600 : 0666);
}

bool system_file_try_lock(int file)
{
    return flock(file, LOCK_EX | LOCK_NB) == 0;
}

bool system_file_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

char *system_file_resolve(const char *path)
{
    return realpath(path, NULL);
}
