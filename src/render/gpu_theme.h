// A theme as OpenGL holds it: its textures as layers of two arrays, and its colours.
#pragma once

#include <glad/gl.h>

#include "theme/theme.h"

typedef struct GpuTheme {
    GLuint colours; // at low quality, each layer is a strip; see mip_strip.h
    GLuint normals; // only at high quality
    float layers[MATERIAL_COUNT][MATERIAL_MAX_VARIANTS];
    Style style;
    float fog[3]; // sRGB
    float ambient[3];
    float torch[3];
} GpuTheme;

// `high_quality` filters between mip levels and along the view, which a software renderer cannot
// afford. Without it, the theme is left as theme_fold_normals leaves it.
GpuTheme *gpu_theme_new(Theme *theme, bool high_quality);
void gpu_theme_free(GpuTheme *gpu_theme);

// Gives the bound array texture the filters of `high_quality`.
void gpu_filter_finely(void);
