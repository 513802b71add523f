// The crypt: cool grey blocks, flagstones, and here and there a cracked wall.
#include "fittings.h"
#include "noise.h"
#include "rock.h"
#include "sky.h"
#include "weather.h"

#define GRIME ((Colour){164, 164, 150})

static const Rock WALL_ROCK = {
    .tints = {{130, 139, 150}, {148, 153, 157}, {142, 140, 134}},
    .vein = {116, 120, 120},
    .mortar = {108, 108, 104},
    .contrast = 0.13f,
    .joint = 0.009f,
    .joint_depth = 0.042f,
    .bevel = 0.05f,
    .chipping = 0.028f,
    .setback = 0.013f,
    .relief = 0.021f,
    .pitting = 0.9f,
    .cracking = 0.14f,
    .bedding = 0.25f,
};

static const Rock FLOOR_ROCK = {
    .tints = {{122, 130, 139}, {140, 144, 146}, {134, 131, 124}},
    .vein = {108, 110, 108},
    .mortar = {92, 88, 80},
    .contrast = 0.11f,
    .joint = 0.009f,
    .joint_depth = 0.03f,
    .bevel = 0.045f,
    .chipping = 0.02f,
    .setback = 0.008f,
    .relief = 0.015f,
    .pitting = 0.7f,
    .cracking = 0.25f,
};

static const Rock DRESSED_ROCK = {
    .tints = {{134, 141, 149}, {144, 148, 151}, {140, 141, 139}},
    .vein = {112, 118, 120},
    .mortar = {100, 100, 96},
    .contrast = 0.08f,
    .joint = 0.004f,
    .joint_depth = 0.028f,
    .bevel = 0.025f,
    .chipping = 0.02f,
    .setback = 0.002f,
    .relief = 0.015f,
    .pitting = 1.2f,
    .bedding = 0.2f,
};

static const Rock UPPER_ROCK = {
    .tints = {{138, 146, 155}, {154, 158, 161}, {151, 148, 141}},
    .vein = {128, 131, 131},
    .mortar = {126, 126, 120},
    .contrast = 0.09f,
    .joint = 0.006f,
    .joint_depth = 0.026f,
    .bevel = 0.026f,
    .chipping = 0.017f,
    .setback = 0.007f,
    .relief = 0.014f,
    .pitting = 0.8f,
    .cracking = 0.05f,
    .bedding = 0.3f,
};

static const Rock SETT_ROCK = {
    .tints = {{132, 136, 141}, {152, 152, 149}, {148, 139, 127}},
    .vein = {116, 116, 112},
    .mortar = {104, 92, 74},
    .contrast = 0.14f,
    .joint = 0.004f,
    .joint_depth = 0.04f,
    .bevel = 0.04f,
    .chipping = 0.012f,
    .setback = 0.009f,
    .relief = 0.01f,
    .pitting = 0.6f,
    .cracking = 0.03f,
};

static const BondStyle WALL_BOND = {
    .columns = 24,
    .rows = 9,
    .min_width = 3,
    .max_width = 7,
    .min_height = 1,
    .max_height = 2,
    .tall_share = 0.22f,
    .unevenness = 0.22f,
    .waviness = 0.04f,
    .corner = 0.06f,
    .running = true,
    .seed = 3,
};

static const BondStyle FLOOR_BOND = {
    .columns = 9,
    .rows = 9,
    .min_width = 2,
    .max_width = 3,
    .min_height = 2,
    .max_height = 3,
    .tall_share = 1,
    .unevenness = 0.15f,
    .waviness = 0.04f,
    .corner = 0.08f,
    .seed = 8,
};

static const BondStyle CEILING_BOND = {
    .columns = 16,
    .rows = 6,
    .min_width = 4,
    .max_width = 7,
    .min_height = 1,
    .max_height = 1,
    .unevenness = 0.15f,
    .waviness = 0.05f,
    .corner = 0.07f,
    .running = true,
    .seed = 5,
};

static const BondStyle UPPER_BOND = {
    .columns = 36,
    .rows = 12,
    .min_width = 5,
    .max_width = 7,
    .min_height = 1,
    .max_height = 1,
    .unevenness = 0.08f,
    .waviness = 0.016f,
    .corner = 0.035f,
    .running = true,
    .seed = 14,
};

static const BondStyle SETT_BOND = {
    .columns = 56,
    .rows = 15,
    .min_width = 4,
    .max_width = 6,
    .min_height = 1,
    .max_height = 1,
    .unevenness = 0.14f,
    .waviness = 0.06f,
    .corner = 0.055f,
    .running = true,
    .seed = 17,
};

// A crack that wanders down the wall, with a branch. Maps have niches and arches of their own, so
// the rare wall shows nothing that could be taken for one.
static void add_crack(Texel *wall, Point at)
{
    Point wandering = noise_warp(noise_warp(at, 5, 0.3f, 90), 22, 0.07f, 91);
    float trunk = shape_segment(wandering, (Point){1.15f, 0.3f}, (Point){1.8f, 2.7f});
    float branch = shape_segment(wandering, (Point){1.45f, 1.35f}, (Point){0.8f, 2.1f}) + 0.008f;
    float distance = MIN(trunk, branch);
    float strength = border_fade(at, 0.7f);
    float gap = ramp(0.03f, 0.008f, distance) * strength;
    float spall = ramp(0.1f, 0.02f, distance + 0.12f * noise(at, 12, 3, 92)) * strength;
    wall->height -= 0.04f * gap + 0.012f * spall;
    texel_shade(wall, (1 - 0.6f * gap) * (1 - 0.1f * spall));
}

