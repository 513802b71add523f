// One point of a surface, and ways to paint it.
#pragma once

#include "shape.h"

// sRGB, from 0 to 255.
typedef struct Colour {
    float red, green, blue;
} Colour;

typedef struct Texel {
    Colour colour;
    float height; // in metres; 0 at the wall's plane, and negative behind it
} Texel;

static inline Colour colour_mix(Colour from, Colour to, float amount)
{
    float t = saturate(amount);
    return (Colour){mix(from.red, to.red, t), mix(from.green, to.green, t),
                    mix(from.blue, to.blue, t)};
}

static inline void texel_shade(Texel *texel, float factor)
{
    Colour old = texel->colour;
    texel->colour = (Colour){old.red * factor, old.green * factor, old.blue * factor};
}

// Blends towards the colour.
static inline void texel_paint(Texel *texel, Colour colour, float amount)
{
    texel->colour = colour_mix(texel->colour, colour, amount);
}

// Multiplies by the dye, so that the grain still shows. White changes nothing.
static inline void texel_stain(Texel *texel, Colour dye, float amount)
{
    Colour old = texel->colour;
    Colour dyed = {old.red * dye.red / 255, old.green * dye.green / 255, old.blue * dye.blue / 255};
    texel_paint(texel, dyed, amount);
}

static inline void texel_overlay(Texel *texel, Texel over, float amount)
{
    texel_paint(texel, over.colour, amount);
    texel->height = mix(texel->height, over.height, amount);
}

// Keeps the higher of the two texels.
static inline void texel_merge(Texel *texel, Texel other)
{
    texel_paint(texel, other.colour, ramp(-0.002f, 0.002f, other.height - texel->height));
    texel->height = MAX(texel->height, other.height);
}
