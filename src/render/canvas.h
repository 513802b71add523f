// Somewhere to draw: the window, or a picture in memory. With multisampling, the 3D view is drawn
// aside and then resolved onto it.
#pragma once

#include <glad/gl.h>

#include "base/image.h"

typedef struct Framebuffer {
    GLuint name; // 0 is the window's
    GLuint renderbuffers[2];
} Framebuffer;

typedef struct Canvas {
    int width;
    int height;
    bool in_window;
    Framebuffer sampled;  // only with multisampling
    Framebuffer resolved; // unless the view goes straight to the window
} Canvas;

// Takes a canvas that is all zero, or one that is in use.
bool canvas_resize(Canvas *canvas, int width, int height, bool multisampled, GError **error);
void canvas_clear(Canvas *canvas);

// The 3D view is drawn between these two; panels are drawn after.
void canvas_begin(const Canvas *canvas);
void canvas_resolve(const Canvas *canvas);

// Waits for the drawing to finish.
void canvas_finish(void);

Image *canvas_read(const Canvas *canvas);
