#include "scene/camera/viewpoint.h"

#include "scene/camera/board_view.h"
#include "scene/camera/stance.h"

#define LAMP_OFFSET 0.2F // to the side of the eye, so that the stonework shows its relief
#define DARK_FOG_END 1.7F
#define CLOCK_PERIOD 600.0 // seconds; keeps the shaders' clock precise

static void place_first_person(Viewpoint *viewpoint, const Scene *scene, const Lens *lens)
{
    const Camera *camera = &scene->camera;
    float heading = camera_heading(camera);
    Stance stance = stance_of_camera(
        camera, scene->map, (StanceOptions){.bump = lens->bump, .eye_height = lens->eye_height});
    vec2s eye = stance.position;
    float bob = -0.012F * lens->bob * (1 - cosf(2 * GLM_PIf * camera->stride)) / 2;
    float height = stance.eye + bob + fade_height(&scene->fade);
    glm_vec2_copy(stance.on_grid.raw, viewpoint->grid_eye);
    float shaking = (float)fmod(scene->seconds, CLOCK_PERIOD);
    glm_vec3_copy((vec3){eye.x, height, eye.y}, viewpoint->eye);
    viewpoint->heading = heading + 0.004F * lens->shake * sinf(23 * shaking);
    viewpoint->pitch = ease_value(&camera->pitch) + 0.005F * lens->shake * sinf(37 * shaking);

    vec2s lamp = glms_vec2_muladds(heading_vector(heading + GLM_PI_2f), LAMP_OFFSET, eye);
    glm_vec3_copy((vec3){lamp.x, height + 0.06F, lamp.y}, viewpoint->lamp);

    // The window reaches half a cell past its radius, and the fog must end inside it.
    float clear = (float)dungeon_map_radius(scene->map) + 0.5F -
                  (CAMERA_MAX_LAG + CAMERA_SETBACK + LAMP_OFFSET);
    float darkness = glm_clamp_zo((float)scene->in_dark + ease_value(&scene->dimming));
    viewpoint->fog_end = 1 / glm_lerp(1 / clear, 1 / DARK_FOG_END, darkness);
    viewpoint->outdoors = glm_clamp_zo((float)scene->outdoors + ease_value(&scene->hazing));
    viewpoint->haze = fmaxf(viewpoint->outdoors, scene->is_hazy_indoors ? 1 - darkness : 0);
}

// There is no fog, so that the rows can be seen streaming, and the lamp hangs above the walls.
static void place_orbit(Viewpoint *viewpoint, const Scene *scene, const Lens *lens)
{
    Stance stance = stance_of_camera(&scene->camera, scene->map,
                                     (StanceOptions){.is_avatar = true, .bump = lens->bump});
    vec2s at = stance.position;
    float feet = stance.feet;
    float ground = feet + stance.stairs + fade_height(&scene->fade);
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
    if (scene->shows_board) {
        board_view_frame(viewpoint, scene, feet);
    }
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
