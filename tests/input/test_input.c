#include "support/testing.h"

#include "support/input_fixture.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

// The presses and releases since the last call, as "+forward -forward".
static const char *take_events(Desk *desk)
{
    static char text[512];
    text[0] = '\0';
    for (InputEvent event; desk_next(desk, &event);) {
        const char *words[] = {"+", action_name(event.action), " "};
        if (event.kind == INPUT_STOP) {
            words[0] = "";
            words[1] = "stop";
        } else if (event.kind != INPUT_PRESS) {
            words[0] = event.kind == INPUT_RELEASE ? "-" : "?";
        }
        for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
            g_strlcat(text, words[i], sizeof text);
        }
    }
    return g_strchomp(text);
}
#define assert_heard(desk, text) assert_string_equal(take_events(desk), text)

static void enter(Desk *desk, InputContext context)
{
    input_set_context(desk->input, context, desk->now);
    assert_heard(desk, "stop");
}

static void set_focus(Desk *desk, SDL_WindowEventID change)
{
    desk_send(desk, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = change}});
}

static void taps_between_frames_are_kept_in_order(void **state)
{
    Desk *desk = *state;
    desk_tap(desk, SDL_SCANCODE_W);
    desk_tap(desk, SDL_SCANCODE_KP_9);
    virtual_pad_tap(desk->pad, BUTTON(A));
    assert_heard(desk, "+forward -forward +turn-right -turn-right +use -use");
}

static void an_action_is_held_until_its_last_key_is_up(void **state)
{
    Desk *desk = *state;
    desk_set_key(desk, SDL_SCANCODE_W, true);
    desk_tap(desk, SDL_SCANCODE_UP);
    assert_heard(desk, "+forward");
    assert_true(input_is_held(desk->input, ACTION_FORWARD));
    desk_set_key(desk, SDL_SCANCODE_W, false);
    assert_heard(desk, "-forward");
}

static void alt_tab_and_key_repeats_do_nothing(void **state)
{
    Desk *desk = *state;
    SDL_KeyboardEvent tab = {SDL_KEYDOWN, .state = SDL_PRESSED,
                             .keysym = {SDL_SCANCODE_TAB, .mod = KMOD_LALT}};
    desk_send(desk, (SDL_Event){.key = tab});
    tab.keysym.mod = KMOD_NONE;
    tab.repeat = 1;
    desk_send(desk, (SDL_Event){.key = tab});
    assert_heard(desk, "");
    desk_tap(desk, SDL_SCANCODE_TAB);
    assert_heard(desk, "+map -map");
}

static void a_control_means_what_its_context_says(void **state)
{
    static const struct {
        InputContext context;
        Control control;
        Action action;
    } CASES[] = {
        {CONTEXT_WALK, CONTROL_KEY(SPACE), ACTION_USE},
        {CONTEXT_WALK | CONTEXT_PLAYBACK, CONTROL_KEY(SPACE), ACTION_PAUSE},
        {CONTEXT_WALK | CONTEXT_PLAYBACK, CONTROL_KEY(W), ACTION_FORWARD},
        {CONTEXT_MENU, CONTROL_KEY(SPACE), ACTION_ACCEPT},
        {CONTEXT_WALK | CONTEXT_ORBIT, CONTROL_BUTTON(DPAD_UP), ACTION_ZOOM_IN},
        {CONTEXT_WALK | CONTEXT_ORBIT, CONTROL_STICK_UP, ACTION_FORWARD},
        {CONTEXT_WALK | CONTEXT_ORBIT, CONTROL_WHEEL_DOWN, ACTION_ZOOM_OUT},
        {CONTEXT_MAP, CONTROL_WHEEL_DOWN, ACTION_MAP_ZOOM_OUT},
        {CONTEXT_MAP, CONTROL_KEY(TAB), ACTION_MAP},
        {CONTEXT_MAP, CONTROL_KEY(ESCAPE), ACTION_CANCEL},
        {CONTEXT_WALK, CONTROL_KEY(ESCAPE), ACTION_MENU},
        {CONTEXT_MENU, CONTROL_BUTTON(START), ACTION_MENU},
        {CONTEXT_MENU, CONTROL_KEY(F11), ACTION_FULL_SCREEN},
    };
    Bindings *bindings = &((Desk *)*state)->settings.input.bindings;
    memset(bindings->of[ACTION_MENU], 0, sizeof bindings->of[ACTION_MENU]); // reserved all the same
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Action action;
        assert_true(bindings_find(bindings, CASES[i].context, CASES[i].control, &action));
        assert_string_equal(action_name(action), action_name(CASES[i].action));
    }
}

