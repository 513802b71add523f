#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "base/text_decode.h"

static bool fail(GError **error, const char *path, const char *verb)
{
    return error_set(error, errno == ENOENT ? ERROR_MISSING : ERROR_SYSTEM, "%s: cannot %s: %s",
                     path, verb, g_strerror(errno));
}

static char *read_open_file(int file, const char *path, size_t max_bytes, size_t *size,
                            GError **error)
{
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        error_at(error, path, 0, "not a regular file");
        return NULL;
    }
    size_t expected = (size_t)status.st_size;
    if (expected > max_bytes) {
        error_at(error, path, 0, "the file is larger than the limit of %zu MiB",
                 max_bytes / MEBIBYTE);
        return NULL;
    }
    g_autofree char *bytes = g_try_malloc(expected + 1);
    ssize_t count = bytes ? 1 : -1;
    for (*size = 0; *size < expected && count > 0; *size += MAX(count, 0)) {
        count = read(file, bytes + *size, expected - *size);
    }
    if (count < 0) {
        fail(error, path, "read");
        return NULL;
    }
    bytes[*size] = '\0';
    return g_steal_pointer(&bytes);
}

char *file_read(const char *path, size_t max_bytes, size_t *size, GError **error)
{
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) {
        fail(error, path, "read");
        return NULL;
    }
    char *bytes = read_open_file(file, path, max_bytes, size, error);
    close(file);
    return bytes;
}

char *file_read_text(const char *path, size_t max_bytes, GError **error)
{
    size_t size = 0;
    g_autofree char *bytes = file_read(path, max_bytes, &size, error);
    return bytes ? g_strdup(text_decode(path, bytes, size, error)) : NULL;
}

bool file_read_head(const char *path, char *head, size_t capacity, size_t *size)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    *size = fread(head, 1, capacity, file);
    bool is_read = !ferror(file);
    fclose(file);
    return is_read;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t count = write(file, bytes, size);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes += MAX(count, 0);
        size -= MAX(count, 0);
    }
    return true;
}

// A device, a pipe, or a dangling link, must be written to and never replaced.
static bool write_in_place(const char *path, const void *bytes, size_t size, GError **error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOCTTY | O_CLOEXEC, 0666);
    if (file < 0) {
        return fail(error, path, "write");
    }
    bool written = write_all(file, bytes, size) || fail(error, path, "write");
    close(file);
    return written;
}

bool file_write(const char *path, const void *bytes, size_t size, GError **error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    g_autofree char *resolved = realpath(path, NULL);
    if ((exists && !S_ISREG(old.st_mode)) ||
        (!resolved && g_file_test(path, G_FILE_TEST_IS_SYMLINK))) {
        return write_in_place(path, bytes, size, error);
    }
    if (exists && access(path, W_OK) != 0) {
        return fail(error, path, "write");
    }
    const char *target = resolved ? resolved : path;
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".dungeonwalk-XXXXXX", NULL);
    int file = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
    if (file < 0) {
        return fail(error, path, "write");
    }
    if (exists) {
        fchmod(file, old.st_mode & 0777); // file systems without modes refuse, harmlessly
    }
    bool written =
        write_all(file, bytes, size) && fsync(file) == 0 && rename(temporary, target) == 0;
    if (!written) {
        fail(error, path, "write");
        unlink(temporary);
    }
    close(file);
    return written;
}

bool file_rename(const char *from, const char *to, GError **error)
{
    return rename(from, to) == 0 || fail(error, from, "rename");
}

char *file_real_path(const char *path)
{
    char *resolved = realpath(path, NULL);
    return resolved ? resolved : g_canonicalize_filename(path, NULL);
}

bool file_make_parents(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0700) == 0 || fail(error, folder, "make the folder");
}

bool file_is_same(const char *path, const char *other)
{
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
