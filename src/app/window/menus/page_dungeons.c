#include "app/window/menus/pages.h"

#include "formats/format.h"
#include "platform/path.h"

// Only filters the file list; the loader detects a map's format from its content.
static const char *const MAP_EXTENSIONS[] = {
    ".dungeon", ".txt",  ".md",   ".csv", ".cub",  ".ber", ".des",    ".map",  ".sok",
    ".xsb",     ".json", ".tsv",  ".tmx", ".tmj",  ".gmm", ".png",    ".jpg",  ".jpeg",
    ".gif",     ".bmp",  ".webp", ".lua", ".ldtk", ".ds",  ".dd2vtt", ".uvtt", ".df2vtt"};

typedef struct Entry {
    char *path;
    char *sort_key;
    bool is_folder;
} Entry;

static void entry_clear(void *entry)
{
    g_free(((Entry *)entry)->path);
    g_free(((Entry *)entry)->sort_key);
}

static int entry_compare(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : strcmp(a->sort_key, b->sort_key);
}

static bool looks_like_map(const char *name)
{
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < G_N_ELEMENTS(MAP_EXTENSIONS); i++) {
        if (g_ascii_strcasecmp(extension, MAP_EXTENSIONS[i]) == 0) {
            return true;
        }
    }
    return false;
}

// Folders first, and "map2" before "map10". Empty if the folder cannot be read.
static GArray *list_folder(const char *folder, bool all_files, GError **error)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(entries, entry_clear);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
        if (all_files || ((is_folder || looks_like_map(name)) && !path_is_hidden(path))) {
            g_autofree char *shown = g_filename_display_name(name);
            g_autofree char *folded = g_utf8_casefold(shown, -1);
            Entry entry = {g_steal_pointer(&path), g_utf8_collate_key_for_filename(folded, -1),
                           is_folder};
            g_array_append_val(entries, entry);
        }
    }
    g_array_sort(entries, entry_compare);
    return entries;
}

static void add_path(Menus *menus, MenuRow row, RowHandler *handler, const char *path)
{
    page_add(menus, row, handler, (int)menus->paths->len);
    g_ptr_array_add(menus->paths, g_strdup(path));
}

static void ask_to_open(Menus *menus, int item)
{
    g_free(menus->chosen_path);
    menus->chosen_path = g_strdup(g_ptr_array_index(menus->paths, item));
    menus->request = (MenuRequest){MENU_OPEN, .path = menus->chosen_path};
}

static void browse(Menus *menus, int item)
{
    g_free(menus->folder);
    menus->folder = g_strdup(g_ptr_array_index(menus->paths, item));
    page_select(menus, 0);
}

static void toggle_all_files(Menus *menus, G_GNUC_UNUSED int item)
{
    menus->all_files = !menus->all_files;
}

static void add_other_drives(Menus *menus)
{
    g_auto(GStrv) drives = path_list_drives();
    for (char **drive = drives; *drive; drive++) {
        if (g_ascii_strcasecmp(*drive, menus->folder) != 0) {
            add_path(menus, (MenuRow){.label = *drive, .value = "drive"}, browse, *drive);
        }
    }
}

static void page_browser(Menus *menus)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) entries = list_folder(menus->folder, menus->all_files, &error);
    g_autofree char *where = g_filename_display_name(menus->folder);
    g_autofree char *parent = g_path_get_dirname(menus->folder);
    page_begin(menus, "Open a map", error ? error->message : where);
    g_ptr_array_set_size(menus->paths, 0);
    if (!g_str_equal(parent, menus->folder)) {
        add_path(menus, (MenuRow){.label = "Up one folder"}, browse, parent);
    } else {
        add_other_drives(menus);
    }
    page_add(menus, (MenuRow){MENU_ROW_CHOICE, "Show", .value = menus->all_files ? "All" : "Maps"},
             toggle_all_files, 0);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        g_autofree char *name = g_filename_display_basename(entry->path);
        add_path(menus, (MenuRow){.label = name, .value = entry->is_folder ? "folder" : NULL},
                 entry->is_folder ? browse : ask_to_open, entry->path);
    }
}

static void add_bundled(Menus *menus, const char *path)
{
    g_autoptr(Dungeon) dungeon = format_load(path, (LoadOptions){0}, NULL);
    if (dungeon) {
        int count = dungeon_level_count(dungeon);
        g_autofree char *levels = g_strdup_printf("%d level%s", count, count == 1 ? "" : "s");
        add_path(menus, (MenuRow){.label = dungeon->title, .value = levels, .help = dungeon->story},
                 ask_to_open, path);
    }
}

void page_dungeons(Menus *menus)
{
    page_begin(menus, "Choose a dungeon", NULL);
    g_ptr_array_set_size(menus->paths, 0);
    g_autoptr(GArray) entries = list_folder(menus->dungeons_folder, false, NULL);
    for (guint i = 0; i < entries->len; i++) {
        add_bundled(menus, g_array_index(entries, Entry, i).path);
    }
    page_add_link(menus, "Open a map of your own…", "Or drop its file on the window.",
                  page_browser);
}
