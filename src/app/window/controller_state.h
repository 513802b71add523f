// What walking on the grid and walking freely share: the controller, and how it issues a command.
#pragma once

#include "app/playthrough/playthrough.h"
#include "app/settings/settings.h"
#include "app/window/playback.h"
#include "scene/camera/body.h"
#include "scene/scene.h"

// Told of each command, after the game and the scene.
typedef struct Observer {
    void (*observe)(void *context, const Events *events);
    void *context;
} Observer;

// Fill in the first five, which are borrowed, and call controller_start.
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
    bool looking;
    double now;        // the caller's clock, at the last update
    double scene_time; // how far the scene has been advanced, on the controller's clock
    double
        held_back; // the controller's clock is this far behind: it stops for stalls, doors and cuts
} Controller;

void controller_command(Controller *controller, Command command, Tempo tempo);

// Tells the observer, and ends a journey that has met something hidden.
void controller_announce(Controller *controller, const Events *events);

// Turns the walker to the compass direction nearest to the view.
void controller_face_the_view(Controller *controller);

// Lets go of everything, as when a menu opens. Playback waits.
void controller_halt(Controller *controller);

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
    return controller->now - controller->held_back;
}

static inline bool events_end_travel(const Events *events)
{
    return events->blocked || (events->found_pit && events->linked);
}
