#include "render/canvas.h"

enum { SAMPLES = 4 };

static bool framebuffer_init(Framebuffer *framebuffer, const Canvas *canvas, int samples)
{
    static const GLenum FORMATS[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    static const GLenum ATTACHMENTS[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    glGenFramebuffers(1, &framebuffer->name);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer->name);
    glGenRenderbuffers(2, framebuffer->renderbuffers);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, framebuffer->renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, FORMATS[i], canvas->width,
                                         canvas->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, ATTACHMENTS[i], GL_RENDERBUFFER,
                                  framebuffer->renderbuffers[i]);
    }
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static void framebuffer_clear(Framebuffer *framebuffer)
{
    glDeleteFramebuffers(1, &framebuffer->name);
    glDeleteRenderbuffers(2, framebuffer->renderbuffers);
    *framebuffer = (Framebuffer){0};
}

void canvas_clear(Canvas *canvas)
{
    framebuffer_clear(&canvas->sampled);
    framebuffer_clear(&canvas->resolved);
    canvas->width = canvas->height = 0;
}

bool canvas_resize(Canvas *canvas, int width, int height, bool multisampled, GError **error)
{
    if (canvas->width == width && canvas->height == height &&
        multisampled == !!canvas->sampled.name) {
        return true;
    }
    canvas_clear(canvas);
    canvas->width = width;
    canvas->height = height;
    bool direct = canvas->in_window && !multisampled;
    bool made = ((!multisampled || framebuffer_init(&canvas->sampled, canvas, SAMPLES)) &&
                 (direct || framebuffer_init(&canvas->resolved, canvas, 0)));
    // Panels may come next, with no 3D view before them.
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->in_window ? 0 : canvas->resolved.name);
    return made ||
           error_set(error, ERROR_SYSTEM,
                     "the driver cannot draw a picture of %dx%d; try a smaller one", width, height);
}

void canvas_begin(const Canvas *canvas)
{
    glBindFramebuffer(GL_FRAMEBUFFER,
                      canvas->sampled.name ? canvas->sampled.name : canvas->resolved.name);
    glViewport(0, 0, canvas->width, canvas->height);
}

static void copy(const Canvas *canvas, GLuint from, GLuint to)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, canvas->width, canvas->height, 0, 0, canvas->width, canvas->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

// Samples resolve only between like formats, and the window's is not ours to choose: hence two
// copies.
void canvas_resolve(const Canvas *canvas)
{
    if (canvas->sampled.name) {
        copy(canvas, canvas->sampled.name, canvas->resolved.name);
    }
    if (canvas->sampled.name && canvas->in_window) {
        copy(canvas, canvas->resolved.name, 0);
    }
}

void canvas_finish(void)
{
    glFinish();
}

Image *canvas_read(const Canvas *canvas)
{
    Image *image = image_new(canvas->width, canvas->height);
    size_t stride = (size_t)canvas->width * 4;
    for (int y = 0; y < canvas->height; y++) {
        glReadPixels(0, canvas->height - 1 - y, canvas->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image->pixels + (size_t)y * stride);
    }
    for (size_t i = 3; i < stride * (size_t)canvas->height; i += 4) {
        image->pixels[i] = 255;
    }
    return image;
}
