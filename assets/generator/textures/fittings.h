// Wood, wrought iron, crates, water and the neutral surfaces of props, which the themes share.
#pragma once

#include "painters.h"

Texel paint_wood(Spot spot);
Texel paint_metal(Spot spot);
Texel paint_crate(Spot spot);
Texel paint_plain(Spot spot);
Texel paint_cloth(Spot spot);

Texel water_texel(Point at, Colour deep, Colour shallow);
