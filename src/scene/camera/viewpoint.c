#include "scene/camera/viewpoint.h"

#define LAMP_OFFSET 0.2F // to the side of the eye, so that the stonework shows its relief
#define DARK_FOG_END 1.7F
#define CLOCK_PERIOD 600.0 // seconds; keeps the shaders' clock precise

static Point cell_under(vec2s position)
{
    return (Point){(int)lroundf(position.x), (int)lroundf(position.y)};
}

static vec2s within_cell(vec2s position)
{
    return (vec2s){{position.x - roundf(position.x), position.y - roundf(position.y)}};
}

static Cell known_cell_at(const Scene *scene, Point offset)
{
    Point centre = dungeon_map_centre(scene->map);
    return known_cell(dungeon_map_level(scene->map),
                      (Point){centre.x + offset.x, centre.y + offset.y});
}

// The height of any stairs under a point of the window, above their cell's floor.
static float stairs_height(const Scene *scene, vec2s position)
{
    Cell cell = known_cell_at(scene, cell_under(position));
    if (!floor_is_stairs(cell.floor)) {
        return 0;
    }
    vec2s within = within_cell(position);
    float along = glms_vec2_dot(within, direction_vector(cell.facing)) + 0.5F;
    // Stairs that stand free can be left by any side, so the height runs out toward every edge.
    float inside = 0.5F - fmaxf(fabsf(within.x), fabsf(within.y));
    return along * glm_smoothstep(0, 0.2F, inside) *
           (cell.floor == FLOOR_STAIRS_UP ? STAIRS_RISE : -STAIRS_FALL);
}

// Where the walker's feet appear to be: easing to the floor of their cell, but never far below the
// floor that is under the eye.
static float foot_height(const Scene *scene, vec2s position)
{
    Point centre = dungeon_map_centre(scene->map);
    float floor =
        (float)level_floor_height(dungeon_map_level(scene->map)->level, centre) / HEIGHT_UNITS;
    const CellShape *under = dungeon_map_shape(scene->map, cell_under(position));
    float eased = floor + ease_value(&scene->camera.height);
    return under ? fmaxf(eased, under->heights.floor - 0.3F) : eased;
}

// Stepping follows the grid, and is warped with the cells, so it keeps inside them. The free body
// moves in the warped world already.
static vec2s warp(const Scene *scene, vec2s position)
{
    const CellShape *shape = dungeon_map_shape(scene->map, cell_under(position));
    if (!shape || !shape->warped) {
        return position;
    }
    vec2s within = within_cell(position);
    vec2s moved = glms_vec2_sub(cage_warp(&shape->cage, within), within);
    return glms_vec2_muladds(moved, 1 - ease_value(&scene->camera.freedom), position);
}

// In a doorway the eye is not set back, or the jambs would fill the view.
static float setback_at(const Scene *scene, vec2s position)
{
    Point low = {(int)floorf(position.x), (int)floorf(position.y)};
    float in_doorway = 0;
    for (int i = 0; i < 4; i++) {
        Point cell = {low.x + i % 2, low.y + i / 2};
        if (mesh_model(mesh_of_side(known_cell_at(scene, cell).door))->in_doorway) {
            in_doorway +=
                (1 - fabsf(position.x - (float)cell.x)) * (1 - fabsf(position.y - (float)cell.y));
        }
    }
    return CAMERA_SETBACK * (1 - in_doorway) * (1 - ease_value(&scene->camera.freedom));
}

