#include "support/quick_themes.h"

#include <png.h>
#include <zlib.h>

#include "support/testing.h"
#include "theme/theme.h"

static void append(png_structp writer, png_bytep bytes, size_t size)
{
    g_string_append_len(png_get_io_ptr(writer), (const char *)bytes, (gssize)size);
}

static void flush_nothing(G_GNUC_UNUSED png_structp writer)
{
}

static void write_unfiltered(const Image *image, int level, const char *folder, const char *name)
{
    g_autoptr(GString) png = g_string_new(NULL);
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(writer);
    png_set_write_fn(writer, png, append, flush_nothing);
    png_set_IHDR(writer, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(writer, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_set_compression_level(writer, level);
    png_write_info(writer, info);
    for (int y = 0; y < image->height; y++) {
        png_write_row(writer, image->pixels + (size_t)y * (size_t)image->width * 4);
    }
    png_write_end(writer, info);
    png_destroy_write_struct(&writer, &info);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents_full(path, png->str, (gssize)png->len, G_FILE_SET_CONTENTS_NONE,
                                         0600, NULL));
}

static bool make_if_missing(const char *folder)
{
    return !g_file_test(folder, G_FILE_TEST_IS_DIR) && g_mkdir_with_parents(folder, 0700) == 0;
}

const char *quick_theme_unpacked(void)
{
    static const char BUNDLED[] = SOURCE_DIR "/" THEME_FOLDER "/" THEME_DEFAULT;
    const char *folder = scratch_path("unpacked-theme");
    g_autoptr(GDir) entries = make_if_missing(folder) ? g_dir_open(BUNDLED, 0, NULL) : NULL;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (g_str_has_suffix(name, ".png")) {
            g_autofree char *path = g_build_filename(BUNDLED, name, NULL);
            g_autoptr(Image) image = image_read_png(path, THEME_TEXTURE_SIZE, NULL);
            assert_non_null(image);
            write_unfiltered(image, Z_NO_COMPRESSION, folder, name);
        }
    }
    return folder;
}

const char *quick_theme_flat(void)
{
    const char *folder = scratch_path("flat-theme");
    if (make_if_missing(folder)) {
        g_autoptr(Image) grey = image_new(THEME_TEXTURE_SIZE, THEME_TEXTURE_SIZE);
        memset(grey->pixels, 0xA0, (size_t)4 * THEME_TEXTURE_SIZE * THEME_TEXTURE_SIZE);
        for (int material = 0; material < MATERIAL_COUNT; material++) {
            g_autofree char *name = theme_file_name((Material)material, 0, false);
            write_unfiltered(grey, Z_BEST_SPEED, folder, name);
        }
    }
    return folder;
}
