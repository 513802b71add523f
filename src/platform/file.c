#include "platform/file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/text.h"
#include "base/text_decode.h"
#include "platform/file_stamp.h"
#include "platform/system_file.h"

static bool fail(GError **error, const char *path, const char *verb)
{
    return error_set(error, errno == ENOENT ? ERROR_MISSING : ERROR_SYSTEM, "%s: cannot %s: %s",
                     path, verb, g_strerror(errno));
}

static char *read_open_file(int file, const char *path, size_t max_bytes, size_t *size,
                            GError **error)
{
    FileStamp stamp = file_stamp_of_descriptor(file);
    if (stamp.kind != FILE_KIND_REGULAR) {
        error_at(error, path, 0, "not a regular file");
        return NULL;
    }
    size_t expected = (size_t)stamp.size;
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
    int file = system_file_open(path, OPEN_TO_READ);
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
    int file = system_file_open(path, OPEN_TO_READ);
    if (file < 0) {
        return false;
    }
    ssize_t count = read(file, head, capacity);
    close(file);
    *size = MAX(count, 0);
    return count >= 0;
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
    int file = system_file_open(path, OPEN_TO_OVERWRITE);
    if (file < 0) {
        return fail(error, path, "write");
    }
    bool written = write_all(file, bytes, size) || fail(error, path, "write");
    close(file);
    return written;
}

// Fills a new file that is to replace `target`, and gives it the same mode.
static bool fill(int file, const char *path, const char *target, const void *bytes, size_t size)
{
    GStatBuf old;
    if (g_stat(target, &old) == 0) {
        g_chmod(path, (int)old.st_mode & 0777); // file systems without modes refuse, harmlessly
    }
    return write_all(file, bytes, size) && g_fsync(file) == 0;
}

bool file_write(const char *path, const void *bytes, size_t size, GError **error)
{
    FileKind kind = file_stamp_read(path).kind;
    g_autofree char *resolved = system_file_resolve(path);
    if (kind == FILE_KIND_OTHER || (!resolved && g_file_test(path, G_FILE_TEST_IS_SYMLINK))) {
        return write_in_place(path, bytes, size, error);
    }
    if (kind == FILE_KIND_REGULAR && g_access(path, W_OK) != 0) {
        return fail(error, path, "write");
    }
    const char *target = resolved ? resolved : path;
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_strdup_printf(".dungeonwalk-%08x", g_random_int());
    g_autofree char *temporary = g_build_filename(folder, name, NULL);
    int file = system_file_open(temporary, OPEN_TO_CREATE);
    if (file < 0) {
        return fail(error, path, "write");
    }
    bool written = fill(file, temporary, target, bytes, size) || fail(error, path, "write");
    close(file); // first, or Windows would keep the file from programs that share less
    written = written && (system_file_replace(temporary, target) || fail(error, path, "write"));
    if (!written) {
        g_unlink(temporary);
    }
    return written;
}

bool file_rename(const char *from, const char *to, GError **error)
{
    return system_file_replace(from, to) || fail(error, from, "rename");
}

char *file_real_path(const char *path)
{
    char *resolved = system_file_resolve(path);
    return resolved ? resolved : g_canonicalize_filename(path, NULL);
}

bool file_make_parents(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0700) == 0 || fail(error, folder, "make the folder");
}

bool file_is_same(const char *path, const char *other)
{
    FileStamp first = file_stamp_read(path);
    FileStamp second = file_stamp_read(other);
    if (first.kind == FILE_KIND_MISSING || first.kind != second.kind) {
        return false;
    }
    if (first.inode == 0) { // some network and cloud drives do not number their files
        g_autofree char *real = file_real_path(path);
        g_autofree char *other_real = file_real_path(other);
        return g_str_equal(real, other_real);
    }
    return first.device == second.device && first.inode == second.inode;
}
