// Wood, wrought iron, crates and water, which the themes share.
#pragma once

#include "painters.h"

Texel paint_wood(Spot spot);
Texel paint_metal(Spot spot);
Texel paint_crate(Spot spot);

Texel water_texel(Point at, Colour deep, Colour shallow);
