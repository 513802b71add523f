#include "app/play/pilot.h"

#define PLAYBACK_LEAD_SECONDS 0.8 // to take in the first view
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

static double clock_time(const Pilot *pilot)
{
    return pilot->now - pilot->held_back;
}

void pilot_start(Pilot *pilot, double now)
{
    pilot->stepper.pace = &pilot->settings->pace;
    pilot->held_back += now - pilot->now;
    pilot->now = now;
    pilot->body = (Body){0};
    pilot->looking = false;
    scene_show(pilot->scene, pilot_game(pilot));
}

static bool ends_travel(const Events *events)
{
    return events->blocked || (events->found_pit && events->linked);
}

static void announce(Pilot *pilot, const Events *events)
{
    if (ends_travel(events) && pilot->playback.is_travel) {
        playback_stop(&pilot->playback);
    }
    pilot->observer.observe(pilot->observer.context, events);
}

void pilot_command(Pilot *pilot, Command command, Tempo tempo)
{
    Events events = visit_apply(pilot->visit, command);
    scene_observe(pilot->scene, &events, tempo);
    if (pilot->walks_freely) {
        body_observe(&pilot->body, &events);
    }
    announce(pilot, &events);
}

void pilot_face_the_view(Pilot *pilot)
{
    Camera *camera = &pilot->scene->camera;
    Direction wanted = camera_nearest_facing(camera);
    while (!pilot->scene->cut.leaving && camera->facing != wanted) {
        Command turn = command_turning(camera->facing, wanted);
        camera_rebase(camera, direction_turn(camera->facing, turn == COMMAND_TURN_LEFT ? -1 : 1));
        pilot_command(pilot, turn, (Tempo){0});
    }
}

// From orbit, a step goes the camera's way and the avatar turns to it; a turn swings the camera.
static void move_in_orbit(Pilot *pilot, Command command, Tempo tempo)
{
    Orbit *orbit = &pilot->scene->orbit;
    if (command_is_turn(command)) {
        orbit_swing(orbit, command == COMMAND_TURN_LEFT ? -1 : 1, 1.5F * tempo.seconds);
        return;
    }
    Direction way = direction_turn(heading_nearest(orbit->yaw), (int)command);
    const Pose *pose = &pilot_game(pilot)->walker.pose;
    while (pose->facing != way) {
        pilot_command(pilot, command_turning(pose->facing, way),
                      (Tempo){.seconds = 0.6F * tempo.seconds});
    }
    pilot_command(pilot, COMMAND_FORWARD, tempo);
}

// Where the player never asked for the turns, undo and redo pass over them.
static void rewind_past_turns(Pilot *pilot, Command command, Tempo tempo)
{
    bool (*is_turn)(const Game *) = command == COMMAND_UNDO ? game_undo_is_turn : game_redo_is_turn;
    while (is_turn(pilot_game(pilot))) {
        pilot_command(pilot, command, tempo);
    }
    pilot_command(pilot, command, tempo);
}

static void take_stride(Pilot *pilot, Stride stride)
{
    Command command = COMMANDS[stride.action];
    Tempo tempo = {stride.seconds, stride.repeated};
    bool moves = command_is_step(command) || command_is_turn(command);
    if (moves && pilot->walks_freely) {
        return;
    }
    if (pilot->looking) {
        pilot_face_the_view(pilot);
    }
    if (moves && pilot_orbits(pilot)) {
        move_in_orbit(pilot, command, tempo);
    } else if (command > COMMAND_USE && (pilot_orbits(pilot) || pilot->walks_freely)) {
        rewind_past_turns(pilot, command, tempo);
    } else {
        pilot_command(pilot, command, tempo);
    }
}

static void press(Pilot *pilot, Action action)
{
    Scene *scene = pilot->scene;
    bool swings_camera =
        pilot_orbits(pilot) && (action == ACTION_TURN_LEFT || action == ACTION_TURN_RIGHT);
    if (action == ACTION_FREE_WALK) {
        playback_stop(&pilot->playback);
        pilot_set_free(pilot, !pilot->walks_freely);
    } else if (action == ACTION_ORBIT) {
        scene_set_camera(scene, pilot_orbits(pilot) ? CAMERA_FIRST : CAMERA_ORBIT);
        ease_pin(&scene->camera.pitch, 0);
    } else if (action == ACTION_ZOOM_IN || action == ACTION_ZOOM_OUT) {
        orbit_zoom(&scene->orbit, action == ACTION_ZOOM_IN ? 1 : -1,
                   dungeon_map_radius(scene->map));
    } else if (action < ACTION_SEE_THROUGH && action != ACTION_RUN && !swings_camera) {
        playback_stop(&pilot->playback); // the player takes over
    }
    playback_act(&pilot->playback, action);
}

void pilot_handle(Pilot *pilot, const InputEvent *event)
{
    double time = clock_time(pilot) + MIN(event->time - pilot->now, CAMERA_MAX_FRAME_SECONDS);
    if (event->kind == INPUT_PRESS) {
        press(pilot, event->action);
        stepper_press(&pilot->stepper, event->action, time);
    } else if (event->kind == INPUT_RELEASE) {
        stepper_release(&pilot->stepper, event->action, time);
    } else if (event->kind == INPUT_STOP) {
        stepper_stop(&pilot->stepper, time);
    }
}

