// Turns what the player does into commands and camera moves: on the grid or freely, from within or
// from orbit, or by playback. No OpenGL, and time is passed in, so tests drive it as a player
// would.
#pragma once

#include "app/play/playback.h"
#include "app/play/visit.h"
#include "app/settings.h"
#include "scene/body.h"
#include "scene/scene.h"

// Told of each command, after the game and the scene.
typedef struct Observer {
    void (*observe)(void *context, const Events *events);
    void *context;
} Observer;

// Fill in the first five, which are borrowed, and call pilot_start.
typedef struct Pilot {
    Visit *visit;
    Scene *scene;
    const Settings *settings;
    Input *input;
    Observer observer;

    Stepper stepper;
    Playback playback;
    Body body;
    bool walks_freely;
    bool looking;
    double now;        // the caller's clock, at the last update
    double scene_time; // how far the scene has been advanced, on the pilot's clock
    double held_back;  // the pilot's clock is this far behind: it stops for stalls, doors and cuts
} Pilot;

// Shows the visit's game at rest. Call it again when the game or the scene has been replaced.
void pilot_start(Pilot *pilot, double now);

// Takes the events of walking.
void pilot_handle(Pilot *pilot, const InputEvent *event);
void pilot_update(Pilot *pilot, double now);

// Lets go of everything, as when a menu opens. Playback waits.
void pilot_halt(Pilot *pilot);
// Lets time pass for the view alone.
void pilot_idle(Pilot *pilot, double now);

void pilot_command(Pilot *pilot, Command command, Tempo tempo);

// These take the script. Travel hurries, and skips the start of a long way.
void pilot_play(Pilot *pilot, Script *script);
void pilot_travel(Pilot *pilot, Script *route);

InputContext pilot_context(const Pilot *pilot);
bool pilot_is_moving(const Pilot *pilot);
float pilot_speed(const Pilot *pilot);      // cells a second
float pilot_run_amount(const Pilot *pilot); // 0 to 1

// For pilot.c and pilot_free.c alone.
void pilot_face_the_view(Pilot *pilot);
void pilot_set_free(Pilot *pilot, bool walks_freely);
void pilot_walk_freely(Pilot *pilot, Gaze gaze, float seconds);

static inline Game *pilot_game(const Pilot *pilot)
{
    return pilot->visit->walk.game;
}

static inline bool pilot_orbits(const Pilot *pilot)
{
    return pilot->scene->camera_kind == CAMERA_ORBIT;
}
