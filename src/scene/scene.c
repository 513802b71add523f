#include "scene/scene.h"

#include "scene/furnish.h"
#include "scene/tops.h"
#include "scene/viewpoint.h"

#define DIMMING_SECONDS 0.35F

static void make_window(Scene *scene, int radius, bool reveal)
{
    scene->pool = mesh_pool_new(dungeon_map_capacity(radius));
    scene->map = dungeon_map_new(radius, reveal, mesh_pool_as_store(scene->pool));
    scene->visibility = visibility_new(radius);
    scene->listing = listing_new(listing_capacity(radius));
}

static void free_window(Scene *scene)
{
    listing_free(scene->listing);
    visibility_free(scene->visibility);
    dungeon_map_free(scene->map);
    mesh_pool_free(scene->pool);
}

Scene *scene_new(int radius, bool reveal)
{
    Scene *scene = g_new0(Scene, 1);
    make_window(scene, radius, reveal);
    return scene;
}

void scene_free(Scene *scene)
{
    if (scene) {
        free_window(scene);
        g_free(scene);
    }
}

void scene_set_radius(Scene *scene, int radius)
{
    bool reveal = dungeon_map_look(scene->map)->reveal;
    free_window(scene);
    make_window(scene, radius, reveal);
    orbit_zoom(&scene->orbit, 0, radius); // comes in, if it is now too far out
    dungeon_map_follow(scene->map, scene->game, scene_place(scene));
}

Place scene_place(const Scene *scene)
{
    return scene->cut.leaving ? scene->cut.from : scene->game->walker.pose.place;
}

static void follow(Scene *scene, float dimming_seconds)
{
    Place place = scene_place(scene);
    dungeon_map_follow(scene->map, scene->game, place);
    bool in_dark = dungeon_cell(scene->game->dungeon, place).dark;
    ease_add(&scene->dimming, (float)(scene->in_dark - in_dark), dimming_seconds);
    scene->in_dark = in_dark;
}

static void settle(Scene *scene)
{
    scene->camera = (Camera){.facing = scene->game->walker.pose.facing};
    scene->animation = (Animation){0};
    scene->hold_seconds = 0;
    follow(scene, 0);
}

void scene_show(Scene *scene, const Game *game)
{
    bool first = !scene->game;
    scene->game = game;
    scene->cut = (Cut){0};
    settle(scene);
    if (first) {
        scene_set_camera(scene, scene->camera_kind);
    }
}

// An undo or redo of one plain step is eased like a step. Any other jump is a cut.
static void observe_jump(Scene *scene, const Events *events, Tempo tempo)
{
    Place from = events->before.place;
    Place to = scene->game->walker.pose.place;
    Look look = look_at_level(scene->game, from.level, false);
    scene->animation = (Animation){0};
    for (Direction way = NORTH; way <= WEST && from.level == to.level; way++) {
        if (point_equal(level_neighbour(look.level, from.at, way), to.at) &&
            look_passes_side(&look, from.at, way)) {
            camera_step(&scene->camera, way, tempo, 0);
            return;
        }
    }
    if (!place_equal(from, to)) {
        scene->cut = cut_arrive(FLOOR_PLAIN, tempo.seconds);
        settle(scene);
    }
}

static void observe_step(Scene *scene, const Events *events, Tempo tempo, float wait_seconds)
{
    Camera *camera = &scene->camera;
    bool crossed = !place_equal(events->entered, events->before.place);
    if (ease_value(&camera->freedom) == 1 && !ease_is_moving(&camera->freedom)) {
        // Walking freely, the body is already over the edge; gravity or the stairs take it on.
        ease_add(&scene->animation.behind, 1, tempo.seconds);
        if (events->linked) {
            vec2s position = camera_position(camera);
            camera_place(camera, crossed
                                     ? glms_vec2_sub(position, direction_vector(events->direction))
                                     : position);
            ease_add(&camera->drift[0], 0, tempo.seconds);
            ease_add(&camera->drift[1], 0, tempo.seconds);
        }
    } else if (crossed) {
        camera_step(camera, events->direction, tempo, wait_seconds);
        scene->animation.behind = camera->behind;
    }
    if (events->linked) {
        scene->cut = cut_leave(events->entered, events->floor, tempo.seconds);
    }
}

