#include "scene/collision/prop_clearance.h"

#define LOWEST_TALL 50 // hundredths of a cell, as in PropBulk
#define WIDEST_NARROW 20
#define EYE_GAP 0.08F // covers the corners of the near plane, and the head bob
#define AVATAR_GAP 0.13F
#define EYE_RAMP 0.3F // the distance over which the eye rises or ducks
#define FEET_RAMP 0.25F
#define LAST_RESORT 0.04F // the same, for a prop that there was no room to go round
#define SWERVE_LEAD 0.08F // how far ahead of touching a prop a swerve begins
#define SWERVE_SLOPE 1.2F
#define SHELF_SWERVE_SLOPE 1.5F

static bool hangs(const PropBound *bound)
{
    return PROP_TRAITS[bound->prop.kind].mount == MOUNT_CEILING;
}

static bool is_gone_round(const PropBound *bound, bool is_avatar)
{
    PropBulk bulk = PROP_TRAITS[bound->prop.kind].bulk;
    return bound->radius > 0 && !hangs(bound) &&
           (bulk.height >= LOWEST_TALL || (is_avatar && bulk.radius <= WIDEST_NARROW));
}

static float gap_for(bool is_avatar)
{
    return is_avatar ? AVATAR_GAP : EYE_GAP;
}

static Contact contact_with(const PropBound *bound, vec2s point)
{
    Barrier barrier = prop_bound_barrier(bound);
    return barrier_contact(&barrier, point);
}

void prop_clearance_add_barriers(Barriers *barriers, const PropBounds *props, bool is_avatar)
{
    for (const PropBound *bound = props->of; bound < props->of + props->count; bound++) {
        if (is_gone_round(bound, is_avatar)) {
            barriers_add(barriers, prop_bound_barrier(bound));
        }
    }
}

// Square to the move, until it would miss the prop.
static vec2s swerve_round(const PropBound *bound, Segment move, float gap)
{
    vec2s right = segment_normal(move);
    float aside = glms_vec2_dot(glms_vec2_sub(move.to, bound->middle), right);
    return glms_vec2_scale(right, copysignf(fmaxf(bound->radius + gap - fabsf(aside), 0), aside));
}

// Along a shelf's face: the way that the move already leans, or else to the nearer end.
static vec2s swerve_along(const PropBound *bound, Segment move, float gap)
{
    vec2s along = glms_vec2_normalize(bound->wing);
    float aside = glms_vec2_dot(glms_vec2_sub(move.to, bound->middle), along);
    float lean = glms_vec2_dot(glms_vec2_normalize(glms_vec2_sub(move.to, move.from)), along);
    float sign = copysignf(1, aside + lean * glms_vec2_norm(bound->wing));
    return glms_vec2_scale(
        along, sign * fmaxf(glms_vec2_norm(bound->wing) + bound->radius + gap - sign * aside, 0));
}

vec2s prop_clearance_swerve(const PropBounds *props, Segment move, bool is_avatar)
{
    vec2s way = glms_vec2_sub(move.to, move.from);
    float gap = gap_for(is_avatar);
    vec2s swerve = GLMS_VEC2_ZERO;
    float most = 0;
    for (const PropBound *bound = props->of; bound < props->of + props->count; bound++) {
        Contact contact = contact_with(bound, move.to);
        float approach = -glms_vec2_dot(contact.normal, way);
        if (!is_gone_round(bound, is_avatar) || contact.distance > gap + SWERVE_LEAD ||
            approach <= 0) {
            continue;
        }
        if (glms_vec2_norm2(bound->wing) == 0) {
            swerve = glms_vec2_add(swerve, swerve_round(bound, move, gap));
            most = fmaxf(most, SWERVE_SLOPE * glms_vec2_norm(way));
        } else if (!bound->against_wall) {
            swerve = glms_vec2_add(swerve, swerve_along(bound, move, gap));
            most = fmaxf(most, SHELF_SWERVE_SLOPE * approach);
        }
    }
    float length = glms_vec2_norm(swerve);
    return glms_vec2_muladds(swerve, length > most ? most / length : 1, move.to);
}

vec2s prop_clearance_push_out(const PropBounds *props, vec2s point, bool is_avatar)
{
    for (const PropBound *bound = props->of; bound < props->of + props->count; bound++) {
        Contact contact = contact_with(bound, point);
        float depth = gap_for(is_avatar) - contact.distance;
        if (is_gone_round(bound, is_avatar) && depth > 0) {
            point = glms_vec2_muladds(contact.normal, depth, point);
        }
    }
    return point;
}

// 1 within a gap of the prop, and falling to 0 over a ramp beyond that.
static float nearness(const PropBound *bound, vec2s point, float gap, float ramp)
{
    float distance = contact_with(bound, point).distance;
    return bound->radius > 0 ? 1 - glm_smoothstep(gap, gap + ramp, distance) : 0;
}

float prop_clearance_eye(const PropBounds *props, vec2s point, float eye)
{
    float duck = 0;
    for (const PropBound *bound = props->of; bound < props->of + props->count; bound++) {
        if (hangs(bound) && eye < bound->top) {
            duck = fmaxf(duck, (eye + EYE_GAP - bound->bottom) *
                                   nearness(bound, point, EYE_GAP, EYE_RAMP));
        }
    }
    eye -= duck;
    float rise = 0;
    for (const PropBound *bound = props->of; bound < props->of + props->count; bound++) {
        float share = is_gone_round(bound, false) ? nearness(bound, point, 0, LAST_RESORT)
                                                  : nearness(bound, point, EYE_GAP, EYE_RAMP);
        // From below the floor that it stands on, the eye need only rise as it climbs the ledge.
        share *= glm_smoothstep(-EYE_RAMP, 0, eye - bound->bottom);
        rise = hangs(bound) ? rise : fmaxf(rise, (bound->top + EYE_GAP - eye) * share);
    }
    return eye + rise;
}

float prop_clearance_feet(const PropBounds *props, vec2s point, float feet)
{
    float rise = 0;
    for (const PropBound *bound = props->of; bound < props->of + props->count; bound++) {
        if (!hangs(bound) && !is_gone_round(bound, true)) {
            rise = fmaxf(rise, (bound->surface - feet) *
                                   nearness(bound, point, AVATAR_GAP / 2, FEET_RAMP) *
                                   glm_smoothstep(-1, 0, feet - bound->bottom));
        }
    }
    return feet + rise;
}
