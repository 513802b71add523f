#include "app/controller/controller_free.h"

#include "scene/camera/stance.h"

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
    controller->body_waits = walks_freely;
    if (!walks_freely) {
        camera_release_position(camera);
        camera_release_look(camera);
        controller_cut_past_walls(controller);
    }
}

bool controller_use_ahead(Controller *controller)
{
    const Scene *scene = controller->scene;
    return controller->walks_freely && !controller->body_waits &&
           body_use_ahead(&controller->body, scene->map, camera_heading(&scene->camera));
}

static void turn_avatar(Camera *camera, vec2s wish, float seconds)
{
    if (glms_vec2_norm2(wish) > 0) {
        float left = remainderf(atan2f(wish.x, -wish.y) - camera_heading(camera), 2 * GLM_PIf);
        camera_look(camera, left * AVATAR_TURNS_PER_SECOND * seconds, 0);
    }
}

// The body starts from the eye, so that the view does not jump.
static void start_body(Controller *controller)
{
    const Scene *scene = controller->scene;
    Stance stance = stance_of_camera(&scene->camera, scene->map,
                                     (StanceOptions){.is_avatar = controller_orbits(controller)});
    controller->body = body_at(scene->map, stance.position);
    controller->body_waits = false;
}

static void move_body(Controller *controller, const Drive *drive, float seconds)
{
    Scene *scene = controller->scene;
    Body *body = &controller->body;
    body_add_time(body, seconds);
    for (bool commanded = true; commanded && !scene->fade.leaving;) {
        Command command = COMMAND_USE;
        commanded = body_move(body, controller_game(controller), scene->map, drive, &command);
        camera_place(&scene->camera, body->place);
        if (commanded && command_is_turn(command)) {
            controller_turn_under_the_view(controller, command);
        } else if (commanded) {
            controller_command(controller, command,
                               (Tempo){.seconds = controller->settings->pace.step_seconds});
        }
    }
    scene->camera.stride += glms_vec2_norm(body->velocity) * seconds;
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
        .deceleration = settings->deceleration,
        .is_avatar = controller_orbits(controller)};
    if (controller_orbits(controller)) {
        turn_avatar(camera, drive.input, seconds);
    }
    controller_face_the_view(controller);

    if (controller->body_waits && !camera_is_arriving(camera)) {
        start_body(controller);
    }
    if (!controller->body_waits) {
        move_body(controller, &drive, seconds);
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
