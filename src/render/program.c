#include "render/program.h"

#include "platform/file.h"
#include "render/clipmap.h"
#include "render/mip_strip.h"
#include "scene/draw_list.h"

enum { LOG_BYTES = 2048 };

#define CONSTANT(name)                                                                             \
    {                                                                                              \
#name, name                                                                                \
    }

static const struct {
    const char *name;
    float value;
} FLOATS[] = {CONSTANT(DOOR_TOP),
              CONSTANT(RUN_UNITS),
              CONSTANT(CRATE_HEIGHT),
              CONSTANT(FLAME_HEIGHT),
              CONSTANT(TORCH_OFFSET),
              CONSTANT(FIGURE_HEIGHT),
              CONSTANT(SHADOW_MAX_LENGTH),
              CONSTANT(SHADOW_SKIRT),
              CONSTANT(LIGHT_UNITS),
              CONSTANT(BAY_RISE),
              CONSTANT(CEILING_NONE),
              CONSTANT(CEILING_OPEN),
              CONSTANT(SUN_X),
              CONSTANT(SUN_Z),
              CONSTANT(SWING_RADIANS),
              CONSTANT(HINGE_Z),
              CONSTANT(CLIPMAP_REACH)};

static const struct {
    const char *name;
    int value;
} INTEGERS[] = {CONSTANT(MATERIAL_COUNT),     CONSTANT(MATERIAL_FLOOR), CONSTANT(MATERIAL_CLOUDS),
                CONSTANT(EFFECT_COUNT),       CONSTANT(EFFECT_FIRE),    CONSTANT(EFFECT_KEY_GLOW),
                CONSTANT(LIGHT_FLICKERS),     CONSTANT(MAX_CASTERS),    CONSTANT(MAP_LEVEL),
                CONSTANT(MAP_UPRIGHT),        CONSTANT(MAP_ALONG),      CONSTANT(MAP_RUN),
                CONSTANT(MAP_SCALED),         CONSTANT(MAP_GLOW),       CONSTANT(MIP_STRIP_LEVELS),
                CONSTANT(THEME_TEXTURE_SIZE), CONSTANT(MOTION_NONE),    CONSTANT(MOTION_RISE),
                CONSTANT(MOTION_PRESS),       CONSTANT(MOTION_SWING),   CONSTANT(MOTION_TIP),
                CONSTANT(MOTION_TURN),        CONSTANT(MOTION_FLOAT),   CONSTANT(FLOOR_SAMPLES)};

static char *prelude_of(const char *defines, const char *common)
{
    GString *text = g_string_new("#version 330 core\n");
    for (size_t i = 0; i < G_N_ELEMENTS(FLOATS); i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(text, "const float %s = %s;\n", FLOATS[i].name,
                               g_ascii_formatd(number, sizeof number, "%f", FLOATS[i].value));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(INTEGERS); i++) {
        g_string_append_printf(text, "const int %s = %d;\n", INTEGERS[i].name, INTEGERS[i].value);
    }
    g_string_append_printf(text, "%s%s#line 1\n", defines, common);
    return g_string_free(text, FALSE);
}

static bool attach(GLuint program, GLenum stage, const char *path, const char *prelude,
                   GError **error)
{
    g_autofree char *source = file_read_text(path, MEBIBYTE, error);
    if (!source) {
        return false;
    }
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, (const char *const[]){prelude, source}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    GLint compiled = GL_FALSE;
    char log[LOG_BYTES] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glDeleteShader(shader); // it lives on while it is attached
    return compiled || error_set(error, ERROR_SYSTEM, "%s: the driver refused it: %s", path, log);
}

static bool link(GLuint program, const char *name, GError **error)
{
    GLint linked = GL_FALSE;
    char log[LOG_BYTES] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    // Detaching the shaders frees their sources and trees, which are larger than the program.
    GLuint shaders[2] = {0};
    GLsizei count = 0;
    glGetAttachedShaders(program, G_N_ELEMENTS(shaders), &count, shaders);
    for (int i = 0; i < count; i++) {
        glDetachShader(program, shaders[i]);
    }
    return linked ||
           error_set(error, ERROR_SYSTEM, "the driver refused the %s shaders: %s", name, log);
}

static char *read_shader(const char *folder, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return file_read_text(path, MEBIBYTE, error);
}

GLuint program_load(const char *shader_folder, const char *vertex_name, const char *name,
                    const char *defines, GError **error)
{
    g_autofree char *common = read_shader(shader_folder, "common.glsl", error);
    g_autofree char *piece = common ? read_shader(shader_folder, "piece.glsl", error) : NULL;
    g_autofree char *shade = piece ? read_shader(shader_folder, "shade.glsl", error) : NULL;
    if (!shade) {
        return 0;
    }
    g_autofree char *prelude = prelude_of(defines, common);
    g_autofree char *vertex_prelude = g_strconcat(prelude, piece, "#line 1\n", NULL);
    g_autofree char *fragment_prelude = g_strconcat(prelude, shade, "#line 1\n", NULL);
    g_autofree char *vertex = g_strdup_printf("%s/%s.vert", shader_folder, vertex_name);
    g_autofree char *fragment = g_strdup_printf("%s/%s.frag", shader_folder, name);
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, vertex, vertex_prelude, error) ||
        !attach(program, GL_FRAGMENT_SHADER, fragment, fragment_prelude, error) ||
        !link(program, name, error)) {
        glDeleteProgram(program);
        return 0;
    }
    // Every program finds the frame's uniforms at binding 0, colours on unit 0, normals on 1,
    // the mirror on 2 and the level's picture on 3.
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "normal_maps"), 1);
    glUniform1i(glGetUniformLocation(program, "mirror"), 2);
    glUniform1i(glGetUniformLocation(program, "clipmap"), 3);
    return program;
}
