// A file's identity, size and times, for noticing that it has changed.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

// All zero for a missing file.
typedef struct FileStamp {
    uint64_t device;
    uint64_t inode;
    int64_t size;
    struct timespec modified;
    struct timespec changed;
} FileStamp;

// Follows symbolic links.
FileStamp file_stamp_read(const char *path);
bool file_stamp_equal(FileStamp a, FileStamp b);