static void a_new_context_releases_everything_and_starts_nothing(void **state)
{
    Desk *desk = *state;
    desk_set_key(desk, SDL_SCANCODE_A, true);
    virtual_pad_left_stick(desk->pad, 0, 1);
    assert_heard(desk, "+strafe-left +forward");
    input_set_context(desk->input, CONTEXT_MENU, 0);
    virtual_pad_left_stick(desk->pad, 0, 0.9);
    desk_set_key(desk, SDL_SCANCODE_A, false);
    assert_heard(desk, "-strafe-left -forward stop");
}

static void a_walk_goes_on_into_orbit_where_the_arrows_and_the_stick_strafe(void **state)
{
    Desk *desk = *state;
    desk_set_key(desk, SDL_SCANCODE_W, true);
    input_set_context(desk->input, CONTEXT_WALK | CONTEXT_ORBIT, 0);
    desk_set_key(desk, SDL_SCANCODE_LEFT, true);
    desk_set_key(desk, SDL_SCANCODE_Q, true);
    virtual_pad_left_stick(desk->pad, 1, 0);
    assert_heard(desk, "+forward +strafe-left +turn-left +strafe-right");
    input_set_context(desk->input, CONTEXT_WALK, 0);
    desk_set_key(desk, SDL_SCANCODE_LEFT, false);
    assert_heard(desk, "-strafe-left");
}

static void menu_directions_repeat_but_not_in_a_burst(void **state)
{
    Desk *desk = *state;
    enter(desk, CONTEXT_MENU);
    desk_set_key(desk, SDL_SCANCODE_DOWN, true);
    desk->now = 0.3;
    assert_heard(desk, "+down");
    desk->now = 0.36;
    assert_heard(desk, "+down");
    desk->now = 5;
    assert_heard(desk, "+down");
    desk_set_key(desk, SDL_SCANCODE_DOWN, false);
    desk_set_key(desk, SDL_SCANCODE_RETURN, true);
    desk->now = 9;
    assert_heard(desk, "-down +accept");
}

static void typing_gives_text_and_not_moves(void **state)
{
    Desk *desk = *state;
    enter(desk, CONTEXT_TYPING);
    desk_tap(desk, SDL_SCANCODE_SPACE);
    desk_tap(desk, SDL_SCANCODE_M);
    desk_send(desk, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "é"}});
    desk_tap(desk, SDL_SCANCODE_BACKSPACE);
    desk_tap(desk, SDL_SCANCODE_RETURN);
    InputEvent event;
    assert_true(desk_next(desk, &event) && event.kind == INPUT_TEXT);
    assert_string_equal(event.text, "é");
    assert_true(desk_next(desk, &event) && event.kind == INPUT_ERASE);
    virtual_pad_tap(desk->pad, BUTTON(B));
    assert_heard(desk, "+accept -accept +cancel -cancel");
}

static void losing_focus_stops_the_walk_and_mutes_the_pad_unless_set(void **state)
{
    Desk *desk = *state;
    desk_set_key(desk, SDL_SCANCODE_W, true);
    set_focus(desk, SDL_WINDOWEVENT_FOCUS_LOST);
    virtual_pad_left_stick(desk->pad, 1, 0);
    assert_heard(desk, "+forward -forward stop");
    assert_near(input_steering(desk->input).move.x, 0, 0);
    desk->settings.input.pad_unfocused = true;
    virtual_pad_tap(desk->pad, BUTTON(A));
    assert_heard(desk, "+use -use");
    desk->settings.input.pad_unfocused = false;
    set_focus(desk, SDL_WINDOWEVENT_FOCUS_GAINED);
    virtual_pad_tap(desk->pad, BUTTON(B));
    assert_heard(desk, "+undo -undo");
}

