// Weathering: stains, crusts, plants and silt. An amount runs from 0 to 1.
#pragma once

#include "painters.h"

// Broad, uneven discolouring.
void weather_blotches(Texel *texel, Spot spot, Colour dye, float amount);

// Streaks that run down a wall.
void weather_drips(Texel *texel, Spot spot, Colour dye, float amount);

// Streaks that are even from top to bottom, for a texture that tiles both ways.
void weather_streaks(Texel *texel, Spot spot, Colour dye, float amount);

// Dirt at the foot of a wall, up to about `reach` metres.
void weather_foot(Texel *texel, Spot spot, Colour dye, float reach);

// A pale, speckled crust of salt or lichen.
void weather_crust(Texel *texel, Spot spot, Colour colour, float amount);

// Moss, which takes the joints first and then the faces.
void weather_moss(Texel *texel, Spot spot, float amount);

// Short grass in a floor's hollows.
void weather_grass(Texel *texel, Spot spot, float amount);

// Dust and grit that fill a floor's hollows up to about the height `level`.
void weather_silt(Texel *texel, Spot spot, Colour colour, float level);
