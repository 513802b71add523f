#include "render/mirror.h"

#include <stddef.h>

static void create(Mirror *mirror)
{
    glGenTextures(1, &mirror->texture);
    glBindTexture(GL_TEXTURE_2D, mirror->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, mirror->size[0], mirror->size[1], 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGenRenderbuffers(1, &mirror->depth);
    glBindRenderbuffer(GL_RENDERBUFFER, mirror->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, mirror->size[0], mirror->size[1]);
    glGenFramebuffers(1, &mirror->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, mirror->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, mirror->texture, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, mirror->depth);
}

void mirror_begin(Mirror *mirror)
{
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &mirror->outer_framebuffer);
    glGetIntegerv(GL_VIEWPORT, mirror->outer_viewport);
    GLint width = (mirror->outer_viewport[2] + 1) / 2;
    GLint height = (mirror->outer_viewport[3] + 1) / 2;
    glActiveTexture(GL_TEXTURE2);
    if (width != mirror->size[0] || height != mirror->size[1]) {
        mirror_clear(mirror);
        mirror->size[0] = width;
        mirror->size[1] = height;
        create(mirror);
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, mirror->framebuffer);
    glViewport(0, 0, width, height);
    glFrontFace(GL_CW);
}

void mirror_end(const Mirror *mirror)
{
    const GLint *viewport = mirror->outer_viewport;
    glFrontFace(GL_CCW);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)mirror->outer_framebuffer);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    glActiveTexture(GL_TEXTURE2);
    glBindTexture(GL_TEXTURE_2D, mirror->texture);
    glActiveTexture(GL_TEXTURE0);
}

void mirror_clear(Mirror *mirror)
{
    glDeleteFramebuffers(1, &mirror->framebuffer);
    glDeleteRenderbuffers(1, &mirror->depth);
    glDeleteTextures(1, &mirror->texture);
    mirror->size[0] = mirror->size[1] = 0;
}