static void pads_come_and_go_and_unplugging_stops_the_walk(void **state)
{
    Desk *desk = *state;
    VirtualPad *second = virtual_pad_plug();
    assert_heard(desk, "");
    virtual_pad_left_stick(second, 0, 1);
    virtual_pad_tap(desk->pad, BUTTON(LEFTSHOULDER));
    assert_heard(desk, "+forward +strafe-left -strafe-left");
    virtual_pad_unplug(second);
    assert_heard(desk, "-forward stop");
    assert_near(input_steering(desk->input).move.y, 0, 0);
    virtual_pad_tap(desk->pad, BUTTON(DPAD_DOWN));
    assert_heard(desk, "+back -back");
}

static void sticks_and_triggers_press_at_half_and_release_at_a_third(void **state)
{
    static const struct {
        double tilt;
        const char *take_events;
    } CASES[] = {{0.48, ""},
                 {0.52, "+back +strafe-right"},
                 {0.37, ""},
                 {0.33, "-back -strafe-right"},
                 {0.48, ""}};
    Desk *desk = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        virtual_pad_left_stick(desk->pad, 0.6 * CASES[i].tilt, -0.8 * CASES[i].tilt);
        virtual_pad_trigger(desk->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, CASES[i].tilt);
        assert_heard(desk, CASES[i].take_events);
    }
}

static void a_diagonal_gives_one_steady_direction(void **state)
{
    Desk *desk = *state;
    virtual_pad_left_stick(desk->pad, 0.65, 0.75);
    for (int i = 0; i < 20; i++) {
        virtual_pad_left_stick(desk->pad, i % 2 ? 0.62 : 0.78, i % 2 ? 0.78 : 0.62);
    }
    assert_heard(desk, "+forward");
    virtual_pad_left_stick(desk->pad, 0.85, 0.52);
    virtual_pad_left_stick(desk->pad, 0, 0);
    assert_heard(desk, "-forward +turn-right -turn-right");
}

static Steering steer(Desk *desk, double x, double y)
{
    virtual_pad_left_stick(desk->pad, x, y);
    take_events(desk);
    return input_steering(desk->input);
}

static void speed_follows_the_tilt_equally_in_eight_directions(void **state)
{
    static const double TILTS[][2] = {{0.15, 0}, {0.5, 0.5}, {0.75, 0.75}, {1.4, 1}};
    for (int eighth = 0; eighth < 8; eighth++) {
        double x = cos(eighth * G_PI_4);
        double y = sin(eighth * G_PI_4);
        for (size_t i = 0; i < G_N_ELEMENTS(TILTS); i++) {
            Steering steering = steer(*state, x * TILTS[i][0], y * TILTS[i][0]);
            assert_near(steering.move.x, x * TILTS[i][1], 1e-3);
            assert_near(steering.move.y, y * TILTS[i][1], 1e-3);
            assert_near(steering.turn, 0, 0);
        }
    }
}

static void in_free_walking_keys_turn_and_the_stick_strafes(void **state)
{
    Desk *desk = *state;
    input_set_context(desk->input, CONTEXT_WALK | CONTEXT_FREE_WALK, 0);
    virtual_pad_left_stick(desk->pad, -1, 0);
    assert_heard(desk, "+strafe-left");
    desk_set_key(desk, SDL_SCANCODE_W, true);
    desk_set_key(desk, SDL_SCANCODE_D, true);
    desk_set_key(desk, SDL_SCANCODE_Q, true);
    Steering steering = steer(desk, 0, 0);
    assert_near(steering.move.x, sqrt(0.5), 1e-6);
    assert_near(steering.move.y, sqrt(0.5), 1e-6);
    assert_near(steering.turn, -1, 0);
}

static LookInput move_mouse(Desk *desk)
{
    desk_send(desk, (SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = 100, .yrel = -50}});
    return input_take_look(desk->input, 0.01f);
}

