// Decides when a view is drawn and at what scale: at the screen's rate while anything changes, at
// a fraction of it while only flames and water move, and otherwise not at all. It reads no clock.
#pragma once

#include "view/auto_scale.h"

typedef enum FrameKind {
    FRAME_KIND_STILL,
    FRAME_KIND_MOVING,
    FRAME_KIND_RESTING, // nothing has changed and whole frames are slow: use view_draw_at_rest
} FrameKind;

typedef struct FrameSchedule {
    double refresh_seconds; // of the screen; set by the owner
    bool has_vsync;         // likewise

    bool is_stale;      // something has changed since the last frame
    double active_time; // of the last input or change
    double moved_time;
    bool has_moved;

    double drawn_time;
    int drawn_percent;
    FrameKind drawn_kind;
    double still_seconds; // the smoothed cost of a frame of each kind
    double resting_seconds;
    double tick_time; // when the loop was last due to run
    AutoScale auto_scale;
} FrameSchedule;

// What can change in a picture with no input.
typedef struct Ambience {
    bool flames; // or water; they stop some seconds after the last input
    bool panels; // a message has yet to fade
} Ambience;

// Input that changes nothing by itself, which keeps the flames alive.
void frame_schedule_wake(FrameSchedule *schedule, double now);

// The picture has changed. Call `move` instead when the walker or the camera is in motion.
void frame_schedule_invalidate(FrameSchedule *schedule, double now);
void frame_schedule_move(FrameSchedule *schedule, double now);

// True if no frame will fall due without input or a change.
bool frame_schedule_is_idle(const FrameSchedule *schedule, Ambience ambience, double now);
bool frame_schedule_is_due(const FrameSchedule *schedule, Ambience ambience, double now);

// Starts a frame, and returns its scale. `setting` is a percentage or SCALE_AUTO.
int frame_schedule_begin(FrameSchedule *schedule, int setting, double now);

// Takes what that frame cost, without any wait for the screen.
void frame_schedule_end(FrameSchedule *schedule, double work_seconds);

// When the loop should run next, given the time at which its last turn ended.
double frame_schedule_next_tick(FrameSchedule *schedule, bool is_idle, double now);
