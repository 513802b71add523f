// Rays are numbered round a diamond, which needs no trigonometry.
#include "scene/horizon.h"

enum { RAYS_PER_CELL = 24 }; // in a quadrant, for each cell of the radius

#define TOUCHING 0.15F // a wall this near the eye may be cut by the near plane, and hide nothing

typedef struct HorizonRay {
    vec2s way;
    float depth;
} HorizonRay;

struct Horizon {
    vec2s eye;
    int count;
    HorizonRay rays[];
};

Horizon *horizon_new(int radius)
{
    int quarter = RAYS_PER_CELL * radius;
    Horizon *horizon = g_malloc(sizeof(Horizon) + 4 * (size_t)quarter * sizeof(HorizonRay));
    horizon->count = 4 * quarter;
    for (int i = 0; i < quarter; i++) {
        vec2s way = glms_vec2_normalize((vec2s){{(float)(quarter - i), (float)i}});
        for (int turn = 0; turn < 4; turn++, way = (vec2s){{-way.y, way.x}}) {
            horizon->rays[turn * quarter + i].way = way;
        }
    }
    return horizon;
}

void horizon_begin(Horizon *horizon, vec2s eye)
{
    horizon->eye = eye;
    for (int i = 0; i < horizon->count; i++) {
        horizon->rays[i].depth = INFINITY;
    }
}

// From 0 to the number of rays.
static float ray_toward(const Horizon *horizon, vec2s way)
{
    float share = way.y / (fabsf(way.x) + fabsf(way.y));
    return (way.x < 0 ? 2 - share : way.y < 0 ? 4 + share : share) * (float)horizon->count / 4;
}

void horizon_add_wall(Horizon *horizon, Segment wall)
{
    vec2s from = glms_vec2_sub(wall.from, horizon->eye);
    vec2s to = glms_vec2_sub(wall.to, horizon->eye);
    vec2s run = glms_vec2_sub(to, from);
    float nearest = glm_clamp_zo(-glms_vec2_dot(from, run) / glms_vec2_norm2(run));
    float area = glms_vec2_cross(from, to);
    if (glms_vec2_norm(glms_vec2_muladds(run, nearest, from)) < TOUCHING || fabsf(area) < 1e-4F) {
        return;
    }
    int first = (int)ceilf(ray_toward(horizon, area > 0 ? from : to));
    int count = ((int)ceilf(ray_toward(horizon, area > 0 ? to : from)) - first + horizon->count) %
                horizon->count;
    for (int i = 0; i < count && count <= horizon->count / 2; i++) {
        HorizonRay *ray = &horizon->rays[(first + i) % horizon->count];
        ray->depth = fminf(ray->depth, fabsf(area / glms_vec2_cross(ray->way, run)));
    }
}

// Whether a ray gets as far as a square that it points at, or nearly at.
static bool reaches(const HorizonRay *ray, vec2s gap)
{
    return ray->depth * fabsf(ray->way.x) >= gap.x && ray->depth * fabsf(ray->way.y) >= gap.y;
}

bool horizon_hides(const Horizon *horizon, vec2s middle, float half_side)
{
    middle = glms_vec2_sub(middle, horizon->eye);
    vec2s gap = {{fabsf(middle.x) - half_side, fabsf(middle.y) - half_side}};
    if (gap.x <= 0 && gap.y <= 0) {
        return false;
    }
    float central = ray_toward(horizon, middle);
    float low = 0;
    float high = 0;
    for (int i = 0; i < 4; i++) {
        vec2s corner = {{middle.x + (i % 2 ? half_side : -half_side),
                         middle.y + (i / 2 ? half_side : -half_side)}};
        float aside = remainderf(ray_toward(horizon, corner) - central, (float)horizon->count);
        low = fminf(low, aside);
        high = fmaxf(high, aside);
    }
    for (int i = (int)floorf(central + low); i <= (int)ceilf(central + high); i++) {
        const HorizonRay *ray = &horizon->rays[(i + horizon->count) % horizon->count];
        if (isinf(ray->depth) || reaches(ray, gap)) {
            return false;
        }
    }
    return true;
}
