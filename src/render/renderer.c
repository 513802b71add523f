#include "render/renderer.h"

#include <cglm/cam.h>
#include <cglm/mat4.h>

#include "render/gpu_meshes.h"
#include "render/program.h"

#define NEAR_PLANE 0.03F

static const struct {
    const char *name;
    const char *defines;
} SHADERS[PASS_COUNT] = {
    [PASS_SOLID] = {"surface", ""},
    [PASS_WATER] = {"surface", "#define WATER\n"},
    [PASS_EFFECT] = {"effect", ""},
    [PASS_GHOST] = {"surface", "#define GHOST\n"},
};

// The Frame block of common.glsl.
typedef struct FrameUniforms {
    mat4 view_projection;
    float layers[MATERIAL_COUNT][MATERIAL_MAX_VARIANTS];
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
    float unused;
} FrameUniforms;

struct Renderer {
    GLuint programs[2][PASS_COUNT]; // from within, and as a cutaway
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
                           .brightness = viewpoint->brightness};
    set_view_projection(frame.view_projection, viewpoint);
    memcpy(frame.layers, gpu_theme->layers, sizeof frame.layers);
    for (int i = 0; i < 3; i++) {
        frame.eye[i] = viewpoint->eye[i];
        frame.lamp[i] = viewpoint->lamp[i];
        frame.focus[i] = viewpoint->focus[i];
        // A whole number of levels, so that the thickest fog is exactly the background.
        frame.fog_colour[i] = roundf(gpu_theme->fog[i] * frame.exposure * 255) / 255;
        frame.ambient_colour[i] = gpu_theme->ambient[i] * gpu_theme->ambient[i];
        frame.torch_colour[i] = gpu_theme->torch[i] * gpu_theme->torch[i];
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);

    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D_ARRAY, gpu_theme->normals);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D_ARRAY, gpu_theme->colours);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_TRUE);
    glClearColor(frame.fog_colour[0], frame.fog_colour[1], frame.fog_colour[2], 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

int renderer_draw_meshes(Renderer *renderer, Drawing drawing, DrawMesh *draw, void *context)
{
    const int *first = drawing.list->first;
    int calls = 0;
    begin_frame(renderer, drawing.viewpoint, drawing.gpu_theme);
    for (Pass pass = 0; (int)pass < PASS_COUNT; pass++) {
        if (pass_is_blended(pass)) {
            glEnable(GL_BLEND);
            glDepthMask(GL_FALSE);
        }
        for (MeshId mesh = 0; (int)mesh < MESH_COUNT; mesh++) {
            if (first[mesh + 1] > first[mesh] && mesh_model(mesh)->pass == pass) {
                // A wall has no thickness, so it must win a near tie with what touches it from
                // behind.
                glPolygonOffset(0, mesh == MESH_WALL ? -2 : 0);
                glUseProgram(renderer->programs[drawing.viewpoint->cutaway][pass]);
                calls += draw(context, &renderer->meshes, mesh, first[mesh],
                              first[mesh + 1] - first[mesh]);
            }
        }
    }
    return calls;
}

static int draw_instanced(void *buffer, const GpuMeshes *meshes, MeshId mesh, int first, int count)
{
    gpu_meshes_draw_instanced(meshes, mesh, *(const GLuint *)buffer, first, count);
    return 1;
}

int renderer_draw(Renderer *renderer, Drawing drawing)
{
    gpu_instances_upload(renderer->instances, drawing.list, GL_STREAM_DRAW);
    return renderer_draw_meshes(renderer, drawing, draw_instanced, &renderer->instances);
}
