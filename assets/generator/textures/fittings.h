// The materials that are not stone, which the themes share.
#pragma once

#include "painters.h"

Texel paint_wood(Spot spot);
Texel paint_metal(Spot spot);
Texel paint_crate(Spot spot);

Texel water_texel(Point at, Colour deep, Colour shallow);
