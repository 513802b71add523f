#include "platform/file_stamp.h"

#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static int64_t nanoseconds(struct timespec time)
{
    return (int64_t)((uint64_t)time.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)time.tv_nsec);
}

static FileStamp stamp_of(const struct stat *status)
{
    return (FileStamp){S_ISREG(status->st_mode) ? FILE_KIND_REGULAR : FILE_KIND_OTHER,
                       status->st_dev,
                       status->st_ino,
                       status->st_size,
                       nanoseconds(status->st_mtim),
                       nanoseconds(status->st_ctim)};
}

FileStamp file_stamp_read(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? stamp_of(&status) : (FileStamp){0};
}

FileStamp file_stamp_of_descriptor(int file)
{
    struct stat status;
    return fstat(file, &status) == 0 ? stamp_of(&status) : (FileStamp){0};
}
