// The cave: fractured, layered rock, a floor of earth and gravel, and flowstone.
#include "facets.h"
#include "noise.h"
#include "weather.h"

#define RELIEF 0.3f // metres from the rock's highest point to its lowest
#define GREY_ROCK ((Colour){146, 145, 144})
#define BROWN_ROCK ((Colour){162, 146, 128})
#define CALCITE ((Colour){204, 201, 190})
#define IRON_STAIN ((Colour){250, 214, 180})

// From the largest blocks to the smallest.
typedef struct Fracture {
    FacetStyle slabs, blocks, chips;
    float layering; // how strongly the beds show, from 0 to 1
} Fracture;

static const Fracture WALL_FRACTURE = {
    .slabs = {3, 5, .share = 1, .tilt = 0.55f, .steepness = 5.5f, .shear = 0.45f, .seed = 507},
    .blocks = {5, 13, .share = 0.7f, .tilt = 0.9f, .steepness = 5, .shear = 0.7f, .seed = 502},
    .chips = {16, 30, .share = 0.7f, .tilt = 1, .steepness = 3.4f, .shear = 0.7f, .seed = 503},
    .layering = 1,
};

// Thin beds that erode into ledges. They dip into the rock, so they step where its surface does.
static void add_beds(Texel *texel, Point at, float amount)
{
    Point bedded = {at.x, at.y + 0.2f * noise(at, 2, 1, 510) + 0.7f * texel->height};
    float beds = noise_stretched(bedded, 1, 13, 3, 511) + 0.16f * noise(at, 14, 3, 512);
    float ledges = ramp(-0.2f, -0.13f, beds) + ramp(0.0f, 0.06f, beds) + ramp(0.2f, 0.27f, beds);
    float exposed = amount * ramp(-0.3f, 0.25f, noise_stretched(at, 2, 4, 2, 513));
    texel->height += exposed * 0.006f * (ledges - 1.5f);
    texel_stain(texel, IRON_STAIN,
                0.5f * amount * ramp(0, 0.4f, noise_stretched(bedded, 1, 9, 4, 514)));
    texel_shade(texel, 1 + 0.16f * amount * beds);
}

static void add_grain(Texel *texel, Point at)
{
    float flakes = noise(at, 9, 5, 515);
    float grain = noise(at, 50, 3, 516);
    texel->height += 0.003f * (ramp(0.08f, 0.12f, flakes) + ramp(-0.2f, -0.16f, flakes)) +
                     0.005f * flakes + 0.0028f * grain;
    texel_shade(texel, 1 + 0.14f * flakes + 0.14f * grain + 0.1f * noise(at, 190, 1, 517));
}

static Texel fractured_rock(const Fracture *fracture, Spot spot)
{
    Point at = spot.at;
    Point ragged = noise_warp(noise_warp(at, 3, 0.09f, 520), 16, 0.028f, 521);
    Facet slab = facets_at(&fracture->slabs, ragged, spot.variant);
    Facet block = facets_at(&fracture->blocks, ragged, spot.variant);
    Facet chip = facets_at(&fracture->chips, ragged, spot.variant);
    float broken = ramp(-0.25f, 0.3f, noise(at, 4, 2, 522));
    float warmth = 0.5f + 0.8f * noise_patches(at, 4, 6, spot.variant, 523);

    Texel texel = {colour_mix(GREY_ROCK, BROWN_ROCK, warmth + 0.12f * spread(block.id, 53)),
                   -0.19f + 0.125f * MAX(slab.height, -0.3f) + 0.042f * MAX(block.height, -0.1f) +
                       mix(0.003f, 0.014f, broken) * MAX(chip.height, -0.1f)};
    add_beds(&texel, ragged, fracture->layering);
    add_grain(&texel, at);
    texel_shade(&texel, mix(0.8f, 1.06f, ramp(-0.22f, -0.05f, texel.height)));
    return texel;
}

// A seam of quartz across the tile, which ends short of the border.
static void add_crystal_vein(Texel *rock, Spot spot)
{
    Point along = point_rotate(point_from(spot.at, TILE / 2, TILE / 2), 0.6f);
    float across = along.y + 0.3f * noise(spot.at, 3, 4, 530) + 1.2f * (rock->height + 0.1f);
    float width = (0.075f + 0.12f * noise(spot.at, 5, 2, 531)) * ramp(1.5f, 0.4f, fabsf(along.x));
    float inside = border_fade(spot.at, 0.3f) * ramp(0, 0.015f, width);
    texel_stain(rock, (Colour){170, 186, 190}, inside * ramp(width * 3 + 0.02f, 0, fabsf(across)));

    static const FacetStyle CRYSTALS = {
        46, 46, .share = 1, .tilt = 1.5f, .steepness = 2, .shear = 0.8f, .seed = 532};
    Facet crystal = facets_at(&CRYSTALS, spot.at, 0);
    Texel quartz = {colour_mix((Colour){86, 146, 160}, (Colour){206, 234, 232},
                               0.5f * chance(crystal.id, 50) + 0.5f * crystal.height),
                    rock->height + 0.016f * crystal.height};
    texel_overlay(rock, quartz, inside * cover(fabsf(across) - width * (0.6f + crystal.height)));
}

static Texel paint_wall(Spot spot)
{
    Texel texel = fractured_rock(&WALL_FRACTURE, spot);
    // Seeping water bends round the rock's bulges, and leaves calcite or a dark stain.
    Point bent = point_from(noise_warp(spot.at, 10, 0.04f, 535), 0.9f * texel.height, 0);
    float runs = 0.45f * noise_stretched(bent, 26, 3, 3, 533);
    float seep = noise_patches(spot.at, 4, 3, spot.variant, 534);
    texel_paint(&texel, CALCITE, 0.35f * ramp(0.22f, 0.55f, seep + runs));
    texel_stain(&texel, (Colour){186, 190, 190}, 0.6f * ramp(0.1f, 0.5f, runs - seep));
    if (spot.rare) {
        add_crystal_vein(&texel, spot);
    }
    return texel;
}

