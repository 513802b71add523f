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
} Material;
enum { MATERIAL_COUNT = MATERIAL_WATER + 1, MATERIAL_MAX_VARIANTS = 4 };
