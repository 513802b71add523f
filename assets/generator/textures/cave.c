// The cave: fractured, layered rock, a floor of earth and gravel, and flowstone.
#include "facets.h"
#include "noise.h"
#include "weather.h"

#define RELIEF 0.3f // metres from the rock's highest point to its lowest
#define GREY_ROCK ((Colour){132, 130, 128})
#define BROWN_ROCK ((Colour){152, 134, 114})
#define CALCITE ((Colour){196, 190, 174})
#define IRON_STAIN ((Colour){250, 204, 160})

// From the largest blocks to the smallest.
typedef struct Fracture {
    FacetStyle slabs, blocks, chips;
    float layering; // how strongly the beds show, from 0 to 1
} Fracture;

static const Fracture WALL_FRACTURE = {
    .slabs = {4, 6, .share = 1, .tilt = 0.6f, .steepness = 3.4f, .shear = 0.55f, .seed = 501},
    .blocks = {7, 15, .share = 0.8f, .tilt = 0.8f, .steepness = 3, .shear = 0.6f, .seed = 502},
    .chips = {22, 34, .share = 0.7f, .tilt = 1, .steepness = 2.4f, .shear = 0.7f, .seed = 503},
    .layering = 1,
};

static const Fracture ROOF_FRACTURE = {
    .slabs = {5, 5, .share = 1, .tilt = 0.7f, .steepness = 2.6f, .shear = 0.5f, .seed = 504},
    .blocks = {11, 11, .share = 0.8f, .tilt = 0.9f, .steepness = 2.6f, .shear = 0.6f, .seed = 505},
    .chips = {28, 28, .share = 0.7f, .tilt = 1, .steepness = 2.4f, .shear = 0.7f, .seed = 506},
};

// Thin beds that erode into ledges. Each slab shifts them, as a fault would.
static void add_beds(Texel *texel, Point at, int slab, float amount)
{
    Point bedded = {at.x, at.y + 0.2f * noise(at, 2, 2, 510) + 0.2f * chance(slab, 50)};
    float beds = noise_stretched(bedded, 1, 15, 3, 511) + 0.12f * noise(at, 14, 3, 512);
    float ledges = ramp(-0.2f, -0.13f, beds) + ramp(0.0f, 0.06f, beds) + ramp(0.2f, 0.27f, beds);
    float exposed = amount * ramp(-0.35f, 0.2f, noise(at, 3, 2, 513));
    texel->height += exposed * 0.008f * (ledges - 1.5f);
    texel_stain(texel, IRON_STAIN,
                0.5f * amount * ramp(0.05f, 0.4f, noise_stretched(bedded, 1, 7, 4, 514)));
    texel_shade(texel, 1 + 0.2f * exposed * beds);
}

static void add_grain(Texel *texel, Point at)
{
    float flakes = noise(at, 9, 5, 515);
    float grain = noise(at, 50, 3, 516);
    texel->height += 0.003f * (ramp(0.08f, 0.12f, flakes) + ramp(-0.2f, -0.16f, flakes)) +
                     0.005f * flakes + 0.002f * grain;
    texel_shade(texel, 1 + 0.14f * flakes + 0.14f * grain + 0.1f * noise(at, 190, 1, 517));
}

