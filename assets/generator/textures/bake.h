// Turns a painter's texels into a colour map and a normal map.
#pragma once

#include "painters.h"
#include "theme/theme.h"

// Makes one texture for each variant. Free the images with g_free. A flat painter's normal is NULL.
void bake_textures(const Painter *painter, ThemeTexture *textures);
