#include "render/palette.h"

#include <math.h>

#define ANISOTROPY 8.0F

static GLuint new_array(int layer_count, bool fine)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    // Not an sRGB format: llvmpipe filters those in floating point, so the shader squares instead.
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, THEME_TEXTURE_SIZE, THEME_TEXTURE_SIZE,
                 layer_count, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    fine ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    if (fine && GLAD_GL_EXT_texture_filter_anisotropic) {
        GLfloat most = 1;
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
        glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                        fminf(most, ANISOTROPY));
    }
    return texture;
}

static GLuint upload(const Theme *theme, int layer_count, bool normals, bool fine)
{
    GLuint array = new_array(layer_count, fine);
    int layer = 0;
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        for (int variant = 0; variant < theme->variant_counts[material]; variant++) {
            ThemeTexture texture = theme->textures[material][variant];
            glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer++, THEME_TEXTURE_SIZE,
                            THEME_TEXTURE_SIZE, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                            (normals ? texture.normal : texture.colour)->pixels);
        }
    }
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return array;
}

Palette *palette_new(const Theme *theme, bool fine)
{
    // The scene asks for one of four variants; this finds the nearest that a theme has.
    static const int STAND_INS[MATERIAL_MAX_VARIANTS][MATERIAL_MAX_VARIANTS] = {
        {0, 0, 0, 0}, {0, 1, 0, 1}, {0, 1, 0, 2}, {0, 1, 2, 3}};
    Palette *palette = g_new(Palette, 1);
    int layer_count = 0;
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        int count = theme->variant_counts[material];
        for (int variant = 0; variant < MATERIAL_MAX_VARIANTS; variant++) {
            palette->layers[material][variant] =
                (float)(layer_count + STAND_INS[count - 1][variant]);
        }
        layer_count += count;
    }
    palette->colours = upload(theme, layer_count, false, fine);
    palette->normals = upload(theme, layer_count, true, fine);
    memcpy(palette->fog, theme->fog, sizeof theme->fog);
    memcpy(palette->ambient, theme->ambient, sizeof theme->ambient);
    memcpy(palette->torch, theme->torch, sizeof theme->torch);
    return palette;
}

void palette_free(Palette *palette)
{
    glDeleteTextures(1, &palette->colours);
    glDeleteTextures(1, &palette->normals);
    g_free(palette);
}
