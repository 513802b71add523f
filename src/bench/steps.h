// Times the streaming of a step, with the pool and without it.
#pragma once

#include "bench/samples.h"
#include "game/script.h"
#include "scene/architecture/architecture.h"
#include "scene/streaming/mesh_pool.h"

typedef enum StepStrategy {
    STEP_POOLED,     // the product
    STEP_UNPOOLED,   // the same rows, with malloc and free for each piece
    STEP_REBUILD,    // the whole window built again, from a pool
    STEP_GL_BUFFERS, // the same rows, with a GL buffer and vertex array for each piece
} StepStrategy;
enum { STEP_STRATEGY_COUNT = STEP_GL_BUFFERS + 1 };

extern const char *const STEP_STRATEGY_NAMES[STEP_STRATEGY_COUNT];

typedef struct StepRecord {
    Point at;
    int acquired;
    int live;
} StepRecord;

typedef struct StepTimes {
    int count;
    StepRecord *records;
    double *microseconds[STEP_STRATEGY_COUNT];
    PoolUse pool;
} StepTimes;

// Steps that warm the caches first, and are not timed. The tour must have this many more.
enum { STEPS_WARM_UP = 100 };

typedef enum StepBaselines {
    STEP_BASELINES_NONE,
    STEP_BASELINES_WITHOUT_GL,
    STEP_BASELINES_ALL, // needs a current OpenGL context
} StepBaselines;

StepTimes steps_time(Game *game, Script *tour, int radius, const StyleTable *styles,
                     StepBaselines baselines);
void step_times_clear(StepTimes *times);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StepTimes, step_times_clear)
