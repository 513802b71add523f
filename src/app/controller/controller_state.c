#include "app/controller/controller_state.h"

#include "scene/camera/stance.h"

void controller_notify(Controller *controller, const Events *events)
{
    if (events_end_travel(events) && controller->playback.is_travel) {
        playback_stop(&controller->playback);
    }
    controller->observer.observe(controller->observer.context, events);
}

void controller_cut_past_walls(Controller *controller)
{
    Scene *scene = controller->scene;
    if (stance_return_is_blocked(&scene->camera, scene->map)) {
        scene_show(scene, controller_game(controller));
        scene->fade = fade_arrive(FLOOR_PLAIN, controller->settings->pace.step_seconds);
    }
}

void controller_command(Controller *controller, Command command, Tempo tempo)
{
    Events events = playthrough_apply(controller->playthrough, command);
    scene_observe(controller->scene, &events, tempo);
    if (events.jumped) {
        controller_cut_past_walls(controller);
    }
    if (controller->walks_freely) {
        body_observe(&controller->body, controller_game(controller), &events);
        controller->body_waits |= events.jumped;
    }
    controller_notify(controller, &events);
}

void controller_turn_under_the_view(Controller *controller, Command turn)
{
    Camera *camera = &controller->scene->camera;
    camera_rebase(camera, direction_turn(camera->facing, turn == COMMAND_TURN_LEFT ? -1 : 1));
    controller_command(controller, turn, (Tempo){0});
}

static void face_under_the_view(Controller *controller, Direction wanted)
{
    Camera *camera = &controller->scene->camera;
    while (!controller->scene->fade.leaving && camera->facing != wanted) {
        controller_turn_under_the_view(controller, command_turning(camera->facing, wanted));
    }
}

void controller_face_the_view(Controller *controller)
{
    face_under_the_view(controller, camera_nearest_facing(&controller->scene->camera));
}

void controller_use_toward(Controller *controller, Direction side)
{
    const Pace *pace = &controller->settings->pace;
    playback_stop(&controller->playback);
    if (controller->walks_freely || controller->looking) {
        face_under_the_view(controller, side);
    }
    const Pose *pose = &controller_game(controller)->walker.pose;
    while (pose->facing != side) {
        controller_command(controller, command_turning(pose->facing, side),
                           (Tempo){.seconds = pace->turn_seconds});
    }
    controller_command(controller, COMMAND_USE, (Tempo){.seconds = pace->step_seconds});
}

void controller_stop_moving(Controller *controller)
{
    stepper_stop(&controller->stepper, controller_time(controller));
    controller->body.velocity = (vec2s){{0, 0}};
}

float controller_run_amount(const Controller *controller)
{
    return stepper_run_amount(&controller->stepper, controller_time(controller));
}
