// The face of a stone or a brick, and the mortar around it.
#pragma once

#include "bond.h"
#include "texel.h"

// Lengths are in metres; the rest run from 0 to about 1.
typedef struct Rock {
    Colour tints[3]; // each stone is a blend of these
    Colour vein;     // a stain that clouds some stones
    Colour mortar;
    float contrast; // between one stone and the next
    float joint;    // half its width
    float joint_depth;
    float bevel;
    float chipping;
    float setback; // how unevenly the stones are set
    float relief;
    float pitting;
    float cracking; // the share of stones that are cracked
    float bedding;  // the layers of a sandstone
} Rock;

Texel rock_texel(const Rock *rock, Stone stone, Point at);

// Sets a stone into a finished wall, standing `proud` metres out from where its rock would.
void rock_inset(Texel *wall, const Rock *rock, Stone stone, Point at, float proud);
