// Bounding-box helpers for the map readers.
#pragma once

#include <glib.h>

#include "dungeon/place.h"

// Readers keep coordinates within this, so that sums and differences of a few fit an int.
enum { BOUNDS_MAX_COORDINATE = 1 << 28 };

static inline int bounds_clamp(double coordinate)
{
    return (int)CLAMP(coordinate, -BOUNDS_MAX_COORDINATE, BOUNDS_MAX_COORDINATE);
}

// An empty `bounds` is replaced by `more`.
static inline Area bounds_extend(Area bounds, Area more)
{
    if (bounds.width <= 0 || bounds.height <= 0) {
        return more;
    }
    Point at = {MIN(bounds.at.x, more.at.x), MIN(bounds.at.y, more.at.y)};
    return (Area){at, MAX(bounds.at.x + bounds.width, more.at.x + more.width) - at.x,
                  MAX(bounds.at.y + bounds.height, more.at.y + more.height) - at.y};
}

// Clips an area to a grid. The result may be empty.
static inline Area bounds_clip(Area area, int width, int height)
{
    Point at = {CLAMP(area.at.x, 0, width), CLAMP(area.at.y, 0, height)};
    return (Area){at, CLAMP(area.at.x + area.width, at.x, width) - at.x,
                  CLAMP(area.at.y + area.height, at.y, height) - at.y};
}

static inline Point bounds_centre(Area area)
{
    return (Point){area.at.x + area.width / 2, area.at.y + area.height / 2};
}
