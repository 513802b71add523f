#include "support/testing.h"

#include "input/stepper.h"

static const Pace USUAL = {0.25f, 0.2f, true};

typedef struct Hold {
    Action action;
    double from;
    double to;
} Hold;

typedef struct Played {
    TimedAction actions[256];
    char letters[257];
    int count;
} Played;

static void take_actions(Stepper *stepper, double now, Played *played)
{
    for (TimedAction timed; stepper_next(stepper, now, &timed);) {
        assert_true(timed.time <= now);
        assert_in_range(played->count, 0, G_N_ELEMENTS(played->actions) - 1);
        played->letters[played->count] = "wsadqef-zy"[timed.action];
        played->actions[played->count++] = timed;
    }
}

// `holds` is sorted by start time and ends with a zero-length entry. Key events arrive with the
// next frame, as they do from a window.
static Played play_holds(const Pace *pace, int hertz, double seconds, const Hold *holds)
{
    Stepper stepper = {.pace = pace};
    Played played = {0};
    for (int frame = 0; frame <= seconds * hertz; frame++) {
        double now = (double)frame / hertz;
        double before = (frame - 1.0) / hertz;
        for (const Hold *hold = holds; hold->to > 0; hold++) {
            if (hold->from > before && hold->from <= now) {
                stepper_press(&stepper, hold->action, now);
            }
            if (hold->to > before && hold->to <= now) {
                stepper_release(&stepper, hold->action, now);
            }
        }
        take_actions(&stepper, now, &played);
    }
    return played;
}
#define play(pace, hertz, seconds, ...)                                                            \
    play_holds(pace, hertz, seconds, (const Hold[]){__VA_ARGS__, {0}})

static const int RATES[] = {10, 30, 60, 240};

static void quick_taps_all_happen_in_order(G_GNUC_UNUSED void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RATES); i++) {
        Played played = play(&USUAL, RATES[i], 2, {ACTION_FORWARD, 0, 0.04},
                             {ACTION_TURN_RIGHT, 0.08, 0.12}, {ACTION_FORWARD, 0.16, 0.2});
        assert_string_equal(played.letters, "wew");
        assert_true(played.actions[2].time < 0.3);
    }
}

static void a_tap_of_120_ms_is_one_cell_wherever_the_frames_fall(G_GNUC_UNUSED void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RATES); i++) {
        for (int ms = 0; ms < 100; ms += 5) {
            Played played =
                play(&USUAL, RATES[i], 1, {ACTION_FORWARD, ms / 1000.0, (ms + 120) / 1000.0});
            assert_string_equal(played.letters, "w");
        }
    }
}

static void queued_presses_animate_faster_than_a_single_press(G_GNUC_UNUSED void **state)
{
    Played played = play(&USUAL, 100, 2, {ACTION_BACK, 0, 0.01}, {ACTION_TURN_LEFT, 0.5, 0.51},
                         {ACTION_FORWARD, 0.52, 0.53}, {ACTION_STRAFE_LEFT, 0.54, 0.55});
    assert_string_equal(played.letters, "sqwa");
    assert_near(played.actions[0].seconds, 0.25, 1e-6);
    assert_near(played.actions[1].seconds, 0.2, 1e-6);
    assert_near(played.actions[2].seconds, 0.125, 1e-6);
    assert_near(played.actions[3].seconds, 0.25, 1e-6);
}

static void mashing_keys_queues_only_a_few(G_GNUC_UNUSED void **state)
{
    Stepper stepper = {.pace = &USUAL};
    for (int i = 0; i < 50; i++) {
        stepper_press(&stepper, ACTION_TURN_LEFT, 0);
        stepper_release(&stepper, ACTION_TURN_LEFT, 0);
    }
    Played played = {0};
    for (int frame = 0; frame < 600; frame++) {
        take_actions(&stepper, frame / 60.0, &played);
    }
    assert_int_equal(played.count, STEPPER_QUEUE_LENGTH);
}

static void a_hold_is_200_ms_a_cell_at_any_frame_rate(G_GNUC_UNUSED void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RATES); i++) {
        Played played = play(&USUAL, RATES[i], 3, {ACTION_FORWARD, 0, 1.95});
        assert_int_equal(played.count, 10);
        for (int n = 1; n < played.count; n++) {
            assert_true(played.actions[n].repeated);
            assert_near(played.actions[n].time, 0.2 * n, 1e-6);
            assert_near(played.actions[n].seconds, 0.2, 1e-6);
        }
    }
}

