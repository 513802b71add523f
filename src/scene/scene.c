#include "scene/scene.h"

#include "dungeon/step.h"
#include "scene/camera/fitted_route.h"
#include "scene/lighting/picture_light.h"
#include "scene/overhead/board.h"

#define DIMMING_SECONDS 0.35F
#define PARTING_SECONDS 0.9F
#define DOOR_WAIT 0.7F // of a step's time, until a door is open enough to pass

static void make_window(Scene *scene, int radius, bool reveal)
{
    scene->pool = mesh_pool_new(dungeon_map_capacity(radius));
    scene->map = dungeon_map_new(radius, reveal, scene->styles, scene->pool);
    scene->visibility = visibility_new(radius);
    scene->builder = draw_list_builder_new(draw_list_builder_capacity(radius));
}

static void free_window(Scene *scene)
{
    draw_list_builder_free(scene->builder);
    visibility_free(scene->visibility);
    dungeon_map_free(scene->map);
    mesh_pool_free(scene->pool);
}

Scene *scene_new(int radius, bool reveal, const StyleTable *styles)
{
    Scene *scene = g_new0(Scene, 1);
    scene->styles = styles;
    scene->radius = radius;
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

// The new window is empty until it follows the game.
static void fit_window(Scene *scene, bool even_if_it_fits)
{
    int radius =
        MAX(scene->radius, scene->camera_kind == CAMERA_ORBIT ? board_radius(scene->game) : 0);
    if (even_if_it_fits || radius != dungeon_map_radius(scene->map)) {
        bool reveal = dungeon_map_level(scene->map)->reveal;
        free_window(scene);
        make_window(scene, radius, reveal);
    }
}

Place scene_place(const Scene *scene)
{
    return scene->fade.leaving ? scene->fade.from : scene->game->walker.pose.place;
}

static void reset_orbit(Scene *scene)
{
    scene->orbit = scene->shows_board ? orbit_over_board()
                                      : orbit_behind((float)scene->camera.facing * GLM_PI_2f);
}

static void follow_board(Scene *scene, bool eases)
{
    bool shows_board = scene->camera_kind == CAMERA_ORBIT &&
                       board_is_puzzle(scene->game, scene_place(scene).level);
    if (shows_board != scene->shows_board) {
        scene->shows_board = shows_board;
        reset_orbit(scene);
    }
    if (shows_board) {
        scene->board = board_find(scene->visibility, scene->map);
    }
    bool solved = shows_board && scene->game->walker.crates_placed;
    if (solved != scene->solved) {
        ease_add(&scene->parting, (float)(scene->solved - solved), eases ? PARTING_SECONDS : 0);
        scene->solved = solved;
    }
}

static bool has_window_and_sky(const Level *level)
{
    bool has_window = false;
    for (int i = 0; i < (int)level->portals->len && !has_window; i++) {
        has_window = level_portal(level, i)->kind == SIDE_WINDOW;
    }
    for (guint i = 0; has_window && i < level->zones->len; i++) {
        Zone zone = g_array_index(level->zones, Zone, i);
        if (zone.kind == ZONE_CEILING && zone.value == CEILING_SKY) {
            return true;
        }
    }
    return false;
}

// Where a window may look out on open land, or the painter has lit the rooms, the land keeps its
// haze while the walker is indoors, and the rooms' fog stays as thin as that.
static bool is_hazy_indoors(const Level *level)
{
    return picture_light_shines(level) ||
           (level->fitting && (level->ceiling == CEILING_SKY || has_window_and_sky(level)));
}

static void follow(Scene *scene, float dimming_seconds)
{
    Place place = scene_place(scene);
    (scene->holds_pieces ? dungeon_map_move : dungeon_map_follow)(scene->map, scene->game, place);
    scene->change_count = scene->game->change_count;
    follow_board(scene, dimming_seconds > 0);
    bool in_dark = dungeon_cell(scene->game->dungeon, place).dark;
    ease_add(&scene->dimming, (float)(scene->in_dark - in_dark), dimming_seconds);
    scene->in_dark = in_dark;
    const CellShape *shape = dungeon_map_shape(scene->map, (Point){0, 0});
    bool outdoors = shape && shape->heights.sky;
    scene->is_hazy_indoors = is_hazy_indoors(dungeon_map_level(scene->map)->level);
    ease_add(&scene->hazing, (float)(scene->outdoors - outdoors), 3 * dimming_seconds);
    scene->outdoors = outdoors;
}

void scene_set_radius(Scene *scene, int radius)
{
    scene->radius = radius;
    fit_window(scene, false);
    orbit_zoom(&scene->orbit, 0, radius); // comes in, if it is now too far out
    follow(scene, 0);
}

void scene_set_styles(Scene *scene, const StyleTable *styles)
{
    scene->styles = styles;
    fit_window(scene, true);
    follow(scene, 0);
}

static void settle(Scene *scene)
{
    scene->camera = (Camera){.facing = scene->game->walker.pose.facing};
    scene->animation = (Animation){0};
    scene->hold_seconds = 0;
    scene->holds_pieces = false;
    follow(scene, 0);
}

void scene_show(Scene *scene, const Game *game)
{
    bool first = !scene->game;
    scene->game = game;
    scene->fade = (Fade){0};
    fit_window(scene, false);
    settle(scene);
    if (first) {
        reset_orbit(scene);
    }
}

// Whether the eye can ease out of a cell by one side. An undo may just have shut a door on it.
static bool can_ease_out(const KnownLevel *known, Point from, Direction way)
{
    return known_passes_side(known, from, way) && known_passes_cell(known, from) &&
           known_cell(known, from).floor != FLOOR_ROCK;
}

// The window has yet to follow the walker, so it is still round the cell that the leg leaves.
static Leg leg_from(const Scene *scene, Place from, Direction way, int rise)
{
    Leg leg = {way, .rise = (float)rise / HEIGHT_UNITS};
    Place centre = {dungeon_map_level(scene->map)->level_index, dungeon_map_centre(scene->map)};
    if (map_is_fitted(scene->map) && place_equal(centre, from) && !camera_is_free(&scene->camera)) {
        leg.route = fitted_route(scene->map, (Point){0, 0}, way);
    }
    return leg;
}

// An undo or redo of one plain step is eased like a step. Any other jump fades through black.
static void observe_jump(Scene *scene, const Events *events, Tempo tempo)
{
    Place from = events->before.place;
    Place to = scene->game->walker.pose.place;
    KnownLevel known = known_level(scene->game, from.level, false);
    scene->animation = (Animation){0};
    if (camera_is_free(&scene->camera)) {
        camera_release_position(&scene->camera);
    }
    for (Direction way = NORTH; way <= WEST && from.level == to.level; way++) {
        if (point_equal(level_neighbour(known.level, from.at, way), to.at) &&
            can_ease_out(&known, from.at, way)) {
            Leg leg = leg_from(scene, from, way, step_rise(known.level, from.at, way));
            scene->hold_seconds = camera_step(&scene->camera, leg, tempo, 0);
            return;
        }
    }
    if (!place_equal(from, to)) {
        scene->fade = fade_arrive(FLOOR_PLAIN, tempo.seconds);
        settle(scene);
    }
}

static void observe_step(Scene *scene, const Events *events, Tempo tempo, float wait_seconds)
{
    Camera *camera = &scene->camera;
    bool crossed = !place_equal(events->entered, events->before.place);
    Leg leg = leg_from(scene, events->before.place, events->direction, events->rise);
    float steep_seconds = 0;
    if (camera_is_free(camera)) {
        // Walking freely, the body is already over the edge; gravity or the stairs take it on.
        ease_add(&scene->animation.behind, 1, tempo.seconds);
        if (events->linked) {
            camera_draw_in(camera, crossed ? &leg : NULL, tempo.seconds);
        }
    } else if (crossed) {
        steep_seconds = camera_step(camera, leg, tempo, wait_seconds);
        scene->hold_seconds = wait_seconds + steep_seconds;
    }
    if (events->linked) {
        scene->fade = fade_leave(events->entered, events->floor, tempo.seconds);
        scene->fade.elapsed = -steep_seconds;
    }
}

static void observe_parts(Scene *scene, const Events *events, Tempo tempo)
{
    MovingParts *parts = &scene->animation.parts;
    bool was_hiding = moving_parts_are_hiding(parts);
    float clear_seconds = events->moved ? scene->hold_seconds + tempo.seconds : 0;
    moving_parts_observe(parts, scene->game, events, tempo.seconds,
                         clear_seconds + (events->linked ? scene->fade.seconds : 0));
    scene->holds_pieces =
        moving_parts_are_hiding(parts) &&
        (was_hiding ? scene->holds_pieces && scene->change_count == scene->game->change_count
                    : !events->pushed && !events->linked);
    Direction side = NORTH;
    if (events_moved_door_beside(scene->game, events, true, &side)) {
        scene->hold_seconds = fmaxf(scene->hold_seconds, 2 * DOOR_WAIT * tempo.seconds);
    }
}

void scene_observe(Scene *scene, const Events *events, Tempo tempo)
{
    if (scene->fade.leaving) {
        scene->fade = fade_arrive(scene->fade.floor, scene->fade.seconds);
        scene->camera = (Camera){.facing = events->before.facing};
    }
    const Level *level = dungeon_level(scene->game->dungeon, events->before.place.level);
    animation_observe(&scene->animation, level, events, tempo.seconds);
    scene->hold_seconds = events->opened != SIDE_OPEN ? DOOR_WAIT * tempo.seconds : 0;
    if (events->jumped) {
        observe_jump(scene, events, tempo);
    } else if (events->moved) {
        observe_step(scene, events, tempo, scene->hold_seconds);
    } else if (events->blocked) {
        camera_bump(&scene->camera, events->direction);
    }
    observe_parts(scene, events, tempo);
    if (SIDE_TRAITS[events->opened].needs_use) {
        scene->hold_seconds *= 2;
    }
    if (!scene->fade.leaving) {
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
    animation_advance(&scene->animation, camera_trail_point(&scene->camera).lag, seconds);
    ease_advance(&scene->dimming, seconds);
    ease_advance(&scene->hazing, seconds);
    ease_advance(&scene->parting, seconds);
    if (fade_advance(&scene->fade, seconds)) {
        settle(scene);
    } else if (scene->holds_pieces && !moving_parts_are_hiding(&scene->animation.parts)) {
        scene->holds_pieces = false;
        dungeon_map_follow(scene->map, scene->game, scene_place(scene));
    }
}

void scene_set_camera(Scene *scene, CameraKind kind)
{
    scene->camera_kind = kind;
    if (scene->game) {
        fit_window(scene, false);
        dungeon_map_follow(scene->map, scene->game, scene_place(scene));
        follow_board(scene, false);
    }
    reset_orbit(scene);
}

bool scene_is_busy(const Scene *scene)
{
    return scene->fade.leaving || scene->hold_seconds > 0;
}

bool scene_is_moving(const Scene *scene)
{
    return camera_is_moving(&scene->camera) || animation_is_moving(&scene->animation) ||
           fade_amount(&scene->fade) > 0 || scene->fade.leaving || ease_is_moving(&scene->hazing) ||
           ease_is_moving(&scene->dimming) || ease_is_moving(&scene->orbit.swing) ||
           ease_is_moving(&scene->orbit.zoom) || ease_is_moving(&scene->parting);
}
