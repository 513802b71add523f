// What every shader knows of a frame.
#pragma once

#include <cglm/types.h>

#include "render/clipmap.h"
#include "render/gpu_theme.h"
#include "scene/draw_list.h"

#define NO_MIRROR (-1000.0F)

// The Frame block of common.glsl.
typedef struct FrameUniforms {
    mat4 view_projection;
    int32_t centre[2];
    float magnification;
    int32_t picture_is_lit;
    vec3 eye;
    float seconds;
    vec3 lamp;
    float flicker;
    vec3 focus;
    float fog_density;
    vec3 fog_colour;
    float exposure;
    vec3 ambient_colour;
    float brightness;
    vec3 torch_colour;
    float haze;
    vec3 indoor_fog;
    float mirror_height; // of the water that reflects, or NO_MIRROR
    vec3 outdoor_fog;
    int32_t caster_count;
    vec3 roofed_fog;
    float padding;
    Caster casters[MAX_CASTERS];
    ClipmapUniforms picture;
} FrameUniforms;

// The theme gives the light its colours.
FrameUniforms frame_uniforms(const Viewpoint *viewpoint, const DrawList *list,
                             const GpuTheme *theme);

// Turns the view upside down, about the mirror's height.
void frame_uniforms_reflect(FrameUniforms *frame);