static Texel fractured_rock(const Fracture *fracture, Spot spot)
{
    Point at = spot.at;
    Point ragged = noise_warp(noise_warp(at, 3, 0.16f, 520), 16, 0.028f, 521);
    Facet slab = facets_at(&fracture->slabs, ragged, spot.variant);
    // Moving the smaller blocks with their slab stops them from running across its edge.
    Point shifted = point_from(ragged, -TILE * chance(slab.id, 51), -TILE * chance(slab.id, 52));
    Facet block = facets_at(&fracture->blocks, shifted, 0);
    Facet chip = facets_at(&fracture->chips, shifted, 0);
    float broken = ramp(-0.3f, 0.3f, noise(at, 4, 2, 522));

    Texel texel = {colour_mix(GREY_ROCK, BROWN_ROCK,
                              0.5f + 0.9f * noise_patches(at, 3, 4, spot.variant, 523) +
                                  0.15f * spread(slab.id, 53)),
                   0};
    texel.height = -0.17f + 0.11f * slab.height + 0.032f * MAX(block.height, -0.25f) +
                   mix(0.003f, 0.012f, broken) * MAX(chip.height, -0.2f);
    add_beds(&texel, ragged, slab.id, fracture->layering);
    add_grain(&texel, at);
    texel_shade(&texel, mix(0.74f, 1.1f, ramp(-0.24f, -0.04f, texel.height)) +
                            0.035f * spread(block.id, 53));
    return texel;
}

// A seam of quartz across the tile, which ends short of the border.
static void add_crystal_vein(Texel *rock, Spot spot)
{
    Point along = point_rotate(point_from(spot.at, TILE / 2, TILE / 2), 0.6f);
    float across = along.y + 0.3f * noise(spot.at, 3, 4, 530) + 1.2f * (rock->height + 0.1f);
    float width = (0.075f + 0.12f * noise(spot.at, 5, 2, 531)) * ramp(1.5f, 0.4f, fabsf(along.x));
    float inside = inwardness(spot.at, 0.3f) * ramp(0, 0.015f, width);
    texel_stain(rock, (Colour){170, 186, 190}, inside * ramp(width * 3 + 0.02f, 0, fabsf(across)));

    static const FacetStyle CRYSTALS = {
        46, 46, .share = 1, .tilt = 1.5f, .steepness = 2, .shear = 0.8f, .seed = 532};
    Facet crystal = facets_at(&CRYSTALS, spot.at, 0);
    Texel quartz = {colour_mix((Colour){78, 156, 172}, (Colour){206, 234, 232},
                               0.5f * chance(crystal.id, 50) + 0.5f * crystal.height),
                    rock->height + 0.016f * crystal.height};
    texel_overlay(rock, quartz, inside * cover(fabsf(across) - width * (0.6f + crystal.height)));
}

static Texel paint_wall(Spot spot)
{
    Texel texel = fractured_rock(&WALL_FRACTURE, spot);
    weather_streaks(&texel, spot, (Colour){178, 176, 176}, 0.55f);
    float runs = noise_stretched(point_from(spot.at, 0.4f * texel.height, 0), 30, 2, 3, 533);
    float seep = noise_patches(spot.at, 5, 2, spot.variant, 534);
    texel_paint(&texel, CALCITE, 0.42f * ramp(0.2f, 0.6f, seep + 0.7f * runs));
    if (spot.rare) {
        add_crystal_vein(&texel, spot);
    }
    return texel;
}

static Texel paint_ceiling(Spot spot)
{
    Texel texel = fractured_rock(&ROOF_FRACTURE, spot);
    weather_blotches(&texel, spot, (Colour){196, 192, 190}, 0.6f);
    return texel;
}

// Loose stones of one size, on about `share` of the grid squares and in drifts.
static void add_gravel(Texel *floor, Spot spot, int frequency, float share, float bed)
{
    const float spacing = TILE / frequency;
    Site site = noise_site(noise_warp(spot.at, frequency, 0.35f * spacing, 540), frequency, 541);
    Point centre = point_from(spot.at, site.offset.x * spacing, site.offset.y * spacing);
    int id = site.id + (inwardness(centre, spacing) == 1 ? spot.variant : 0);
    float drift =
        ramp(-0.2f, 0.3f,
             noise_patches(centre, 3, 3, inwardness(centre, spacing) == 1 ? spot.variant : 0, 542));
    if (chance(id, 1) > share * mix(0.15f, 1, drift)) {
        return;
    }
    float radius = mix(0.2f, 0.42f, chance(id, 2));
    Point turned = point_rotate(site.offset, TURN * chance(id, 3));
    float outline = MAX(shape_ellipse(turned, radius * 1.25f, radius * 0.85f), 0.04f - site.edge);
    Texel stone = {colour_mix(GREY_ROCK, BROWN_ROCK, chance(id, 4)),
                   bed +
                       spacing * (0.4f * radius * dome(outline, radius * 0.6f) + 0.15f * turned.x)};
    texel_shade(&stone, 1.02f + 0.2f * spread(id, 5) + 0.15f * noise(spot.at, 70, 2, 543));
    texel_overlay(floor, stone,
                  ramp(0.02f, -0.03f, outline) * ramp(-0.004f, 0, stone.height - floor->height));
}

