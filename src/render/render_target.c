#include "render/render_target.h"

enum { SAMPLES = 4 };

static bool framebuffer_init(Framebuffer *framebuffer, const RenderTarget *target, int samples)
{
    static const GLenum FORMATS[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    static const GLenum ATTACHMENTS[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    glGenFramebuffers(1, &framebuffer->name);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer->name);
    glGenRenderbuffers(2, framebuffer->renderbuffers);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, framebuffer->renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, FORMATS[i], target->width,
                                         target->height);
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

void render_target_clear(RenderTarget *target)
{
    framebuffer_clear(&target->sampled);
    framebuffer_clear(&target->resolved);
    target->width = target->height = 0;
}

bool render_target_resize(RenderTarget *target, int width, int height, bool multisampled,
                          GError **error)
{
    if (target->width == width && target->height == height &&
        multisampled == !!target->sampled.name) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->resolved.name);
        return true;
    }
    render_target_clear(target);
    target->width = width;
    target->height = height;
    bool made = (!multisampled || framebuffer_init(&target->sampled, target, SAMPLES)) &&
                framebuffer_init(&target->resolved, target, 0);
    // Panels may come next, with no 3D view before them.
    glBindFramebuffer(GL_FRAMEBUFFER, target->resolved.name);
    return made ||
           error_set(error, ERROR_SYSTEM,
                     "the driver cannot draw a picture of %dx%d; try a smaller one", width, height);
}

void render_target_begin(const RenderTarget *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER,
                      target->sampled.name ? target->sampled.name : target->resolved.name);
    glViewport(0, 0, target->width, target->height);
}

static void copy(const RenderTarget *target, GLuint from, GLuint to)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to);
}

void render_target_resolve(const RenderTarget *target)
{
    if (target->sampled.name) {
        copy(target, target->sampled.name, target->resolved.name);
    }
}

void render_target_present(const RenderTarget *target)
{
    copy(target, target->resolved.name, 0);
}

void render_target_finish(void)
{
    glFinish();
}

Image *render_target_read(const RenderTarget *target)
{
    Image *image = image_new(target->width, target->height);
    size_t stride = (size_t)target->width * 4;
    for (int y = 0; y < target->height; y++) {
        glReadPixels(0, target->height - 1 - y, target->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image->pixels + (size_t)y * stride);
    }
    for (size_t i = 3; i < stride * (size_t)target->height; i += 4) {
        image->pixels[i] = 255;
    }
    return image;
}
