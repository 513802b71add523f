#include "platform/system_file.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

#include "platform/windows/handle.h"

enum { MAX_PATH_LENGTH = 32768 };

int system_file_open(const char *path, OpenMode mode)
{
    static const struct {
        DWORD access;
        DWORD creation;
    } MODES[] = {
        [OPEN_TO_READ] = {GENERIC_READ, OPEN_EXISTING},
        [OPEN_TO_OVERWRITE] = {GENERIC_WRITE, CREATE_ALWAYS},
        [OPEN_TO_CREATE] = {GENERIC_WRITE, CREATE_NEW},
        [OPEN_TO_LOCK] = {GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS},
    };
    HANDLE file = handle_open(path, MODES[mode].access, MODES[mode].creation);
    return file == INVALID_HANDLE_VALUE ? -1
                                        : _open_osfhandle((intptr_t)file, _O_BINARY | _O_NOINHERIT);
}

bool system_file_try_lock(int file)
{
    DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    return LockFileEx((HANDLE)_get_osfhandle(file), flags, 0, 1, 0, &(OVERLAPPED){0}) ||
           handle_fail();
}

bool system_file_replace(const char *from, const char *to)
{
    g_autofree wchar_t *old_name = wide_path(from);
    g_autofree wchar_t *new_name = wide_path(to);
    for (int tries = 0; old_name && new_name;) {
        if (MoveFileExW(old_name, new_name, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        handle_fail();
        // Windows denies access while the file to be replaced is open, even for reading.
        if ((errno != EBUSY && errno != EACCES) || !handle_should_retry(&tries)) {
            break;
        }
    }
    return false;
}

char *system_file_resolve(const char *path)
{
    HANDLE file = handle_open(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    g_autofree wchar_t *wide = g_new(wchar_t, MAX_PATH_LENGTH);
    DWORD length = GetFinalPathNameByHandleW(file, wide, MAX_PATH_LENGTH, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    g_autofree char *name =
        length > 0 && length < MAX_PATH_LENGTH ? g_utf16_to_utf8(wide, -1, NULL, NULL, NULL) : NULL;
    // The name is \\?\C:\file or \\?\UNC\server\file, and GLib knows neither form.
    if (name && g_str_has_prefix(name, "\\\\?\\UNC\\")) {
        return g_strconcat("\\", name + strlen("\\\\?\\UNC"), NULL);
    }
    return name ? g_strdup(name + strlen("\\\\?\\")) : NULL;
}
