// Writes the textures of the bundled themes: generate_textures THEMES_FOLDER [PATTERN]
// A pattern such as "sewer/wall*" picks some of them.
#include <stdlib.h>

#include "bake.h"

static const struct {
    const char *name;
    const Painter *painters;
} THEMES[] = {{"crypt", CRYPT_PAINTERS}, {"sewer", SEWER_PAINTERS}, {"temple", TEMPLE_PAINTERS}};

static bool write_theme(const char *folder, const char *theme, const Painter *painters,
                        const char *pattern, GError **error)
{
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        for (int variant = 0; variant < painters[material].variants; variant++) {
            g_autofree char *colour_name = theme_file_name(material, variant, false);
            g_autofree char *normal_name = theme_file_name(material, variant, true);
            g_autofree char *name = g_build_filename(theme, colour_name, NULL);
            if (!g_pattern_match_simple(pattern, name)) {
                continue;
            }
            g_autofree char *colour_path = g_build_filename(folder, name, NULL);
            g_autofree char *normal_path = g_build_filename(folder, theme, normal_name, NULL);
            ThemeTexture texture = bake_texture(&painters[material], variant);
            bool written = image_write_png(texture.colour, colour_path, error) &&
                           image_write_png(texture.normal, normal_path, error);
            g_free(texture.colour);
            g_free(texture.normal);
            if (!written) {
                return false;
            }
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
