#include "scene/camera/camera.h"

#include <string.h>

#define BUMP_SECONDS 0.22F
#define BUMP_DEPTH 0.07F
#define SETTLE_SECONDS 0.25F
#define MAX_PITCH 1.2F

// A repeated move aims past the next one's start, so that it is still at speed when that comes.
static float horizon(Tempo tempo)
{
    return tempo.repeated ? 1.7F * tempo.seconds : tempo.seconds;
}

void camera_step(Camera *camera, Direction direction, Tempo tempo, float wait_seconds)
{
    memmove(camera->trail + 1, camera->trail, (CAMERA_TRAIL - 1) * sizeof(Direction));
    camera->trail[0] = direction;
    bool still = !ease_is_moving(&camera->behind);
    float room = CAMERA_MAX_LAG - ease_value(&camera->behind);
    ease_add(&camera->behind, fminf(1, room), horizon(tempo) + (still ? 0 : wait_seconds));
    if (still && tempo.seconds > 0) {
        camera->behind.elapsed = -wait_seconds;
    }
}

float camera_change_floor(Camera *camera, float rise, Tempo tempo)
{
    bool is_step = fabsf(rise) < 0.3F;
    float seconds = is_step ? horizon(tempo)
                            : tempo.seconds * (rise > 0 ? 1 + 1.5F * rise : 0.5F + sqrtf(-rise));
    if (rise != 0) {
        ease_add(&camera->height, -rise, seconds);
    }
    if (!is_step && rise < 0 && ease_value(&camera->freedom) < 1) {
        camera->height.elapsed = -0.6F * tempo.seconds; // until the eye is over the edge
    }
    return !is_step && rise > 0 ? 0.7F * seconds : 0;
}

static float quarter_turns_between(Direction from, Direction to)
{
    return (float)((int)direction_turn(to, 1 - (int)from) - 1); // -1 to 2
}

void camera_face(Camera *camera, Direction facing, Tempo tempo)
{
    if (facing != camera->facing) {
        ease_add(&camera->turn, quarter_turns_between(camera->facing, facing) * GLM_PI_2f,
                 horizon(tempo));
        camera->facing = facing;
    }
}

void camera_bump(Camera *camera, Direction direction)
{
    if (camera->bump_seconds <= 0) {
        camera->bump_direction = direction;
        camera->bump_seconds = BUMP_SECONDS;
    }
}

void camera_look(Camera *camera, float right_radians, float up_radians)
{
    ease_pin(&camera->look, remainderf(ease_value(&camera->look) + right_radians, 2 * GLM_PIf));
    ease_pin(&camera->pitch,
             glm_clamp(ease_value(&camera->pitch) + up_radians, -MAX_PITCH, MAX_PITCH));
}

void camera_release_look(Camera *camera)
{
    ease_add(&camera->look, 0, SETTLE_SECONDS);
    ease_add(&camera->pitch, 0, SETTLE_SECONDS);
}

Direction camera_nearest_facing(const Camera *camera)
{
    return direction_turn(camera->facing, (int)heading_nearest(ease_value(&camera->look)));
}

void camera_rebase(Camera *camera, Direction facing)
{
    camera_look(camera, -quarter_turns_between(camera->facing, facing) * GLM_PI_2f, 0);
    camera->facing = facing;
}

void camera_place(Camera *camera, vec2s offset)
{
    camera->behind = (Ease){0};
    ease_pin(&camera->drift[0], offset.x);
    ease_pin(&camera->drift[1], offset.y);
    ease_pin(&camera->freedom, 1);
}

void camera_release_position(Camera *camera)
{
    ease_add(&camera->drift[0], 0, SETTLE_SECONDS);
    ease_add(&camera->drift[1], 0, SETTLE_SECONDS);
    ease_add(&camera->freedom, 0, SETTLE_SECONDS);
}

void camera_advance(Camera *camera, float seconds)
{
    seconds = fminf(seconds, CAMERA_MAX_FRAME_SECONDS);
    float was_behind = ease_value(&camera->behind);
    Ease *const eases[] = {&camera->behind,   &camera->turn,     &camera->look,    &camera->pitch,
                           &camera->drift[0], &camera->drift[1], &camera->freedom, &camera->height};
    for (size_t i = 0; i < sizeof eases / sizeof *eases; i++) {
        ease_advance(eases[i], seconds);
    }
    camera->bump_seconds = fmaxf(camera->bump_seconds - seconds, 0);
    camera->stride = fmodf(camera->stride + was_behind - ease_value(&camera->behind), 2);
}

vec2s camera_position(const Camera *camera)
{
    vec2s position = {{ease_value(&camera->drift[0]), ease_value(&camera->drift[1])}};
    float behind = ease_value(&camera->behind);
    for (int i = 0; i < CAMERA_TRAIL; i++) {
        float part = glm_clamp_zo(behind - (float)i);
        position = glms_vec2_muladds(direction_vector(camera->trail[i]), -part, position);
    }
    return position;
}

vec2s camera_bump_offset(const Camera *camera)
{
    float left = camera->bump_seconds / BUMP_SECONDS;
    return glms_vec2_scale(direction_vector(camera->bump_direction),
                           BUMP_DEPTH * sinf(GLM_PIf * left * left));
}

float camera_heading(const Camera *camera)
{
    return (float)camera->facing * GLM_PI_2f - ease_value(&camera->turn) +
           ease_value(&camera->look);
}

float camera_speed(const Camera *camera)
{
    return fabsf(ease_velocity(&camera->behind));
}

bool camera_is_moving(const Camera *camera)
{
    return ease_is_moving(&camera->behind) || ease_is_moving(&camera->turn) ||
           ease_is_moving(&camera->look) || ease_is_moving(&camera->pitch) ||
           ease_is_moving(&camera->freedom) || ease_is_moving(&camera->height) ||
           camera->bump_seconds > 0;
}
