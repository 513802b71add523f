#include "fittings.h"

#include "noise.h"

// A sawn board whose grain runs down. `across` is measured from its middle.
static Texel board(Point at, float across, float half_width, Colour colour, int id)
{
    float knot_place = remainderf(at.y - TILE * chance(id, 1), TILE);
    float knot =
        point_length((Point){across - half_width * 0.6f * spread(id, 2), knot_place * 0.5f});
    // The saw cuts the growth rings at a slant, which draws long arches.
    float heart = point_length((Point){across + half_width * spread(id, 3),
                                       0.09f + 0.13f * noise_stretched(at, 2, 2, 2, id)});
    float age = heart / half_width * 6 + 1.6f * ramp(0.13f, 0, knot) +
                0.7f * noise_stretched(at, 30, 4, 2, id + 1);
    float late_wood = ramp(0.1f, 0.5f, fabsf(repeat(age, 1)));
    float fibres = noise_stretched(at, 110, 5, 2, id + 2);
    float split = ramp(0.36f, 0.5f, noise_stretched(at, 60, 2, 2, id + 3));
    float gap = ramp(0.018f, 0,
                     half_width - fabsf(across) + 0.012f * noise_stretched(at, 10, 14, 3, id + 4));

    Texel texel = {colour, -0.004f - 0.006f * chance(id, 4)};
    texel.height += 0.0011f * late_wood + 0.0018f * fibres - 0.004f * split - 0.018f * gap;
    texel_paint(&texel, (Colour){118, 114, 106},
                0.6f * ramp(-0.1f, 0.5f, noise_stretched(at, 8, 2, 4, id + 5)));
    texel_stain(&texel, (Colour){140, 124, 110}, 0.36f * late_wood + ramp(0.04f, 0.012f, knot));
    texel_shade(&texel, 1 + 0.13f * spread(id, 5) + 0.28f * fibres - 0.3f * split - 0.4f * gap);
    return texel;
}

static Texel planks(Point at, int count, Colour colour)
{
    float width = TILE / count;
    return board(at, repeat(at.x, width), width / 2, colour, 70 + 10 * (int)(at.x / width));
}

Texel paint_wood(Spot spot)
{
    return planks(spot.at, 12, (Colour){132, 110, 86});
}

Texel paint_metal(Spot spot)
{
    Site dent = noise_site(spot.at, 36, 60);
    float grain = noise(spot.at, 80, 2, 61);
    float rust = ramp(0.05f, 0.4f, noise(spot.at, 7, 5, 62) + 0.3f * grain);
    Texel texel = {{108, 112, 118}, -0.006f + 0.005f * dent.distance * dent.distance};
    texel_shade(&texel, 1 + 0.06f * spread(dent.id, 1) + 0.25f * noise(spot.at, 12, 4, 63));
    texel_paint(&texel, colour_mix((Colour){92, 66, 52}, (Colour){130, 96, 70}, 0.5f + grain),
                0.6f * rust);
    texel.height += 0.003f * rust * grain;
    return texel;
}

// Worn and mottled, with no colour of its own, so that a tint makes it bone, clay, stone or gold.
Texel paint_plain(Spot spot)
{
    float grain = noise(spot.at, 56, 2, 500);
    float pits = noise_specks(spot.at, 44, 0.12f, 501);
    float stain = ramp(0, 0.45f, noise(spot.at, 9, 4, 502));
    Texel texel = {{206, 206, 206}, -0.01f + 0.005f * noise(spot.at, 16, 3, 503) - 0.002f * pits};
    texel_shade(&texel, 1 + 0.12f * grain - 0.22f * stain - 0.12f * pits);
    return texel;
}

Texel paint_cloth(Spot spot)
{
    const float pitch = TILE / 64;
    float weave = sinf(TURN * spot.at.x / pitch + 1) * sinf(TURN * spot.at.y / pitch + 1);
    float threads =
        noise_stretched(spot.at, 110, 8, 1, 510) + noise_stretched(spot.at, 8, 110, 1, 511);
    Texel texel = {{200, 200, 200}, -0.01f + 0.0005f * weave + 0.012f * noise(spot.at, 7, 2, 512)};
    texel_shade(&texel, 1 + 0.04f * weave + 0.13f * threads + 0.24f * noise(spot.at, 6, 4, 513));
    return texel;
}

static void add_batten(Texel *crate, Point at, float across, float half_width, float lift, int id)
{
    Texel batten = board(at, across, half_width + 0.008f, (Colour){152, 132, 104}, id);
    batten.height += lift;
    texel_overlay(crate, batten, cover(fabsf(across) - half_width));
}

static void add_nail(Texel *crate, Point offset)
{
    float distance = point_length(offset) - 0.04f;
    texel_stain(crate, (Colour){150, 120, 100}, 0.7f * ramp(0.07f, 0, distance));
    Texel nail = {{84, 82, 86}, crate->height + 0.012f * dome(distance, 0.04f)};
    texel_overlay(crate, nail, cover(distance));
}

// The whole tile is one face, so everything is drawn larger than life.
Texel paint_crate(Spot spot)
{
    const float half_batten = 0.19f;
    const float frame = TILE / 2 - half_batten;
    Point at = spot.at;
    Point sideways = {at.y, at.x};
    Point centred = point_from(at, TILE / 2, TILE / 2);
    Texel texel = planks(sideways, 6, (Colour){144, 122, 96});
    texel.height -= 0.06f;
    Point diagonal = point_rotate(centred, -TURN / 8);
    add_batten(&texel, diagonal, diagonal.x, half_batten, -0.02f, 200);
    add_batten(&texel, sideways, fabsf(centred.y) - frame, half_batten, -0.004f,
               210 + 10 * (centred.y > 0));
    add_batten(&texel, at, fabsf(centred.x) - frame, half_batten, 0, 230 + 10 * (centred.x > 0));

    Point corner = point_from((Point){fabsf(centred.x), fabsf(centred.y)}, frame, frame);
    float plate =
        MAX(-MAX(corner.x, corner.y) - half_batten + 0.02f, -MIN(corner.x, corner.y) - 0.48f);
    Texel iron = paint_metal(spot);
    iron.height += 0.006f;
    texel_overlay(&texel, iron, cover(plate));
    add_nail(&texel, corner);
    add_nail(&texel, (Point){MAX(corner.x, corner.y), MIN(corner.x, corner.y) + 0.34f});
    add_nail(&texel, (Point){diagonal.x, repeat(CLAMP(diagonal.y, -1.5f, 1.5f), 0.8f)});
    texel_shade(&texel, 1 + 0.2f * noise(at, 3, 4, 64));
    return texel;
}

Texel water_texel(Point at, Colour deep, Colour shallow)
{
    Point warped = point_from(at, 0.3f * noise(at, 3, 1, 65), 0.3f * noise(at, 3, 1, 66));
    float swell = noise_stretched(warped, 5, 8, 1, 67) +
                  0.35f * noise_stretched(warped, 14, 11, 1, 68) + 0.08f * noise(warped, 30, 1, 69);
    return (Texel){colour_mix(deep, shallow, 0.5f + 0.4f * swell + 0.5f * noise(at, 3, 3, 70)),
                   -0.04f + 0.07f * swell};
}
