// The picture that water reflects at high quality: the scene drawn again, upside down, at half
// size.
#pragma once

#include <glad/gl.h>

// All zero is empty.
typedef struct Mirror {
    GLuint framebuffer;
    GLuint texture;
    GLuint depth;
    GLint size[2];
    GLint outer_framebuffer;
    GLint outer_viewport[4];
} Mirror;

// Drawing goes to the mirror between these two. Afterward its picture is on texture unit 2.
void mirror_begin(Mirror *mirror);
void mirror_end(const Mirror *mirror);

void mirror_clear(Mirror *mirror);
