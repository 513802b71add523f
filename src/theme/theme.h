// The look of a dungeon: its textures, its architecture and the colours of its light. No OpenGL.
// A theme is a folder, and what it lacks comes from the default one; see docs/themes.md.
#pragma once

#include "geometry/material.h"
#include "geometry/style.h"
#include "image/image.h"

#define THEME_DEFAULT "crypt"
#define THEME_FOLDER "assets/themes" // within the data folder

enum { THEME_TEXTURE_SIZE = 512 };

// Both are THEME_TEXTURE_SIZE square.
typedef struct ThemeTexture {
    Image *colour; // sRGB, with the crevices shaded but no light from any direction
    Image *normal; // red is right and green is up; alpha is height, with 255 at the wall's plane
} ThemeTexture;

// Colours are sRGB, from 0 to 1.
typedef struct Theme {
    ThemeTexture textures[MATERIAL_COUNT][MATERIAL_MAX_VARIANTS];
    int variant_counts[MATERIAL_COUNT]; // at least 1; the first is common and the last is rare
    float fog[3], ambient[3], torch[3];
    Style style;
    GPtrArray *images; // owns the textures' images, which several textures may share
} Theme;

// Takes the name of a theme in themes_folder, else the path of a folder; NULL is the default.
Theme *theme_load(const char *themes_folder, const char *name_or_folder, GError **error);
void theme_free(Theme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theme, theme_free)

// For low quality, which samples one texture: puts each normal map's slope along one diagonal in
// its colour picture's alpha, and frees the normal maps.
void theme_fold_normals(Theme *theme);

// Sets the colours and the style that the text of a theme.ini names. `file` is for messages.
bool theme_parse(Theme *theme, const char *file, const char *text, GError **error);

// The scene asks for one of four variants; this finds the nearest that a theme has.
int theme_variant(const Theme *theme, Material material, int variant);

// "wall.png", "wall-2-normal.png" and so on; variants count from 0. Free it with g_free.
char *theme_file_name(Material material, int variant, bool normal);
