#include "platform/windows/handle.h"

#include <errno.h>

enum { MAX_TRIES = 100, PAUSE_MS = 10 };

wchar_t *wide_path(const char *path)
{
    wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    if (!wide) {
        errno = ENOENT;
    }
    return wide;
}

bool handle_fail(void)
{
    static const struct {
        DWORD code;
        int number;
    } CAUSES[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},      {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},       {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_ACCESS_DENIED, EACCES},       {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY},    {ERROR_USER_MAPPED_FILE, EBUSY},
        {ERROR_LOCK_VIOLATION, EWOULDBLOCK}, {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},
    };
    DWORD code = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < G_N_ELEMENTS(CAUSES); i++) {
        if (CAUSES[i].code == code) {
            errno = CAUSES[i].number;
        }
    }
    return false;
}

bool handle_should_retry(int *tries)
{
    if (++*tries >= MAX_TRIES) {
        return false;
    }
    Sleep(PAUSE_MS);
    return true;
}

HANDLE handle_open(const char *path, DWORD access, DWORD creation)
{
    g_autofree wchar_t *name = wide_path(path);
    for (int tries = 0; name;) {
        HANDLE file =
            CreateFileW(name, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                        creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            return file;
        }
        handle_fail();
        if (errno != EBUSY || !handle_should_retry(&tries)) {
            break;
        }
    }
    return INVALID_HANDLE_VALUE;
}
