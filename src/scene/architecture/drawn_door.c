#include "scene/architecture/drawn_door.h"

#include "geometry/dimensions.h"

#define MAX_LEAF_DEPTH 1.3F // of an ordinary door's; wider leaves would sweep over the next stand
#define FOLD_RADIANS 0.23F  // for each of the steps in which leaves are folded back
enum { FOLD_STEPS = 5 };    // any further, and a leaf would sink into its jamb
#define TIP_ROOM 0.12F      // from the middle of a wall
#define WALL_SLACK 0.1F     // a wall this near to a door's line continues it

DoorFit drawn_door_fit(float length)
{
    float jamb = fminf(JAMB_WIDTH - JAMB_LAP, length / 4);
    float width = (length / 2 - jamb + GAP) / DOOR_HALF_OPENING;
    return (DoorFit){jamb, width, fminf(width, MAX_LEAF_DEPTH)};
}

LineSegment drawn_door_front(const Level *level, int portal)
{
    const Portal *door = level_portal(level, portal);
    Point along = point_sub(door->to, door->from);
    return drawn_face((LineSegment){door->from, door->to},
                      along.x == along.y ? along.x < 0 : along.x < along.y);
}

Segment drawn_door_leaf(Segment front, int end, float radians)
{
    float middle = segment_length(front) / 2;
    DoorFit fit = drawn_door_fit(2 * middle);
    float aside = (end ? 1.0F : -1.0F) * DOOR_HALF_OPENING * fit.width;
    float out = (0.5F + HINGE_Z + DOOR_HALF_OPENING * sinf(radians)) * fit.depth;
    return (Segment){segment_at(front, middle + aside, 0),
                     segment_at(front, middle + aside * (1 - cosf(radians)), out)};
}

// Whether anything drawn, or built on the grid, is near a place. Doors and windows may be left out.
static bool is_near(const KnownLevel *known, Point cell, vec2s place, float distance,
                    bool walls_only)
{
    Point point = drawn_point(place, cell);
    Point at = {cell.x + (int)floorf(place.x + 0.5F), cell.y + (int)floorf(place.y + 0.5F)};
    vec2s inside = drawn_place(point, at);
    bool found = false;
    for (Direction side = NORTH; side <= WEST; side++) {
        Point way = direction_offset(side);
        SideKind kind = drawn_side(known, at, side);
        found |= (walls_only ? kind == SIDE_WALL : kind != SIDE_OPEN && kind != SIDE_OUTLINE) &&
                 0.5F - inside.x * (float)way.x - inside.y * (float)way.y < distance;
    }
    gint64 reach = (gint64)(distance * OUTLINE_UNITS);
    for (int i = 0; i < 9 && !found; i++) {
        int count = 0;
        const Stretch *stretches =
            level_stretches_at(known->level, (Point){at.x + i % 3 - 1, at.y + i / 3 - 1}, &count);
        for (int j = 0; j < count; j++) {
            found |= line_distance_squared(drawn_line(&stretches[j]), point) < reach * reach &&
                     (!walls_only || drawn_kind(known, &stretches[j]) == SIDE_WALL);
        }
    }
    return found;
}

// A leaf may lean over its own frame or a wall, but not across another opening.
static bool leaf_has_room(const KnownLevel *known, Point cell, Segment front, vec2s tip)
{
    float along = glms_vec2_dot(glms_vec2_sub(tip, front.from), segment_direction(front));
    float overhang = fabsf(along - segment_length(front) / 2) - segment_length(front) / 2;
    return overhang < DOOR_MAX_REACH && !is_near(known, cell, tip, TIP_ROOM, false) &&
           (overhang < JAMB_LAP ||
            is_near(known, cell, segment_at(front, along, SLAB_THICKNESS / 2), WALL_SLACK, true));
}

float drawn_door_swing(const KnownLevel *known, int portal)
{
    Point cell = drawn_portal_cell(known->level, portal);
    Segment front = drawn_segment(drawn_door_front(known->level, portal), cell);
    float swing = SWING_RADIANS;
    for (int step = 0; step < FOLD_STEPS; step++) {
        float next = swing + FOLD_RADIANS;
        if (!leaf_has_room(known, cell, front, drawn_door_leaf(front, 0, next).to) ||
            !leaf_has_room(known, cell, front, drawn_door_leaf(front, 1, next).to)) {
            break;
        }
        swing = next;
    }
    return swing;
}
