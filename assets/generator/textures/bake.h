// Turns a painter's texels into a colour map and a normal map.
#pragma once

#include "painters.h"
#include "render/theme.h"

// Makes one texture for each variant. Free the pictures with g_free.
void bake_textures(const Painter *painter, ThemeTexture *textures);
