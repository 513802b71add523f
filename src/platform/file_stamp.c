#include "platform/file_stamp.h"

#include <sys/stat.h>

FileStamp file_stamp_read(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileStamp){0};
    }
    return (FileStamp){status.st_dev, status.st_ino, status.st_size, status.st_mtim,
                       status.st_ctim};
}

static bool time_equal(struct timespec a, struct timespec b)
{
    return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

bool file_stamp_equal(FileStamp a, FileStamp b)
{
    return a.device == b.device && a.inode == b.inode && a.size == b.size &&
           time_equal(a.modified, b.modified) && time_equal(a.changed, b.changed);
}