void scene_observe(Scene *scene, const Events *events, Tempo tempo)
{
    if (scene->cut.leaving) {
        scene->cut = cut_arrive(scene->cut.floor, scene->cut.seconds);
        scene->camera = (Camera){.facing = events->before.facing};
    }
    const Level *level = dungeon_level(scene->game->dungeon, events->before.place.level);
    scene->hold_seconds = animation_observe(&scene->animation, level, events, tempo.seconds);
    if (events->jumped) {
        observe_jump(scene, events, tempo);
    } else if (events->moved) {
        observe_step(scene, events, tempo, scene->hold_seconds);
    } else if (events->blocked) {
        camera_bump(&scene->camera, events->direction);
    }
    if (SIDE_TRAITS[events->opened].needs_use) {
        scene->hold_seconds *= 2;
    }
    if (!scene->cut.leaving) {
        tempo.seconds *= events->spun ? 2 : 1;
        camera_face(&scene->camera, scene->game->walker.pose.facing, tempo);
    }
    follow(scene, tempo.seconds > 0 ? DIMMING_SECONDS : 0);
    scene_advance(scene, 0);
}

void scene_advance(Scene *scene, float seconds)
{
    seconds = fminf(seconds, CAMERA_MAX_FRAME_SECONDS);
    scene->seconds += seconds;
    scene->hold_seconds = fmaxf(scene->hold_seconds - seconds, 0);
    camera_advance(&scene->camera, seconds);
    orbit_advance(&scene->orbit, seconds);
    animation_advance(&scene->animation, seconds);
    ease_advance(&scene->dimming, seconds);
    if (cut_advance(&scene->cut, seconds)) {
        settle(scene);
    }
}

void scene_set_camera(Scene *scene, CameraKind kind)
{
    scene->camera_kind = kind;
    scene->orbit = orbit_behind((float)scene->camera.facing * GLM_PI_2f);
}

bool scene_is_busy(const Scene *scene)
{
    return scene->cut.leaving || scene->hold_seconds > 0;
}

bool scene_is_moving(const Scene *scene)
{
    return camera_is_moving(&scene->camera) || animation_is_moving(&scene->animation) ||
           cut_fade(&scene->cut) > 0 || scene->cut.leaving || ease_is_moving(&scene->orbit.swing) ||
           ease_is_moving(&scene->orbit.zoom);
}

static void add_avatar(Scene *scene, const Viewpoint *viewpoint)
{
    Instance avatar = furnish_instance(dungeon_map_centre(scene->map), NORTH);
    avatar.light = dungeon_map_pieces(scene->map, (Point){0, 0})->instance.light;
    memset(avatar.light.walls, 0, sizeof avatar.light.walls);
    memset(avatar.light.clarity, 255, sizeof avatar.light.clarity);
    glm_vec3_copy((float *)viewpoint->focus, avatar.shift);
    avatar.shift[1] -= VIEWPOINT_FOCUS_HEIGHT;
    listing_add(scene->listing, SHAPE_EFFECT, &avatar)->variant = EFFECT_SHADOW;
    float heading = camera_heading(&scene->camera);
    avatar.turn[0] = cosf(heading);
    avatar.turn[1] = sinf(heading);
    listing_add(scene->listing, SHAPE_AVATAR, &avatar);
}

const DrawList *scene_list(Scene *scene, const Lens *lens, const Viewpoint *viewpoint)
{
    const Look *look = dungeon_map_look(scene->map);
    bool orbits = scene->camera_kind == CAMERA_ORBIT;
    listing_begin(scene->listing);
    if (orbits) {
        add_avatar(scene, viewpoint);
        visibility_clear(scene->visibility);
    } else {
        visibility_find(scene->visibility, look, viewpoint);
    }
    if (orbits || lens->whole_window) {
        visibility_add_the_rest(scene->visibility, look, dungeon_map_centre(scene->map), orbits);
    }
    listing_add_cells(scene->listing, scene->map, scene->visibility, &scene->animation,
                      (ListingStyle){.see_through = lens->see_through, .from_above = orbits});
    if (orbits) {
        tops_add(scene->listing, scene->map, scene->visibility);
    }
    return listing_finish(scene->listing);
}
