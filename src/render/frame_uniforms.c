#include "render/frame_uniforms.h"

#include <cglm/affine.h>
#include <cglm/cam.h>

#define NEAR_PLANE 0.03F

static const float HAZE[3] = {0.27F, 0.26F, 0.37F}; // sRGB; the fog of the open air
static const float GLOOM[3] = {0.125F, 0.11F,
                               0.1F}; // of the rooms of a hazy level, which are seldom black

static void set_view_projection(mat4 result, const Viewpoint *viewpoint)
{
    float level = cosf(viewpoint->pitch);
    vec3 forward = {sinf(viewpoint->heading) * level, sinf(viewpoint->pitch),
                    -cosf(viewpoint->heading) * level};
    mat4 view;
    mat4 projection;
    glm_look((float *)viewpoint->eye, forward, GLM_YUP, view);
    // Seen from afar, a nearer plane would leave too little depth to tell GAP from nothing.
    float near = NEAR_PLANE;
    if (viewpoint->cutaway) {
        near = 0.15F * glm_vec3_distance((float *)viewpoint->eye, (float *)viewpoint->focus);
    }
    glm_perspective(viewpoint->fov_radians, viewpoint->aspect, near, viewpoint->fog_end + 2,
                    projection);
    glm_mat4_mul(projection, view, result);
}

// To a whole number of levels, so that the thickest fog is exactly the background.
static float snap_colour(float value)
{
    return roundf(value * 255) / 255;
}

FrameUniforms frame_uniforms(const Viewpoint *viewpoint, const DrawList *list,
                             const GpuTheme *theme)
{
    FrameUniforms frame = {.centre = {viewpoint->centre[0], viewpoint->centre[1]},
                           .magnification = viewpoint->magnification,
                           .seconds = viewpoint->seconds,
                           .flicker = viewpoint->flicker,
                           .fog_density = 1 / (viewpoint->fog_end * viewpoint->fog_end),
                           .exposure = 1 - viewpoint->fade,
                           .brightness = viewpoint->brightness,
                           .haze = viewpoint->haze,
                           .mirror_height = NO_MIRROR,
                           .caster_count = list->caster_count};
    set_view_projection(frame.view_projection, viewpoint);
    memcpy(frame.casters, list->casters, sizeof frame.casters);
    for (int i = 0; i < 3; i++) {
        frame.eye[i] = viewpoint->eye[i];
        frame.lamp[i] = viewpoint->lamp[i];
        frame.focus[i] = viewpoint->focus[i];
        frame.indoor_fog[i] = snap_colour(theme->fog[i] * frame.exposure);
        frame.outdoor_fog[i] = snap_colour(HAZE[i] * frame.exposure);
        frame.fog_colour[i] =
            snap_colour(glm_lerp(frame.indoor_fog[i], frame.outdoor_fog[i], viewpoint->haze));
        frame.roofed_fog[i] =
            snap_colour(frame.fog_colour[i] + (GLOOM[i] - HAZE[i]) * frame.exposure *
                                                  (viewpoint->haze - viewpoint->outdoors));
        frame.ambient_colour[i] = theme->ambient[i] * theme->ambient[i];
        frame.torch_colour[i] = theme->torch[i] * theme->torch[i] * (1 - 0.25F * viewpoint->haze);
    }
    return frame;
}

void frame_uniforms_reflect(FrameUniforms *frame)
{
    glm_translate_y(frame->view_projection, 2 * frame->mirror_height);
    glm_scale(frame->view_projection, (vec3){1, -1, 1});
    frame->eye[1] = 2 * frame->mirror_height - frame->eye[1];
}
