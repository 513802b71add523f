#include "formats/entities/extent.h"

#include <math.h>

#include "formats/common/bounds.h"

static void span_to_cells(Span span, int *first, int *count)
{
    // A huge size divided by a tiny tile size can be infinite or NaN.
    double low = fmin(fmax(span.low, -BOUNDS_MAX_COORDINATE), BOUNDS_MAX_COORDINATE);
    double high = fmin(fmax(span.high, low), BOUNDS_MAX_COORDINATE);
    *first = (int)ceil(low - 0.5);
    *count = (int)ceil(high - 0.5) - *first;
    if (*count < 1) {
        *first = (int)floor((low + high) / 2);
        *count = 1;
    }
}

Area extent_cells(Extent extent)
{
    Area cells;
    span_to_cells(extent.across, &cells.at.x, &cells.width);
    span_to_cells(extent.down, &cells.at.y, &cells.height);
    return cells;
}

void entity_cover(Entity *entity, Extent extent)
{
    entity->cells = extent_cells(extent);
    Point centre = bounds_centre(entity->cells);
    entity->offset_x = (extent.across.low + extent.across.high - 1) / 2 - centre.x;
    entity->offset_y = (extent.down.low + extent.down.high - 1) / 2 - centre.y;
}
