#include "support/motion_fixture.h"

#include "dungeon/step.h"
#include "scene/camera/viewpoint.h"
#include "support/testing.h"

MotionFixture motion_in(Dungeon *dungeon, Style style)
{
    MotionFixture fixture = {
        .walk = walk_in(dungeon), .styles = g_new(StyleTable, 1), .lens = LENS_DEFAULT};
    fixture.styles->levels = g_new(LevelStyles, dungeon_level_count(dungeon));
    for (int i = 0; i < dungeon_level_count(dungeon) * THEME_SLOTS; i++) {
        fixture.styles->levels[i / THEME_SLOTS].of[i % THEME_SLOTS] = style;
    }
    fixture.scene = scene_new(4, false, fixture.styles);
    scene_show(fixture.scene, fixture.walk.game);
    return fixture;
}

MotionFixture motion_in_text(const char *map)
{
    return motion_in(dungeon_from_text(map), STYLE_CRYPT);
}

void motion_clear(MotionFixture *fixture)
{
    scene_free(fixture->scene);
    g_free(fixture->styles->levels);
    g_free(fixture->styles);
    walk_clear(&fixture->walk);
}

Events motion_command(MotionFixture *fixture, Command command, Tempo tempo)
{
    Events events = game_apply(fixture->walk.game, command);
    scene_observe(fixture->scene, &events, tempo);
    body_observe(&fixture->body, fixture->walk.game, &events);
    return events;
}

bool motion_drive(MotionFixture *fixture, Drive drive, float seconds)
{
    bool linked = false;
    body_add_time(&fixture->body, seconds);
    for (Command next;
         body_move(&fixture->body, fixture->walk.game, fixture->scene->map, &drive, &next);) {
        camera_place(&fixture->scene->camera, fixture->body.place);
        if (motion_command(fixture, next, (Tempo){.seconds = 0.25F}).linked) {
            scene_show(fixture->scene, fixture->walk.game);
            linked = true;
        }
    }
    camera_place(&fixture->scene->camera, fixture->body.place);
    scene_advance(fixture->scene, seconds);
    return linked;
}

vec3s motion_eye(const MotionFixture *fixture)
{
    Viewpoint view = viewpoint_of_scene(fixture->scene, &fixture->lens, 1);
    const float *at = view.cutaway ? view.focus : view.eye;
    return (vec3s){{(float)view.centre[0] + at[0], at[1] - (view.cutaway ? ORBIT_FOCUS_HEIGHT : 0),
                    (float)view.centre[1] + at[2]}};
}

static vec2s on_plan(vec3s point)
{
    return (vec2s){{point.x, point.z}};
}

static vec2s nearest_between(vec2s a, vec2s b, vec2s point)
{
    vec2s along = glms_vec2_sub(b, a);
    float share =
        glms_vec2_dot(glms_vec2_sub(point, a), along) / fmaxf(glms_vec2_norm2(along), 1e-9F);
    return glms_vec2_lerp(a, b, glm_clamp_zo(share));
}

// Positive if the point is to the right of the line from a to b.
static float turn(vec2s a, vec2s b, vec2s point)
{
    return glms_vec2_cross(glms_vec2_sub(b, a), glms_vec2_sub(point, a));
}

// On a level that wraps, the copy of it that is nearest to a point.
static vec2s nearest_copy_of(const Level *level, Point point, vec2s near)
{
    vec2s at = {{(float)point.x / OUTLINE_UNITS - 0.5F, (float)point.y / OUTLINE_UNITS - 0.5F}};
    at.x +=
        level->wraps_x ? floorf((near.x + 0.5F) / (float)level->width) * (float)level->width : 0;
    at.y +=
        level->wraps_y ? floorf((near.y + 0.5F) / (float)level->height) * (float)level->height : 0;
    return at;
}

