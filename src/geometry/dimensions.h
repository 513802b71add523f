// Sizes that meshes, the scene and the shaders must agree on, in cells.
#pragma once

// A face on a cell's boundary stops this far short, so that it never shows through a thin wall.
#define GAP 0.002F

#define DOOR_TOP 0.88F // a rising door slides out of sight at this height
#define CRATE_HEIGHT 0.44F

// Across their cell. A steeper fall would hide its steps from whoever stands at the top.
#define STAIRS_RISE 0.5F
#define STAIRS_FALL 0.24F

// A wall torch's flame is this far from the middle of its cell, and this high.
#define TORCH_OFFSET 0.39F
#define FLAME_HEIGHT 0.72F
