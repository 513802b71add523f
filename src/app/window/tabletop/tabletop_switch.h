// Starts or stops being game master in the middle of a walk, which goes on from where it is.
#pragma once

#include "app/window/window_state.h"

void tabletop_switch(Window *window);
