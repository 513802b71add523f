#include "app/playthrough/file_watch.h"

#include <sys/stat.h>

#include "platform/file.h"

enum {
    LOOK_EVERY_MS = 100,
    SETTLE_MS = 100,
    SETTLE_VACANT_MS =
        1000,              // a file that is missing or empty is most likely half-way through a save
    COARSE_TICK_MS = 2000, // of the coarsest clock that a file system has, FAT's
};

// All zero for a missing file.
typedef struct Stamp {
    uint64_t device;
    uint64_t inode;
    int64_t size;
    struct timespec modified;
    struct timespec changed;
} Stamp;

typedef struct WatchedFile {
    char *path;
    Stamp stamp;
    guint content; // a hash, where the stamp alone is too coarse
    bool is_new;   // changed since the last report
} WatchedFile;

struct FileWatch {
    GArray *files; // WatchedFile; the first is the map
    bool has_looked;
    int64_t looked_ms;
    int64_t changed_ms;
};

static Stamp read_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return (Stamp){0};
    }
    return (Stamp){status.st_dev, status.st_ino, status.st_size, status.st_mtim, status.st_ctim};
}

static bool time_equal(struct timespec a, struct timespec b)
{
    return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
}

static bool stamp_equal(Stamp a, Stamp b)
{
    return a.device == b.device && a.inode == b.inode && a.size == b.size &&
           time_equal(a.modified, b.modified) && time_equal(a.changed, b.changed);
}

// Where times are whole seconds, two saves of one size can have one stamp.
static guint hash_if_coarse(const WatchedFile *file)
{
    size_t size = 0;
    g_autofree char *content =
        file->stamp.modified.tv_nsec == 0 ? file_read(file->path, MEBIBYTE, &size, NULL) : NULL;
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
    WatchedFile file = {.path = g_strdup(path), .stamp = read_stamp(path)};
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

static bool look_again(WatchedFile *file, bool doubt_stamp)
{
    WatchedFile before = *file;
    file->stamp = read_stamp(file->path);
    bool restamped = !stamp_equal(before.stamp, file->stamp);
    if (restamped || doubt_stamp) {
        file->content = hash_if_coarse(file);
    }
    return restamped || file->content != before.content;
}

bool file_watch_poll(FileWatch *watch, int64_t now_ms)
{
    if (!watch->has_looked) {
        watch->has_looked = true;
        watch->looked_ms = watch->changed_ms = now_ms;
    } else if (now_ms - watch->looked_ms < LOOK_EVERY_MS) {
        return false;
    }
    bool doubt_stamps = watch->looked_ms - watch->changed_ms <= COARSE_TICK_MS;
    watch->looked_ms = now_ms;
    int wait_ms = 0;
    for (guint i = 0; i < watch->files->len; i++) {
        WatchedFile *file = file_at(watch, i);
        if (look_again(file, doubt_stamps)) {
            file->is_new = true;
            watch->changed_ms = now_ms;
        }
        if (file->is_new) {
            wait_ms = MAX(wait_ms, file->stamp.size > 0 ? SETTLE_MS : SETTLE_VACANT_MS);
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
