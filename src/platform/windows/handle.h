// Opens files through Win32, which takes names in UTF-16 and has error codes of its own.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <windows.h>

// NULL, with errno set, if the name is not UTF-8. Free it with g_free.
wchar_t *wide_path(const char *path);

// Shares the file with readers, writers and renamers, so that an editor can always save it.
// An access of 0 opens anything, even a folder, to ask about it. A failure sets errno.
HANDLE handle_open(const char *path, DWORD access, DWORD creation);

// Sets errno from GetLastError, and returns false.
bool handle_fail(void);

// For a file that another program has open, as virus scanners and indexers do with each new one.
// Pauses, and returns false once a second has passed. `tries` starts at 0.
bool handle_should_retry(int *tries);
