#include "input/action.h"

static const struct {
    const char *name;
    const char *title;
} ACTIONS[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Step forward"},
    [ACTION_BACK] = {"back", "Step back"},
    [ACTION_STRAFE_LEFT] = {"strafe-left", "Strafe left"},
    [ACTION_STRAFE_RIGHT] = {"strafe-right", "Strafe right"},
    [ACTION_TURN_LEFT] = {"turn-left", "Turn left"},
    [ACTION_TURN_RIGHT] = {"turn-right", "Turn right"},
    [ACTION_USE] = {"use", "Use"},
    [ACTION_RUN] = {"run", "Run"},
    [ACTION_UNDO] = {"undo", "Undo"},
    [ACTION_REDO] = {"redo", "Redo"},
    [ACTION_SEE_THROUGH] = {"see-through", "See through crates"},
    [ACTION_FREE_WALK] = {"free-walk", "Free walking"},
    [ACTION_ORBIT] = {"orbit", "Orbit camera"},
    [ACTION_ZOOM_IN] = {"zoom-in", "Zoom in"},
    [ACTION_ZOOM_OUT] = {"zoom-out", "Zoom out"},
    [ACTION_MAP] = {"map", "Automap"},
    [ACTION_MENU] = {"menu", "Menu"},
    [ACTION_HUD] = {"hud", "HUD on or off"},
    [ACTION_DEBUG] = {"debug", "Debug overlay"},
    [ACTION_MUTE] = {"mute", "Mute"},
    [ACTION_FULL_SCREEN] = {"full-screen", "Full screen"},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot"},
    [ACTION_PAUSE] = {"pause", "Playback: pause"},
    [ACTION_SINGLE_STEP] = {"single-step", "Playback: one step"},
    [ACTION_SLOWER] = {"slower", "Playback: slower"},
    [ACTION_FASTER] = {"faster", "Playback: faster"},
    [ACTION_UP] = {"up", "Menus: up"},
    [ACTION_DOWN] = {"down", "Menus: down"},
    [ACTION_LEFT] = {"left", "Menus: left"},
    [ACTION_RIGHT] = {"right", "Menus: right"},
    [ACTION_ACCEPT] = {"accept", "Menus: choose"},
    [ACTION_CANCEL] = {"cancel", "Menus: back"},
    [ACTION_LEVEL_UP] = {"level-up", "Automap: level above"},
    [ACTION_LEVEL_DOWN] = {"level-down", "Automap: level below"},
    [ACTION_NOTE] = {"note", "Automap: write a note"},
    [ACTION_MAP_ZOOM_IN] = {"map-zoom-in", "Automap: zoom in"},
    [ACTION_MAP_ZOOM_OUT] = {"map-zoom-out", "Automap: zoom out"},
};

const char *action_name(Action action)
{
    return ACTIONS[action].name;
}

const char *action_title(Action action)
{
    return ACTIONS[action].title;
}
