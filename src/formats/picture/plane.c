#include "formats/picture/plane.h"

#include "formats/common/bounds.h"
#include "platform/memory.h"

enum { SAMPLED_LINES = 100 };

Plane *plane_new(int width, int height)
{
    Plane *plane = g_malloc0(sizeof(Plane) + (size_t)width * (size_t)height);
    plane->width = width;
    plane->height = height;
    memory_will_fill(plane->values, plane_size(plane));
    return plane;
}

Plane *plane_crop(const Plane *plane, Area area)
{
    Plane *part = plane_new(area.width, area.height);
    for (int y = 0; y < area.height; y++) {
        memcpy(&part->values[plane_index(part, 0, y)],
               &plane->values[plane_index(plane, area.at.x, area.at.y + y)], (size_t)area.width);
    }
    return part;
}

Area plane_bounds_without(const Plane *plane, guint8 value)
{
    Area bounds = {0};
    for (int y = 0; y < plane->height; y++) {
        int first = 0;
        int end = plane->width;
        while (first < end && plane_at(plane, first, y) == value) {
            first++;
        }
        while (first < end && plane_at(plane, end - 1, y) == value) {
            end--;
        }
        if (first < end) {
            bounds = bounds_extend(bounds, (Area){{first, y}, end - first, 1});
        }
    }
    return bounds;
}

double plane_rim_share(const Plane *plane, Area area, guint8 value)
{
    int matches = 0;
    int total = 0;
    for (int y = 0; y < area.height; y++) {
        int stride = y == 0 || y == area.height - 1 ? 1 : MAX(1, area.width - 1);
        for (int x = 0; x < area.width; x += stride) {
            matches += plane_at(plane, area.at.x + x, area.at.y + y) == value;
            total++;
        }
    }
    return total ? (double)matches / total : 0;
}

double plane_short_run_share(const Plane *plane, guint8 value, int length)
{
    int runs = 0;
    int short_runs = 0;
    for (int across = 0; across < 2; across++) {
        int lines = across ? plane->height : plane->width;
        int end = across ? plane->width : plane->height;
        // An odd step meets both the walls and the passages of a maze.
        for (int line = 0; line < lines; line += lines / SAMPLED_LINES | 1) {
            for (int i = 0, start = 0; i < end; i++) {
                if ((across ? plane_at(plane, i, line) : plane_at(plane, line, i)) != value) {
                    bool ends_run = start > 0 && i > start;
                    runs += ends_run;
                    short_runs += ends_run && i - start <= length;
                    start = i + 1;
                }
            }
        }
    }
    return runs ? (double)short_runs / runs : 0;
}
