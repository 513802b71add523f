// The window's loop on a synthetic clock, against a model of what its frames cost.
#include "support/testing.h"

#include "base/random.h"
#include "view/frame_schedule.h"

#define REFRESH_SECONDS (1.0 / 60)

typedef struct Machine {
    double fixed_ms;
    double pixels_ms; // at full size
    double jitter;    // the most that a frame's cost varies, as a share of it
    double oversleep_ms;
    int setting;
    Ambience ambience;
    FrameSchedule schedule;
    Random random;
    double now;
} Machine;

typedef struct Tally {
    int frames;
    int scale_changes;
    int least_percent;
    double work_seconds;
    double shortest_gap;
    double longest_gap;
} Tally;

static Machine machine_costing(double fixed_ms, double pixels_ms)
{
    return (Machine){fixed_ms, pixels_ms, .setting = SCALE_AUTO, .ambience.flames = true,
                     .schedule.refresh_seconds = REFRESH_SECONDS};
}

static void draw(Machine *machine, Tally *tally)
{
    FrameSchedule *schedule = &machine->schedule;
    int percent_before = schedule->drawn_percent;
    if (tally->frames++ > 0) {
        tally->shortest_gap = MIN(tally->shortest_gap, machine->now - schedule->drawn_time);
        tally->longest_gap = MAX(tally->longest_gap, machine->now - schedule->drawn_time);
    }
    int percent = frame_schedule_begin(schedule, machine->setting, machine->now);
    tally->scale_changes += percent != percent_before;
    tally->least_percent = MIN(tally->least_percent, percent);
    double shaded = schedule->drawn_kind == FRAME_KIND_RESTING ? 0.1 : percent * percent / 1e4;
    double seconds = (machine->fixed_ms + machine->pixels_ms * shaded) / 1000 *
                     (1 + machine->jitter * (2 * random_unit(&machine->random) - 1));
    frame_schedule_end(schedule, seconds);
    machine->now += seconds;
    tally->work_seconds += seconds;
}

static Tally run_for(Machine *machine, double seconds, bool walks)
{
    FrameSchedule *schedule = &machine->schedule;
    Tally tally = {.least_percent = SCALE_FULL, .shortest_gap = INFINITY};
    for (double end = machine->now + seconds; machine->now < end;) {
        if (walks) {
            frame_schedule_move(schedule, machine->now);
        }
        if (frame_schedule_is_due(schedule, machine->ambience, machine->now)) {
            draw(machine, &tally);
        }
        bool is_idle = frame_schedule_is_idle(schedule, machine->ambience, machine->now);
        machine->now = frame_schedule_next_tick(schedule, is_idle, machine->now) +
                       machine->oversleep_ms / 1000;
    }
    return tally;
}

static void a_fast_machine_keeps_full_size_and_an_even_pace(void **state)
{
    (void)state;
    Machine machine = machine_costing(2, 8);
    machine.jitter = 0.4;
    machine.oversleep_ms = 1;
    run_for(&machine, 1, true);
    Tally walk = run_for(&machine, 10, true);
    assert_in_range(walk.frames, 600, 601);
    assert_int_equal(walk.least_percent, SCALE_FULL);
    assert_near(walk.shortest_gap, REFRESH_SECONDS, 1e-6);
    assert_near(walk.longest_gap, REFRESH_SECONDS, 1e-6);
}

static void one_stall_changes_no_scale_and_hurries_no_frame(void **state)
{
    (void)state;
    Machine machine = machine_costing(2, 8);
    run_for(&machine, 1, true);
    machine.fixed_ms = 300;
    assert_int_equal(run_for(&machine, 0.01, true).frames, 1);
    machine.fixed_ms = 2;
    Tally walk = run_for(&machine, 1, true);
    assert_int_equal(walk.least_percent, SCALE_FULL);
    assert_near(walk.shortest_gap, REFRESH_SECONDS, 1e-6);
}

