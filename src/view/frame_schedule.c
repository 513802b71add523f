#include "view/frame_schedule.h"

#include <glib.h>

#define IDLE_SECONDS 10.0
#define IDLE_TICK_SECONDS 0.04
#define STILL_SECONDS 0.12                 // longer than the gaps in a mouse's movement
#define SHORTEST_BUDGET_SECONDS (1.0 / 60) // a faster screen is not worth a softer picture
#define REST_FRAMES 5.0                    // at rest, one frame is drawn in the time of this many
#define LONGEST_REST_SECONDS 0.5
#define COST_SMOOTHING 0.25
#define VSYNC_TICK_SHARE 0.9 // the swap sets the pace, so never sleep through a refresh

void frame_schedule_wake(FrameSchedule *schedule, double now)
{
    schedule->active_time = now;
}

void frame_schedule_invalidate(FrameSchedule *schedule, double now)
{
    frame_schedule_wake(schedule, now);
    schedule->is_stale = true;
}

void frame_schedule_move(FrameSchedule *schedule, double now)
{
    frame_schedule_invalidate(schedule, now);
    schedule->moved_time = now;
    schedule->has_moved = true;
}

static bool is_moving(const FrameSchedule *schedule, double now)
{
    return schedule->has_moved && now - schedule->moved_time < STILL_SECONDS;
}

static double budget_seconds(const FrameSchedule *schedule)
{
    return MAX(schedule->refresh_seconds, SHORTEST_BUDGET_SECONDS);
}

static bool whole_frames_are_slow(const FrameSchedule *schedule)
{
    return schedule->still_seconds > budget_seconds(schedule);
}

bool frame_schedule_is_idle(const FrameSchedule *schedule, Ambience ambience, double now)
{
    return now - schedule->active_time >= IDLE_SECONDS && !ambience.panels;
}

bool frame_schedule_is_due(const FrameSchedule *schedule, Ambience ambience, double now)
{
    // A frame always follows the end of a move, to show the view at rest and at full size.
    if (schedule->is_stale ||
        (schedule->drawn_kind == FRAME_KIND_MOVING && !is_moving(schedule, now))) {
        return true;
    }
    if (frame_schedule_is_idle(schedule, ambience, now) || !(ambience.flames || ambience.panels)) {
        return false;
    }
    double cost =
        whole_frames_are_slow(schedule) ? schedule->resting_seconds : schedule->still_seconds;
    double interval = REST_FRAMES * MAX(cost, schedule->refresh_seconds);
    // Rounded to the nearest tick, so that jitter in the clock does not vary the interval.
    return now - schedule->drawn_time >=
           MIN(interval, LONGEST_REST_SECONDS) - schedule->refresh_seconds / 2;
}

int frame_schedule_begin(FrameSchedule *schedule, int setting, double now)
{
    bool rests = !schedule->is_stale && schedule->drawn_kind != FRAME_KIND_MOVING &&
                 whole_frames_are_slow(schedule);
    bool moves = is_moving(schedule, now);
    schedule->drawn_kind = moves   ? FRAME_KIND_MOVING
                           : rests ? FRAME_KIND_RESTING
                                   : FRAME_KIND_STILL;
    schedule->is_stale = false;
    schedule->drawn_time = now;
    int automatic = moves ? auto_scale_percent(&schedule->auto_scale) : SCALE_FULL;
    schedule->drawn_percent = setting == SCALE_AUTO ? automatic : setting;
    return schedule->drawn_percent;
}

// Each sample is bounded, so that one stall does not hold up the flames.
static double smooth_cost(const FrameSchedule *schedule, double cost, double sample)
{
    double bounded = MIN(sample, 2 * MAX(cost, budget_seconds(schedule)));
    return cost > 0 ? cost + COST_SMOOTHING * (bounded - cost) : bounded;
}

void frame_schedule_end(FrameSchedule *schedule, double work_seconds)
{
    if (schedule->drawn_kind == FRAME_KIND_STILL) {
        schedule->still_seconds = smooth_cost(schedule, schedule->still_seconds, work_seconds);
    } else if (schedule->drawn_kind == FRAME_KIND_RESTING) {
        schedule->resting_seconds = smooth_cost(schedule, schedule->resting_seconds, work_seconds);
    } else if (schedule->drawn_percent == auto_scale_percent(&schedule->auto_scale)) {
        auto_scale_observe(&schedule->auto_scale, work_seconds / budget_seconds(schedule));
    }
}

// Counts from when the last tick was due, so that oversleeping does not add up. A late frame moves
// the later ticks, and none is hurried to catch up.
double frame_schedule_next_tick(FrameSchedule *schedule, bool is_idle, double now)
{
    double interval = schedule->refresh_seconds * (schedule->has_vsync ? VSYNC_TICK_SHARE : 1);
    schedule->tick_time = MAX(schedule->tick_time + (is_idle ? IDLE_TICK_SECONDS : interval), now);
    return schedule->tick_time;
}