// The distance from `to` to the nearest wall, or -1 if the way there crosses one.
static float test_walls(const MotionFixture *fixture, vec2s from, vec2s to)
{
    const KnownLevel *known = dungeon_map_level(fixture->scene->map);
    float least = INFINITY;
    for (guint i = 0; i < known->level->outlines->len; i++) {
        const GArray *outline = g_ptr_array_index(known->level->outlines, i);
        for (guint j = 1; j < outline->len; j++) {
            vec2s a = nearest_copy_of(known->level, g_array_index(outline, Point, j - 1), to);
            vec2s b = nearest_copy_of(known->level, g_array_index(outline, Point, j), to);
            vec2s nearest = nearest_between(a, b, to);
            if (known_cell(known, (Point){(int)lroundf(nearest.x), (int)lroundf(nearest.y)})
                    .floor == FLOOR_ROCK) {
                continue;
            }
            bool crosses =
                turn(a, b, from) * turn(a, b, to) < 0 && turn(from, to, a) * turn(from, to, b) < 0;
            least = fminf(least, crosses ? -1 : glms_vec2_distance(nearest, to));
        }
    }
    return least;
}

float motion_wall_distance(const MotionFixture *fixture, vec3s point)
{
    return test_walls(fixture, on_plan(point), on_plan(point));
}

bool motion_crosses_wall(const MotionFixture *fixture, vec3s from, vec3s to)
{
    return test_walls(fixture, on_plan(from), on_plan(to)) < 0;
}

typedef struct Holder {
    Point at;
    const CellShape *shape; // NULL if the cell does not hold the point
    vec2s corners[DIRECTION_COUNT + 1];
} Holder;

// One of the nine cells around a point.
static Holder holder_of(const MotionFixture *fixture, vec3s point, int index)
{
    Holder cell = {
        .at = {(int)lroundf(point.x) + index % 3 - 1, (int)lroundf(point.z) + index / 3 - 1}};
    Point centre = dungeon_map_centre(fixture->scene->map);
    const CellShape *shape =
        dungeon_map_shape(fixture->scene->map, (Point){cell.at.x - centre.x, cell.at.y - centre.y});
    for (int i = 0; shape && i <= DIRECTION_COUNT; i++) {
        cell.corners[i] = (vec2s){
            {(float)cell.at.x + shape->cage.x[i % 4], (float)cell.at.y + shape->cage.z[i % 4]}};
        if (i > 0 && turn(cell.corners[i - 1], cell.corners[i], on_plan(point)) < -1e-4F) {
            return cell;
        }
    }
    cell.shape = shape;
    return cell;
}

float motion_masonry_distance(const MotionFixture *fixture, vec3s point)
{
    float most = -1;
    for (int i = 0; i < 9; i++) {
        Holder cell = holder_of(fixture, point, i);
        float least = cell.shape ? INFINITY : -1;
        for (Direction side = NORTH; cell.shape && side <= WEST; side++) {
            if (side_is_masonry(
                    known_side(dungeon_map_level(fixture->scene->map), cell.at, side))) {
                vec2s nearest =
                    nearest_between(cell.corners[side], cell.corners[side + 1], on_plan(point));
                least = fminf(least, glms_vec2_distance(nearest, on_plan(point)));
            }
        }
        most = fmaxf(most, least);
    }
    return most;
}

static bool is_beside_seam(const MotionFixture *fixture, vec3s point)
{
    const KnownLevel *known = dungeon_map_level(fixture->scene->map);
    for (int i = 0; i < 9 * DIRECTION_COUNT; i++) {
        Direction side = (Direction)(i % DIRECTION_COUNT);
        Holder cell = holder_of(fixture, point, i / DIRECTION_COUNT);
        Point next = point_step(cell.at, side);
        if (known_cell(known, cell.at).floor != FLOOR_ROCK &&
            step_is_clear(known->level, cell.at, side) &&
            (side_is_masonry(known_side(known, cell.at, side)) ||
             side_is_masonry(known_side(known, next, direction_opposite(side))))) {
            return true;
        }
    }
    return false;
}

bool motion_is_in_open_air(const MotionFixture *fixture, vec3s point)
{
    const Level *level = dungeon_map_level(fixture->scene->map)->level;
    for (int i = 0; i < 9; i++) {
        Holder cell = holder_of(fixture, point, i);
        if (!cell.shape) {
            continue;
        }
        const float *tops = cell.shape->cage.top;
        float top = cell.shape->heights.sky
                        ? INFINITY
                        : fminf(fminf(tops[0], tops[1]), fminf(tops[2], tops[3]));
        if (point.y > (float)level_floor_height(level, cell.at) / HEIGHT_UNITS + 0.04F &&
            point.y < top - 0.04F) {
            return true;
        }
    }
    return motion_masonry_distance(fixture, point) < 0 && is_beside_seam(fixture, point);
}
