#include "app/playthrough/save_folder.h"

#include "app/playthrough/save_file.h"
#include "platform/data_folder.h"
#include "platform/file.h"

#define REVEAL_ENDING ".reveal.save"

enum { NAME_LENGTH = 48, DIGEST_LENGTH = 16 };

void save_slot_clear(SaveSlot *slot)
{
    g_free(slot->path);
    g_free(slot->map_uri);
    *slot = (SaveSlot){0};
}

SaveSlot save_folder_slot(const char *map_path, bool reveal)
{
    g_autofree char *map = file_real_path(map_path);
    g_autofree char *folder = g_path_get_dirname(map);
    g_autofree char *name = g_path_get_basename(map);
    g_autofree char *data = data_folder();
    g_autofree char *bundled = g_build_filename(data, "dungeons", NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, map, -1);
    bool is_bundled = file_is_same(folder, bundled);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-", '_');
    g_autofree char *file =
        g_strdup_printf("%.*s-%.*s%s", NAME_LENGTH, name, DIGEST_LENGTH,
                        is_bundled ? "bundled" : digest, reveal ? REVEAL_ENDING : ".save");
    return (SaveSlot){g_build_filename(g_get_user_data_dir(), "dungeonwalk", "saves", file, NULL),
                      is_bundled ? NULL : g_filename_to_uri(map, NULL, NULL)};
}

GPtrArray *save_folder_list_others(const SaveSlot *slot)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = g_path_get_dirname(slot->path);
    g_autofree char *own = g_path_get_basename(slot->path);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (g_str_has_suffix(name, ".save") && !g_str_equal(name, own) &&
            g_str_has_suffix(name, REVEAL_ENDING) == g_str_has_suffix(own, REVEAL_ENDING)) {
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
        }
    }
    return paths;
}

SaveOrigin save_folder_origin(const SaveSlot *slot, const char *save_path)
{
    g_autofree char *own = g_path_get_basename(slot->path);
    g_autofree char *other = g_path_get_basename(save_path);
    const char *name = other;
    if (strlen(name) > strlen(own) && g_str_has_prefix(name, SAVE_EARLIER_PREFIX)) {
        name += strlen(SAVE_EARLIER_PREFIX);
        name += strspn(name, G_CSET_DIGITS);
        name += *name == '-';
    }
    if (g_str_equal(name, own)) {
        return SAVE_OF_SAME_PATH;
    }
    size_t digest_start = strrchr(own, '-') + 1 - own;
    return strlen(name) == strlen(own) && strncmp(name, own, digest_start) == 0
               ? SAVE_OF_SAME_FILE_NAME
               : SAVE_OF_OTHER_FILE;
}
