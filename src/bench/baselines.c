#include "bench/baselines.h"

#include "scene/furnish.h"

const char *const FRAME_STRATEGY_NAMES[FRAME_STRATEGY_COUNT] = {"pooled", "per_piece", "whole_map",
                                                                "fill", "plain"};

// Adds every piece of the level to the listing or, if there is none yet, only counts them.
static int list_level(const Look *look, Listing *listing)
{
    g_autoptr(MeshPool) pool = mesh_pool_new(FURNISH_MAX_PIECES);
    g_autofree Survey *survey = survey_new(look->level->width, 1);
    for (Point at = {0, 0}; at.y < look->level->height; at.y++) {
        survey_take(survey, look, (Area){{0, at.y}, look->level->width, 1});
        for (at.x = 0; at.x < look->level->width; at.x++) {
            for (Piece *piece = furnish_cell(survey, at, mesh_pool_as_store(pool)), *next; piece;
                 piece = next) {
                if (listing) {
                    listing_add(listing, piece->shape, &piece->instance);
                }
                next = piece->next;
                mesh_pool_release(pool, piece);
            }
        }
    }
    return (int)mesh_pool_use(pool).acquires;
}

DrawList baselines_keep_whole_map(Stage *stage)
{
    const Look *look = dungeon_map_look(stage->scene->map);
    g_autoptr(Listing) listing = listing_new(list_level(look, NULL));
    list_level(look, listing);
    DrawList list = *listing_finish(listing);
    renderer_keep(stage->renderer, &list);
    list.instances = NULL;
    return list;
}

static FrameCost draw_one_wall(Stage *stage, Submission submission)
{
    Viewpoint viewpoint = stage_viewpoint(stage, &LENS_DEFAULT);
    Instance wall = furnish_instance(dungeon_map_centre(stage->scene->map), NORTH);
    memset(wall.light.clarity, 255, sizeof wall.light.clarity);
    DrawList list = {.instances = &wall};
    for (int shape = SHAPE_WALL + 1; shape <= SHAPE_COUNT; shape++) {
        list.first[shape] = 1;
    }
    // Just near enough that the wall reaches past every edge of the screen.
    float half_view = tanf(viewpoint.fov_radians / 2) * fmaxf(viewpoint.aspect, 1);
    glm_vec3_copy((vec3){0, 0.5F, 0.49F / half_view - 0.5F}, viewpoint.eye);
    viewpoint.heading = viewpoint.pitch = 0;
    viewpoint.cutaway = false;
    return stage_submit(stage, &list, &viewpoint, submission);
}

FrameCost baselines_draw(Stage *stage, FrameStrategy strategy, const DrawList *whole_map)
{
    Lens lens = LENS_DEFAULT;
    Viewpoint viewpoint = stage_viewpoint(stage, &lens);
    switch (strategy) {
    case FRAME_PER_PIECE:
        lens.whole_window = true;
        return stage_submit(stage, scene_list(stage->scene, &lens, &viewpoint), &viewpoint,
                            SUBMIT_PER_PIECE);
    case FRAME_WHOLE_MAP:
        return stage_submit(stage, whole_map, &viewpoint, SUBMIT_KEPT);
    case FRAME_FILL:
        return draw_one_wall(stage, SUBMIT_INSTANCED);
    case FRAME_PLAIN:
        return draw_one_wall(stage, SUBMIT_UNLIT);
    case FRAME_POOLED:
        break;
    }
    return stage_draw(stage, &lens);
}