static void place_first_person(Viewpoint *viewpoint, const Scene *scene, const Lens *lens)
{
    const Camera *camera = &scene->camera;
    float heading = camera_heading(camera);
    float setback = setback_at(scene, camera_position(camera));
    vec2s eye = glms_vec2_muladds(heading_vector(heading), -setback, camera_position(camera));
    if (lens->bump) {
        eye = glms_vec2_add(eye, camera_bump_offset(camera));
    }
    float bob = -0.012F * lens->bob * (1 - cosf(2 * GLM_PIf * camera->stride)) / 2;
    float height = fminf(lens->eye_height + 0.6F * stairs_height(scene, eye), 0.8F);
    height = fmaxf(height, 0.12F) + foot_height(scene, eye) + bob + fade_height(&scene->fade);
    glm_vec2_copy(eye.raw, viewpoint->grid_eye);
    eye = warp(scene, eye);
    float shaking = (float)fmod(scene->seconds, CLOCK_PERIOD);
    glm_vec3_copy((vec3){eye.x, height, eye.y}, viewpoint->eye);
    viewpoint->heading = heading + 0.004F * lens->shake * sinf(23 * shaking);
    viewpoint->pitch = ease_value(&camera->pitch) + 0.005F * lens->shake * sinf(37 * shaking);

    vec2s lamp = glms_vec2_muladds(heading_vector(heading + GLM_PI_2f), LAMP_OFFSET, eye);
    glm_vec3_copy((vec3){lamp.x, height + 0.06F, lamp.y}, viewpoint->lamp);

    // The window reaches half a cell past its radius, and the fog must end inside it.
    float clear = (float)dungeon_map_radius(scene->map) + 0.5F -
                  (CAMERA_MAX_LAG + CAMERA_SETBACK + LAMP_OFFSET);
    float darkness = (float)scene->in_dark + ease_value(&scene->dimming);
    viewpoint->fog_end = 1 / glm_lerp(1 / clear, 1 / DARK_FOG_END, glm_clamp_zo(darkness));
}

// There is no fog, so that the rows can be seen streaming, and the lamp hangs above the walls.
static void place_orbit(Viewpoint *viewpoint, const Scene *scene, const Lens *lens)
{
    vec2s at = camera_position(&scene->camera);
    if (lens->bump) {
        at = glms_vec2_add(at, camera_bump_offset(&scene->camera));
    }
    float feet = foot_height(scene, at);
    float ground = feet + stairs_height(scene, at) + fade_height(&scene->fade);
    at = warp(scene, at);
    vec3s focus = {{at.x, ORBIT_FOCUS_HEIGHT + ground, at.y}};
    vec3s eye = orbit_eye(&scene->orbit, (vec3s){{at.x, feet + ORBIT_FOCUS_HEIGHT + 0.1F, at.y}});
    viewpoint->cutaway = true;
    viewpoint->heading = orbit_heading(&scene->orbit);
    viewpoint->pitch = orbit_pitch(&scene->orbit);
    viewpoint->fov_radians *= 0.75F;
    viewpoint->fog_end = 8 * (float)dungeon_map_radius(scene->map);
    vec2s lamp = glms_vec2_muladds(heading_vector(viewpoint->heading + 0.5F), -2.2F, at);
    glm_vec3_copy(focus.raw, viewpoint->focus);
    glm_vec3_copy(eye.raw, viewpoint->eye);
    glm_vec3_copy((vec3){lamp.x, feet + 3.6F, lamp.y}, viewpoint->lamp);
}

Viewpoint viewpoint_of_scene(const Scene *scene, const Lens *lens, float aspect)
{
    Point centre = dungeon_map_centre(scene->map);
    // A tall window keeps the width of the view instead, or it would show a slit.
    float half_height = tanf(glm_rad(lens->fov_degrees) / 2) / fminf(sqrtf(aspect), 1);
    Viewpoint viewpoint = {
        .centre = {centre.x, centre.y},
        .fov_radians = 2 * atanf(half_height),
        .aspect = aspect,
        .brightness = lens->brightness,
        .outdoors = glm_clamp_zo((float)scene->outdoors + ease_value(&scene->hazing)) *
                    (scene->camera_kind == CAMERA_FIRST ? 1.0F : 0.0F),
        .fade = fade_amount(&scene->fade),
        .seconds = lens->flicker > 0 ? (float)fmod(scene->seconds, CLOCK_PERIOD) : 0,
        .flicker = lens->flicker,
    };
    if (scene->camera_kind == CAMERA_ORBIT) {
        place_orbit(&viewpoint, scene, lens);
    } else {
        place_first_person(&viewpoint, scene, lens);
    }
    return viewpoint;
}
