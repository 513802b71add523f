// An offscreen picture to draw to. With multisampling, the 3D view is drawn aside and then
// resolved.
#pragma once

#include <glad/gl.h>

#include "image/image.h"

typedef struct Framebuffer {
    GLuint name;
    GLuint renderbuffers[2];
} Framebuffer;

typedef struct RenderTarget {
    int width;
    int height;

    Framebuffer sampled; // only with multisampling
    Framebuffer resolved;
} RenderTarget;

// Takes a target that is all zero, or one that is in use.
bool render_target_resize(RenderTarget *target, int width, int height, bool multisampled,
                          GError **error);
void render_target_clear(RenderTarget *target);

// The 3D view is drawn between these two; panels are drawn after.
void render_target_begin(const RenderTarget *target);
void render_target_resolve(const RenderTarget *target);

// Copies the picture to the current window.
void render_target_present(const RenderTarget *target);

// Waits for the drawing to finish.
void render_target_finish(void);

Image *render_target_read(const RenderTarget *target);
