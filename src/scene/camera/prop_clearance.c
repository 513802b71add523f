#include "scene/camera/prop_clearance.h"

#define LOWEST_TALL 50 // hundredths of a cell, as in PropBulk
#define WIDEST_NARROW 20
#define EYE_GAP 0.08F // covers the corners of the near plane, and the head bob
#define AVATAR_GAP 0.13F
#define EYE_RAMP 0.3F // the distance over which the eye rises or ducks
#define FEET_RAMP 0.25F
#define LAST_RESORT 0.04F // the same, for a prop that there was no room to go round
#define SWERVE_LEAD 0.08F // how far ahead of touching a prop a swerve begins
#define SWERVE_SLOPE 1.2F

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

static float keep_off(const PropBound *bound, bool is_avatar)
{
    return bound->radius + (is_avatar ? AVATAR_GAP : EYE_GAP);
}

void prop_clearance_add_barriers(Barriers *barriers, const PropBounds *props, bool is_avatar)
{
    for (const PropBound *bound = props->of; bound < props->of + props->count; bound++) {
        if (is_gone_round(bound, is_avatar)) {
            barriers_add(barriers, (Barrier){.segment = {bound->middle, bound->middle},
                                             .reach = bound->radius});
        }
    }
}

vec2s prop_clearance_swerve(const PropBounds *props, Segment move, bool is_avatar)
{
    float most = SWERVE_SLOPE * glms_vec2_distance(move.from, move.to);
    vec2s right = segment_normal(move);
    float swerve = 0;
    for (const PropBound *bound = props->of; bound < props->of + props->count; bound++) {
        vec2s away = glms_vec2_sub(move.to, bound->middle);
        float room = keep_off(bound, is_avatar);
        if (is_gone_round(bound, is_avatar) && glms_vec2_norm(away) < room + SWERVE_LEAD &&
            glms_vec2_dot(away, glms_vec2_sub(move.to, move.from)) < 0) {
            float aside = glms_vec2_dot(away, right);
            swerve += copysignf(fmaxf(room - fabsf(aside), 0), aside);
        }
    }
    return glms_vec2_muladds(right, glm_clamp(swerve, -most, most), move.to);
}

vec2s prop_clearance_push_out(const PropBounds *props, vec2s point, bool is_avatar)
{
    for (const PropBound *bound = props->of; bound < props->of + props->count; bound++) {
        vec2s away = glms_vec2_sub(point, bound->middle);
        float depth = keep_off(bound, is_avatar) - glms_vec2_norm(away);
        if (is_gone_round(bound, is_avatar) && depth > 0) {
            point = glms_vec2_muladds(glms_vec2_normalize(away), depth, point);
        }
    }
    return point;
}

// 1 within a gap of the prop, and falling to 0 over a ramp beyond that.
static float nearness(const PropBound *bound, vec2s point, float gap, float ramp)
{
    float distance = glms_vec2_distance(point, bound->middle) - bound->radius;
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
            rise = fmaxf(rise, (bound->top - feet) *
                                   nearness(bound, point, AVATAR_GAP / 2, FEET_RAMP) *
                                   glm_smoothstep(-1, 0, feet - bound->bottom));
        }
    }
    return feet + rise;
}
