#include "app/controller/controller.h"

#include "game/history.h"

#define PLAYBACK_LEAD_SECONDS 0.8 // delay before playback, so the first view can be seen
#define TRAVEL_SPEED 2.0
enum { TRAVEL_SHOWN_STEPS = 40 };

static const Command COMMANDS[] = {
    [ACTION_FORWARD] = COMMAND_FORWARD,
    [ACTION_BACK] = COMMAND_BACK,
    [ACTION_STRAFE_LEFT] = COMMAND_LEFT,
    [ACTION_STRAFE_RIGHT] = COMMAND_RIGHT,
    [ACTION_TURN_LEFT] = COMMAND_TURN_LEFT,
    [ACTION_TURN_RIGHT] = COMMAND_TURN_RIGHT,
    [ACTION_USE] = COMMAND_USE,
    [ACTION_UNDO] = COMMAND_UNDO,
    [ACTION_REDO] = COMMAND_REDO,
};

void controller_start(Controller *controller, double now)
{
    controller->stepper.pace = &controller->settings->pace;
    controller->paused_seconds += now - controller->now;
    controller->now = now;
    controller->body = (Body){0};
    controller->body_waits = false;
    controller->looking = false;
    scene_show(controller->scene, controller_game(controller));
}

// In orbit mode, steps are relative to the camera and the avatar turns to match. Turn commands
// rotate the camera.
static void move_in_orbit(Controller *controller, Command command, Tempo tempo)
{
    Orbit *orbit = &controller->scene->orbit;
    if (command_is_turn(command)) {
        orbit_swing(orbit, command == COMMAND_TURN_LEFT ? -1 : 1, 1.5F * tempo.seconds);
        return;
    }
    Direction way = direction_turn(heading_nearest(orbit->yaw), (int)command);
    const Pose *pose = &controller_game(controller)->walker.pose;
    while (pose->facing != way) {
        controller_command(controller, command_turning(pose->facing, way),
                           (Tempo){.seconds = 0.6F * tempo.seconds});
    }
    controller_command(controller, COMMAND_FORWARD, tempo);
}

// Orbit mode and free walking generate turns automatically, so undo and redo skip those turns.
static void rewind_past_turns(Controller *controller, Command command, Tempo tempo)
{
    bool (*is_turn)(const Game *) =
        command == COMMAND_UNDO ? history_undo_is_turn : history_redo_is_turn;
    while (is_turn(controller_game(controller))) {
        controller_command(controller, command, tempo);
    }
    controller_command(controller, command, tempo);
}

static void apply_action(Controller *controller, TimedAction timed)
{
    Command command = COMMANDS[timed.action];
    Tempo tempo = {timed.seconds, timed.repeated};
    bool moves = command_is_step(command) || command_is_turn(command);
    if (moves && controller->walks_freely) {
        return;
    }
    if (controller->looking) {
        controller_face_the_view(controller);
    }
    if (command == COMMAND_USE && controller_use_ahead(controller)) {
        return;
    }
    if (moves && controller_orbits(controller)) {
        move_in_orbit(controller, command, tempo);
    } else if (command > COMMAND_USE &&
               (controller_orbits(controller) || controller->walks_freely)) {
        rewind_past_turns(controller, command, tempo);
    } else {
        controller_command(controller, command, tempo);
    }
}

static void press(Controller *controller, Action action)
{
    Scene *scene = controller->scene;
    bool swings_camera = controller_orbits(controller) &&
                         (action == ACTION_TURN_LEFT || action == ACTION_TURN_RIGHT);
    if (action == ACTION_FREE_WALK) {
        playback_stop(&controller->playback);
        controller_set_free(controller, !controller->walks_freely);
    } else if (action == ACTION_ORBIT) {
        scene_set_camera(scene, controller_orbits(controller) ? CAMERA_FIRST : CAMERA_ORBIT);
        ease_pin(&scene->camera.pitch, 0);
    } else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        orbit_zoom(&scene->orbit, action == ACTION_ZOOM_IN ? 1 : -1,
                   dungeon_map_radius(scene->map));
    } else if (action < ACTION_SEE_THROUGH && action != ACTION_RUN && !swings_camera) {
        playback_stop(&controller->playback); // manual input cancels playback
    }
    playback_act(&controller->playback, action);
}

void controller_handle(Controller *controller, const InputEvent *event)
{
    double time =
        controller_time(controller) + MIN(event->time - controller->now, CAMERA_MAX_FRAME_SECONDS);
    if (event->kind == INPUT_PRESS) {
        press(controller, event->action);
        stepper_press(&controller->stepper, event->action, time);
    } else if (event->kind == INPUT_RELEASE) {
        stepper_release(&controller->stepper, event->action, time);
    } else if (event->kind == INPUT_STOP) {
        stepper_stop(&controller->stepper, time);
    }
}

