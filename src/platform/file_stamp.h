// A file's kind, identity, size and times, for noticing that it has changed.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

typedef enum FileKind {
    FILE_KIND_MISSING,
    FILE_KIND_REGULAR,
    FILE_KIND_OTHER, // a folder, a device or a pipe
} FileKind;

// All zero for a missing file.
typedef struct FileStamp {
    FileKind kind;
    uint64_t device;
    uint64_t inode;
    int64_t size;
    int64_t modified_ns; // since 1970
    int64_t changed_ns;  // which also moves when a program sets the other back
} FileStamp;

// Follows symbolic links.
FileStamp file_stamp_read(const char *path);
FileStamp file_stamp_of_descriptor(int file);

static inline bool file_stamp_equal(FileStamp a, FileStamp b)
{
    return a.kind == b.kind && a.device == b.device && a.inode == b.inode && a.size == b.size &&
           a.modified_ns == b.modified_ns && a.changed_ns == b.changed_ns;
}
