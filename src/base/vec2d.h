// Points in the plane in double precision, which cglm lacks.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct Vec2d {
    double x;
    double y;
} Vec2d;

static inline Vec2d vec2d_lerp(Vec2d a, Vec2d b, double share)
{
    return (Vec2d){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

// Unlike hypot, sqrt rounds the same way on every machine.
static inline double vec2d_distance(Vec2d a, Vec2d b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// Finds the part of a segment that lies in a box, as shares of its length. False if there is none.
bool vec2d_clip(Vec2d from, Vec2d to, Vec2d low, Vec2d high, double *enter, double *leave);
