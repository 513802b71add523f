#include "dungeon/round.h"

#include <math.h>
#include <stdlib.h>

#include "base/vec2d.h"

enum {
    MAX_REGULAR_SIZE = 11, // up to this many cells across, a room is a regular polygon
    ARC_SAMPLES = 24,
    PROJECTION_ROUNDS = 4,
};

// How far a corner may slide along the ellipse toward its even place, in cells.
static const double MAX_SLIDE = 0.5;
static const double QUARTER_TURN = 1.5707963267948966;

// A Vec2d here counts in cells from the room's middle, mirrored so that both parts are positive.

// Each round replaces the ellipse with its circle of curvature at the latest guess.
static Vec2d nearest_on_ellipse(Vec2d radii, Vec2d point)
{
    Vec2d unit = {sqrt(0.5), sqrt(0.5)};
    double focus = radii.x * radii.x - radii.y * radii.y;
    for (int i = 0; i < PROJECTION_ROUNDS; i++) {
        Vec2d centre = {focus * unit.x * unit.x * unit.x / radii.x,
                        -focus * unit.y * unit.y * unit.y / radii.y};
        double radius = vec2d_distance((Vec2d){radii.x * unit.x, radii.y * unit.y}, centre);
        Vec2d guess = vec2d_lerp(centre, point, radius / fmax(vec2d_distance(point, centre), 1e-9));
        unit =
            (Vec2d){fmin(fmax(guess.x / radii.x, 1e-9), 1), fmin(fmax(guess.y / radii.y, 1e-9), 1)};
        double length = vec2d_distance(unit, (Vec2d){0, 0});
        unit = (Vec2d){unit.x / length, unit.y / length};
    }
    return (Vec2d){radii.x * unit.x, radii.y * unit.y};
}

static Vec2d at_angle(Vec2d radii, double share)
{
    return (Vec2d){radii.x * sin(share * QUARTER_TURN), radii.y * cos(share * QUARTER_TURN)};
}

// The point that lies a share of the quadrant's length from the y axis.
static Vec2d along_ellipse(Vec2d radii, double share)
{
    if (radii.x == radii.y) {
        return at_angle(radii, share);
    }
    double lengths[ARC_SAMPLES + 1] = {0};
    Vec2d before = at_angle(radii, 0);
    for (int i = 1; i <= ARC_SAMPLES; i++) {
        Vec2d next = at_angle(radii, (double)i / ARC_SAMPLES);
        lengths[i] = lengths[i - 1] + vec2d_distance(before, next);
        before = next;
    }
    double wanted = share * lengths[ARC_SAMPLES];
    int i = 0;
    while (i + 1 < ARC_SAMPLES && lengths[i + 1] < wanted) {
        i++;
    }
    return at_angle(radii,
                    (i + (wanted - lengths[i]) / (lengths[i + 1] - lengths[i])) / ARC_SAMPLES);
}

// The cells in the room's longest row. A thin ellipse misses the middles of its end cells.
static int longest_row(int width, int height)
{
    Area room = {{0, 0}, width, height};
    int missed = 0;
    for (int stride = width / 2; stride > 0; stride /= 2) {
        while (2 * (missed + stride) < width &&
               !round_contains(room, (Point){missed + stride - 1, height / 2})) {
            missed += stride;
        }
    }
    return width - 2 * missed;
}

static bool is_on_staircase(Area room, Point corner)
{
    int inside = 0;
    for (int i = 0; i < 4; i++) {
        inside += round_contains(room, (Point){corner.x - i % 2, corner.y - i / 2});
    }
    return inside > 0 && inside < 4;
}

Point round_corner_offset(Area room, Point corner)
{
    if (!is_on_staircase(room, corner)) {
        return (Point){0, 0};
    }
    Point halves = {2 * (corner.x - room.at.x) - room.width,
                    2 * (corner.y - room.at.y) - room.height};
    Vec2d radii = {room.width / 2.0, room.height / 2.0};
    Vec2d from = {abs(halves.x) / 2.0, abs(halves.y) / 2.0};

    // A quadrant's staircase never turns back, so the way along it is a Manhattan distance.
    Vec2d reach = {longest_row(room.width, room.height) / 2.0,
                   longest_row(room.height, room.width) / 2.0};
    Vec2d even = along_ellipse(radii, (from.x + reach.y - from.y) / (reach.x + reach.y));
    Vec2d nearest = nearest_on_ellipse(radii, from);
    double slide = fmin(1, MAX_SLIDE / fmax(vec2d_distance(nearest, even), 1e-9));
    double evenness = fmin(1, MAX_REGULAR_SIZE / fmax(room.width, room.height));
    Vec2d to = nearest_on_ellipse(radii, vec2d_lerp(nearest, even, slide * evenness));

    Point sign = {(halves.x > 0) - (halves.x < 0), (halves.y > 0) - (halves.y < 0)};
    return (Point){sign.x * (int)lround((to.x - from.x) * CORNER_UNITS),
                   sign.y * (int)lround((to.y - from.y) * CORNER_UNITS)};
}
