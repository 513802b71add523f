// The sewer: wet brick on a stone footing, cobbles, moss and slime, and the odd drain.
#include "fittings.h"
#include "metals.h"
#include "noise.h"
#include "rock.h"
#include "weather.h"

#define SLIME ((Colour){140, 172, 128})

enum { BRICK_ROWS = 21, FOOTING_ROWS = 4 };

static const Rock BRICK = {
    .tints = {{164, 128, 112}, {154, 140, 124}, {118, 120, 120}},
    .vein = {118, 120, 106},
    .mortar = {128, 134, 120},
    .contrast = 0.14f,
    .joint = 0.006f,
    .joint_depth = 0.028f,
    .bevel = 0.018f,
    .chipping = 0.014f,
    .setback = 0.011f,
    .relief = 0.011f,
    .pitting = 1,
    .cracking = 0.06f,
};

static const Rock GRITSTONE = {
    .tints = {{124, 134, 130}, {138, 143, 136}, {130, 130, 118}},
    .vein = {104, 116, 98},
    .mortar = {104, 106, 90},
    .contrast = 0.08f,
    .joint = 0.005f,
    .joint_depth = 0.028f,
    .bevel = 0.025f,
    .chipping = 0.022f,
    .setback = 0.003f,
    .relief = 0.016f,
    .pitting = 1.2f,
};

static const Rock COBBLE = {
    .tints = {{132, 143, 144}, {152, 155, 148}, {148, 136, 120}},
    .vein = {108, 116, 106},
    .mortar = {84, 82, 66},
    .contrast = 0.17f,
    .joint = 0.002f,
    .joint_depth = 0.045f,
    .bevel = 0.075f,
    .chipping = 0.008f,
    .setback = 0.012f,
    .relief = 0.008f,
    .pitting = 0.5f,
    .cracking = 0.03f,
};

static const BondStyle BRICK_BOND = {
    .columns = 56,
    .rows = BRICK_ROWS,
    .min_width = 5,
    .max_width = 7,
    .min_height = 1,
    .max_height = 1,
    .unevenness = 0.04f,
    .waviness = 0.022f,
    .corner = 0.025f,
    .running = true,
    .seed = 11,
};

// Some bricks have lost their faces, most of them together where the wall is rotten.
static Texel brickwork(Spot spot, float decay)
{
    Stone brick = bond_stone(spot.bond, spot.at);
    Texel texel = rock_texel(&BRICK, brick, spot.at);
    Point middle = point_from(spot.at, brick.offset.x, brick.offset.y);
    if (chance(brick.id, 30) <
        0.02f * border_fade(middle, 0.6f) + decay * border_fade(middle, 1.3f)) {
        float rubble = noise(spot.at, 22, 3, brick.id);
        float lost =
            ramp(0, 0.02f, brick.edge) * ramp(-0.34f, -0.22f, noise(spot.at, 14, 4, brick.id));
        texel_overlay(&texel, (Texel){{146, 112, 92}, -0.042f + 0.018f * rubble}, lost);
        texel_shade(&texel, 1 + lost * (0.5f * rubble - 0.15f));
    }
    return texel;
}

static void add_footing(Texel *wall, Point at)
{
    const float half_height = TILE / BRICK_ROWS * FOOTING_ROWS / 2;
    const float width = TILE / 3;
    float along = at.x + 0.4f;
    Point offset = {repeat(along, width), at.y - TILE + half_height};
    Stone stone = box_stone(offset, width / 2, half_height, 300 + 20 * ((int)(along / width) % 3));
    if (offset.y > -half_height) {
        *wall = rock_texel(&GRITSTONE, stone, at);
    }
}

// A ring of stones around a dark pipe, barred with iron.
static void add_drain(Texel *texel, Spot spot, Point centred, float radius)
{
    float rim = point_length(centred) - radius;
    texel_overlay(texel, (Texel){{22, 26, 22}, -0.11f}, cover(rim));
    float bar = fabsf(repeat(centred.x + 0.065f, 0.13f)) - 0.021f;
    float strap = fabsf(fabsf(centred.y) - radius * 0.42f) - 0.024f;
    Texel iron = paint_metal(spot);
    iron.height += -0.045f + MAX(0.018f * dome(bar, 0.021f), 0.026f * dome(strap, 0.01f));
    texel_stain(&iron, (Colour){255, 214, 180}, 0.7f);
    texel_overlay(texel, iron, cover(MAX(rim, MIN(bar, strap))));
    rock_inset(texel, &GRITSTONE, ring_stone(centred, radius, radius + 0.22f, 12), spot.at, 0.01f);
}

