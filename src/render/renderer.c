#include "render/renderer.h"

#include <cglm/cam.h>
#include <cglm/mat4.h>

#include "render/gpu_meshes.h"
#include "render/program.h"

#define NEAR_PLANE 0.03F

typedef enum Shader {
    SHADER_SURFACE,
    SHADER_WATER,
    SHADER_GHOST,
    SHADER_EFFECT,
    SHADER_UNLIT
} Shader;
enum { SHADER_COUNT = SHADER_UNLIT + 1 };

static const struct {
    const char *name;
    const char *defines;
} SHADERS[SHADER_COUNT] = {
    [SHADER_SURFACE] = {"surface", ""},
    [SHADER_WATER] = {"surface", "#define WATER\n"},
    [SHADER_GHOST] = {"surface", "#define GHOST\n"},
    [SHADER_EFFECT] = {"effect", ""},
    [SHADER_UNLIT] = {"surface", "#define UNLIT\n"},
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
    GLuint programs[2][SHADER_COUNT]; // from within, and as a cutaway
    GpuMeshes meshes;
    GLuint uniforms;
    GLuint streamed_instances;
    GLuint kept_instances;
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
    glGenBuffers(1, &renderer->streamed_instances);
    glGenBuffers(1, &renderer->kept_instances);
    for (int i = 0; i < 2 * SHADER_COUNT; i++) {
        int cutaway = i / SHADER_COUNT;
        Shader shader = i % SHADER_COUNT;
        g_autofree char *defines =
            g_strconcat(SHADERS[shader].defines, high_quality ? "#define HIGH_QUALITY\n" : "",
                        cutaway ? "#define CUTAWAY\n" : "", NULL);
        renderer->programs[cutaway][shader] =
            program_load(shader_folder, SHADERS[shader].name, defines, error);
        if (!renderer->programs[cutaway][shader]) {
            renderer_free(renderer);
            return NULL;
        }
    }
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    for (int i = 0; i < 2 * SHADER_COUNT; i++) {
        glDeleteProgram(renderer->programs[i / SHADER_COUNT][i % SHADER_COUNT]);
    }
    glDeleteBuffers(1, &renderer->uniforms);
    glDeleteBuffers(1, &renderer->streamed_instances);
    glDeleteBuffers(1, &renderer->kept_instances);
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
    // Seen from afar, a nearer plane would leave too little depth to tell a hair's breadth.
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

static void upload(GLuint buffer, const DrawList *list, GLenum usage)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(sizeof(Instance) * (size_t)draw_list_count(list)),
                 list->instances, usage);
}

void renderer_keep(Renderer *renderer, const DrawList *list)
{
    upload(renderer->kept_instances, list, GL_STATIC_DRAW);
}

static Shader shader_for(MeshId mesh)
{
    static const Shader SPECIAL[MESH_COUNT] = {[MESH_WATER] = SHADER_WATER,
                                               [MESH_EFFECT] = SHADER_EFFECT,
                                               [MESH_GHOST_CRATE] = SHADER_GHOST};
    return SPECIAL[mesh];
}

int renderer_draw(Renderer *renderer, Drawing drawing)
{
    const DrawList *list = drawing.list;
    Submission submission = drawing.submission;
    GLuint buffer =
        submission == SUBMIT_KEPT ? renderer->kept_instances : renderer->streamed_instances;
    begin_frame(renderer, drawing.viewpoint, drawing.gpu_theme);
    if (submission == SUBMIT_INSTANCED || submission == SUBMIT_UNLIT) {
        upload(buffer, list, GL_STREAM_DRAW);
    }
    int calls = 0;
    for (int index = 0; index < MESH_COUNT; index++) {
        MeshId mesh = (MeshId)index;
        int first = list->first[mesh];
        int count = list->first[mesh + 1] - first;
        if (count == 0) {
            continue;
        }
        // A wall has no thickness, so it must win every near tie with what touches it from behind.
        glPolygonOffset(0, mesh == MESH_WALL ? -2 : 0);
        if (mesh >= MESH_EFFECT) {
            glEnable(GL_BLEND);
            glDepthMask(GL_FALSE);
        }
        Shader shader = submission == SUBMIT_UNLIT ? SHADER_UNLIT : shader_for(mesh);
        glUseProgram(renderer->programs[drawing.viewpoint->cutaway][shader]);
        if (submission == SUBMIT_PER_PIECE) {
            gpu_meshes_draw_each(&renderer->meshes, mesh, list->instances + first, count);
            calls += count;
        } else {
            gpu_meshes_draw_instanced(&renderer->meshes, mesh, buffer, first, count);
            calls++;
        }
    }
    return calls;
}