static void look_around(Controller *controller, LookInput look)
{
    bool looks = look.held && !controller_orbits(controller);
    if (looks) {
        camera_look(&controller->scene->camera, look.right_radians, look.up_radians);
    } else if (controller->looking) {
        if (!controller->playback.script) { // a turn would redirect the remaining playback moves
            controller_face_the_view(controller);
        }
        camera_release_look(&controller->scene->camera);
    }
    controller->looking = looks;
}

static void advance_scene_to(Controller *controller, double time)
{
    if (time > controller->scene_time) {
        scene_advance(controller->scene, (float)(time - controller->scene_time));
        controller->scene_time = time;
    }
}

// Advances the clocks to `now` and returns the clamped frame time. The controller's clock excludes
// pauses and stalls.
static float tick(Controller *controller, double now, bool paused)
{
    double passed = now - controller->now;
    double counted = MIN(passed, CAMERA_MAX_FRAME_SECONDS);
    controller->now = now;
    controller->paused_seconds += paused ? passed : passed - counted;
    if (paused) {
        scene_advance(controller->scene, (float)counted);
    }
    return (float)counted;
}

void controller_idle(Controller *controller, double now)
{
    tick(controller, now, true);
}

// Applies each command at its scheduled time, so motion is the same at any frame rate.
static void take_due_commands(Controller *controller)
{
    double time = controller_time(controller);
    TimedAction timed;
    TimedCommand scheduled;
    while (!scene_is_busy(controller->scene)) {
        if (stepper_next(&controller->stepper, time, &timed)) {
            advance_scene_to(controller, timed.time);
            apply_action(controller, timed);
        } else if (playback_next(&controller->playback, controller_game(controller), time,
                                 0.8F * controller->settings->pace.step_seconds, &scheduled)) {
            advance_scene_to(controller, scheduled.time);
            controller_command(controller, scheduled.command, scheduled.tempo);
        } else {
            break;
        }
    }
    advance_scene_to(controller, time);
}

void controller_update(Controller *controller, double now)
{
    float seconds = tick(controller, now, scene_is_busy(controller->scene));
    LookInput look = input_take_look(controller->input, seconds);
    if (controller_orbits(controller)) {
        orbit_circle(&controller->scene->orbit, look.right_radians, look.up_radians);
    }
    take_due_commands(controller);
    if (controller->walks_freely) {
        controller_walk_freely(controller, look, seconds);
    } else {
        look_around(controller, look);
    }
}

void controller_play(Controller *controller, Script *script)
{
    playback_start(&controller->playback, script, 1,
                   controller_time(controller) + PLAYBACK_LEAD_SECONDS);
}

void controller_travel(Controller *controller, Script *route)
{
    controller_set_free(controller, false);
    playback_start(&controller->playback, route, TRAVEL_SPEED, controller_time(controller));
    controller->playback.is_travel = true;
    if (route->length <= TRAVEL_SHOWN_STEPS) {
        return;
    }
    Events events = {0};
    for (Command command; !events.finished && !events_end_travel(&events) &&
                          route->length - route->played > TRAVEL_SHOWN_STEPS / 4 &&
                          script_next(route, controller_game(controller), &command);) {
        events = playthrough_apply(controller->playthrough, command);
    }
    scene_show(controller->scene, controller_game(controller));
    controller->scene->fade = fade_arrive(FLOOR_PLAIN, controller->settings->pace.step_seconds);
    controller_notify(controller, &events);
}

InputContext controller_context(const Controller *controller)
{
    return CONTEXT_WALK | (controller->walks_freely ? CONTEXT_FREE_WALK : 0) |
           (controller_orbits(controller) ? CONTEXT_ORBIT : 0) |
           (controller->playback.script ? CONTEXT_PLAYBACK : 0);
}

bool controller_is_moving(const Controller *controller)
{
    Steering steering = input_steering(controller->input);
    return scene_is_moving(controller->scene) || playback_is_running(&controller->playback) ||
           controller_speed(controller) > 0 ||
           (controller->walks_freely && (controller->body.settling || controller->body_waits)) ||
           steering.turn != 0 || steering.move.x != 0 || steering.move.y != 0;
}

float controller_speed(const Controller *controller)
{
    return controller->walks_freely ? glms_vec2_norm(controller->body.velocity)
                                    : camera_speed(&controller->scene->camera);
}
