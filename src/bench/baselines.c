#include "bench/baselines.h"

#include "render/program.h"
#include "scene/streaming/cell_builder.h"

const char *const FRAME_STRATEGY_NAMES[FRAME_STRATEGY_COUNT] = {"pooled", "per_piece", "whole_map",
                                                                "fill", "plain"};

// Adds every piece of the level to the builder, unless that is NULL. Returns how many there are.
static int list_level(const Architecture *architecture, DrawListBuilder *builder)
{
    const KnownLevel *known = &architecture->known;
    int count = 0;
    g_autofree LightGrid *light_grid = light_grid_new(known->level->width, 1);
    for (Point at = {0, 0}; at.y < known->level->height; at.y++) {
        light_grid_fill(light_grid, architecture, (Area){{0, at.y}, known->level->width, 1});
        for (at.x = 0; at.x < known->level->width; at.x++) {
            CellPieces pieces;
            cell_builder_build(light_grid, at, &pieces);
            for (int i = 0; builder && i < pieces.count; i++) {
                const Piece *piece = &pieces.of[i];
                bool is_copy = piece->instance.cell[0] != at.x || piece->instance.cell[1] != at.y;
                if (!is_copy && piece_shows(piece, piece->instance.opening)) {
                    draw_list_builder_add(builder, piece->mesh, &piece->instance);
                }
            }
            count += pieces.count;
        }
    }
    return count;
}

// An ordinary mipmapped texture, which a theme at low quality is not. Its colours do not matter.
static GLuint plain_texture_new(void)
{
    g_autofree uint8_t *pixels = g_malloc(4 * THEME_TEXTURE_SIZE * THEME_TEXTURE_SIZE);
    for (int i = 0; i < 4 * THEME_TEXTURE_SIZE * THEME_TEXTURE_SIZE; i++) {
        pixels[i] = (uint8_t)(i % 251);
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, THEME_TEXTURE_SIZE, THEME_TEXTURE_SIZE, 1, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return texture;
}

bool baselines_init(Baselines *baselines, const View *view, GError **error)
{
    glGenBuffers(1, &baselines->whole_map_buffer);
    glGenBuffers(1, &baselines->wall_buffer);
    const Architecture *architecture = dungeon_map_architecture(view->scene->map);
    if (architecture->known.level->counts.floor_cells <= WHOLE_MAP_MAX_FLOOR_CELLS) {
        g_autoptr(DrawListBuilder) builder =
            draw_list_builder_new(list_level(architecture, NULL) + 1);
        list_level(architecture, builder);
        if (view->scene->outdoors || view->scene->is_hazy_indoors) {
            draw_list_builder_add(builder, MESH_SKY, &(Instance){0});
        }
        baselines->whole_map = *draw_list_builder_finish(builder);
        gpu_instances_upload(baselines->whole_map_buffer, &baselines->whole_map, GL_STATIC_DRAW);
        baselines->whole_map.instances = NULL;
    }
    baselines->plain_texture = view->high_quality ? 0 : plain_texture_new();
    baselines->plain_program = program_load(view->shader_folder, "surface", "plain", "", error);
    return baselines->plain_program != 0;
}

void baselines_clear(Baselines *baselines)
{
    glDeleteProgram(baselines->plain_program);
    glDeleteTextures(1, &baselines->plain_texture);
    glDeleteBuffers(1, &baselines->whole_map_buffer);
    glDeleteBuffers(1, &baselines->wall_buffer);
}

static void set_constant(GLuint location, Attribute attribute, const Instance *instance)
{
    const void *value = (const char *)instance + attribute.offset;
    if (attribute.type == GL_INT) {
        glVertexAttribI4iv(location, value);
    } else {
        glVertexAttrib4fv(location, value);
    }
}

static int draw_each(void *instances, const GpuMeshes *meshes, StyledMesh mesh, int first,
                     int count)
{
    glBindVertexArray(meshes->vertex_array);
    for (GLuint i = 0; i < INSTANCE_LOCATIONS; i++) {
        glDisableVertexAttribArray(FIRST_INSTANCE_LOCATION + i);
    }
    for (int copy = first; copy < first + count; copy++) {
        for (GLuint i = 0; i < INSTANCE_LOCATIONS; i++) {
            set_constant(FIRST_INSTANCE_LOCATION + i, INSTANCE_ATTRIBUTES[i],
                         (const Instance *)instances + copy);
        }
        gpu_meshes_draw(meshes, mesh, 1);
    }
    return count;
}

static int draw_whole_map(void *context, const GpuMeshes *meshes, StyledMesh mesh, int first,
                          int count)
{
    const Baselines *baselines = context;
    gpu_meshes_draw_instanced(meshes, mesh, baselines->whole_map_buffer, first, count);
    return 1;
}

static int draw_plain(void *context, const GpuMeshes *meshes, StyledMesh mesh, int first, int count)
{
    const Baselines *baselines = context;
    glUseProgram(baselines->plain_program); // its layers are all 0, the first wall
    if (baselines->plain_texture) {
        glBindTexture(GL_TEXTURE_2D_ARRAY, baselines->plain_texture);
    }
    gpu_meshes_draw_instanced(meshes, mesh, baselines->wall_buffer, first, count);
    return 1;
}

static FrameCost submit(View *view, const DrawList *list, const Viewpoint *viewpoint,
                        DrawMesh *draw, void *context)
{
    int calls =
        renderer_draw_meshes(view->renderer, view_begin(view, list, viewpoint), draw, context);
    view_end(view);
    return (FrameCost){calls, draw_list_count(list)};
}

static FrameCost draw_one_wall(Baselines *baselines, View *view, bool lit)
{
    Viewpoint viewpoint = view_viewpoint(view, &LENS_DEFAULT);
    Instance wall = instance_at(dungeon_map_centre(view->scene->map), NORTH);
    memset(wall.light.undimmed, 255, sizeof wall.light.undimmed);
    DrawList list = {.instances = &wall};
    for (int batch = batch_of(MESH_WALL, 0) + 1; batch <= BATCH_COUNT; batch++) {
        list.first[batch] = 1;
    }
    // Just near enough that the wall reaches past every edge of the screen.
    float half_view = tanf(viewpoint.fov_radians / 2) * fmaxf(viewpoint.aspect, 1);
    glm_vec3_copy((vec3){0, 0.5F, 0.49F / half_view - 0.5F}, viewpoint.eye);
    viewpoint.heading = viewpoint.pitch = 0;
    viewpoint.cutaway = false;
    if (lit) {
        return view_submit(view, &list, &viewpoint);
    }
    gpu_instances_upload(baselines->wall_buffer, &list, GL_STREAM_DRAW);
    return submit(view, &list, &viewpoint, draw_plain, baselines);
}

FrameCost baselines_draw(Baselines *baselines, View *view, FrameStrategy strategy)
{
    Lens lens = LENS_DEFAULT;
    Viewpoint viewpoint = view_viewpoint(view, &lens);
    switch (strategy) {
    case FRAME_PER_PIECE: {
        lens.whole_window = true;
        const DrawList *list = scene_list(view->scene, &lens, &viewpoint);
        return submit(view, list, &viewpoint, draw_each, list->instances);
    }
    case FRAME_WHOLE_MAP:
        return submit(view, &baselines->whole_map, &viewpoint, draw_whole_map, baselines);
    case FRAME_FILL:
    case FRAME_PLAIN:
        return draw_one_wall(baselines, view, strategy == FRAME_FILL);
    case FRAME_POOLED:
        break;
    }
    return view_draw(view, &lens);
}