// Loose stones of one size, on about `share` of the grid squares and in drifts.
static void add_gravel(Texel *floor, Spot spot, int frequency, float share, float bed)
{
    const float spacing = TILE / frequency;
    Site site = noise_site(noise_warp(spot.at, frequency, 0.22f * spacing, 540), frequency, 541);
    Point centre = point_from(spot.at, site.offset.x * spacing, site.offset.y * spacing);
    int variant = border_fade(centre, spacing) == 1 ? spot.variant : 0;
    int id = site.id + variant;
    float drift = ramp(-0.2f, 0.3f, noise_patches(centre, 4, 4, variant, 542));
    if (chance(id, 1) > share * mix(0.25f, 1, drift)) {
        return;
    }
    float radius = mix(0.2f, 0.42f, chance(id, 2));
    Point turned = point_rotate(site.offset, TURN * chance(id, 3));
    float outline = MAX(shape_ellipse(turned, radius * 1.25f, radius * 0.85f), 0.04f - site.edge);
    Texel stone = {colour_mix(GREY_ROCK, BROWN_ROCK, chance(id, 4)),
                   bed +
                       spacing * (0.4f * radius * dome(outline, radius * 0.6f) + 0.15f * turned.x)};
    texel_shade(&stone, 0.88f + 0.14f * spread(id, 5) + 0.15f * noise(spot.at, 70, 2, 543));
    texel_overlay(floor, stone,
                  ramp(0.02f, -0.03f, outline) * ramp(-0.004f, 0, stone.height - floor->height));
}

static Texel paint_floor(Spot spot)
{
    static const FacetStyle STONES = {
        7, 7, .share = 0.5f, .tilt = 0.3f, .steepness = 4, .shear = 0.6f, .seed = 544};
    Point at = spot.at;
    float clods = noise(at, 22, 4, 545);
    float damp = noise_patches(at, 3, 3, spot.variant, 546);
    float bed = -0.05f + 0.025f * damp;
    Texel texel = {colour_mix((Colour){112, 102, 92}, (Colour){138, 126, 110}, 0.5f + damp),
                   bed + 0.008f * clods + 0.014f * noise(at, 8, 2, 557)};
    texel_shade(&texel, 1 + 0.14f * clods + 0.16f * noise(at, 150, 2, 547));
    Colour dust = texel.colour;

    Point ragged = noise_warp(noise_warp(at, 4, 0.12f, 548), 18, 0.03f, 549);
    Facet flat = facets_at(&STONES, ragged, spot.variant);
    Texel stone = {colour_mix(GREY_ROCK, BROWN_ROCK, 0.6f * chance(flat.id, 50)),
                   -0.062f + 0.045f * MIN(flat.height, 0.25f) + 0.03f * flat.height};
    texel_shade(&stone, 0.88f);
    add_grain(&stone, at);
    texel_paint(&stone, dust, 0.8f * ramp(0.014f, 0, stone.height - texel.height));
    texel_merge(&texel, stone);

    add_gravel(&texel, spot, 72, 0.75f, bed);
    add_gravel(&texel, spot, 36, 0.55f, bed);
    add_gravel(&texel, spot, 15, 0.3f, bed);
    return texel;
}

// Flowstone: tiers of calcite that swell downward and end in a fringe of rounded drips.
static Texel paint_trim(Spot spot)
{
    enum { TIERS = 5 };
    Point at = noise_warp(spot.at, 6, 0.04f, 550);
    float folds = sqrtf(fabsf(noise_stretched(at, 8, 2, 1, 551)) + 0.02f);
    float ribs = sqrtf(fabsf(noise_stretched(at, 24, 4, 1, 552)) + 0.02f);
    float sag = 0.45f * folds + 0.2f * ribs + 0.8f * noise_stretched(at, 4, 3, 1, 553);
    float in_tier = repeat((at.y - sag) * TIERS / TILE, 1) + 0.5f;
    float swell =
        ramp(0, 0.8f, in_tier) * ramp(1, 0.78f, in_tier) * ramp(-0.4f, 0.25f, noise(at, 4, 1, 559));
    float lumps = noise_stretched(at, 26, 16, 3, 554);
    float paleness = 0.2f * swell + 0.35f * folds + 0.7f * noise_stretched(at, 12, 2, 5, 558);

    Texel texel = {colour_mix(colour_mix(GREY_ROCK, BROWN_ROCK, 0.5f), CALCITE, paleness),
                   -0.1f + 0.06f * folds + 0.024f * ribs + (0.014f + 0.024f * ribs) * swell +
                       0.007f * lumps};
    texel_stain(&texel, IRON_STAIN, 0.4f * ramp(0.05f, 0.45f, noise_stretched(at, 9, 2, 4, 555)));
    texel_shade(&texel, 0.9f + 0.1f * lumps + 0.1f * noise(at, 90, 2, 556));
    weather_streaks(&texel, spot, (Colour){190, 190, 194}, 0.5f);
    return texel;
}

// There is no `upper` or `ground`: the loader substitutes the first wall and the first floor.
const Painter CAVE_PAINTERS[MATERIAL_COUNT] = {
    [MATERIAL_WALL] = {paint_wall, .variants = 4, .depth = RELIEF},
    [MATERIAL_FLOOR] = {paint_floor, .variants = 3},
    [MATERIAL_TRIM] = {paint_trim, .variants = 1},
};
