// The free body's vertical motion: steps, ladders, falls, and ducking under a low ceiling.
#pragma once

#include "scene/body/body_surroundings.h"

#define BODY_MAX_HEADROOM 1.0F // more than the eye ever needs

void body_height_tick(Body *body, const BodySurroundings *around, const Drive *drive);
