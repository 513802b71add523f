#include "app/playthrough/save_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "game/save/level_match.h"
#include "game/save/save.h"

enum { LOCK_TRIES = 500, LOCK_PAUSE_US = 10000 };

bool save_file_load(const char *path, Snapshot **snapshot, GError **error)
{
    g_autoptr(GError) cause = NULL;
    size_t size = 0;
    g_autofree char *bytes = file_read(path, SAVE_MAX_BYTES, &size, &cause);
    *snapshot = bytes ? save_read(path, bytes, size, &cause) : NULL;
    return *snapshot || cause->code == ERROR_MISSING ||
           error_set(error, cause->code,
                     "%s; the file is kept, and this walk is not saved until it is moved away",
                     cause->message);
}

// The lock lasts until the returned file is closed, or the process dies. The wait is bounded, since
// the holder may have been suspended.
static int lock_folder(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *lock_path = g_build_filename(folder, ".lock", NULL);
    int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    for (int i = 0; lock >= 0 && i < LOCK_TRIES; i++) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0) {
            return lock;
        }
        if (errno != EWOULDBLOCK) {
            break;
        }
        g_usleep(LOCK_PAUSE_US);
    }
    error_set(error, ERROR_SYSTEM, "%s: cannot save the walk: %s", lock_path,
              errno == EWOULDBLOCK ? "another dungeonwalk holds this lock" : g_strerror(errno));
    if (lock >= 0) {
        close(lock);
    }
    return -1;
}

static bool rename_save(const char *from, const char *to, GError **error)
{
    return rename(from, to) == 0 || error_set(error, ERROR_SYSTEM, "%s: cannot rename the save: %s",
                                              from, g_strerror(errno));
}

// The number goes first, so that the name keeps its ending.
static bool set_aside(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    for (int number = 1;; number++) {
        g_autofree char *aside = g_strdup_printf("%s/earlier-%d-%s", folder, number, name);
        if (!g_file_test(aside, G_FILE_TEST_EXISTS)) {
            return rename_save(path, aside, error);
        }
    }
}

bool save_file_move(const char *from, const char *to, GError **error)
{
    int lock = lock_folder(to, error);
    if (lock < 0) {
        return false;
    }
    bool moved = (!g_file_test(to, G_FILE_TEST_EXISTS) || set_aside(to, error)) &&
                 rename_save(from, to, error);
    close(lock);
    return moved;
}

static bool is_same_map(const Snapshot *stored, const Logbook *logbook)
{
    return logbook && level_match_map_similarity(stored->logbook, logbook) >= SIMILAR_ENOUGH;
}

static bool merge_and_write(const char *path, Snapshot *snapshot, const Logbook *base,
                            GError **error)
{
    g_autoptr(Snapshot) stored = NULL;
    if (!save_file_load(path, &stored, error)) {
        return false;
    }
    if (stored && (is_same_map(stored, snapshot->logbook) || is_same_map(stored, base))) {
        snapshot_merge(snapshot, stored, base);
    } else if (!snapshot->has_walker && snapshot->logbook->notes->len == 0) {
        return true;
    } else if (stored && !set_aside(path, error)) {
        return false;
    }
    g_autoptr(GString) text = save_write(snapshot);
    if (text->len > SAVE_MAX_BYTES) {
        return error_at(error, path, 0, "the walk is past the limit of %zu MiB for a save",
                        SAVE_MAX_BYTES / MEBIBYTE);
    }
    return file_write(path, text->str, text->len, error);
}

bool save_file_store(const char *path, Snapshot *snapshot, const Logbook *base, GError **error)
{
    int lock = file_make_parents(path, error) ? lock_folder(path, error) : -1;
    if (lock < 0) {
        return false;
    }
    bool stored = merge_and_write(path, snapshot, base, error);
    close(lock);
    return stored;
}
