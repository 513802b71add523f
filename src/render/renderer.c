#include "render/renderer.h"

#include <cglm/cam.h>
#include <cglm/mat4.h>

#include "render/gpu_meshes.h"
#include "render/program.h"

#define NEAR_PLANE 0.03F

static const float HAZE[3] = {0.27F, 0.26F, 0.37F}; // sRGB; the fog of the open air

static const struct {
    const char *name;
    const char *defines;
} SHADERS[PASS_COUNT] = {
    [PASS_SOLID] = {"surface", ""},
    [PASS_WATER] = {"surface", "#define WATER\n"},
    [PASS_SKY] = {"sky", ""},
    [PASS_EFFECT] = {"effect", ""},
    [PASS_GHOST] = {"surface", "#define GHOST\n"},
};

// The Frame block of common.glsl.
typedef struct FrameUniforms {
    mat4 view_projection;

    int32_t centre[4];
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
    float outdoors;
    vec4 indoor_fog;
    vec4 outdoor_fog;
} FrameUniforms;

struct Renderer {
    GLuint programs[2][PASS_COUNT]; // from within, and as a cutaway
    GLint layer_uniforms[2][PASS_COUNT];
    GpuMeshes meshes;
    GLuint uniforms;
    GLuint instances;
};

bool renderer_load_gl(GLADloadfunc find_function)
{
    return gladLoadGL(find_function) >= GLAD_MAKE_VERSION(3, 3);
}

const char *renderer_gl_name(void)
{
    return (const char *)glGetString(GL_RENDERER);
}

bool renderer_uses_high_quality(Quality quality)
{
    return quality == QUALITY_AUTO
               ? !g_regex_match_simple("llvmpipe|softpipe|swrast|software|swiftshader|basic render",
                                       renderer_gl_name(), G_REGEX_CASELESS, 0)
               : quality == QUALITY_HIGH;
}

Renderer *renderer_new(const char *shader_folder, bool high_quality, GError **error)
{
    Renderer *renderer = g_new0(Renderer, 1);
    gpu_meshes_init(&renderer->meshes);
    glGenBuffers(1, &renderer->uniforms);
    glGenBuffers(1, &renderer->instances);
    for (int i = 0; i < 2 * PASS_COUNT; i++) {
        int cutaway = i / PASS_COUNT;
        Pass pass = i % PASS_COUNT;
        g_autofree char *defines =
            g_strconcat(SHADERS[pass].defines, high_quality ? "#define HIGH_QUALITY\n" : "",
                        cutaway ? "#define CUTAWAY\n" : "", NULL);
        renderer->programs[cutaway][pass] =
            program_load(shader_folder, SHADERS[pass].name, SHADERS[pass].name, defines, error);
        if (!renderer->programs[cutaway][pass]) {
            renderer_free(renderer);
            return NULL;
        }
        renderer->layer_uniforms[cutaway][pass] =
            glGetUniformLocation(renderer->programs[cutaway][pass], "layers");
    }
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    for (int i = 0; i < 2 * PASS_COUNT; i++) {
        glDeleteProgram(renderer->programs[i / PASS_COUNT][i % PASS_COUNT]);
    }
    glDeleteBuffers(1, &renderer->uniforms);
    glDeleteBuffers(1, &renderer->instances);
    gpu_meshes_clear(&renderer->meshes);
    g_free(renderer);
}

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

static void begin_frame(const Renderer *renderer, const Viewpoint *viewpoint,
                        const GpuTheme *gpu_theme)
{
    FrameUniforms frame = {.centre = {viewpoint->centre[0], viewpoint->centre[1]},
                           .seconds = viewpoint->seconds,
                           .flicker = viewpoint->flicker,
                           .fog_density = 1 / (viewpoint->fog_end * viewpoint->fog_end),
                           .exposure = 1 - viewpoint->fade,
                           .brightness = viewpoint->brightness,
                           .outdoors = viewpoint->outdoors};
    set_view_projection(frame.view_projection, viewpoint);

    for (int i = 0; i < 3; i++) {
        frame.eye[i] = viewpoint->eye[i];
        frame.lamp[i] = viewpoint->lamp[i];
        frame.focus[i] = viewpoint->focus[i];
        // A whole number of levels, so that the thickest fog is exactly the background.
        frame.indoor_fog[i] = roundf(gpu_theme->fog[i] * frame.exposure * 255) / 255;
        frame.outdoor_fog[i] = roundf(HAZE[i] * frame.exposure * 255) / 255;
        frame.fog_colour[i] =
            roundf(glm_lerp(frame.indoor_fog[i], frame.outdoor_fog[i], viewpoint->outdoors) * 255) /
            255;
        frame.ambient_colour[i] = gpu_theme->ambient[i] * gpu_theme->ambient[i];
        frame.torch_colour[i] =
            gpu_theme->torch[i] * gpu_theme->torch[i] * (1 - 0.25F * viewpoint->outdoors);
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_TRUE);
    glClearColor(frame.fog_colour[0], frame.fog_colour[1], frame.fog_colour[2], 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void use_program(const Renderer *renderer, bool cutaway, Pass pass,
                        const GpuTheme *gpu_theme)
{
    glUseProgram(renderer->programs[cutaway][pass]);
    glUniform4fv(renderer->layer_uniforms[cutaway][pass], MATERIAL_COUNT, gpu_theme->layers[0]);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D_ARRAY, gpu_theme->normals);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D_ARRAY, gpu_theme->colours);
    if (pass_is_blended(pass)) {
        glEnable(GL_BLEND);
    }
    glDepthMask(!pass_is_blended(pass) && pass != PASS_SKY);
}

int renderer_draw_meshes(Renderer *renderer, Drawing drawing, DrawMesh *draw, void *context)
{
    int calls = 0;
    begin_frame(renderer, drawing.viewpoint, drawing.themes[0]);
    for (int i = 0; i < PASS_COUNT * THEME_SLOTS; i++) {
        Pass pass = (Pass)(i / THEME_SLOTS);
        const GpuTheme *theme = drawing.themes[i % THEME_SLOTS];
        int calls_before = calls;
        for (MeshId mesh = 0; theme && (int)mesh < MESH_COUNT; mesh++) {
            const int *first = &drawing.list->first[batch_of(mesh, i % THEME_SLOTS)];
            if (first[1] == first[0] || mesh_model(mesh)->pass != pass) {
                continue;
            }
            if (calls == calls_before) {
                use_program(renderer, drawing.viewpoint->cutaway, pass, theme);
            }
            // A wall has no thickness, so it must win a near tie with what touches it from behind.
            glPolygonOffset(0, mesh == MESH_WALL ? -2 : 0);
            calls += draw(context, &renderer->meshes, (StyledMesh){mesh, theme->style}, first[0],
                          first[1] - first[0]);
        }
    }
    return calls;
}

static int draw_instanced(void *buffer, const GpuMeshes *meshes, StyledMesh mesh, int first,
                          int count)
{
    gpu_meshes_draw_instanced(meshes, mesh, *(const GLuint *)buffer, first, count);
    return 1;
}

int renderer_draw(Renderer *renderer, Drawing drawing)
{
    gpu_instances_upload(renderer->instances, drawing.list, GL_STREAM_DRAW);
    return renderer_draw_meshes(renderer, drawing, draw_instanced, &renderer->instances);
}
