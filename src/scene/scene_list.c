// Lists what a scene draws in one frame.
#include "scene/scene.h"

#include "scene/lighting/picture_light.h"
#include "scene/overhead/board.h"
#include "scene/overhead/painted_floor.h"
#include "scene/overhead/wall_tops.h"
#include "scene/streaming/cell_site.h"
#include "scene/visibility_fill.h"

static void add_avatar(Scene *scene, const Viewpoint *viewpoint)
{
    Instance avatar = instance_at(dungeon_map_centre(scene->map), NORTH);
    const Piece *piece = dungeon_map_pieces(scene->map, (Point){0, 0});
    // On a fitted level, some pieces are lit from behind a wall.
    while (piece->next &&
           (piece->seen_from[0].x || piece->seen_from[0].y || piece->seen_from[0].is_nowhere)) {
        piece = piece->next;
    }
    const Instance *here = &piece->instance;
    avatar.light = here->light;
    avatar.floor = here->floor;
    avatar.ceiling = here->ceiling;
    memset(avatar.light.walls, 0, sizeof avatar.light.walls);
    memset(avatar.light.undimmed, 255, sizeof avatar.light.undimmed);
    avatar.shift[0] = viewpoint->focus[0];
    avatar.shift[1] = viewpoint->focus[2];
    avatar.cage.base = viewpoint->focus[1] - ORBIT_FOCUS_HEIGHT;
    draw_list_builder_add(scene->builder, MESH_EFFECT, &avatar)->variant = EFFECT_SHADOW;
    float heading = camera_heading(&scene->camera);
    avatar.turn[0] = cosf(heading);
    avatar.turn[1] = sinf(heading);
    draw_list_builder_add(scene->builder, MESH_AVATAR, &avatar);
}

const DrawList *scene_list(Scene *scene, const Lens *lens, const Viewpoint *viewpoint)
{
    bool orbits = scene->camera_kind == CAMERA_ORBIT;
    draw_list_builder_begin(scene->builder);
    if (orbits) {
        add_avatar(scene, viewpoint);
        visibility_clear(scene->visibility);
    } else {
        visibility_find(scene->visibility, scene->map, &scene->animation.parts, viewpoint);
    }
    if (scene->shows_board) {
        board_find(scene->visibility, scene->map);
        board_add_grid(scene->builder, scene->map, scene->visibility);
    } else if (orbits || lens->whole_window) {
        visibility_add_the_rest(scene->visibility, scene->map, orbits);
    }
    draw_list_builder_add_cells(scene->builder, scene->map, scene->visibility, &scene->animation,
                                (DrawListStyle){.see_through = lens->see_through,
                                                .from_above = orbits,
                                                .low_walls = scene->shows_board});
    if (orbits) {
        painted_floor_add(scene->builder, scene->map, scene->shows_board);
        wall_tops_add(scene->builder, scene->map, scene->visibility, scene->shows_board);
    }
    if (viewpoint->haze > viewpoint->outdoors) {
        draw_list_builder_add_curtains(scene->builder, viewpoint);
    }
    draw_list_builder_choose_parts(scene->builder, viewpoint);
    return draw_list_builder_finish(scene->builder);
}
