// Draws a DrawList with OpenGL 3.3. Needs a current context for as long as it lives.
#pragma once

#include "render/gpu_theme.h"
#include "render/quality.h"
#include "scene/draw_list.h"

typedef struct Renderer Renderer;

// The product uses the first. The others are what the benchmark holds it against.
typedef enum Submission {
    SUBMIT_INSTANCED, // upload the list, then a call for each shape
    SUBMIT_PER_PIECE, // a call for each instance
    SUBMIT_KEPT,      // a call for each mesh, from what renderer_keep uploaded
    SUBMIT_UNLIT,     // instanced, with a shader that only samples the colour
} Submission;

typedef struct Drawing {
    const DrawList *list;
    const Viewpoint *viewpoint;
    const GpuTheme *gpu_theme;
    Submission submission;
} Drawing;

// Loads OpenGL's functions. False if the context is older than 3.3.
bool renderer_load_gl(GLADloadfunc find_function);
const char *renderer_gl_name(void);

// Settles QUALITY_AUTO: low on a software renderer, and high elsewhere.
bool renderer_uses_high_quality(Quality quality);

Renderer *renderer_new(const char *shader_folder, bool high_quality, GError **error);
void renderer_free(Renderer *renderer);

// Clears the bound framebuffer, and draws. Returns the number of draw calls.
int renderer_draw(Renderer *renderer, Drawing drawing);

// Uploads a list once, for SUBMIT_KEPT.
void renderer_keep(Renderer *renderer, const DrawList *list);
