#include "app/cli/convert_pictures.h"

#include "image/header.h"
#include "platform/file.h"
#include "platform/path.h"

// inn.dungeon has inn.png, and then inn-2.png for its second level.
static char *name_picture(const char *out, int level, GBytes *picture)
{
    g_autofree char *stem = g_path_get_basename(out);
    if (g_str_has_suffix(stem, ".dungeon")) {
        *strrchr(stem, '.') = '\0';
    }
    const char *type = image_type(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
    g_autofree char *extension = g_ascii_strdown(g_str_equal(type, "JPEG") ? "jpg" : type, -1);
    return level == 0 ? g_strdup_printf("%s.%s", stem, extension)
                      : g_strdup_printf("%s-%d.%s", stem, level + 1, extension);
}

static bool write_picture(const char *path, GBytes *picture, const Options *options, GError **error)
{
    size_t size = 0;
    const void *bytes = g_bytes_get_data(picture, &size);
    if (file_is_same(path, options->map)) {
        return error_at(error, path, 0, "the picture would overwrite the map; name another file");
    }
    size_t old_size = 0;
    g_autofree char *old = file_read(path, size, &old_size, NULL);
    if (old && old_size == size && memcmp(old, bytes, size) == 0) {
        return true;
    }
    if (!options->force && g_file_test(path, G_FILE_TEST_EXISTS)) {
        return error_at(error, path, 0,
                        "the map's picture goes here, but the file exists; give --out another "
                        "name, or replace it with --force");
    }
    return file_write(path, bytes, size, error);
}

bool convert_pictures(Dungeon *dungeon, const Options *options, GError **error)
{
    g_autofree char *prefix = path_between(options->out, options->map);
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        LevelPicture *picture = &((Level *)g_ptr_array_index(dungeon->levels, i))->picture;
        if (picture->bytes) {
            if (g_file_test(options->out, G_FILE_TEST_EXISTS) &&
                !g_file_test(options->out, G_FILE_TEST_IS_REGULAR)) {
                return error_at(error, options->out, 0,
                                "the map's picture is written beside it, so name an ordinary file");
            }
            picture->path = name_picture(options->out, i, picture->bytes);
            g_autofree char *path = path_from_file(options->out, picture->path);
            if (!write_picture(path, picture->bytes, options, error)) {
                return false;
            }
        } else if (picture->path && !g_path_is_absolute(picture->path)) {
            g_autofree char *from_map = picture->path;
            picture->path = g_strconcat(prefix, from_map, NULL);
        }
    }
    return true;
}
