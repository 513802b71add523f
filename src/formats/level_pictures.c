#include "formats/level_pictures.h"

#include "platform/file.h"
#include "platform/path.h"

// What a dungeon's pictures have used of the limits so far.
typedef struct Decoding {
    const char *map_path;
    size_t max_pixels; // that each may keep
    int count;
    gint64 file_pixels;
} Decoding;

static bool has_picture(const Level *level)
{
    return level->picture.path || level->picture.bytes;
}

static Pyramid *decode_bytes(Decoding *decoding, const void *bytes, size_t size, GError **error)
{
    int width = 0;
    int height = 0;
    image_measure(bytes, size, &width, &height);
    gint64 pixels = (gint64)width * height;
    if (pixels <= PYRAMID_MAX_FILE_PIXELS && // else the decoder names that limit
        (decoding->file_pixels += pixels) > LEVEL_PICTURES_MAX_FILE_PIXELS) {
        error_set(error, ERROR_INPUT, "the map's pictures are past the limit of %d pixels in all",
                  LEVEL_PICTURES_MAX_FILE_PIXELS);
        return NULL;
    }
    return pyramid_decode(bytes, size, decoding->max_pixels, error);
}

static Pyramid *decode(Decoding *decoding, const LevelPicture *picture, GError **error)
{
    if (++decoding->count > LEVEL_PICTURES_MAX_COUNT) {
        error_set(error, ERROR_INPUT, "past the limit of %d levels with a picture",
                  LEVEL_PICTURES_MAX_COUNT);
        return NULL;
    }
    if (picture->bytes) {
        return decode_bytes(decoding, g_bytes_get_data(picture->bytes, NULL),
                            g_bytes_get_size(picture->bytes), error);
    }
    g_autofree char *path = path_from_file(decoding->map_path, picture->path);
    size_t size = 0;
    g_autofree char *bytes = file_read(path, FILE_MAX_BYTES, &size, error);
    Pyramid *pyramid = bytes ? decode_bytes(decoding, bytes, size, error) : NULL;
    if (bytes && !pyramid) {
        g_prefix_error(error, "%s: ", path);
    }
    return pyramid;
}

char *level_pictures_decode(Dungeon *dungeon, const char *map_path)
{
    int count = 0;
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        count += has_picture(dungeon_level(dungeon, i));
    }
    Decoding decoding = {map_path, .max_pixels = LEVEL_PICTURES_MAX_PIXELS /
                                                 CLAMP(count, 1, LEVEL_PICTURES_MAX_COUNT)};
    char *problem = NULL;
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        Level *level = g_ptr_array_index(dungeon->levels, i);
        g_autoptr(GError) error = NULL;
        if (has_picture(level) && !level->picture.pixels) {
            level->picture.pixels = decode(&decoding, &level->picture, &error);
        }
        if (error && !problem) {
            problem = g_strdup_printf("%s: level %d is shown without its picture: %s", map_path,
                                      i + 1, error->message);
        }
    }
    return problem;
}

void level_pictures_check(const Dungeon *dungeon, const char *map_path, Report *report)
{
    Decoding decoding = {map_path, .max_pixels = 1 << 16};
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const Level *level = dungeon_level(dungeon, i);
        g_autoptr(GError) error = NULL;
        if (has_picture(level)) {
            g_free(decode(&decoding, &level->picture, &error));
        }
        if (error) {
            report_add(report, (Place){i, level->start}, "the level's picture cannot be shown: %s",
                       error->message);
        }
    }
}
