#include "app/window/controller_state.h"

void controller_notify(Controller *controller, const Events *events)
{
    if (events_end_travel(events) && controller->playback.is_travel) {
        playback_stop(&controller->playback);
    }
    controller->observer.observe(controller->observer.context, events);
}

void controller_command(Controller *controller, Command command, Tempo tempo)
{
    Events events = playthrough_apply(controller->playthrough, command);
    scene_observe(controller->scene, &events, tempo);
    if (controller->walks_freely) {
        body_observe(&controller->body, &events);
        controller->body_waits |= events.jumped;
    }
    controller_notify(controller, &events);
}

void controller_face_the_view(Controller *controller)
{
    Camera *camera = &controller->scene->camera;
    Direction wanted = camera_nearest_facing(camera);
    while (!controller->scene->fade.leaving && camera->facing != wanted) {
        Command turn = command_turning(camera->facing, wanted);
        camera_rebase(camera, direction_turn(camera->facing, turn == COMMAND_TURN_LEFT ? -1 : 1));
        controller_command(controller, turn, (Tempo){0});
    }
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