static void the_mouse_looks_while_its_button_is_held_or_it_is_captured(void **state)
{
    Desk *desk = *state;
    LookInput idle = move_mouse(desk);
    assert_true(!idle.held && idle.right_radians == 0);
    desk_send(desk, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT,
                                           .state = SDL_PRESSED}});
    LookInput plain = move_mouse(desk);
    assert_true(plain.held && plain.right_radians > 0 && plain.up_radians > 0);
    desk_send(desk, (SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}});
    assert_false(input_take_look(desk->input, 0.01f).held);

    input_set_mouse_captured(desk->input, true);
    desk->settings.input.sensitivity = 2;
    desk->settings.input.invert_look = true;
    LookInput tuned = move_mouse(desk);
    assert_near(tuned.right_radians, 2 * plain.right_radians, 1e-6);
    assert_near(tuned.up_radians, -2 * plain.up_radians, 1e-6);
}

static void the_right_stick_looks_at_a_steady_rate(void **state)
{
    Desk *desk = *state;
    virtual_pad_right_stick(desk->pad, 0.1, 0.1);
    assert_heard(desk, "");
    assert_false(input_take_look(desk->input, 1).held);
    virtual_pad_right_stick(desk->pad, -1, 0);
    assert_heard(desk, "");
    LookInput look = input_take_look(desk->input, 0.1f);
    assert_true(look.held && look.right_radians < 0);
    assert_near(input_take_look(desk->input, 0.2f).right_radians, 2 * look.right_radians, 1e-6);
}

static void prompts_and_rumble_follow_the_last_device(void **state)
{
    Desk *desk = *state;
    virtual_pad_tap(desk->pad, BUTTON(A));
    take_events(desk);
    input_set_context(desk->input, CONTEXT_WALK | CONTEXT_ORBIT, 0);
    Prompts prompts = input_prompts(desk->input);
    assert_true(prompts.pad);
    assert_string_equal(prompts.labels[ACTION_STRAFE_LEFT], "LB");
    assert_string_equal(prompts.labels[ACTION_FORWARD], "Stick up");
    assert_string_equal(prompts.labels[ACTION_DEBUG], "");
    input_rumble(desk->input, 0.3f, 0.1f);
    desk->settings.input.rumble = false;
    input_rumble(desk->input, 0.4f, 0.1f);
    assert_int_equal(desk->pad->rumbles, 1);

    desk->settings.input.rumble = true;
    desk_tap(desk, SDL_SCANCODE_W);
    prompts = input_prompts(desk->input);
    assert_string_equal(prompts.labels[ACTION_MENU], "Esc");
    input_rumble(desk->input, 0.5f, 0.1f);
    assert_int_equal(desk->pad->rumbles, 1);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, desk_set_up, desk_tear_down)

static void removing_a_control_keeps_the_others_in_order(void **state)
{
    (void)state;
    Binding binding = {{CONTROL_KEY(A), CONTROL_KEY(B), CONTROL_KEY(C), CONTROL_KEY(D)}};
    binding_remove(&binding, CONTROL_KEY(X));
    binding_remove(&binding, CONTROL_KEY(B));
    Binding rest = {{CONTROL_KEY(A), CONTROL_KEY(C), CONTROL_KEY(D)}};
    assert_memory_equal(&binding, &rest, sizeof rest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(taps_between_frames_are_kept_in_order),
        TEST(an_action_is_held_until_its_last_key_is_up),
        TEST(alt_tab_and_key_repeats_do_nothing),
        TEST(a_control_means_what_its_context_says),
        TEST(a_new_context_releases_everything_and_starts_nothing),
        TEST(a_walk_goes_on_into_orbit_where_the_arrows_and_the_stick_strafe),
        TEST(menu_directions_repeat_but_not_in_a_burst),
        TEST(typing_gives_text_and_not_moves),
        TEST(losing_focus_stops_the_walk_and_mutes_the_pad_unless_set),
        TEST(pads_come_and_go_and_unplugging_stops_the_walk),
        TEST(sticks_and_triggers_press_at_half_and_release_at_a_third),
        TEST(a_diagonal_gives_one_steady_direction),
        TEST(speed_follows_the_tilt_equally_in_eight_directions),
        TEST(in_free_walking_keys_turn_and_the_stick_strafes),
        TEST(the_mouse_looks_while_its_button_is_held_or_it_is_captured),
        TEST(the_right_stick_looks_at_a_steady_rate),
        TEST(prompts_and_rumble_follow_the_last_device),
        cmocka_unit_test(removing_a_control_keeps_the_others_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
