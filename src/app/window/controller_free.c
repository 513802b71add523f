#include "app/window/controller_free.h"

#define SUBSTEPS_PER_SECOND 240
#define TURN_RADIANS_PER_SECOND 2.6F
#define AVATAR_TURNS_PER_SECOND 12.0F // multiplies the remaining angle
#define RUN_BOOST 0.65F

void controller_set_free(Controller *controller, bool walks_freely)
{
    if (controller->walks_freely == walks_freely) {
        return;
    }
    Camera *camera = &controller->scene->camera;
    controller->walks_freely = walks_freely;
    controller->looking = false;
    controller_stop_moving(controller);
    if (walks_freely) {
        // Start the body at the eye position, so the view does not jump.
        float setback = controller_orbits(controller) ? 0 : CAMERA_SETBACK;
        vec2s eye = glms_vec2_muladds(heading_vector(camera_heading(camera)), -setback,
                                      camera_position(camera));
        float limit = 0.5F - BODY_RADIUS;
        controller->body = (Body){.position = glms_vec2_clamp(eye, -limit, limit)};
    } else {
        camera_release_position(camera);
        camera_release_look(camera);
    }
}

static void turn_avatar(Camera *camera, vec2s wish, float seconds)
{
    if (glms_vec2_norm2(wish) > 0) {
        float left = remainderf(atan2f(wish.x, -wish.y) - camera_heading(camera), 2 * GLM_PIf);
        camera_look(camera, left * AVATAR_TURNS_PER_SECOND * seconds, 0);
    }
}

static void walk_substep(Controller *controller, Steering steering, LookInput look, float seconds)
{
    Scene *scene = controller->scene;
    Camera *camera = &scene->camera;
    float turn = steering.turn * TURN_RADIANS_PER_SECOND * seconds;
    if (controller_orbits(controller)) {
        orbit_circle(&scene->orbit, turn, 0);
    } else {
        camera_look(camera, turn + look.right_radians, look.up_radians);
    }
    float heading =
        controller_orbits(controller) ? orbit_heading(&scene->orbit) : camera_heading(camera);
    const Settings *settings = controller->settings;
    Drive drive = {
        .input =
            glms_vec2_add(glms_vec2_scale(heading_vector(heading), steering.move.y),
                          glms_vec2_scale(heading_vector(heading + GLM_PI_2f), steering.move.x)),
        .top_speed = settings->top_speed * (1 + RUN_BOOST * controller_run_amount(controller)),
        .mass = settings->mass,
        .deceleration = settings->deceleration};
    if (controller_orbits(controller)) {
        turn_avatar(camera, drive.input, seconds);
    }
    controller_face_the_view(controller);

    body_add_time(&controller->body, seconds);
    camera_place(camera, controller->body.position);
    for (Command command;
         !scene->fade.leaving &&
         body_move(&controller->body, controller_game(controller), &drive, &command);) {
        controller_command(controller, command, (Tempo){.seconds = settings->pace.step_seconds});
    }
    if (!scene->fade.leaving) {
        camera_place(camera, controller->body.position);
        camera->stride += glms_vec2_norm(controller->body.velocity) * seconds;
    }
}

// Integrates in substeps, so that the path is the same at any frame rate.
void controller_walk_freely(Controller *controller, LookInput look, float seconds)
{
    Steering steering = input_steering(controller->input);
    int substeps = MAX((int)lroundf(seconds * SUBSTEPS_PER_SECOND), 1);
    look.right_radians /= (float)substeps;
    look.up_radians /= (float)substeps;
    for (int i = 0; i < substeps && !controller->scene->fade.leaving; i++) {
        walk_substep(controller, steering, look, seconds / (float)substeps);
    }
}
