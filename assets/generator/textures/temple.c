// The temple: sandstone ashlar with painted friezes and glyphs, inlaid tiles, a starred ceiling.
#include "metals.h"
#include "noise.h"
#include "ornament.h"
#include "rock.h"
#include "weather.h"

#define TURQUOISE ((Colour){66, 132, 140})
#define OCHRE_RED ((Colour){148, 84, 64})
#define LAPIS ((Colour){60, 90, 138})
#define GOLD ((Colour){222, 178, 86})
#define SAND ((Colour){168, 152, 120})
#define PATINA ((Colour){206, 192, 176})
#define COURSE (TILE / COURSES)

enum { COURSES = 6 };

static const Rock SANDSTONE = {
    .tints = {{172, 152, 120}, {182, 166, 136}, {168, 140, 112}},
    .vein = {152, 126, 98},
    .mortar = {120, 104, 84},
    .contrast = 0.07f,
    .joint = 0.004f,
    .joint_depth = 0.028f,
    .bevel = 0.028f,
    .chipping = 0.022f,
    .setback = 0.005f,
    .relief = 0.011f,
    .pitting = 1,
    .cracking = 0.1f,
    .bedding = 1,
};

static const Rock TILE_ROCK = {
    .tints = {{166, 152, 124}, {176, 164, 138}, {160, 140, 114}},
    .vein = {146, 128, 104},
    .mortar = {108, 94, 76},
    .contrast = 0.08f,
    .joint = 0.004f,
    .joint_depth = 0.022f,
    .bevel = 0.016f,
    .chipping = 0.012f,
    .setback = 0.004f,
    .relief = 0.007f,
    .pitting = 0.6f,
    .cracking = 0.2f,
    .bedding = 0.3f,
};

static const BondStyle ASHLAR_BOND = {
    .columns = 18,
    .rows = COURSES,
    .min_width = 5,
    .max_width = 8,
    .min_height = 1,
    .max_height = 1,
    .waviness = 0.008f,
    .corner = 0.035f,
    .running = true,
    .seed = 21,
};

static const BondStyle UPPER_BOND = {
    .columns = 18,
    .rows = COURSES,
    .min_width = 5,
    .max_width = 8,
    .min_height = 1,
    .max_height = 1,
    .waviness = 0.006f,
    .corner = 0.025f,
    .running = true,
    .seed = 26,
};

static const BondStyle PAVING_BOND = {
    .columns = 12,
    .rows = 12,
    .min_width = 2,
    .max_width = 4,
    .min_height = 2,
    .max_height = 3,
    .tall_share = 0.7f,
    .unevenness = 0.15f,
    .waviness = 0.035f,
    .corner = 0.09f,
    .seed = 27,
};

// Old paint: flaked off in patches, gone from the joints, and thin enough to show the stone.
static void add_pigment(Texel *texel, Spot spot, Colour pigment, float amount)
{
    float wear = noise_patches(spot.at, 5, 5, spot.variant, 22) + 0.45f * noise(spot.at, 44, 3, 23);
    Texel coat = {pigment, 0};
    texel_shade(&coat, texel->colour.green / 155);
    texel_paint(texel, coat.colour, amount * mix(0.12f, 0.85f, ramp(0.32f, 0.08f, wear)));
}

// Sinks a shape into the stone, and paints the hollow.
static void carve(Texel *texel, Spot spot, float distance, float depth, Colour pigment)
{
    float sharpness = mix(0.45f, 1, ramp(-0.35f, -0.05f, noise(spot.at, 4, 3, 24)));
    float cut = ramp(0.007f, -0.007f, distance) * sharpness;
    texel->height -= depth * cut;
    add_pigment(texel, spot, pigment, cut);
}

static void add_frieze(Texel *wall, Spot spot)
{
    const float unit = TILE / 10 / 2.5f;
    Point band = point_from(spot.at, 0, COURSE * 1.5f);
    float fret = ornament_fret(point_scale(band, 1 / unit)) * unit - 0.018f;
    carve(wall, spot, MAX(-fret, fabsf(band.y) - 0.16f), 0.012f, TURQUOISE);
    carve(wall, spot, fabsf(fabsf(band.y) - 0.2f) - 0.008f, 0.006f, OCHRE_RED);
}

static void add_dado(Texel *wall, Spot spot)
{
    Point band = point_from(spot.at, 0, COURSE * 4.78f);
    float tooth = fabsf(repeat(band.x, TILE / 20)) * 1.5f - 0.056f - band.y;
    carve(wall, spot, MAX(tooth * 0.55f, fabsf(band.y) - 0.055f), 0.007f, OCHRE_RED);
    carve(wall, spot, fabsf(band.y + 0.09f) - 0.011f, 0.006f, TURQUOISE);
}

