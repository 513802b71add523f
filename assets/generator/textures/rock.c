#include "rock.h"

#include "noise.h"

#define FACE_DEPTH 0.012f // leaves room for the stones that stand proud

static Colour base_colour(const Rock *rock, int id)
{
    Colour pair = colour_mix(rock->tints[0], rock->tints[1], chance(id, 1));
    return colour_mix(pair, rock->tints[2], ramp(0.55f, 1, chance(id, 2)));
}

// The broad shape: set askew, scooped by the chisel, and flaking in layers.
static Texel hewn_face(const Rock *rock, Stone stone, Point at)
{
    int id = stone.id;
    Texel texel = {base_colour(rock, id), -FACE_DEPTH - rock->setback * chance(id, 3)};
    texel.height += rock->setback * 2 *
                    (stone.offset.x * spread(id, 4) * 0.6f + stone.offset.y * spread(id, 5));

    float roughness = rock->relief * mix(0.5f, 1.3f, chance(id, 6));
    Point warped = noise_warp(at, 12, 0.05f, id);
    Site scoop = noise_site(warped, 13 + id % 8, id);
    texel.height +=
        roughness * (noise(at, 5, 3, id + 1) + 0.55f * (scoop.distance * scoop.distance - 0.3f));

    float layers = noise_stretched(at, 4, 6, 5, id + 2);
    float flaked =
        ramp(0.10f, 0.135f, layers) + ramp(0.3f, 0.33f, layers) - ramp(-0.2f, -0.24f, layers);
    texel.height -= roughness * 0.24f * flaked;

    float cloud = noise(warped, 5, 5, id + 3);
    texel_paint(&texel, rock->vein, ramp(0, 0.55f, cloud + 0.2f * spread(id, 7)) * 0.6f);
    texel_shade(&texel, 1 + rock->contrast * spread(id, 8) + 0.045f * flaked +
                            0.17f * noise(at, 9, 4, id + 4));
    return texel;
}

static void add_grain(Texel *texel, const Rock *rock, int id, Point at)
{
    Point tilted = {at.x, at.y + 0.09f * noise(at, 3, 2, id + 5)};
    float beds = rock->bedding * chance(id, 9) * noise_stretched(tilted, 1, 22, 4, id + 6);
    float grain = noise(at, 56, 3, id + 7);
    texel->height += 0.003f * beds + (0.0004f + rock->relief * 0.09f) * grain;
    texel_shade(texel, 1 + 0.26f * beds + 0.1f * grain + 0.08f * noise(at, 190, 1, id + 8));

    float porous = rock->pitting * ramp(-0.15f, 0.35f, noise(at, 6, 2, id + 9));
    Point ragged = noise_warp(at, 50, 0.02f, id);
    float pits =
        porous * MAX(noise_specks(ragged, 80, 0.35f, id), noise_specks(ragged, 30, 0.14f, id));
    texel->height -= 0.004f * pits;
    texel_shade(texel, 1 - 0.2f * pits);
}

static void add_crack(Texel *texel, Stone stone, Point at)
{
    int id = stone.id;
    Point along = point_rotate(stone.offset, spread(id, 11) * 0.9f);
    float side = along.x + 0.1f * spread(id, 12) + 0.13f * noise(at, 5, 5, id + 10);
    float branch = side - MAX(along.y * spread(id, 13), 0) * 1.4f;
    float width = 0.008f + 0.012f * noise(at, 7, 2, id + 11);
    float crack = ramp(MAX(width, 0.002f), 0, MIN(fabsf(side), fabsf(branch) + 0.002f));
    texel->height -= 0.007f * crack + 0.003f * ramp(0.03f, 0, fabsf(side)) + 0.003f * cover(side);
    texel_shade(texel, 1 - 0.42f * crack);
}

// Rounds the stone's edge and chips it, which shows paler stone.
static void wear_edge(Texel *texel, const Rock *rock, Stone stone, Point at)
{
    float edge =
        stone.edge - rock->joint - rock->chipping * 0.3f * fabsf(noise(at, 14, 3, stone.id + 12));
    float shoulder = 1 - saturate(edge / rock->bevel);
    float rounding = rock->bevel * 0.45f * shoulder * shoulder - MIN(edge, 0) * 2.5f;

    Site flake = noise_site(noise_warp(at, 24, 0.03f, stone.id), 17, stone.id + 13);
    float reach =
        rock->chipping * (0.4f + 3 * ramp(0.5f, 1, chance(flake.id, 1)) * saturate(flake.edge * 5));
    float chip = 0.33f * MAX(reach - edge, 0);
    texel->height -= MAX(rounding, chip);
    texel_shade(texel, 1 + 0.17f * ramp(0, 0.004f, chip - rounding) - 0.1f * ramp(0.14f, 0, edge));
}

static Texel mortar_texel(const Rock *rock, Point at)
{
    float sand = noise(at, 90, 2, 31);
    float fill = noise(at, 7, 3, 32);
    Texel texel = {rock->mortar,
                   -FACE_DEPTH - rock->joint_depth * (1 - 0.6f * fill) + 0.003f * sand};
    texel_shade(&texel, 1 + 0.3f * sand + 0.55f * fill);
    return texel;
}

Texel rock_texel(const Rock *rock, Stone stone, Point at)
{
    Texel texel = hewn_face(rock, stone, at);
    add_grain(&texel, rock, stone.id, at);
    if (chance(stone.id, 10) < rock->cracking) {
        add_crack(&texel, stone, at);
    }
    wear_edge(&texel, rock, stone, at);
    Texel mortar = mortar_texel(rock, at);
    // The mortar stays under the faces, however far they are set back.
    mortar.height -= MAX(stone.edge - 2 * rock->joint, 0) * 0.7f;
    texel_merge(&texel, mortar);
    return texel;
}

void rock_inset(Texel *wall, const Rock *rock, Stone stone, Point at, float proud)
{
    float amount = ramp(-0.02f, 0, stone.edge);
    if (amount > 0) {
        Texel texel = rock_texel(rock, stone, at);
        texel.height += proud * ramp(0, 0.03f, stone.edge);
        texel_overlay(wall, texel, amount);
    }
}
