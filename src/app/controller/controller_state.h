// Controller state and the helpers that grid walking and free walking share.
#pragma once

#include "app/controller/playback.h"
#include "app/playthrough/playthrough.h"
#include "app/settings/settings.h"
#include "scene/body/body.h"
#include "scene/scene.h"

// Called after each command has been applied to the game and the scene.
typedef struct Observer {
    void (*observe)(void *context, const Events *events);
    void *context;
} Observer;

// Set the first five fields, which are borrowed, then call controller_start.
typedef struct Controller {
    Playthrough *playthrough;
    Scene *scene;
    const Settings *settings;
    Input *input;
    Observer observer;

    Stepper stepper;
    Playback playback;
    Body body;
    bool walks_freely;
    bool body_waits; // to start from the eye, once that has come to rest
    bool looking;
    double now;            // the caller's clock, at the last update
    double scene_time;     // how far the scene has been advanced, on the controller's clock
    double paused_seconds; // lag behind `now`: stalls, door animations and fades do not count
} Controller;

void controller_command(Controller *controller, Command command, Tempo tempo);

// Notifies the observer. Stops automap travel if it was blocked or fell into a hidden pit.
void controller_notify(Controller *controller, const Events *events);

// Fades in at the walker's cell, if the eye would pass a wall on its way back from free walking.
void controller_cut_past_walls(Controller *controller);

// Turns the walker, and leaves the view as it is.
void controller_turn_under_the_view(Controller *controller, Command turn);

// Turns the walker to the compass direction nearest to the view.
void controller_face_the_view(Controller *controller);

// Turns to a side of the walker's cell and uses it, by the commands that keys would give.
void controller_use_toward(Controller *controller, Direction side);

// Releases held actions and stops the body, as when a menu opens. Playback is kept.
void controller_stop_moving(Controller *controller);

float controller_run_amount(const Controller *controller); // 0 to 1

static inline Game *controller_game(const Controller *controller)
{
    return controller->playthrough->walk.game;
}

static inline bool controller_orbits(const Controller *controller)
{
    return controller->scene->camera_kind == CAMERA_ORBIT;
}

static inline double controller_time(const Controller *controller)
{
    return controller->now - controller->paused_seconds;
}

static inline bool events_end_travel(const Events *events)
{
    return events->blocked || (events->found_pit && events->linked);
}
