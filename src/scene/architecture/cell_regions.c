#include "scene/architecture/cell_regions.h"

#define SLIVER 0.02F // lies under the wall that would cut it off
#define TOUCHING 0.002F

static Segment edge_of(const Region *region, int i)
{
    return (Segment){region->corners[i], region->corners[(i + 1) % region->count]};
}

// Whether some of the wall lies well inside the region.
static bool enters(const Region *region, Segment wall)
{
    float low = 0;
    float high = 1;
    for (int i = 0; i < region->count; i++) {
        Segment edge = edge_of(region, i);
        float from = segment_side(edge, wall.from) - SLIVER * segment_length(edge);
        float to = segment_side(edge, wall.to) - SLIVER * segment_length(edge);
        if (from < 0 && to < 0) {
            return false;
        }
        low = from < 0 ? fmaxf(low, from / (from - to)) : low;
        high = to < 0 ? fminf(high, from / (from - to)) : high;
    }
    return low < high;
}

static void add_corner(Region *region, vec2s corner)
{
    if (region->count < REGION_MAX_CORNERS) {
        region->corners[region->count++] = corner;
    }
}

static Region part_in_front(const Region *region, Segment wall)
{
    Region part = {0};
    for (int i = 0; i < region->count; i++) {
        Segment edge = edge_of(region, i);
        float from = segment_side(wall, edge.from);
        float to = segment_side(wall, edge.to);
        if (from >= 0) {
            add_corner(&part, edge.from);
        }
        if (from * to < 0) {
            add_corner(&part, glms_vec2_lerp(edge.from, edge.to, from / (from - to)));
        }
    }
    return part;
}

void cell_regions_find(CellRegions *regions, const Stretch *stretches, int count)
{
    regions->count = 1;
    regions->of[0] =
        (Region){4, {{{-0.5F, -0.5F}}, {{0.5F, -0.5F}}, {{0.5F, 0.5F}}, {{-0.5F, 0.5F}}}};
    for (int i = 0; i < count; i++) {
        Segment wall = drawn_segment(drawn_line(&stretches[i]), stretches[i].cell);
        for (int j = regions->count - 1; j >= 0 && regions->count < CELL_MAX_REGIONS; j--) {
            Region *region = &regions->of[j];
            if (enters(region, wall)) {
                regions->of[regions->count++] =
                    part_in_front(region, (Segment){wall.to, wall.from});
                *region = part_in_front(region, wall);
            }
        }
    }
}

vec2s region_middle(const Region *region)
{
    vec2s sum = GLMS_VEC2_ZERO_INIT;
    for (int i = 0; i < region->count; i++) {
        sum = glms_vec2_add(sum, region->corners[i]);
    }
    return glms_vec2_divs(sum, (float)region->count);
}

bool region_borders(const Region *region, vec2s shift, Segment edge, Segment *border)
{
    float length = segment_length(edge);
    float from = length;
    float to = 0;
    for (int i = 0; i < region->count; i++) {
        vec2s corner = glms_vec2_add(region->corners[i], shift);
        if (fabsf(segment_side(edge, corner)) < TOUCHING * length) {
            float along = glms_vec2_dot(glms_vec2_sub(corner, edge.from), segment_direction(edge));
            from = fminf(from, fmaxf(along, 0));
            to = fmaxf(to, fminf(along, length));
        }
    }
    *border = (Segment){segment_at(edge, from, 0), segment_at(edge, to, 0)};
    return to - from > TOUCHING &&
           segment_side(edge, glms_vec2_add(region_middle(region), shift)) < 0;
}
