#include "ornament.h"

#include "noise.h"

static float polyline(Point at, const Point *points, size_t count)
{
    float distance = INFINITY;
    for (size_t i = 1; i < count; i++) {
        distance = MIN(distance, shape_segment(at, points[i - 1], points[i]));
    }
    return distance;
}

// The parts that glyphs are made of, each 1.4 wide and 0.8 high. All are symmetrical about x = 0.

static float part_disc(Point at)
{
    return MIN(fabsf(point_length(at) - 0.38f), point_length(at));
}

static float part_eye(Point at)
{
    float lid = point_length((Point){at.x, fabsf(at.y) + 0.55f}) - 0.88f;
    return MIN(fabsf(lid), point_length(at) - 0.04f);
}

static float part_bowl(Point at)
{
    return fabsf(MAX(point_length(point_from(at, 0, -0.3f)) - 0.62f, -0.25f - at.y));
}

static float part_waves(Point at)
{
    static const Point WAVE[] = {{0, -0.15f}, {0.23f, 0.15f}, {0.46f, -0.15f}, {0.69f, 0.15f}};
    return polyline(at, WAVE, G_N_ELEMENTS(WAVE));
}

static float part_fork(Point at)
{
    static const Point FORK[] = {{0, -0.4f}, {0, 0.45f}, {0, 0.15f}, {0.45f, 0}, {0.5f, -0.35f}};
    return polyline(at, FORK, G_N_ELEMENTS(FORK));
}

static float part_gate(Point at)
{
    static const Point GATE[] = {{0, -0.3f}, {0.3f, -0.3f}, {0.3f, 0.33f}, {0.65f, 0.33f}};
    return polyline(at, GATE, G_N_ELEMENTS(GATE));
}

static float part_peak(Point at)
{
    static const Point PEAK[] = {{0, -0.38f}, {0.5f, 0.33f}, {0, 0.33f}};
    return polyline(at, PEAK, G_N_ELEMENTS(PEAK));
}

static float part_reeds(Point at)
{
    return MIN(shape_segment(at, (Point){0, -0.33f}, (Point){0, 0.33f}),
               shape_segment(at, (Point){0.55f, -0.25f}, (Point){0.38f, 0.33f}));
}

// One part above another, either way up.
float ornament_glyph(Point at, int id)
{
    static float (*const PARTS[])(Point) = {part_disc, part_eye,  part_bowl, part_waves,
                                            part_fork, part_gate, part_peak, part_reeds};
    const int count = G_N_ELEMENTS(PARTS);
    int upper = (int)(chance(id, 1) * count);
    int parts[] = {upper, (upper + 1 + (int)(chance(id, 2) * (count - 1))) % count};
    float distance = INFINITY;
    for (int i = 0; i < 2; i++) {
        Point own = {fabsf(at.x), (at.y - (i - 0.5f) * 1.05f) * copysignf(1, spread(id, 3 + i))};
        distance = MIN(distance, PARTS[parts[i]](own));
    }
    return distance;
}

float ornament_fret(Point at)
{
    static const Point KEY[] = {{-1.25f, 0.9f}, {-0.95f, 0.9f}, {-0.95f, -0.9f}, {0.9f, -0.9f},
                                {0.9f, 0.3f},   {0.28f, 0.3f},  {0.28f, -0.3f},  {-0.33f, -0.3f},
                                {-0.33f, 0.9f}, {1.25f, 0.9f}};
    return polyline((Point){repeat(at.x, 2.5f), at.y}, KEY, G_N_ELEMENTS(KEY));
}

float ornament_star(Point at, int points, float waist)
{
    float half_wedge = TURN / 2 / points;
    float angle = fabsf(repeat(point_bearing(at) * TURN + half_wedge, 2 * half_wedge));
    Point folded = point_rotate((Point){point_length(at), 0}, angle);
    Point side = point_from(point_rotate((Point){waist, 0}, half_wedge), 1, 0);
    return ((folded.x - 1) * side.y - folded.y * side.x) / point_length(side);
}

// Feathers fan out from the shoulder, the upper ones longest.
float ornament_wings(Point at)
{
    enum { FEATHERS = 7 };
    Point half = {fabsf(at.x), at.y};
    float distance = INFINITY;
    for (int i = 0; i < FEATHERS; i++) {
        float t = (float)i / (FEATHERS - 1);
        Point root = {0.5f - 0.3f * t, -0.5f + 0.95f * t};
        Point tip = {3 - 2 * t * t - 0.3f * t, -0.85f + 2.5f * t - 0.55f * t * t};
        float width = 0.055f + 0.04f * point_length(half);
        distance = MIN(distance, shape_segment(half, root, tip) - width);
    }
    return distance;
}
