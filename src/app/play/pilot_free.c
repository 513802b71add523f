// The pilot's part in free walking: steering the body, and keeping the game's facing with the view.
#include "app/play/pilot.h"

#define SLICES_PER_SECOND 240
#define TURN_RADIANS_PER_SECOND 2.6F
#define AVATAR_TURNS_PER_SECOND 12.0F // of the angle that is left
#define RUN_BOOST 0.65F

void pilot_set_free(Pilot *pilot, bool walks_freely)
{
    if (pilot->walks_freely == walks_freely) {
        return;
    }
    Camera *camera = &pilot->scene->camera;
    pilot->walks_freely = walks_freely;
    pilot->looking = false;
    pilot_halt(pilot);
    if (walks_freely) {
        // The body starts where the eye is, so the view does not jump.
        float setback = pilot_orbits(pilot) ? 0 : CAMERA_SETBACK;
        vec2s eye = glms_vec2_muladds(heading_vector(camera_heading(camera)), -setback,
                                      camera_position(camera));
        float limit = 0.5F - BODY_RADIUS;
        pilot->body = (Body){.position = glms_vec2_clamp(eye, -limit, limit)};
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

static void walk_slice(Pilot *pilot, Steering steering, Gaze gaze, float seconds)
{
    Scene *scene = pilot->scene;
    Camera *camera = &scene->camera;
    float turn = steering.turn * TURN_RADIANS_PER_SECOND * seconds;
    if (pilot_orbits(pilot)) {
        orbit_circle(&scene->orbit, turn, 0);
    } else {
        camera_look(camera, turn + gaze.right_radians, gaze.up_radians);
    }
    float heading = pilot_orbits(pilot) ? orbit_heading(&scene->orbit) : camera_heading(camera);
    const Settings *settings = pilot->settings;
    Drive drive = {.wish = glms_vec2_add(
                       glms_vec2_scale(heading_vector(heading), steering.move.y),
                       glms_vec2_scale(heading_vector(heading + GLM_PI_2f), steering.move.x)),
                   .top_speed = settings->top_speed * (1 + RUN_BOOST * pilot_run_amount(pilot)),
                   .mass = settings->mass,
                   .deceleration = settings->deceleration};
    if (pilot_orbits(pilot)) {
        turn_avatar(camera, drive.wish, seconds);
    }
    pilot_face_the_view(pilot);

    body_add_time(&pilot->body, seconds);
    camera_place(camera, pilot->body.position);
    for (Command command;
         !scene->cut.leaving && body_move(&pilot->body, pilot_game(pilot), &drive, &command);) {
        pilot_command(pilot, command, (Tempo){.seconds = settings->pace.step_seconds});
    }
    if (!scene->cut.leaving) {
        camera_place(camera, pilot->body.position);
        camera->stride += glms_vec2_norm(pilot->body.velocity) * seconds;
    }
}

// In slices, so that a curve is the same curve at any frame rate.
void pilot_walk_freely(Pilot *pilot, Gaze gaze, float seconds)
{
    Steering steering = input_steering(pilot->input);
    int slices = MAX((int)lroundf(seconds * SLICES_PER_SECOND), 1);
    gaze.right_radians /= (float)slices;
    gaze.up_radians /= (float)slices;
    for (int i = 0; i < slices && !pilot->scene->cut.leaving; i++) {
        walk_slice(pilot, steering, gaze, seconds / (float)slices);
    }
}