static void late_frames_shrink_the_view_without_pumping_and_never_below_half(void **state)
{
    (void)state;
    for (int pixels_ms = 10; pixels_ms <= 200; pixels_ms += 2) {
        Machine machine = machine_costing(4, pixels_ms);
        machine.jitter = 0.15;
        run_for(&machine, 2, true);
        Tally walk = run_for(&machine, 60, true);
        assert_in_range(walk.scale_changes, 0, 1);
        assert_in_range(walk.least_percent, 50, 100);
        assert_true(walk.frames >= 57 * 60 || walk.least_percent == 50);
    }
}

static void the_view_grows_again_when_there_is_time_to_spare(void **state)
{
    (void)state;
    Machine machine = machine_costing(4, 60);
    assert_int_equal(run_for(&machine, 2, true).least_percent, 50);
    machine.pixels_ms = 5;
    run_for(&machine, 12, true);
    assert_int_equal(machine.schedule.drawn_percent, SCALE_FULL);
}

static void a_load_that_comes_and_goes_soon_stops_changing_the_scale(void **state)
{
    (void)state;
    Machine machine = machine_costing(4, 0);
    int late_changes = 0;
    for (int round = 0; round < 20; round++) {
        machine.pixels_ms = round % 2 ? 8 : 30;
        int changes = run_for(&machine, 5, true).scale_changes;
        late_changes += round >= 8 ? changes : 0;
    }
    assert_int_equal(late_changes, 0);
}

static void standing_still_restores_full_size_unless_the_scale_is_fixed(void **state)
{
    (void)state;
    for (int flames = false; flames <= true; flames++) {
        Machine machine = machine_costing(4, 40);
        machine.ambience.flames = flames;
        run_for(&machine, 2, true);
        assert_int_equal(machine.schedule.drawn_percent, 50);
        run_for(&machine, 0.15, false);
        assert_int_equal(machine.schedule.drawn_percent, SCALE_FULL);
        machine.setting = 70;
        assert_int_equal(run_for(&machine, 2, true).least_percent, 70);
        assert_int_equal(run_for(&machine, 2, false).scale_changes, 0);
    }
}

static void standing_keeps_flames_alive_for_under_a_third_of_the_work(void **state)
{
    (void)state;
    for (int pixels_ms = 1; pixels_ms <= 100; pixels_ms += 3) {
        Machine machine = machine_costing(3, pixels_ms);
        run_for(&machine, 2, true);
        Tally walk = run_for(&machine, 5, true);
        run_for(&machine, 1, false);
        Tally stand = run_for(&machine, 5, false);
        assert_true(stand.work_seconds < walk.work_seconds / 3);
        assert_true(stand.longest_gap < 0.1 && stand.frames >= 50);
    }
}

static void nothing_is_drawn_while_nothing_changes(void **state)
{
    (void)state;
    Machine machine = machine_costing(2, 8);
    run_for(&machine, 1, true);
    run_for(&machine, 10.1, false);
    assert_int_equal(run_for(&machine, 5, false).frames, 0);
    machine.ambience.flames = false;
    frame_schedule_invalidate(&machine.schedule, machine.now);
    assert_int_equal(run_for(&machine, 5, false).frames, 1);
    machine.ambience.panels = true;
    assert_in_range(run_for(&machine, 20, false).frames, 200, 260);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_machine_keeps_full_size_and_an_even_pace),
        cmocka_unit_test(one_stall_changes_no_scale_and_hurries_no_frame),
        cmocka_unit_test(late_frames_shrink_the_view_without_pumping_and_never_below_half),
        cmocka_unit_test(the_view_grows_again_when_there_is_time_to_spare),
        cmocka_unit_test(a_load_that_comes_and_goes_soon_stops_changing_the_scale),
        cmocka_unit_test(standing_still_restores_full_size_unless_the_scale_is_fixed),
        cmocka_unit_test(standing_keeps_flames_alive_for_under_a_third_of_the_work),
        cmocka_unit_test(nothing_is_drawn_while_nothing_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
