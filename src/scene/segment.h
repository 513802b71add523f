// Line segments on the ground, in cells. Seen from its front, a segment runs from left to right.
#pragma once

#include <cglm/struct/vec2.h>

typedef struct Segment {
    vec2s from;
    vec2s to;
} Segment;

static inline float segment_length(Segment segment)
{
    return glms_vec2_distance(segment.from, segment.to);
}

static inline vec2s segment_direction(Segment segment)
{
    return glms_vec2_normalize(glms_vec2_sub(segment.to, segment.from));
}

static inline vec2s segment_normal(Segment segment)
{
    vec2s way = segment_direction(segment);
    return (vec2s){{-way.y, way.x}};
}

// A point some way along from its start, and some way out in front.
static inline vec2s segment_at(Segment segment, float along, float out)
{
    vec2s way = segment_direction(segment);
    return (vec2s){{segment.from.x + along * way.x - out * way.y,
                    segment.from.y + along * way.y + out * way.x}};
}

// How far a point is in front of its line.
static inline float segment_front(Segment segment, vec2s point)
{
    return glms_vec2_dot(segment_normal(segment), glms_vec2_sub(point, segment.from));
}

// The same times its length, which needs no square root.
static inline float segment_side(Segment segment, vec2s point)
{
    return glms_vec2_cross(glms_vec2_sub(segment.to, segment.from),
                           glms_vec2_sub(point, segment.from));
}

static inline bool segments_cross(Segment a, Segment b)
{
    return (segment_side(b, a.from) > 0) != (segment_side(b, a.to) > 0) &&
           (segment_side(a, b.from) > 0) != (segment_side(a, b.to) > 0);
}
