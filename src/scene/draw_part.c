#include "scene/draw_part.h"

// How near to a piece's cage a light must be to need working out for each pixel, in cells.
typedef struct Range {
    float lamp;
    float light;
} Range;

static const Range LARGE_FACES = {1.1F, 0.6F};
static const Range SMALL_FACES = {0.5F, 0.3F};

static const float BAND_ENDS[BAND_COUNT - 1] = {1, 3}; // in cells from the eye

static float gap_to_span(float value, const float corners[4])
{
    float low = MIN(MIN(corners[0], corners[1]), MIN(corners[2], corners[3]));
    float high = MAX(MAX(corners[0], corners[1]), MAX(corners[2], corners[3]));
    return MAX(MAX(low - value, value - high), 0);
}

// The point's x and z count from the middle of the cell. A mesh may rise above its cage's top.
static vec3s gap_to_cage(const Cage *cage, vec3s point)
{
    return AT(gap_to_span(point.x, cage->x), MAX(cage->base - point.y, 0),
              gap_to_span(point.z, cage->z));
}

static bool is_within(const Cage *cage, vec3s point, float range)
{
    return glms_vec3_norm2(gap_to_cage(cage, point)) < range * range;
}

static vec3s from_cell(const Instance *instance, const Viewpoint *viewpoint, const float point[3])
{
    return AT(point[0] - (float)(instance->cell[0] - viewpoint->centre[0]), point[1],
              point[2] - (float)(instance->cell[1] - viewpoint->centre[1]));
}

static bool needs_pixel_light(const Model *model, const Instance *instance,
                              const Viewpoint *viewpoint)
{
    if (model->small_faces && model->overhead) {
        return false;
    }
    Range range = model->small_faces ? SMALL_FACES : LARGE_FACES;
    const PointLight *light = &instance->light.lights[0];
    vec3s place = glms_vec3_divs(AT(light->x, light->y, light->z), LIGHT_UNITS);
    return (!viewpoint->cutaway &&
            is_within(&instance->cage, from_cell(instance, viewpoint, viewpoint->lamp),
                      range.lamp)) ||
           (light->reach > 0 && is_within(&instance->cage, place, range.light));
}

// From above, little hides anything else, so one band will do.
static int band_of(const Instance *instance, const Viewpoint *viewpoint)
{
    vec3s gap = gap_to_cage(&instance->cage, from_cell(instance, viewpoint, viewpoint->eye));
    float squared = viewpoint->cutaway ? 0 : gap.x * gap.x + gap.z * gap.z;
    int band = 0;
    while (band < BAND_COUNT - 1 && squared > BAND_ENDS[band] * BAND_ENDS[band]) {
        band++;
    }
    return band;
}

int draw_part_choose(const Model *model, const Instance *instance, const Viewpoint *viewpoint)
{
    return part_of(band_of(instance, viewpoint), !needs_pixel_light(model, instance, viewpoint));
}