static void add_outflow(Texel *wall, Point at, Point from_lip)
{
    float threads = noise_stretched(at, 40, 2, 3, 55);
    float flow = ramp(0.3f + 0.08f * from_lip.y, 0.05f, fabsf(from_lip.x) + 0.3f * threads) *
                 ramp(-0.06f, 0.02f, from_lip.y) * border_fade(at, 0.1f);
    texel_stain(wall, SLIME, flow);
    texel_paint(wall, (Colour){64, 84, 40}, flow * (0.45f + threads));
    wall->height = mix(wall->height, -0.012f + 0.006f * threads, 0.55f * flow);
}

static Texel paint_wall(Spot spot)
{
    Texel texel = brickwork(spot, spot.variant == 2 ? 0.3f : 0);
    add_footing(&texel, spot.at);
    weather_crust(&texel, spot, (Colour){184, 188, 166}, 0.5f);
    weather_blotches(&texel, spot, (Colour){180, 192, 176}, 0.7f);
    weather_drips(&texel, spot, SLIME, 0.9f);
    float damp = 0.36f * ramp(1.5f, 2.7f, spot.at.y) + 0.25f * ramp(0.7f, 0, spot.at.y);
    weather_moss(&texel, spot,
                 0.02f + damp + (spot.variant == 1 ? 0.22f * border_fade(spot.at, 0.9f) : 0));
    if (spot.rare) {
        const float radius = 0.42f;
        Point centred = point_from(spot.at, TILE / 2, 1.55f);
        add_drain(&texel, spot, centred, radius);
        add_outflow(&texel, spot.at, point_from(centred, 0, radius));
    }
    weather_foot(&texel, spot, (Colour){176, 184, 164}, 0.6f);
    return texel;
}

static Texel paint_floor(Spot spot)
{
    enum { COBBLES = 11 };
    const float spacing = TILE / COBBLES;
    Site site = noise_site(noise_warp(spot.at, 6, 0.05f, 12), COBBLES, 13);
    Stone cobble = {point_scale(site.offset, spacing), site.edge * spacing, site.id};
    // Cobbles that lie clear of the border differ between variants.
    if (border_fade(point_from(spot.at, cobble.offset.x, cobble.offset.y), spacing) == 1) {
        cobble.id += spot.variant;
    }
    Texel texel = rock_texel(&COBBLE, cobble, spot.at);
    weather_silt(&texel, spot, (Colour){96, 92, 72}, -0.046f);
    weather_blotches(&texel, spot, (Colour){176, 188, 170}, 0.8f);
    weather_moss(&texel, spot,
                 -0.02f + (spot.variant == 1 ? 0.22f * border_fade(spot.at, 0.9f) : 0));
    if (spot.rare) {
        add_drain(&texel, spot, point_from(spot.at, TILE / 2, TILE / 2), 0.34f);
    }
    return texel;
}

static Texel paint_ceiling(Spot spot)
{
    Texel texel = brickwork(spot, 0.05f);
    weather_crust(&texel, spot, (Colour){184, 188, 170}, 0.7f);
    weather_blotches(&texel, spot, (Colour){150, 168, 146}, 0.9f);
    weather_moss(&texel, spot, 0.05f);
    return texel;
}

static Texel paint_trim(Spot spot)
{
    Texel texel = rock_texel(&GRITSTONE, drum_stone(spot.at), spot.at);
    weather_crust(&texel, spot, (Colour){178, 186, 160}, 0.5f);
    weather_moss(&texel, spot, 0.3f);
    return texel;
}

static Texel paint_upper(Spot spot)
{
    Texel texel = brickwork(spot, 0.03f);
    weather_crust(&texel, spot, (Colour){184, 188, 166}, 0.5f);
    weather_blotches(&texel, spot, (Colour){186, 196, 182}, 0.55f);
    weather_streaks(&texel, spot, (Colour){146, 166, 140}, 0.85f);
    weather_moss(&texel, spot, -0.2f);
    return texel;
}

static Texel paint_water(Spot spot)
{
    return water_texel(spot.at, (Colour){52, 88, 116}, (Colour){80, 122, 146});
}

const Painter SEWER_PAINTERS[MATERIAL_COUNT] = {
    [MATERIAL_WALL] = {paint_wall, .variants = 4, .style = &BRICK_BOND},
    [MATERIAL_FLOOR] = {paint_floor, .variants = 3},
    [MATERIAL_CEILING] = {paint_ceiling, .variants = 1, .style = &BRICK_BOND},
    [MATERIAL_TRIM] = {paint_trim, .variants = 1},
    [MATERIAL_METAL] = {paint_riveted_iron, .variants = 1},
    [MATERIAL_WATER] = {paint_water, .variants = 1, .glossy = true},
    [MATERIAL_UPPER] = {paint_upper, .variants = 2, .style = &BRICK_BOND},
};