static void no_step_begins_after_a_release_even_at_10_hz(G_GNUC_UNUSED void **state)
{
    for (int ms = 500; ms < 1000; ms += 10) {
        Played played = play(&USUAL, 10, 3, {ACTION_FORWARD, 0, ms / 1000.0});
        assert_true(played.count >= 2);
        assert_true(played.actions[played.count - 1].time <= ms / 1000.0);
    }
}

static void stopping_forgets_holds_and_waiting_presses(G_GNUC_UNUSED void **state)
{
    Stepper stepper = {.pace = &USUAL};
    Played played = {0};
    stepper_press(&stepper, ACTION_FORWARD, 0);
    stepper_press(&stepper, ACTION_TURN_LEFT, 0);
    take_actions(&stepper, 0, &played);
    stepper_stop(&stepper, 0.05);
    take_actions(&stepper, 5, &played);
    assert_string_equal(played.letters, "w");
}

static void a_stall_causes_no_burst(G_GNUC_UNUSED void **state)
{
    Stepper stepper = {.pace = &USUAL};
    Played played = {0};
    stepper_press(&stepper, ACTION_FORWARD, 0);
    take_actions(&stepper, 0, &played);
    take_actions(&stepper, 2, &played);
    take_actions(&stepper, 2.1, &played);
    assert_string_equal(played.letters, "ww");
    assert_near(played.actions[1].time, 2, 1e-9);
}

static void two_held_keys_take_turns(G_GNUC_UNUSED void **state)
{
    Played played = play(&USUAL, 60, 2, {ACTION_FORWARD, 0, 1.45}, {ACTION_STRAFE_RIGHT, 0, 1.45});
    assert_string_equal(played.letters, "wdwdwdwd");
}

static void a_turn_tapped_during_a_hold_happens_once(G_GNUC_UNUSED void **state)
{
    Played played = play(&USUAL, 60, 2, {ACTION_FORWARD, 0, 1}, {ACTION_TURN_LEFT, 0.3, 0.55});
    assert_string_equal(played.letters, "wwqwww");
}

static void undo_repeats_when_held_and_use_does_not(G_GNUC_UNUSED void **state)
{
    assert_string_equal(play(&USUAL, 60, 2, {ACTION_USE, 0, 1}).letters, "f");
    assert_string_equal(play(&USUAL, 60, 2, {ACTION_UNDO, 0, 1}).letters, "zzzzz");
    assert_int_equal(play(&USUAL, 60, 2, {ACTION_RUN, 0, 1}, {ACTION_MENU, 0, 1}).count, 0);
}

static void instant_steps_can_still_be_tapped_and_steered(G_GNUC_UNUSED void **state)
{
    const Pace instant = {0};
    assert_string_equal(play(&instant, 60, 1, {ACTION_FORWARD, 0, 0.12}).letters, "w");
    Played played = play(&instant, 60, 2, {ACTION_FORWARD, 0, 1});
    assert_in_range(played.count, 6, 9);
    assert_near(played.actions[3].seconds, 0, 0);
}

static void two_quick_taps_are_two_steps(G_GNUC_UNUSED void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(RATES); i++) {
        for (int gap_ms = 130; gap_ms < 400; gap_ms += 10) {
            double second = gap_ms / 1000.0;
            Played played = play(&USUAL, RATES[i], 2, {ACTION_FORWARD, 0, 0.1},
                                 {ACTION_FORWARD, second, second + 0.12});
            assert_string_equal(played.letters, "ww");
        }
    }
}

static void running_covers_a_third_more_ground(G_GNUC_UNUSED void **state)
{
    const Pace no_double_tap = {0.25f, 0.2f, false};
    for (size_t i = 0; i < G_N_ELEMENTS(RATES); i++) {
        int walked = play(&USUAL, RATES[i], 3, {ACTION_FORWARD, 0, 3}).count;
        const Hold double_tap[] = {{ACTION_FORWARD, 0, 0.1}, {ACTION_FORWARD, 0.2, 3}, {0}};
        Played ran = play_holds(&USUAL, RATES[i], 3, double_tap);
        assert_true(ran.count >= 1.35 * walked);
        assert_near(ran.actions[ran.count - 1].seconds, 0.12, 1e-6);
        assert_int_equal(play_holds(&no_double_tap, RATES[i], 3, double_tap).count, walked);
        assert_true(
            play(&no_double_tap, RATES[i], 3, {ACTION_RUN, 0, 3}, {ACTION_FORWARD, 0, 3}).count >=
            1.35 * walked);
    }
}

// Whether holding the current keys from `now` reaches a full run. Otherwise it must reach a walk.
static bool runs(const RunMachine *run, double now)
{
    float amount = run_amount(run, now + 1);
    assert_true(amount == 0 || amount == 1);
    return amount == 1;
}

