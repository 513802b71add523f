// Reads files of bounded size, and writes them so that a failure leaves the old file whole.
#pragma once

#include "base/error.h"

#define MEBIBYTE ((size_t)1 << 20)
#define FILE_MAX_BYTES (128 * MEBIBYTE)

// Reads a regular file of at most max_bytes. A NUL follows the bytes; free them with g_free.
char *file_read(const char *path, size_t max_bytes, size_t *size, GError **error);

// Reads a UTF-8 file, without its byte-order mark.
char *file_read_text(const char *path, size_t max_bytes, GError **error);

// Reads at most `capacity` bytes from the start of a file.
bool file_read_head(const char *path, char *head, size_t capacity, size_t *size);

// Replaces a file atomically and durably, following a symbolic link and keeping the mode.
bool file_write(const char *path, const void *bytes, size_t size, GError **error);

// Replaces any file named `to`.
bool file_rename(const char *from, const char *to, GError **error);

// An absolute path, with symbolic links resolved if the file exists. Free it with g_free.
char *file_real_path(const char *path);

// Makes the folders that lead to a file.
bool file_make_parents(const char *path, GError **error);

// Whether both paths name one existing file.
bool file_is_same(const char *path, const char *other);
