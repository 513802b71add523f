#include "bench/frames.h"

#include "platform/clock.h"
#include "platform/progress.h"

#define STEP_SECONDS 0.2F
enum { WARM_UP_FRAMES = 3, MOST_WHOLE_MAPS = 6 };

typedef struct Tally {
    double *milliseconds;
    int64_t draw_calls;
    int64_t pieces;
} Tally;

// Walks on as if a key were held, and stops part of the way through the last step.
static void walk_on(Scene *scene, Game *game, Script *tour, float last_share)
{
    size_t end = tour->played + FRAMES_STEPS_BETWEEN;
    for (Command command; tour->played < end && script_next(tour, game, &command);) {
        Events events = game_apply(game, command);
        scene_observe(scene, &events, (Tempo){STEP_SECONDS, command_is_step(command)});
        float seconds = STEP_SECONDS * (tour->played < end ? 1 : last_share);
        scene_advance(scene, seconds / 2);
        scene_advance(scene, seconds / 2);
    }
}

static bool is_due(FrameStrategy strategy, int frame, int count, const Baselines *baselines)
{
    return strategy != FRAME_WHOLE_MAP || (draw_list_count(&baselines->whole_map) > 0 &&
                                           samples_pick(frame, count, MOST_WHOLE_MAPS));
}

FrameTimes frames_time(View *view, Game *game, Script *tour, Baselines *baselines)
{
    FrameTimes times = {.count = (int)tour->length / FRAMES_STEPS_BETWEEN};
    int strategies = baselines ? FRAME_STRATEGY_COUNT : 1;
    view_warm_up(view);
    Tally tallies[FRAME_STRATEGY_COUNT] = {0};
    for (int i = 0; i < strategies; i++) {
        tallies[i].milliseconds = samples_new(times.count);
        for (int frame = 0; frame < (i == FRAME_WHOLE_MAP ? 1 : WARM_UP_FRAMES); frame++) {
            baselines_draw(baselines, view, (FrameStrategy)i);
            render_target_finish();
        }
    }
    g_autoptr(Progress) progress = progress_start("Timing frames");
    for (int frame = 0; frame < times.count; frame++) {
        walk_on(view->scene, game, tour, (float)(frame % 12 + 1) / 12);
        for (int turn = 0; turn < strategies; turn++) {
            FrameStrategy strategy = (FrameStrategy)((frame + turn) % strategies);
            if (is_due(strategy, frame, times.count, baselines)) {
                double start = clock_seconds();
                FrameCost cost = baselines_draw(baselines, view, strategy);
                render_target_finish();
                tallies[strategy].milliseconds[frame] = (clock_seconds() - start) * 1e3;
                tallies[strategy].draw_calls += cost.draw_calls;
                tallies[strategy].pieces += cost.pieces;
            }
        }
        progress_count(progress, (size_t)frame + 1, (size_t)times.count);
    }
    for (int i = 0; i < strategies; i++) {
        Percentiles spread = samples_percentiles(tallies[i].milliseconds, times.count);
        int64_t drawn = MAX(spread.count, 1);
        times.of[i] = (FrameStats){spread,
                                   {(int)((tallies[i].draw_calls + drawn / 2) / drawn),
                                    (int)((tallies[i].pieces + drawn / 2) / drawn)}};
        g_free(tallies[i].milliseconds);
    }
    return times;
}