void pilot_halt(Pilot *pilot)
{
    stepper_stop(&pilot->stepper, clock_time(pilot));
    pilot->body.velocity = (vec2s){{0, 0}};
}

static void look_around(Pilot *pilot, Gaze gaze)
{
    bool looks = gaze.held && !pilot_orbits(pilot);
    if (looks) {
        camera_look(&pilot->scene->camera, gaze.right_radians, gaze.up_radians);
    } else if (pilot->looking) {
        if (!pilot->playback.script) { // a turn would lead the rest of its moves astray
            pilot_face_the_view(pilot);
        }
        camera_release_look(&pilot->scene->camera);
    }
    pilot->looking = looks;
}

static void advance_scene_to(Pilot *pilot, double time)
{
    if (time > pilot->scene_time) {
        scene_advance(pilot->scene, (float)(time - pilot->scene_time));
        pilot->scene_time = time;
    }
}

// Moves the clocks to `now`, holding the pilot's own back by what a stall or a pause should not
// count.
static float tick(Pilot *pilot, double now, bool paused)
{
    double passed = now - pilot->now;
    double counted = MIN(passed, CAMERA_MAX_FRAME_SECONDS);
    pilot->now = now;
    pilot->held_back += paused ? passed : passed - counted;
    if (paused) {
        scene_advance(pilot->scene, (float)counted);
    }
    return (float)counted;
}

void pilot_idle(Pilot *pilot, double now)
{
    tick(pilot, now, true);
}

// Each command takes effect at the moment it fell due, so motion is the same at any frame rate.
static void take_due_commands(Pilot *pilot)
{
    double time = clock_time(pilot);
    Stride stride;
    Cue cue;
    while (!scene_is_busy(pilot->scene)) {
        if (stepper_next(&pilot->stepper, time, &stride)) {
            advance_scene_to(pilot, stride.time);
            take_stride(pilot, stride);
        } else if (playback_next(&pilot->playback, pilot_game(pilot), time,
                                 0.8F * pilot->settings->pace.step_seconds, &cue)) {
            advance_scene_to(pilot, cue.time);
            pilot_command(pilot, cue.command, cue.tempo);
        } else {
            break;
        }
    }
    advance_scene_to(pilot, time);
}

void pilot_update(Pilot *pilot, double now)
{
    float seconds = tick(pilot, now, scene_is_busy(pilot->scene));
    Gaze gaze = input_take_gaze(pilot->input, seconds);
    if (pilot_orbits(pilot)) {
        orbit_circle(&pilot->scene->orbit, gaze.right_radians, gaze.up_radians);
    }
    take_due_commands(pilot);
    if (pilot->walks_freely) {
        pilot_walk_freely(pilot, gaze, seconds);
    } else {
        look_around(pilot, gaze);
    }
}

void pilot_play(Pilot *pilot, Script *script)
{
    playback_start(&pilot->playback, script, 1, clock_time(pilot) + PLAYBACK_LEAD_SECONDS);
}

void pilot_travel(Pilot *pilot, Script *route)
{
    pilot_set_free(pilot, false);
    playback_start(&pilot->playback, route, TRAVEL_SPEED, clock_time(pilot));
    pilot->playback.is_travel = true;
    if (route->length <= TRAVEL_SHOWN_STEPS) {
        return;
    }
    Events events = {0};
    for (Command command; !events.finished && !ends_travel(&events) &&
                          route->length - route->played > TRAVEL_SHOWN_STEPS / 4 &&
                          script_next(route, pilot_game(pilot), &command);) {
        events = visit_apply(pilot->visit, command);
    }
    scene_show(pilot->scene, pilot_game(pilot));
    pilot->scene->cut = cut_arrive(FLOOR_PLAIN, pilot->settings->pace.step_seconds);
    announce(pilot, &events);
}

InputContext pilot_context(const Pilot *pilot)
{
    return CONTEXT_WALK | (pilot->walks_freely ? CONTEXT_FREE_WALK : 0) |
           (pilot_orbits(pilot) ? CONTEXT_ORBIT : 0) |
           (pilot->playback.script ? CONTEXT_PLAYBACK : 0);
}

bool pilot_is_moving(const Pilot *pilot)
{
    Steering steering = input_steering(pilot->input);
    return scene_is_moving(pilot->scene) || playback_is_running(&pilot->playback) ||
           pilot_speed(pilot) > 0 || steering.turn != 0 || steering.move.x != 0 ||
           steering.move.y != 0;
}

float pilot_speed(const Pilot *pilot)
{
    return pilot->walks_freely ? glms_vec2_norm(pilot->body.velocity)
                               : camera_speed(&pilot->scene->camera);
}

float pilot_run_amount(const Pilot *pilot)
{
    return stepper_run_amount(&pilot->stepper, clock_time(pilot));
}
