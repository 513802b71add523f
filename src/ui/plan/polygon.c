#include "ui/plan/polygon.h"

static void add_corner(Polygon *polygon, Vec2d corner)
{
    if (polygon->count < POLYGON_MAX_CORNERS) {
        polygon->corners[polygon->count++] = corner;
    }
}

Polygon polygon_clip(const Polygon *polygon, LineSegment line, double sign)
{
    Polygon kept = {0};
    for (int i = 0; i < polygon->count; i++) {
        Vec2d a = polygon->corners[i];
        Vec2d b = polygon->corners[(i + 1) % polygon->count];
        double from = sign * polygon_side(line, a);
        double to = sign * polygon_side(line, b);
        if (from >= 0) {
            add_corner(&kept, a);
        }
        if (from * to < 0) {
            double share = from / (from - to);
            add_corner(&kept, (Vec2d){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share});
        }
    }
    return kept;
}

Vec2d polygon_middle(const Polygon *polygon)
{
    Vec2d middle = {0, 0};
    for (int i = 0; i < polygon->count; i++) {
        middle.x += polygon->corners[i].x / polygon->count;
        middle.y += polygon->corners[i].y / polygon->count;
    }
    return middle;
}