static Texel paint_floor(Spot spot)
{
    static const FacetStyle STONES = {
        6, 6, .share = 0.42f, .tilt = 0.3f, .steepness = 4, .shear = 0.6f, .seed = 544};
    Point at = spot.at;
    float clods = noise(at, 22, 4, 545);
    float damp = noise_patches(at, 3, 3, spot.variant, 546);
    float bed = -0.05f + 0.025f * damp;
    Texel texel = {colour_mix((Colour){112, 98, 84}, (Colour){138, 122, 102}, 0.5f + damp),
                   bed + 0.005f * clods};
    texel_shade(&texel, 1 + 0.14f * clods + 0.16f * noise(at, 150, 2, 547));
    Colour dust = texel.colour;

    Point ragged = noise_warp(noise_warp(at, 4, 0.12f, 548), 18, 0.03f, 549);
    Facet flat = facets_at(&STONES, ragged, spot.variant);
    Texel stone = {colour_mix(GREY_ROCK, BROWN_ROCK, 0.6f * chance(flat.id, 50)),
                   -0.062f + 0.036f * flat.height};
    add_grain(&stone, at);
    texel_paint(&stone, dust, 0.8f * ramp(0.014f, 0, stone.height - texel.height));
    texel_merge(&texel, stone);

    add_gravel(&texel, spot, 72, 0.75f, bed);
    add_gravel(&texel, spot, 36, 0.55f, bed);
    add_gravel(&texel, spot, 15, 0.3f, bed);
    return texel;
}

// Flowstone: rounded ribs of calcite that run down, ringed where they grew in stages.
static Texel paint_trim(Spot spot)
{
    Point at = point_from(spot.at, 0.07f * noise_stretched(spot.at, 5, 3, 2, 550), 0);
    float folds = sqrtf(fabsf(noise_stretched(at, 9, 1, 1, 551)) + 0.01f);
    float ribs = sqrtf(fabsf(noise_stretched(at, 26, 2, 1, 552)) + 0.02f);
    Point sagging = {at.x, at.y - 0.25f * folds - 0.1f * ribs};
    float rings = noise_stretched(sagging, 4, 18, 3, 553);
    Texel texel = {colour_mix(BROWN_ROCK, CALCITE,
                              0.1f + 0.5f * folds + 0.7f * noise_stretched(at, 14, 1, 4, 554)),
                   -0.075f + 0.06f * folds + 0.022f * ribs + 0.005f * rings};
    texel_stain(&texel, IRON_STAIN, 0.6f * ramp(0.05f, 0.45f, noise_stretched(at, 9, 1, 4, 555)));
    texel_shade(&texel, 0.92f + 0.08f * rings + 0.07f * noise(at, 90, 2, 556));
    weather_streaks(&texel, spot, (Colour){184, 182, 182}, 0.6f);
    return texel;
}

// There is no `upper` or `ground`: the loader substitutes the first wall and the first floor.
const Painter CAVE_PAINTERS[MATERIAL_COUNT] = {
    [MATERIAL_WALL] = {paint_wall, .variants = 4, .depth = RELIEF},
    [MATERIAL_FLOOR] = {paint_floor, .variants = 3},
    [MATERIAL_CEILING] = {paint_ceiling, .variants = 1, .depth = RELIEF},
    [MATERIAL_TRIM] = {paint_trim, .variants = 1},
};
