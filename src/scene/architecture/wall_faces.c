#include "scene/architecture/wall_faces.h"

#include "geometry/dimensions.h"
#include "scene/architecture/drawn_walls.h"

enum { NONE = -1, NEAR_MISS = 20 }; // ends this close were meant to meet, in OUTLINE_UNITS

#define ABUTTING 0.12F         // an end this near the middle of another wall runs into it
#define MAX_MITRE_RADIANS 2.0F // a sharper corner is cut off
#define MAX_BEND_RADIANS 0.9F  // past this, the texture starts again

typedef struct Joint {
    int next;
    float radians; // of the turn to it; positive round an outer corner
    gint64 gap_squared;
} Joint;

static LineSegment line_of(const Level *level, int face)
{
    return drawn_face(drawn_line(&g_array_index(level->stretches, Stretch, face / 2)), face % 2);
}

static vec2s way_of(LineSegment line)
{
    return glms_vec2_normalize(
        (vec2s){{(float)(line.to.x - line.from.x), (float)(line.to.y - line.from.y)}});
}

// Of a cell and its eight neighbours, the nth.
static const Stretch *stretches_around(const Level *level, Point cell, int n, int *count)
{
    return level_stretches_at(level, (Point){cell.x + n % 3 - 1, cell.y + n / 3 - 1}, count);
}

// Of the faces that start where this one ends, the one that turns most toward its front.
static Joint joint_after(const Level *level, int face)
{
    LineSegment line = line_of(level, face);
    Point cell = g_array_index(level->stretches, Stretch, face / 2).cell;
    Joint best = {NONE, 0, (gint64)NEAR_MISS * NEAR_MISS};
    for (int i = 0; i < 9; i++) {
        int count = 0;
        const Stretch *near = stretches_around(level, cell, i, &count);
        for (int j = 0; j < 2 * count; j++) {
            int other = wall_face_index(level, near, j);
            LineSegment onward = line_of(level, other);
            gint64 gap = point_distance_squared(line.to, onward.from);
            if (other / 2 == face / 2 || gap > best.gap_squared) {
                continue;
            }
            float radians = atan2f(glms_vec2_cross(way_of(onward), way_of(line)),
                                   glms_vec2_dot(way_of(onward), way_of(line)));
            // Neither a second copy of the wall, nor the far end of a short stretch.
            bool doubles_back = fabsf(radians) > (gap ? MAX_MITRE_RADIANS : 3.1F);
            if (!doubles_back &&
                (best.next == NONE || gap < best.gap_squared || radians < best.radians)) {
                best = (Joint){other, radians, gap};
            }
        }
    }
    return best.radians > MAX_MITRE_RADIANS ? (Joint){.next = NONE} : best;
}

// At an inner corner the faces simply run into each other. A free end is squared off.
static void join(WallFace *faces, const Joint *joints, int count)
{
    for (int i = 0; i < count; i++) {
        faces[i] = (WallFace){NAN, {1, 1}, {-GAP, -GAP}, .is_capped = true};
    }
    for (int i = 0; i < count; i++) {
        if (joints[i].next != NONE) {
            WallFace *next = &faces[joints[i].next];
            faces[i].mitres[1] = next->mitres[0] = fmaxf(tanf(joints[i].radians / 2), 0);
            faces[i].laps[1] = next->laps[0] =
                (GAP + sqrtf((float)joints[i].gap_squared) / OUTLINE_UNITS) / 2;
            faces[i].is_capped = false;
        }
    }
}

// How far past its right end a side of a stretch meets the middle of another wall. Negative if it
// has gone through, and NAN if there is none near.
static float distance_to_wall(const Level *level, int face, float side)
{
    const Stretch *own = &g_array_index(level->stretches, Stretch, face / 2);
    Segment span = drawn_segment(line_of(level, face), own->cell);
    Segment probe = {segment_at(span, segment_length(span) - ABUTTING, side),
                     segment_at(span, segment_length(span) + ABUTTING, side)};
    for (int i = 0; i < 9; i++) {
        int count = 0;
        const Stretch *near = stretches_around(level, own->cell, i, &count);
        for (int j = 0; j < count; j++) {
            Segment wall = drawn_segment(drawn_line(&near[j]), own->cell);
            float before = segment_side(wall, probe.from);
            float after = segment_side(wall, probe.to);
            if (before * after < 0 &&
                segment_side(probe, wall.from) * segment_side(probe, wall.to) <= 0 &&
                (!near[j].portal ||
                 SIDE_TRAITS[level_portal(level, near[j].portal - 1)->kind].hidden)) {
                return ABUTTING * (2 * before / (before - after) - 1);
            }
        }
    }
    return NAN;
}

// A wall that ends in another stops at its middle, or its cap would show on the far side. The
// stretch that it ends in may be shorter than what has to come off.
static void abut(const Level *level, WallFace *faces, const Joint *joints, int face)
{
    float laps[] = {distance_to_wall(level, face, SLAB_THICKNESS / 2),
                    distance_to_wall(level, face, -SLAB_THICKNESS / 2)};
    if (isnan(laps[0] + laps[1])) {
        return;
    }
    for (int i = 0; i < CELL_MAX_STRETCHES; i++) {
        faces[face].is_capped = false;
        faces[face].mitres[1] = faces[face ^ 1].mitres[0] = 0;
        faces[face].laps[1] = laps[0];
        faces[face ^ 1].laps[0] = laps[1];
        float length = segment_length(drawn_segment(line_of(level, face), (Point){0, 0}));
        laps[0] = fminf(laps[0] + length, GAP);
        laps[1] = fminf(laps[1] + length, GAP);
        if (fminf(laps[0], laps[1]) >= 0 || joints[face ^ 1].next == NONE) {
            return;
        }
        face = joints[face ^ 1].next ^ 1;
    }
}

static int next_in_run(Joint joint)
{
    return fabsf(joint.radians) < MAX_BEND_RADIANS ? joint.next : NONE;
}

// A run starts at its distance along its own line, so that walls in one line agree.
static void measure_run(const Level *level, WallFace *faces, const Joint *joints, int first)
{
    Segment start = drawn_segment(line_of(level, first), (Point){0, 0});
    double run = glms_vec2_dot(glms_vec2_adds(start.from, 0.5F), segment_direction(start));
    for (int i = first; i != NONE && isnan(faces[i].run); i = next_in_run(joints[i])) {
        LineSegment line = line_of(level, i);
        faces[i].run = (float)(run - floor(run));
        run += (sqrt((double)point_distance_squared(line.from, line.to)) +
                sqrt((double)joints[i].gap_squared)) /
                   OUTLINE_UNITS +
               SLAB_THICKNESS * tanf(joints[i].radians / 2);
    }
}

WallFace *wall_faces_find(const Level *level)
{
    int count = level->fitting ? 2 * (int)level->stretches->len : 0;
    WallFace *faces = g_new(WallFace, count);
    g_autofree Joint *joints = g_new(Joint, count);
    g_autofree bool *follows = g_new0(bool, count);
    for (int i = 0; i < count; i++) {
        joints[i] = joint_after(level, i);
        if (next_in_run(joints[i]) != NONE) {
            follows[joints[i].next] = true;
        }
    }
    join(faces, joints, count);
    for (int i = 0; i < count; i++) {
        if (joints[i].next == NONE) {
            abut(level, faces, joints, i);
        }
    }
    // The second pass takes the closed curves, which have no first face.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            if (pass == 1 || !follows[i]) {
                measure_run(level, faces, joints, i);
            }
        }
    }
    return faces;
}
