// A gamepad that SDL takes for a real one. Each call leaves its events in SDL's queue.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct VirtualPad {
    SDL_Joystick *joystick;
    int rumbles; // how many times it has been set shaking
} VirtualPad;

VirtualPad *virtual_pad_plug(void);
// Also frees it.
void virtual_pad_unplug(VirtualPad *pad);

void virtual_pad_button(VirtualPad *pad, SDL_GameControllerButton button, bool down);
void virtual_pad_tap(VirtualPad *pad, SDL_GameControllerButton button);

// From -1 to 1: x to the right, and y away from the player.
void virtual_pad_left_stick(VirtualPad *pad, double x, double y);
void virtual_pad_right_stick(VirtualPad *pad, double x, double y);
// From 0 to 1.
void virtual_pad_trigger(VirtualPad *pad, SDL_GameControllerAxis trigger, double pull);
