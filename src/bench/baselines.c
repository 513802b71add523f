#include "bench/baselines.h"

#include "scene/streaming/cell_builder.h"

const char *const FRAME_STRATEGY_NAMES[FRAME_STRATEGY_COUNT] = {"pooled", "per_piece", "whole_map",
                                                                "fill", "plain"};

// Adds every piece of the level to the listing or, if there is none yet, only counts them.
static int list_level(const KnownLevel *known, DrawListBuilder *builder)
{
    g_autoptr(MeshPool) pool = mesh_pool_new(CELL_MAX_PIECES);
    g_autofree LightGrid *light_grid = light_grid_new(known->level->width, 1);
    for (Point at = {0, 0}; at.y < known->level->height; at.y++) {
        light_grid_fill(light_grid, known, (Area){{0, at.y}, known->level->width, 1});
        for (at.x = 0; at.x < known->level->width; at.x++) {
            for (Piece *piece = cell_builder_build(light_grid, at, mesh_pool_as_store(pool)), *next;
                 piece; piece = next) {
                if (builder) {
                    draw_list_builder_add(builder, piece->mesh, &piece->instance);
                }
                next = piece->next;
                mesh_pool_release(pool, piece);
            }
        }
    }
    return (int)mesh_pool_use(pool).acquires;
}

DrawList baselines_keep_whole_map(View *view)
{
    const KnownLevel *known = dungeon_map_level(view->scene->map);
    g_autoptr(DrawListBuilder) builder = draw_list_builder_new(list_level(known, NULL));
    list_level(known, builder);
    DrawList list = *draw_list_builder_finish(builder);
    renderer_keep(view->renderer, &list);
    list.instances = NULL;
    return list;
}

static FrameCost draw_one_wall(View *view, Submission submission)
{
    Viewpoint viewpoint = view_viewpoint(view, &LENS_DEFAULT);
    Instance wall = instance_at(dungeon_map_centre(view->scene->map), NORTH);
    memset(wall.light.undimmed, 255, sizeof wall.light.undimmed);
    DrawList list = {.instances = &wall};
    for (int mesh = MESH_WALL + 1; mesh <= MESH_COUNT; mesh++) {
        list.first[mesh] = 1;
    }
    // Just near enough that the wall reaches past every edge of the screen.
    float half_view = tanf(viewpoint.fov_radians / 2) * fmaxf(viewpoint.aspect, 1);
    glm_vec3_copy((vec3){0, 0.5F, 0.49F / half_view - 0.5F}, viewpoint.eye);
    viewpoint.heading = viewpoint.pitch = 0;
    viewpoint.cutaway = false;
    return view_submit(view, &list, &viewpoint, submission);
}

FrameCost baselines_draw(View *view, FrameStrategy strategy, const DrawList *whole_map)
{
    Lens lens = LENS_DEFAULT;
    Viewpoint viewpoint = view_viewpoint(view, &lens);
    switch (strategy) {
    case FRAME_PER_PIECE:
        lens.whole_window = true;
        return view_submit(view, scene_list(view->scene, &lens, &viewpoint), &viewpoint,
                           SUBMIT_PER_PIECE);
    case FRAME_WHOLE_MAP:
        return view_submit(view, whole_map, &viewpoint, SUBMIT_KEPT);
    case FRAME_FILL:
        return draw_one_wall(view, SUBMIT_INSTANCED);
    case FRAME_PLAIN:
        return draw_one_wall(view, SUBMIT_UNLIT);
    case FRAME_POOLED:
        break;
    }
    return view_draw(view, &lens);
}
