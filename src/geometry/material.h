// What surfaces are made of. A theme gives each material one or more textures.
#pragma once

typedef enum Material {
    MATERIAL_WALL,
    MATERIAL_FLOOR,
    MATERIAL_CEILING,
    MATERIAL_TRIM, // dressed stone: pillars, frames, stairs
    MATERIAL_WOOD, // upright planks: doors and beams
    MATERIAL_METAL,
    MATERIAL_CRATE,
    MATERIAL_WATER,
    MATERIAL_UPPER,  // plain masonry that tiles both ways: upper storeys, vaults, ledges, pits
    MATERIAL_GROUND, // the floor under open sky
    MATERIAL_CLOUDS, // greyscale cloud cover, from 0 (clear) to 255 (thick)
    MATERIAL_PLAIN,  // pale and neutral, for props that are coloured by their tint
    MATERIAL_CLOTH,  // the same, woven
} Material;
enum { MATERIAL_COUNT = MATERIAL_CLOTH + 1, MATERIAL_MAX_VARIANTS = 4 };