static Texel paint_wall(Spot spot)
{
    Texel texel = rock_texel(&WALL_ROCK, bond_stone(spot.bond, spot.at), spot.at);
    if (spot.rare) {
        add_crack(&texel, spot.at);
    }
    float damp = spot.variant == 2 ? border_fade(spot.at, 0.6f) : 0;
    weather_crust(&texel, spot, (Colour){186, 188, 174}, 0.4f + 0.3f * damp);
    weather_blotches(&texel, spot, (Colour){196, 196, 190}, 0.7f);
    weather_drips(&texel, spot, (Colour){160, 160, 154}, 0.5f + 0.3f * damp);
    weather_moss(&texel, spot, -0.95f + (0.55f + 0.45f * damp) * ramp(1.6f, TILE, spot.at.y));
    weather_foot(&texel, spot, GRIME, 0.75f);
    return texel;
}

// A ledger stone, cut with a border and a wheeled sword.
static void add_grave(Texel *floor, Point at)
{
    Point centred = point_from(at, TILE / 2, TILE / 2);
    Stone slab = box_stone(centred, 0.55f, 1.05f, 86);
    rock_inset(floor, &FLOOR_ROCK, slab, at, 0.004f);
    Point head = point_from(centred, 0, -0.45f);
    float blade =
        MAX(fabsf(head.x) - 0.045f * saturate((0.82f - centred.y) * 6), fabsf(centred.y) - 0.8f);
    float lines = MIN(fabsf(slab.edge - 0.11f) - 0.012f, fabsf(point_length(head) - 0.2f) - 0.02f);
    float cut = ramp(0.012f, -0.012f, MIN(lines, MIN(blade, shape_box(head, 0.31f, 0.035f))));
    cut *= ramp(-0.5f, -0.1f, noise(at, 5, 3, 87));
    floor->height -= 0.011f * cut;
    texel_shade(floor, 1 - 0.2f * cut);
}

static Texel paint_floor(Spot spot)
{
    Texel texel = rock_texel(&FLOOR_ROCK, bond_stone(spot.bond, spot.at), spot.at);
    if (spot.rare) {
        add_grave(&texel, spot.at);
    }
    weather_silt(&texel, spot, (Colour){98, 96, 90}, -0.038f);
    weather_blotches(&texel, spot, (Colour){190, 186, 174}, 0.7f);
    return texel;
}

static Texel paint_ceiling(Spot spot)
{
    Texel texel = rock_texel(&WALL_ROCK, bond_stone(spot.bond, spot.at), spot.at);
    weather_crust(&texel, spot, (Colour){180, 182, 174}, 0.5f);
    weather_blotches(&texel, spot, (Colour){160, 158, 156}, 0.9f);
    return texel;
}

static Texel paint_trim(Spot spot)
{
    Texel texel = rock_texel(&DRESSED_ROCK, drum_stone(spot.at), spot.at);
    weather_crust(&texel, spot, (Colour){186, 188, 176}, 0.4f);
    weather_blotches(&texel, spot, (Colour){200, 198, 190}, 0.7f);
    return texel;
}

static Texel paint_upper(Spot spot)
{
    Texel texel = rock_texel(&UPPER_ROCK, bond_stone(spot.bond, spot.at), spot.at);
    weather_crust(&texel, spot, (Colour){186, 188, 176}, 0.35f);
    weather_blotches(&texel, spot, (Colour){204, 204, 198}, 0.5f);
    weather_streaks(&texel, spot, (Colour){176, 176, 170}, 0.45f);
    return texel;
}

static Texel paint_ground(Spot spot)
{
    Texel texel = rock_texel(&SETT_ROCK, bond_stone(spot.bond, spot.at), spot.at);
    float neglect = border_fade(spot.at, 1.1f) * (float)spot.variant / 2;
    weather_silt(&texel, spot, (Colour){112, 102, 86}, -0.048f + 0.007f * neglect);
    weather_blotches(&texel, spot, (Colour){206, 198, 184}, 0.6f);
    weather_grass(&texel, spot, -0.02f + 0.17f * neglect);
    return texel;
}

static Texel paint_water(Spot spot)
{
    return water_texel(spot.at, (Colour){72, 116, 138}, (Colour){108, 156, 170});
}

const Painter CRYPT_PAINTERS[MATERIAL_COUNT] = {
    [MATERIAL_WALL] = {paint_wall, .variants = 4, .style = &WALL_BOND},
    [MATERIAL_FLOOR] = {paint_floor, .variants = 3, .style = &FLOOR_BOND},
    [MATERIAL_CEILING] = {paint_ceiling, .variants = 1, .style = &CEILING_BOND},
    [MATERIAL_TRIM] = {paint_trim, .variants = 1},
    [MATERIAL_WOOD] = {paint_wood, .variants = 1},
    [MATERIAL_METAL] = {paint_metal, .variants = 1},
    [MATERIAL_CRATE] = {paint_crate, .variants = 1},
    [MATERIAL_WATER] = {paint_water, .variants = 1, .glossy = true},
    [MATERIAL_UPPER] = {paint_upper, .variants = 2, .style = &UPPER_BOND},
    [MATERIAL_GROUND] = {paint_ground, .variants = 3, .style = &SETT_BOND},
    [MATERIAL_CLOUDS] = {paint_clouds, .variants = 1, .flat = true},
    [MATERIAL_PLAIN] = {paint_plain, .variants = 1},
    [MATERIAL_CLOTH] = {paint_cloth, .variants = 1},
};
