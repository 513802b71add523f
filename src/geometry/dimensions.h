// Sizes that meshes, the scene and the shaders must agree on, in cells.
#pragma once

// A face on a cell's boundary stops this far short, so that it never shows through a thin wall.
#define GAP 0.002F

#define DOOR_TOP 0.88F // a rising door slides out of sight at this height
#define DOOR_HALF_OPENING 0.365F
#define CRATE_HEIGHT 0.44F

// Whatever swings or tips does so this far, on a hinge at this z.
#define SWING_RADIANS 1.5F
#define HINGE_Z (-0.48F)

#define KEY_HEIGHT 0.27F // of its middle
#define PIT_HALF_WIDTH 0.43F
#define POST_DEPTH 0.09F // of the post that a lever with no wall is set on

// Across their cell. A steeper fall would hide its steps from whoever stands at the top.
#define STAIRS_RISE 0.5F
#define STAIRS_FALL 0.24F

// A wall torch's flame is this far from the middle of its cell, and this high.
#define TORCH_OFFSET 0.39F
#define FLAME_HEIGHT 0.72F

// The arch that stairs lead into stands in a wall this high, in place of the ordinary one.
#define MOUTH_TOP 1.5F

// The size that vaults are modelled at: across, along, and from the springing to the crown. A dome
// is as long as it is wide, and a flat bay as wide as it is long.
#define BAY_SPAN 6.0F
#define BAY_LENGTH 3.0F
#define BAY_RISE 1.5F

#define SLAB_THICKNESS 0.1F // of a wall that stands at any angle
#define JAMB_WIDTH 0.11F    // of a door or a window in such a wall
#define RUN_UNITS 65536.0F  // to a repeat of its texture

#define BEAM_OFFSET (-0.43F) // of a battle map's beams, from the middle of their cells

// The way to the setting sun: east, and south.
#define SUN_X (-0.8F)
#define SUN_Z 0.6F

#define WATER_LEVEL (-0.05F) // from the floor
#define FIGURE_HEIGHT 0.7F

#define SHADOW_MAX_LENGTH 1.7F
#define SHADOW_SKIRT 0.16F // how far the shade around a thing's foot spreads
