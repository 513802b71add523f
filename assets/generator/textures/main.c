// Writes the textures of the bundled themes: generate_textures THEMES_FOLDER [PATTERN]
// A pattern such as "sewer/wall*" picks some of them.
#include <stdlib.h>

#include "bake.h"

static const struct {
    const char *name;
    const Painter *painters;
} THEMES[] = {
    {"crypt", CRYPT_PAINTERS},
    {"sewer", SEWER_PAINTERS},
    {"temple", TEMPLE_PAINTERS},
    {"cave", CAVE_PAINTERS},
};

static bool write_material(const char *folder, const Painter *painter, Material material,
                           GError **error)
{
    ThemeTexture textures[MATERIAL_MAX_VARIANTS];
    bake_textures(painter, textures);
    bool written = true;
    for (int i = 0; i < painter->variants * 2; i++) {
        bool normal = i % 2;
        g_autoptr(Image) image = normal ? textures[i / 2].normal : textures[i / 2].colour;
        g_autofree char *name = theme_file_name(material, i / 2, normal);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        written = written && (!image || image_write_png(image, path, error));
    }
    return written;
}

static bool write_theme(const char *themes_folder, const char *theme, const Painter *painters,
                        const char *pattern, GError **error)
{
    g_autofree char *folder = g_build_filename(themes_folder, theme, NULL);
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        g_autofree char *first_file = theme_file_name(material, 0, false);
        g_autofree char *name = g_build_filename(theme, first_file, NULL);
        if (g_pattern_match_simple(pattern, name) &&
            !write_material(folder, &painters[material], material, error)) {
            return false;
        }
    }
    return true;
}

int main(int count, char **words)
{
    if (count < 2 || count > 3) {
        error_report("usage: generate_textures THEMES_FOLDER [PATTERN]");
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(THEMES); i++) {
        g_autoptr(GError) error = NULL;
        if (!write_theme(words[1], THEMES[i].name, THEMES[i].painters, count == 3 ? words[2] : "*",
                         &error)) {
            error_report(error->message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
