#include "scene/lighting/drawn_torch.h"

#include "geometry/dimensions.h"

enum { SPACING = 5, ELBOW_ROOM = 270 }; // the second in OUTLINE_UNITS

#define MIN_LENGTH 0.45F

// The two faces of a wall take turns, on a slanted lattice. Which is which depends on the way that
// each looks, and not on the way that the wall was drawn.
static bool is_on_lattice(Point at, LineSegment face)
{
    return (at.x + 2 * at.y) % SPACING == (point_compare(face.from, face.to) < 0 ? 1 : 3);
}

bool drawn_torch_find(const KnownLevel *known, Point at, Segment *mount)
{
    const Level *level = known->level;
    int count = 0;
    const Stretch *stretches = level->fitting && !level->has_torches && level->lamps->len == 0
                                   ? level_stretches_at(level, at, &count)
                                   : NULL;
    for (int i = 0; i < 2 * count; i++) {
        LineSegment line = drawn_face(drawn_line(&stretches[i / 2]), i % 2);
        Segment face = drawn_segment(line, at);
        float half = segment_length(face) / 2;
        if (!is_on_lattice(at, line) || 2 * half < MIN_LENGTH ||
            drawn_kind(known, &stretches[i / 2]) != SIDE_WALL) {
            continue;
        }
        Point front = drawn_point(segment_at(face, half, 0.3F), at);
        Point owner;
        if (!drawn_is_near(level, front, ELBOW_ROOM) && fitting_owner(level, front, &owner) &&
            !level_cell(level, owner).dark && level_zoning(level, owner).ceiling != CEILING_SKY) {
            *mount = (Segment){segment_at(face, half - 0.5F, SLAB_THICKNESS / 2),
                               segment_at(face, half + 0.5F, SLAB_THICKNESS / 2)};
            return true;
        }
    }
    return false;
}
