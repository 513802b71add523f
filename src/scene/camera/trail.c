#include "scene/camera/trail.h"

#include <cglm/util.h>
#include <string.h>

#include "dungeon/zone.h"

// A steep leg is vertical this far from the middle of its lower cell.
#define FOOT 0.3F

// The lengths of a steep leg's level parts, and of their overlaps with the vertical one.
#define LOW_LENGTH 0.6F
#define HIGH_LENGTH 1.2F
#define OVERLAP 0.35F

bool leg_is_steep(Leg leg)
{
    return fabsf(leg.rise) * HEIGHT_UNITS > HEIGHT_STEP;
}

static float vertical_length(Leg leg)
{
    return leg.rise > 0 ? 0.4F + 1.4F * leg.rise : 1.1F * sqrtf(-leg.rise);
}

float leg_length(Leg leg)
{
    return leg_is_steep(leg) ? LOW_LENGTH + HIGH_LENGTH - 2 * OVERLAP + vertical_length(leg) : 1;
}

void trail_add(Trail *trail, Leg leg)
{
    memmove(trail->legs + 1, trail->legs, (TRAIL_LEGS - 1) * sizeof leg);
    trail->legs[0] = leg;
}

float trail_length(const Trail *trail, int legs)
{
    float length = 0;
    for (int i = 0; i < legs; i++) {
        length += leg_length(trail->legs[i]);
    }
    return length;
}

static void place_on_steep_leg(TrailPoint *point, float behind)
{
    bool climbs = point->leg.rise > 0;
    float from_top = climbs ? behind : leg_length(point->leg) - behind;
    float from_bottom = leg_length(point->leg) - from_top;
    float low = glm_pow2(glm_clamp_zo(1 - from_bottom / LOW_LENGTH));
    float high = glm_pow2(glm_clamp_zo(1 - from_top / HIGH_LENGTH));
    float inward = FOOT * (1 - low) + (1 - FOOT) * high;
    float up = glm_clamp_zo((from_bottom - LOW_LENGTH + OVERLAP) / vertical_length(point->leg));
    point->across = climbs ? inward : 1 - inward;
    point->risen = climbs ? glm_smooth(up) : glm_pow2(1 - up); // a fall gathers speed
    point->leeway = low + high;
}

TrailPoint trail_point(const Trail *trail, float behind)
{
    TrailPoint point = {.leg = trail->legs[0], .across = 1, .risen = 1, .leeway = 1};
    for (int i = 1; i < TRAIL_LEGS && behind > leg_length(point.leg); i++) {
        behind -= leg_length(point.leg);
        point.to = point_step(point.to, direction_opposite(point.leg.direction));
        point.leg = trail->legs[i];
        point.lag++;
    }
    if (behind > 0 && leg_is_steep(point.leg)) {
        place_on_steep_leg(&point, behind);
    } else if (behind > 0) {
        point.across = fmaxf(1 - behind, 0);
        point.risen = glm_smooth(point.across);
    }
    point.lag += 1 - point.across;
    return point;
}