// A sunken tablet of glyphs in rows and columns, centred on the origin.
static void add_inscription(Texel *wall, Spot spot, Point at, int columns, int rows)
{
    const float unit = 0.15f;
    const Point pitch = {0.3f, 0.42f};
    Point half = {columns * pitch.x / 2, rows * pitch.y / 2};
    float tablet = shape_box(at, half.x, half.y);
    carve(wall, spot, fabsf(tablet - 0.015f) - 0.007f, 0.008f, OCHRE_RED);
    if (tablet < 0) {
        Point corner = point_from(at, -half.x, -half.y);
        int id = spot.variant * 100 + (int)(corner.y / pitch.y) * 10 + (int)(corner.x / pitch.x);
        Point own = {repeat(corner.x, pitch.x) / unit, repeat(corner.y, pitch.y) / unit};
        float stroke = ornament_glyph(own, id) * unit - 0.012f;
        carve(wall, spot, stroke, 0.012f, chance(id, 9) < 0.6f ? OCHRE_RED : LAPIS);
    }
}

static void add_winged_sun(Texel *wall, Spot spot)
{
    const float unit = 0.31f;
    Point centred = point_from(spot.at, TILE / 2, COURSE * 3.05f);
    float panel = shape_box(centred, 1.12f, 0.46f);
    float sun = point_length(centred) - 0.21f;
    float wings = MAX(ornament_wings(point_scale(point_from(centred, 0, -0.06f), 1 / unit)) * unit,
                      0.025f - sun);
    Stone slab = box_stone(centred, 1.2f, 0.54f, 700);
    rock_inset(wall, &SANDSTONE, slab, spot.at, 0.004f);
    carve(wall, spot, MAX(panel, -MIN(sun, wings)), 0.016f, LAPIS);
    wall->height += 0.016f * dome(sun, 0.21f) + 0.005f * dome(wings, 0.04f);
    add_pigment(wall, spot, GOLD, cover(sun));
    add_pigment(wall, spot, OCHRE_RED,
                cover(MAX(wings, sun - 0.17f)) + cover(fabsf(sun + 0.06f) - 0.01f));
    add_pigment(wall, spot, TURQUOISE, cover(MAX(wings, fabsf(sun - 0.36f) - 0.11f)));
}

static Texel paint_wall(Spot spot)
{
    Texel texel = rock_texel(&SANDSTONE, bond_stone(spot.bond, spot.at), spot.at);
    add_frieze(&texel, spot);
    add_dado(&texel, spot);
    if (spot.rare) {
        add_winged_sun(&texel, spot);
    } else if (spot.variant == 2) {
        add_inscription(&texel, spot, point_from(spot.at, TILE / 2, COURSE * 3), 6, 2);
    } else if (spot.variant == 1) {
        add_inscription(&texel, spot, point_from(spot.at, TILE / 2, COURSE * 3), 1, 2);
    }
    weather_blotches(&texel, spot, PATINA, 0.7f);
    weather_drips(&texel, spot, (Colour){186, 174, 160}, 0.55f);
    weather_foot(&texel, spot, (Colour){184, 172, 156}, 0.55f);
    return texel;
}

// Octagons, with a small square set diagonally wherever four meet.
static Texel inlaid_tiles(Spot spot)
{
    enum { TILES = 4 };
    const float pitch = TILE / TILES;
    const float half = pitch / 2;
    Point at = spot.at;
    Point offset = {repeat(at.x, pitch), repeat(at.y, pitch)};
    float past_corner = (fabsf(offset.x) + fabsf(offset.y) - pitch + 0.2f) * (float)G_SQRT2 / 2;
    if (past_corner > 0) {
        int id = 800 + 20 * ((int)(at.x / pitch + 0.5f) % TILES +
                             (int)(at.y / pitch + 0.5f) % TILES * TILES);
        Point own = {repeat(at.x + half, pitch), repeat(at.y + half, pitch)};
        Texel texel = rock_texel(&TILE_ROCK, (Stone){own, past_corner, id}, at);
        add_pigment(&texel, spot, TURQUOISE, ramp(0.005f, 0.02f, past_corner));
        return texel;
    }
    int column = (int)(at.x / pitch);
    int row = (int)(at.y / pitch);
    Stone stone =
        box_stone(offset, half, half, 2000 + 20 * ((spot.variant * TILES + row) * TILES + column));
    stone.edge = MIN(stone.edge, -past_corner);
    Texel texel = rock_texel(&TILE_ROCK, stone, at);
    if ((column + row) % 2) {
        texel_stain(&texel, (Colour){226, 188, 174}, ramp(0, 0.015f, stone.edge));
    } else {
        float star = ornament_star(point_scale(offset, 1 / 0.2f), 4, 0.42f) * 0.2f;
        carve(&texel, spot, MIN(star, fabsf(stone.edge - 0.075f) - 0.006f), 0.003f, OCHRE_RED);
    }
    return texel;
}

