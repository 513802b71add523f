// Turns a painter's texels into a colour map and a normal map.
#pragma once

#include "painters.h"
#include "render/theme.h"

// Free both pictures with g_free.
ThemeTexture bake_texture(const Painter *painter, int variant);
