#include "view/folder_watch.h"

#include <glib.h>

#include "platform/file_stamp.h"

typedef struct Entry {
    char *path;
    FileStamp stamp;
} Entry;

struct FolderWatch {
    char *folder;
    GArray *entries; // Entry; the first is the folder itself, which changes with its list of names
    bool changed;
};

static void clear_entry(void *entry)
{
    g_free(((Entry *)entry)->path);
}

static void add_entry(FolderWatch *watch, char *path)
{
    Entry entry = {path, file_stamp_read(path)};
    g_array_append_val(watch->entries, entry);
}

static void list_entries(FolderWatch *watch)
{
    g_array_set_size(watch->entries, 0);
    add_entry(watch, g_strdup(watch->folder));
    g_autoptr(GDir) names = g_dir_open(watch->folder, 0, NULL);
    for (const char *name; names && (name = g_dir_read_name(names));) {
        add_entry(watch, g_build_filename(watch->folder, name, NULL));
    }
}

FolderWatch *folder_watch_new(const char *folder)
{
    FolderWatch *watch = g_new(FolderWatch, 1);
    *watch = (FolderWatch){g_strdup(folder), .entries = g_array_new(FALSE, FALSE, sizeof(Entry))};
    g_array_set_clear_func(watch->entries, clear_entry);
    list_entries(watch);
    return watch;
}

void folder_watch_free(FolderWatch *watch)
{
    g_array_unref(watch->entries);
    g_free(watch->folder);
    g_free(watch);
}

bool folder_watch_poll(FolderWatch *watch)
{
    for (guint i = 0; i < watch->entries->len; i++) {
        const Entry *entry = &g_array_index(watch->entries, Entry, i);
        if (!file_stamp_equal(entry->stamp, file_stamp_read(entry->path))) {
            list_entries(watch);
            watch->changed = true;
            return false;
        }
    }
    bool changed = watch->changed;
    watch->changed = false;
    return changed;
}