static void add_sun_wheel(Texel *floor, Spot spot)
{
    const float radius = 0.8f;
    Point centred = point_from(spot.at, TILE / 2, TILE / 2);
    float distance = point_length(centred);
    rock_inset(floor, &TILE_ROCK, (Stone){centred, radius - distance, 710}, spot.at, 0);
    rock_inset(floor, &TILE_ROCK, ring_stone(centred, radius, radius + 0.2f, 20), spot.at, 0);
    add_pigment(floor, spot, OCHRE_RED, cover(fabsf(distance - radius - 0.1f) - 0.085f));
    float rays = ornament_star(point_scale(centred, 1 / 0.72f), 12, 0.5f) * 0.72f;
    carve(floor, spot, MAX(-rays, distance - radius + 0.05f), 0.005f, LAPIS);
    add_pigment(floor, spot, GOLD, cover(rays));
    carve(floor, spot, fabsf(distance - 0.24f) - 0.015f, 0.005f, OCHRE_RED);
}

static Texel paint_floor(Spot spot)
{
    Texel texel = inlaid_tiles(spot);
    if (spot.rare) {
        add_sun_wheel(&texel, spot);
    }
    weather_silt(&texel, spot, SAND,
                 -0.031f + (spot.variant == 1 ? 0.009f * border_fade(spot.at, 1) : 0));
    weather_blotches(&texel, spot, PATINA, 0.8f);
    return texel;
}

// Stepped coffers, each a night sky with one star.
static Texel paint_ceiling(Spot spot)
{
    enum { COFFERS = 3 };
    const float pitch = TILE / COFFERS;
    Point offset = {repeat(spot.at.x, pitch), repeat(spot.at.y, pitch)};
    int id = 900 + 20 * ((int)(spot.at.x / pitch) + COFFERS * (int)(spot.at.y / pitch));
    Stone stone = box_stone(offset, pitch / 2, pitch / 2, id);
    Texel texel = rock_texel(&SANDSTONE, stone, spot.at);
    float star = ornament_star(point_scale(offset, 1 / 0.2f), 8, 0.42f) * 0.2f;
    texel.height -= 0.02f * (ramp(0.11f, 0.135f, stone.edge) + ramp(0.18f, 0.205f, stone.edge)) +
                    0.35f * MIN(star, 0);
    add_pigment(&texel, spot, OCHRE_RED, 0.7f * cover(fabsf(stone.edge - 0.158f) - 0.02f));
    add_pigment(&texel, spot, colour_mix(LAPIS, GOLD, cover(star)), cover(0.2f - stone.edge));
    weather_blotches(&texel, spot, (Colour){176, 160, 146}, 0.8f);
    return texel;
}

static Texel paint_trim(Spot spot)
{
    Rock unbroken = SANDSTONE;
    unbroken.cracking = 0;
    unbroken.relief *= 1.3f;
    Texel texel = rock_texel(&unbroken, drum_stone(spot.at), spot.at);
    weather_blotches(&texel, spot, PATINA, 0.6f);
    return texel;
}

static Texel paint_upper(Spot spot)
{
    Rock smooth = SANDSTONE;
    smooth.cracking = 0.03f;
    smooth.relief *= 0.7f;
    smooth.chipping *= 0.7f;
    Texel texel = rock_texel(&smooth, bond_stone(spot.bond, spot.at), spot.at);
    weather_blotches(&texel, spot, PATINA, 0.5f);
    weather_streaks(&texel, spot, (Colour){196, 184, 170}, 0.45f);
    return texel;
}

static Texel paint_ground(Spot spot)
{
    Rock worn = TILE_ROCK;
    worn.bevel = 0.04f;
    worn.joint_depth = 0.03f;
    worn.chipping = 0.024f;
    worn.setback = 0.008f;
    worn.relief = 0.013f;
    worn.contrast = 0.08f;
    Texel texel = rock_texel(&worn, bond_stone(spot.bond, spot.at), spot.at);
    weather_blotches(&texel, spot, PATINA, 0.7f);
    float drift = border_fade(spot.at, 1.2f) * (float)spot.variant / 2;
    weather_silt(&texel, spot, (Colour){170, 152, 120}, -0.033f + 0.008f * drift);
    return texel;
}

const Painter TEMPLE_PAINTERS[MATERIAL_COUNT] = {
    [MATERIAL_WALL] = {paint_wall, .variants = 4, .style = &ASHLAR_BOND},
    [MATERIAL_FLOOR] = {paint_floor, .variants = 3},
    [MATERIAL_CEILING] = {paint_ceiling, .variants = 1},
    [MATERIAL_TRIM] = {paint_trim, .variants = 1},
    [MATERIAL_METAL] = {paint_bronze, .variants = 1},
    [MATERIAL_UPPER] = {paint_upper, .variants = 2, .style = &UPPER_BOND},
    [MATERIAL_GROUND] = {paint_ground, .variants = 3, .style = &PAVING_BOND},
};
