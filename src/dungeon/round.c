#include "dungeon/round.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_REGULAR_SIZE = 11, // up to this many cells across, a room is a regular polygon
    ARC_SAMPLES = 24,
    PROJECTION_ROUNDS = 4,
};

// How far a corner may slide along the ellipse toward its even place, in cells.
static const double MAX_SLIDE = 0.5;
static const double QUARTER_TURN = 1.5707963267948966;

// In cells from the room's middle, mirrored into the quadrant where both are positive.
typedef struct Vector {
    double x;
    double y;
} Vector;

static double distance(Vector a, Vector b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static Vector mix(Vector a, Vector b, double share)
{
    return (Vector){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

// Each round replaces the ellipse with its circle of curvature at the latest guess.
static Vector nearest_on_ellipse(Vector radii, Vector point)
{
    Vector unit = {sqrt(0.5), sqrt(0.5)};
    double focus = radii.x * radii.x - radii.y * radii.y;
    for (int i = 0; i < PROJECTION_ROUNDS; i++) {
        Vector centre = {focus * unit.x * unit.x * unit.x / radii.x,
                         -focus * unit.y * unit.y * unit.y / radii.y};
        double radius = distance((Vector){radii.x * unit.x, radii.y * unit.y}, centre);
        Vector guess = mix(centre, point, radius / fmax(distance(point, centre), 1e-9));
        unit = (Vector){fmin(fmax(guess.x / radii.x, 1e-9), 1),
                        fmin(fmax(guess.y / radii.y, 1e-9), 1)};
        double length = distance(unit, (Vector){0, 0});
        unit = (Vector){unit.x / length, unit.y / length};
    }
    return (Vector){radii.x * unit.x, radii.y * unit.y};
}

static Vector at_angle(Vector radii, double share)
{
    return (Vector){radii.x * sin(share * QUARTER_TURN), radii.y * cos(share * QUARTER_TURN)};
}

// The point that lies a share of the quadrant's length from the y axis.
static Vector along_ellipse(Vector radii, double share)
{
    if (radii.x == radii.y) {
        return at_angle(radii, share);
    }
    double lengths[ARC_SAMPLES + 1] = {0};
    Vector before = at_angle(radii, 0);
    for (int i = 1; i <= ARC_SAMPLES; i++) {
        Vector next = at_angle(radii, (double)i / ARC_SAMPLES);
        lengths[i] = lengths[i - 1] + distance(before, next);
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
    Vector radii = {room.width / 2.0, room.height / 2.0};
    Vector from = {abs(halves.x) / 2.0, abs(halves.y) / 2.0};

    // A quadrant's staircase never turns back, so the way along it is a Manhattan distance.
    Vector reach = {longest_row(room.width, room.height) / 2.0,
                    longest_row(room.height, room.width) / 2.0};
    Vector even = along_ellipse(radii, (from.x + reach.y - from.y) / (reach.x + reach.y));
    Vector nearest = nearest_on_ellipse(radii, from);
    double slide = fmin(1, MAX_SLIDE / fmax(distance(nearest, even), 1e-9));
    double evenness = fmin(1, MAX_REGULAR_SIZE / fmax(room.width, room.height));
    Vector to = nearest_on_ellipse(radii, mix(nearest, even, slide * evenness));

    Point sign = {(halves.x > 0) - (halves.x < 0), (halves.y > 0) - (halves.y < 0)};
    return (Point){sign.x * (int)lround((to.x - from.x) * CORNER_UNITS),
                   sign.y * (int)lround((to.y - from.y) * CORNER_UNITS)};
}
