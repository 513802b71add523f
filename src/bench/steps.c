#include "bench/steps.h"

#include "bench/unpooled_map.h"
#include "platform/clock.h"
#include "platform/progress.h"
#include "scene/streaming/dungeon_map.h"

enum { MOST_REBUILDS = 1000 }; // they are slow, and this many give a steady median

const char *const STEP_STRATEGY_NAMES[STEP_STRATEGY_COUNT] = {"pooled", "unpooled", "rebuild",
                                                              "gl_buffers"};

static void take_step(Game *game, Script *tour)
{
    size_t played = tour->played;
    for (Command command; tour->played == played && script_next(tour, game, &command);) {
        game_apply(game, command);
    }
}

typedef struct Maps {
    DungeonMap *pooled;
    UnpooledMap *unpooled;
    DungeonMap *rebuilt;
    UnpooledMap *buffered;
    PieceBuffers *buffers; // NULL without OpenGL
} Maps;

static double time_follow(const Maps *maps, StepStrategy strategy, const Game *game)
{
    Place place = game->walker.pose.place;
    double start = clock_seconds();
    if (strategy == STEP_POOLED) {
        dungeon_map_follow(maps->pooled, game, place);
    } else if (strategy == STEP_UNPOOLED) {
        unpooled_map_follow(maps->unpooled, game, place);
    } else if (strategy == STEP_GL_BUFFERS) {
        unpooled_map_follow(maps->buffered, game, place);
        piece_buffers_finish(maps->buffers);
    } else {
        dungeon_map_clear(maps->rebuilt);
        dungeon_map_follow(maps->rebuilt, game, place);
    }
    return (clock_seconds() - start) * 1e6;
}

StepTimes steps_time(Game *game, Script *tour, int radius, const StyleTable *styles,
                     StepBaselines baselines)
{
    g_autoptr(MeshPool) pool = mesh_pool_new(dungeon_map_capacity(radius));
    g_autoptr(MeshPool) rebuild_pool = mesh_pool_new(dungeon_map_capacity(radius));
    g_autoptr(PieceBuffers) buffers = baselines == STEP_BASELINES_ALL ? piece_buffers_new() : NULL;
    Maps maps = {dungeon_map_new(radius, false, styles, pool),
                 unpooled_map_new(radius, false, styles, NULL),
                 dungeon_map_new(radius, false, styles, rebuild_pool),
                 unpooled_map_new(radius, false, styles, buffers), buffers};
    StepTimes times = {.count = (int)tour->length - STEPS_WARM_UP};
    times.records = g_new(StepRecord, times.count);

    for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
        times.microseconds[i] = samples_new(times.count);
    }

    g_autoptr(Progress) progress = progress_start("Timing steps");
    for (int step = -STEPS_WARM_UP; step < times.count; step++) {
        take_step(game, tour);
        int64_t acquires = mesh_pool_use(pool).acquires;
        // Whichever goes first loads the new row into the cache, so the two take turns at that.
        const StepStrategy order[] = {step & 1 ? STEP_UNPOOLED : STEP_POOLED,
                                      step & 1 ? STEP_POOLED : STEP_UNPOOLED, STEP_GL_BUFFERS,
                                      STEP_REBUILD};
        for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
            StepStrategy strategy = order[i];
            bool due = strategy != STEP_REBUILD || samples_pick(step, times.count, MOST_REBUILDS);
            due &= strategy != STEP_GL_BUFFERS || buffers;
            if (strategy == STEP_POOLED || (baselines != STEP_BASELINES_NONE && due)) {
                double microseconds = time_follow(&maps, strategy, game);
                if (step >= 0) {
                    times.microseconds[strategy][step] = microseconds;
                }
            }
        }
        if (step >= 0) {
            times.records[step] = (StepRecord){game->walker.pose.place.at,
                                               (int)(mesh_pool_use(pool).acquires - acquires),
                                               mesh_pool_use(pool).live};
            progress_count(progress, (size_t)step + 1, (size_t)times.count);
        }
    }
    times.pool = mesh_pool_use(pool);
    dungeon_map_free(maps.pooled);
    unpooled_map_free(maps.unpooled);
    dungeon_map_free(maps.rebuilt);
    unpooled_map_free(maps.buffered);
    return times;
}

void step_times_clear(StepTimes *times)
{
    g_free(times->records);
    for (int i = 0; i < STEP_STRATEGY_COUNT; i++) {
        g_free(times->microseconds[i]);
    }
}
