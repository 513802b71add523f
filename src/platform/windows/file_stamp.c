#include "platform/file_stamp.h"

#include <io.h>

#include "platform/windows/handle.h"

// Windows counts in steps of 100 ns from 1601.
static int64_t nanoseconds(LARGE_INTEGER time)
{
    return (int64_t)(((uint64_t)time.QuadPart - UINT64_C(116444736000000000)) * 100);
}

static FileStamp stamp_of(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION facts;
    FILE_BASIC_INFO times;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &facts) ||
        !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) {
        return (FileStamp){.kind = FILE_KIND_OTHER};
    }
    bool is_folder = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (FileStamp){is_folder ? FILE_KIND_OTHER : FILE_KIND_REGULAR,
                       facts.dwVolumeSerialNumber,
                       (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow,
                       (int64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
                       nanoseconds(times.LastWriteTime),
                       nanoseconds(times.ChangeTime)};
}

FileStamp file_stamp_read(const char *path)
{
    HANDLE file = handle_open(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return (FileStamp){0};
    }
    FileStamp stamp = stamp_of(file);
    CloseHandle(file);
    return stamp;
}

FileStamp file_stamp_of_descriptor(int file)
{
    return stamp_of((HANDLE)_get_osfhandle(file));
}
