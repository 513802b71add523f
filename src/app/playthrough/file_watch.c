#include "app/playthrough/file_watch.h"

#include "platform/file.h"
#include "platform/file_stamp.h"

enum {
    POLL_INTERVAL_MS = 100,
    SETTLE_MS = 100,
    SETTLE_EMPTY_MS = 1000, // a missing or empty file is probably still being written
    COARSE_TICK_MS = 2000,  // FAT's timestamp resolution, the coarsest in use
};

typedef struct WatchedFile {
    char *path;
    FileStamp stamp;
    guint content; // a hash, where the stamp alone is too coarse
    bool is_new;   // changed since the last report
} WatchedFile;

struct FileWatch {
    GArray *files; // WatchedFile; the first is the map
    bool has_polled;
    int64_t polled_ms;
    int64_t changed_ms;
};

// Where times are whole seconds, two saves of one size can have one stamp.
static guint hash_if_coarse(const WatchedFile *file)
{
    size_t size = 0;
    bool is_coarse = file->stamp.modified_ns % NANOSECONDS_PER_SECOND == 0;
    g_autofree char *content = is_coarse ? file_read(file->path, MEBIBYTE, &size, NULL) : NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(content, content ? size : 0);
    return g_bytes_hash(bytes);
}

static void clear_file(void *file)
{
    g_free(((WatchedFile *)file)->path);
}

static WatchedFile *file_at(const FileWatch *watch, guint index)
{
    return &g_array_index(watch->files, WatchedFile, index);
}

static void add_file(FileWatch *watch, const char *path)
{
    WatchedFile file = {.path = g_strdup(path), .stamp = file_stamp_read(path)};
    file.content = hash_if_coarse(&file);
    g_array_append_val(watch->files, file);
}

FileWatch *file_watch_new(const char *map_path)
{
    FileWatch *watch = g_new0(FileWatch, 1);
    watch->files = g_array_new(FALSE, FALSE, sizeof(WatchedFile));
    g_array_set_clear_func(watch->files, clear_file);
    add_file(watch, map_path);
    return watch;
}

void file_watch_free(FileWatch *watch)
{
    if (watch) {
        g_array_unref(watch->files);
        g_free(watch);
    }
}

// A file that was watched already keeps its stamp, so a save made during the load is not missed.
void file_watch_set_companions(FileWatch *watch, const GPtrArray *paths)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < paths->len; i++) {
        g_hash_table_add(wanted, g_ptr_array_index(paths, i));
    }
    for (guint i = watch->files->len - 1; i > 0; i--) {
        if (!g_hash_table_remove(wanted, file_at(watch, i)->path)) {
            g_array_remove_index_fast(watch->files, i);
        }
    }
    for (guint i = 0; i < paths->len; i++) {
        if (g_hash_table_remove(wanted, g_ptr_array_index(paths, i))) {
            add_file(watch, g_ptr_array_index(paths, i));
        }
    }
}

static bool poll_file(WatchedFile *file, bool rehash)
{
    WatchedFile before = *file;
    file->stamp = file_stamp_read(file->path);
    bool restamped = !file_stamp_equal(before.stamp, file->stamp);
    if (restamped || rehash) {
        file->content = hash_if_coarse(file);
    }
    return restamped || file->content != before.content;
}

bool file_watch_poll(FileWatch *watch, int64_t now_ms)
{
    if (!watch->has_polled) {
        watch->has_polled = true;
        watch->polled_ms = watch->changed_ms = now_ms;
    } else if (now_ms - watch->polled_ms < POLL_INTERVAL_MS) {
        return false;
    }
    bool rehash = watch->polled_ms - watch->changed_ms <= COARSE_TICK_MS;
    watch->polled_ms = now_ms;
    int wait_ms = 0;
    for (guint i = 0; i < watch->files->len; i++) {
        WatchedFile *file = file_at(watch, i);
        if (poll_file(file, rehash)) {
            file->is_new = true;
            watch->changed_ms = now_ms;
        }
        if (file->is_new) {
            wait_ms = MAX(wait_ms, file->stamp.size > 0 ? SETTLE_MS : SETTLE_EMPTY_MS);
        }
    }
    if (wait_ms == 0 || now_ms - watch->changed_ms < wait_ms) {
        return false;
    }
    for (guint i = 0; i < watch->files->len; i++) {
        file_at(watch, i)->is_new = false;
    }
    return true;
}
