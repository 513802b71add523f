// Times frames along a tour, on a synthetic clock, each to the moment the driver has finished.
#pragma once

#include "bench/baselines.h"
#include "bench/samples.h"
#include "game/script.h"

// The tour needs this many steps for each frame, so that the frames see many different places.
enum { FRAMES_STEPS_BETWEEN = 7 };

typedef struct FrameStats {
    Percentiles milliseconds;
    FrameCost cost; // the mean
} FrameStats;

typedef struct FrameTimes {
    int count;
    FrameStats of[FRAME_STRATEGY_COUNT];
} FrameTimes;

// The view must be showing the game. With no baselines, only FRAME_POOLED is timed.
FrameTimes frames_time(View *view, Game *game, Script *tour, Baselines *baselines);
