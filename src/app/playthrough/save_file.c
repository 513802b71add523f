#include "app/playthrough/save_file.h"

#include "game/save/map_match.h"
#include "game/save/save.h"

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

Snapshot *save_file_load_header(const char *path)
{
    size_t size = 0;
    g_autofree char *bytes = file_read(path, SAVE_MAX_BYTES, &size, NULL);
    return bytes ? save_read_header(bytes) : NULL;
}

FileLock *save_file_lock(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *lock_path = g_build_filename(folder, ".lock", NULL);
    FileLock *lock = file_lock_acquire(lock_path, error);
    if (!lock) {
        g_prefix_error(error, "cannot save the walk: ");
    }
    return lock;
}

// A free name of the form earlier-N-NAME, with `suffix` added.
static char *unused_earlier_path(const char *path, const char *suffix)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    for (int number = 1;; number++) {
        char *earlier =
            g_strdup_printf("%s/" SAVE_EARLIER_PREFIX "%d-%s%s", folder, number, name, suffix);
        if (!g_file_test(earlier, G_FILE_TEST_EXISTS)) {
            return earlier;
        }
        g_free(earlier);
    }
}

char *save_file_set_aside(const char *path, GError **error)
{
    g_autofree char *aside = unused_earlier_path(path, "");
    return file_rename(path, aside, error) ? g_steal_pointer(&aside) : NULL;
}

bool save_file_back_up(const char *path, GError **error)
{
    size_t size = 0;
    g_autofree char *bytes = file_read(path, SAVE_MAX_BYTES, &size, error);
    g_autofree char *backup = unused_earlier_path(path, ".bak");
    return bytes && file_write(backup, bytes, size, error);
}

bool save_file_write(const char *path, const Snapshot *snapshot, GError **error)
{
    g_autoptr(GString) text = save_write(snapshot);
    if (text->len > SAVE_MAX_BYTES) {
        return error_at(error, path, 0, "the walk is past the limit of %zu MiB for a save",
                        SAVE_MAX_BYTES / MEBIBYTE);
    }
    return file_write(path, text->str, text->len, error);
}

static bool is_same_map(const Snapshot *stored, const Logbook *logbook)
{
    return logbook && map_match_in_place(stored->logbook, logbook);
}

bool save_file_store(const char *path, Snapshot *snapshot, const Logbook *base, GError **error)
{
    g_autoptr(FileLock) lock = file_make_parents(path, error) ? save_file_lock(path, error) : NULL;
    g_autoptr(Snapshot) stored = NULL;
    if (!lock || !save_file_load(path, &stored, error)) {
        return false;
    }
    if (stored && (is_same_map(stored, snapshot->logbook) || is_same_map(stored, base))) {
        if (stored->version == 1 && !save_file_back_up(path, error)) {
            return false;
        }
        snapshot_merge(snapshot, stored, base);
    } else if (!snapshot->has_walker && snapshot->logbook->notes->len == 0) {
        return true;
    } else if (stored) {
        g_autofree char *aside = save_file_set_aside(path, error);
        if (!aside) {
            return false;
        }
    }
    return save_file_write(path, snapshot, error);
}
