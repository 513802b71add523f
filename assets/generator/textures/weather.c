#include "weather.h"

#include "noise.h"

void weather_blotches(Texel *texel, Spot spot, Colour dye, float amount)
{
    float field = noise_patches(spot.at, 3, 3, spot.variant, 40);
    // A damp patch dries with a darker rim.
    float rim = ramp(0.04f, 0, fabsf(field - 0.14f));
    texel_stain(texel, dye, amount * (ramp(-0.15f, 0.45f, field) + 0.15f * rim));
}

void weather_drips(Texel *texel, Spot spot, Colour dye, float amount)
{
    float threads = noise_stretched(noise_warp(spot.at, 14, 0.025f, 41), 24, 2, 4, 42);
    float wet = noise_patches(spot.at, 5, 2, spot.variant, 43);
    texel_stain(texel, dye,
                amount * ramp(0.02f, 0.5f, 0.6f * threads + wet + 0.1f - 0.08f * spot.at.y));
}

void weather_streaks(Texel *texel, Spot spot, Colour dye, float amount)
{
    float threads = noise_stretched(noise_warp(spot.at, 14, 0.025f, 53), 22, 1, 4, 54);
    float wet = noise_patches(spot.at, 6, 2, spot.variant, 55);
    texel_stain(texel, dye, amount * ramp(-0.02f, 0.5f, 0.8f * threads + 0.7f * wet));
}

void weather_foot(Texel *texel, Spot spot, Colour dye, float reach)
{
    float height = TILE - spot.at.y + reach * 0.8f * noise_patches(spot.at, 6, 4, spot.variant, 44);
    texel_stain(texel, dye, ramp(reach, -0.2f * reach, height));
}

void weather_crust(Texel *texel, Spot spot, Colour colour, float amount)
{
    float field = noise_patches(spot.at, 4, 4, spot.variant, 45) + 0.5f * noise(spot.at, 48, 3, 46);
    float crust = ramp(0.55f, 0.85f, field + 0.5f * amount) * ramp(-0.045f, -0.02f, texel->height);
    texel_paint(texel, colour, 0.55f * crust);
    texel->height += 0.001f * crust;
}

void weather_moss(Texel *texel, Spot spot, float amount)
{
    float tufts = noise(spot.at, 60, 3, 47);
    float clumps = noise(spot.at, 20, 2, 48);
    float shelter = saturate((-texel->height - 0.014f) / 0.025f);
    float growth = 1.3f * noise_patches(spot.at, 4, 4, spot.variant, 49) + 0.35f * tufts +
                   0.25f * clumps + 0.55f * shelter + amount - 0.75f;
    texel_stain(texel, (Colour){190, 218, 178}, 0.85f * ramp(-0.4f, 0.05f, growth));
    Texel moss = {colour_mix((Colour){50, 74, 48}, (Colour){108, 132, 76},
                             0.3f + 0.7f * tufts + 0.6f * clumps + 0.5f * growth),
                  mix(texel->height, -0.008f, 0.25f + 0.45f * saturate(2 * growth)) +
                      0.006f * tufts + 0.008f * clumps};
    texel_overlay(texel, moss, ramp(0, 0.16f, growth));
}

void weather_grass(Texel *texel, Spot spot, float amount)
{
    Site tuft = noise_site(spot.at, 44, 56);
    Point around = {point_bearing(tuft.offset) * TILE, 0};
    float blades = noise_stretched(around, 13, 1, 1, tuft.id) + 0.5f * noise(spot.at, 150, 1, 57);
    float shelter = saturate((-texel->height - 0.016f) / 0.022f);
    float growth = noise_patches(spot.at, 5, 5, spot.variant, 58) + 0.5f * blades +
                   0.75f * shelter - 0.2f * tuft.distance + amount - 0.85f;
    texel_stain(texel, (Colour){206, 220, 176}, 0.6f * ramp(-0.35f, 0, growth));
    Texel grass = {colour_mix((Colour){66, 84, 52}, (Colour){116, 126, 78},
                              0.45f + blades + 0.25f * spread(tuft.id, 1)),
                   mix(texel->height, -0.02f, 0.5f) + 0.004f * blades};
    texel_overlay(texel, grass, ramp(0, 0.12f, growth));
}

void weather_silt(Texel *texel, Spot spot, Colour colour, float level)
{
    float drift = noise_patches(spot.at, 3, 3, spot.variant, 50);
    float sand = noise(spot.at, 110, 2, 51);
    float grit = noise_specks(spot.at, 60, 0.12f, 52);
    Texel silt = {colour, level + 0.018f * drift + 0.0015f * sand + 0.003f * grit};
    texel_shade(&silt, 1 + 0.2f * sand - 0.15f * grit);
    texel_paint(texel, silt.colour, 0.4f * ramp(0.012f, 0, texel->height - silt.height));
    texel_merge(texel, silt);
}