// Whether pressing the key at `now` would start a run.
static bool runs_after_press(RunMachine run, Action action, double now)
{
    run_press(&run, action, true, now);
    return runs(&run, now);
}

static RunMachine on_standby(void)
{
    RunMachine run = {0};
    run_press(&run, ACTION_FORWARD, true, 0.9);
    assert_false(runs(&run, 0.95));
    run_release(&run, ACTION_FORWARD, 1);
    assert_false(runs(&run, 1));
    return run;
}

static RunMachine running(void)
{
    RunMachine run = on_standby();
    run_press(&run, ACTION_FORWARD, true, 1.2);
    assert_true(runs(&run, 1.2));
    return run;
}

static void standby_times_out_to_walking(G_GNUC_UNUSED void **state)
{
    RunMachine run = on_standby();
    assert_true(runs_after_press(run, ACTION_FORWARD, 1.24));
    assert_false(runs_after_press(run, ACTION_FORWARD, 1.26));
}

static void another_direction_ends_standby(G_GNUC_UNUSED void **state)
{
    RunMachine run = on_standby();
    run_press(&run, ACTION_BACK, true, 1.1);
    assert_false(runs(&run, 1.1));
}

static void a_run_outlasts_turns_and_strafes_and_ends_on_standby(G_GNUC_UNUSED void **state)
{
    RunMachine run = running();
    run_press(&run, ACTION_TURN_LEFT, true, 2);
    run_release(&run, ACTION_TURN_LEFT, 2.1);
    run_press(&run, ACTION_STRAFE_LEFT, true, 2.2);
    run_release(&run, ACTION_FORWARD, 2.3);
    assert_true(runs(&run, 2.3));
    run_release(&run, ACTION_STRAFE_LEFT, 3);
    assert_false(runs(&run, 3));
    assert_true(runs_after_press(run, ACTION_STRAFE_LEFT, 3.1));
}

static void a_stop_leads_from_running_straight_to_walking(G_GNUC_UNUSED void **state)
{
    RunMachine run = running();
    run_stop(&run, 2);
    run_press(&run, ACTION_FORWARD, true, 2.1);
    assert_false(runs(&run, 2.1));
    assert_near(run_amount(&run, 3), 0, 0);
}

static void the_run_button_runs_only_with_a_direction(G_GNUC_UNUSED void **state)
{
    RunMachine run = {0};
    run_press(&run, ACTION_RUN, false, 0);
    assert_near(run_amount(&run, 1), 0, 0);
    run_press(&run, ACTION_BACK, false, 1);
    assert_true(runs(&run, 1));
    run_release(&run, ACTION_RUN, 2);
    assert_false(runs(&run, 2));
}

static void the_run_amount_eases_up_and_down(G_GNUC_UNUSED void **state)
{
    RunMachine run = running();
    float before = 0;
    for (int tick = 120; tick <= 300; tick++) {
        if (tick == 200) {
            assert_near(before, 1, 0);
            run_release(&run, ACTION_FORWARD, 2);
        }
        float amount = run_amount(&run, tick / 100.0);
        assert_near(amount, before, 0.05);
        before = amount;
    }
    assert_near(before, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_taps_all_happen_in_order),
        cmocka_unit_test(a_tap_of_120_ms_is_one_cell_wherever_the_frames_fall),
        cmocka_unit_test(queued_presses_animate_faster_than_a_single_press),
        cmocka_unit_test(mashing_keys_queues_only_a_few),
        cmocka_unit_test(a_hold_is_200_ms_a_cell_at_any_frame_rate),
        cmocka_unit_test(no_step_begins_after_a_release_even_at_10_hz),
        cmocka_unit_test(stopping_forgets_holds_and_waiting_presses),
        cmocka_unit_test(a_stall_causes_no_burst),
        cmocka_unit_test(two_held_keys_take_turns),
        cmocka_unit_test(a_turn_tapped_during_a_hold_happens_once),
        cmocka_unit_test(undo_repeats_when_held_and_use_does_not),
        cmocka_unit_test(instant_steps_can_still_be_tapped_and_steered),
        cmocka_unit_test(two_quick_taps_are_two_steps),
        cmocka_unit_test(running_covers_a_third_more_ground),
        cmocka_unit_test(standby_times_out_to_walking),
        cmocka_unit_test(another_direction_ends_standby),
        cmocka_unit_test(a_run_outlasts_turns_and_strafes_and_ends_on_standby),
        cmocka_unit_test(a_stop_leads_from_running_straight_to_walking),
        cmocka_unit_test(the_run_button_runs_only_with_a_direction),
        cmocka_unit_test(the_run_amount_eases_up_and_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
