// Plane geometry in metres, with y running down. A shape is its signed distance: negative inside.
#pragma once

#include <glib.h>
#include <math.h>

#define TILE 3.f // the side of one texture
#define TURN (2 * (float)G_PI)

typedef struct Point {
    float x, y;
} Point;

static inline float saturate(float value)
{
    return CLAMP(value, 0.f, 1.f);
}

static inline float mix(float from, float to, float amount)
{
    return from + (to - from) * amount;
}

// Smoothstep from 0 at `from` to 1 at `to`; either may be the greater.
static inline float ramp(float from, float to, float value)
{
    float t = saturate((value - from) / (to - from));
    return t * t * (3 - 2 * t);
}

// How much of a texel a shape covers.
static inline float cover(float distance)
{
    return ramp(0.005f, -0.005f, distance);
}

// Smooth minimum, with the crease rounded over `radius`.
static inline float soft_min(float first, float second, float radius)
{
    float overlap = saturate(1 - fabsf(first - second) / radius);
    return MIN(first, second) - overlap * overlap * radius / 4;
}

// The offset from the middle of whichever period holds the value.
static inline float repeat(float value, float period)
{
    return value - (floorf(value / period) + 0.5f) * period;
}

static inline Point point_from(Point point, float x, float y)
{
    return (Point){point.x - x, point.y - y};
}

static inline Point point_scale(Point point, float factor)
{
    return (Point){point.x * factor, point.y * factor};
}

static inline Point point_rotate(Point point, float angle)
{
    return (Point){point.x * cosf(angle) - point.y * sinf(angle),
                   point.x * sinf(angle) + point.y * cosf(angle)};
}

static inline float point_length(Point point)
{
    return sqrtf(point.x * point.x + point.y * point.y);
}

// In turns, from 0 to 1.
static inline float point_bearing(Point point)
{
    return atan2f(point.x, point.y) / TURN + 0.5f;
}

static inline float shape_box(Point point, float half_width, float half_height)
{
    return MAX(fabsf(point.x) - half_width, fabsf(point.y) - half_height);
}

static inline float shape_ellipse(Point point, float half_width, float half_height)
{
    Point unit = {point.x / half_width, point.y / half_height};
    return (point_length(unit) - 1) * MIN(half_width, half_height);
}

static inline float shape_segment(Point point, Point start, Point end)
{
    Point offset = point_from(point, start.x, start.y);
    Point along = point_from(end, start.x, start.y);
    float t = saturate((offset.x * along.x + offset.y * along.y) /
                       (along.x * along.x + along.y * along.y + 1e-9f));
    return point_length(point_from(offset, along.x * t, along.y * t));
}

// A quarter circle: 0 at a shape's outline, and 1 from `depth` inside it.
static inline float dome(float distance, float depth)
{
    float t = 1 - saturate(-distance / depth);
    return sqrtf(1 - t * t);
}
