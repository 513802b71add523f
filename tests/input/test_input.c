#include "support/testing.h"

#include "support/input_fixture.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

// The presses and releases since the last call, as "+forward -forward".
static const char *take_events(InputFixture *fixture)
{
    static char text[512];
    text[0] = '\0';
    for (InputEvent event; input_fixture_next(fixture, &event);) {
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
#define assert_heard(fixture, text) assert_string_equal(take_events(fixture), text)

static void enter(InputFixture *fixture, InputContext context)
{
    input_set_context(fixture->input, context, fixture->now);
    assert_heard(fixture, "stop");
}

static void set_focus(InputFixture *fixture, SDL_WindowEventID change)
{
    input_fixture_send(fixture, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = change}});
}

static void taps_between_frames_are_kept_in_order(void **state)
{
    InputFixture *fixture = *state;
    input_fixture_tap(fixture, SDL_SCANCODE_W);
    input_fixture_tap(fixture, SDL_SCANCODE_KP_9);
    virtual_pad_tap(fixture->pad, BUTTON(A));
    assert_heard(fixture, "+forward -forward +turn-right -turn-right +use -use");
}

static void an_action_is_held_until_its_last_key_is_up(void **state)
{
    InputFixture *fixture = *state;
    input_fixture_set_key(fixture, SDL_SCANCODE_W, true);
    input_fixture_tap(fixture, SDL_SCANCODE_UP);
    assert_heard(fixture, "+forward");
    assert_true(input_is_held(fixture->input, ACTION_FORWARD));
    input_fixture_set_key(fixture, SDL_SCANCODE_W, false);
    assert_heard(fixture, "-forward");
}

static void alt_tab_and_key_repeats_do_nothing(void **state)
{
    InputFixture *fixture = *state;
    SDL_KeyboardEvent tab = {SDL_KEYDOWN, .state = SDL_PRESSED,
                             .keysym = {SDL_SCANCODE_TAB, .mod = KMOD_LALT}};
    input_fixture_send(fixture, (SDL_Event){.key = tab});
    tab.keysym.mod = KMOD_NONE;
    tab.repeat = 1;
    input_fixture_send(fixture, (SDL_Event){.key = tab});
    assert_heard(fixture, "");
    input_fixture_tap(fixture, SDL_SCANCODE_TAB);
    assert_heard(fixture, "+map -map");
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
    Bindings *bindings = &((InputFixture *)*state)->settings.input.bindings;
    memset(bindings->of[ACTION_MENU], 0, sizeof bindings->of[ACTION_MENU]); // reserved all the same
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Action action;
        assert_true(bindings_find(bindings, CASES[i].context, CASES[i].control, &action));
        assert_string_equal(action_name(action), action_name(CASES[i].action));
    }
}

static void a_new_context_releases_everything_and_starts_nothing(void **state)
{
    InputFixture *fixture = *state;
    input_fixture_set_key(fixture, SDL_SCANCODE_A, true);
    virtual_pad_left_stick(fixture->pad, 0, 1);
    assert_heard(fixture, "+strafe-left +forward");
    input_set_context(fixture->input, CONTEXT_MENU, 0);
    virtual_pad_left_stick(fixture->pad, 0, 0.9);
    input_fixture_set_key(fixture, SDL_SCANCODE_A, false);
    assert_heard(fixture, "-strafe-left -forward stop");
}

static void a_walk_goes_on_into_orbit_where_the_arrows_and_the_stick_strafe(void **state)
{
    InputFixture *fixture = *state;
    input_fixture_set_key(fixture, SDL_SCANCODE_W, true);
    input_set_context(fixture->input, CONTEXT_WALK | CONTEXT_ORBIT, 0);
    input_fixture_set_key(fixture, SDL_SCANCODE_LEFT, true);
    input_fixture_set_key(fixture, SDL_SCANCODE_Q, true);
    virtual_pad_left_stick(fixture->pad, 1, 0);
    assert_heard(fixture, "+forward +strafe-left +turn-left +strafe-right");
    input_set_context(fixture->input, CONTEXT_WALK, 0);
    input_fixture_set_key(fixture, SDL_SCANCODE_LEFT, false);
    assert_heard(fixture, "-strafe-left");
}

static void menu_directions_repeat_but_not_in_a_burst(void **state)
{
    InputFixture *fixture = *state;
    enter(fixture, CONTEXT_MENU);
    input_fixture_set_key(fixture, SDL_SCANCODE_DOWN, true);
    fixture->now = 0.3;
    assert_heard(fixture, "+down");
    fixture->now = 0.36;
    assert_heard(fixture, "+down");
    fixture->now = 5;
    assert_heard(fixture, "+down");
    input_fixture_set_key(fixture, SDL_SCANCODE_DOWN, false);
    input_fixture_set_key(fixture, SDL_SCANCODE_RETURN, true);
    fixture->now = 9;
    assert_heard(fixture, "-down +accept");
}

static void typing_gives_text_and_not_moves(void **state)
{
    InputFixture *fixture = *state;
    enter(fixture, CONTEXT_TYPING);
    input_fixture_tap(fixture, SDL_SCANCODE_SPACE);
    input_fixture_tap(fixture, SDL_SCANCODE_M);
    input_fixture_send(fixture, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "é"}});
    input_fixture_tap(fixture, SDL_SCANCODE_BACKSPACE);
    input_fixture_tap(fixture, SDL_SCANCODE_RETURN);
    InputEvent event;
    assert_true(input_fixture_next(fixture, &event) && event.kind == INPUT_TEXT);
    assert_string_equal(event.text, "é");
    assert_true(input_fixture_next(fixture, &event) && event.kind == INPUT_ERASE);
    virtual_pad_tap(fixture->pad, BUTTON(B));
    assert_heard(fixture, "+accept -accept +cancel -cancel");
}

static void losing_focus_stops_the_walk_and_mutes_the_pad_unless_set(void **state)
{
    InputFixture *fixture = *state;
    input_fixture_set_key(fixture, SDL_SCANCODE_W, true);
    set_focus(fixture, SDL_WINDOWEVENT_FOCUS_LOST);
    virtual_pad_left_stick(fixture->pad, 1, 0);
    assert_heard(fixture, "+forward -forward stop");
    assert_near(input_steering(fixture->input).move.x, 0, 0);
    fixture->settings.input.pad_unfocused = true;
    virtual_pad_tap(fixture->pad, BUTTON(A));
    assert_heard(fixture, "+use -use");
    fixture->settings.input.pad_unfocused = false;
    set_focus(fixture, SDL_WINDOWEVENT_FOCUS_GAINED);
    virtual_pad_tap(fixture->pad, BUTTON(B));
    assert_heard(fixture, "+undo -undo");
}

static void pads_come_and_go_and_unplugging_stops_the_walk(void **state)
{
    InputFixture *fixture = *state;
    VirtualPad *second = virtual_pad_plug();
    assert_heard(fixture, "");
    virtual_pad_left_stick(second, 0, 1);
    virtual_pad_tap(fixture->pad, BUTTON(LEFTSHOULDER));
    assert_heard(fixture, "+forward +strafe-left -strafe-left");
    virtual_pad_unplug(second);
    assert_heard(fixture, "-forward stop");
    assert_near(input_steering(fixture->input).move.y, 0, 0);
    virtual_pad_tap(fixture->pad, BUTTON(DPAD_DOWN));
    assert_heard(fixture, "+back -back");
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
    InputFixture *fixture = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        virtual_pad_left_stick(fixture->pad, 0.6 * CASES[i].tilt, -0.8 * CASES[i].tilt);
        virtual_pad_trigger(fixture->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, CASES[i].tilt);
        assert_heard(fixture, CASES[i].take_events);
    }
}

static void a_diagonal_gives_one_steady_direction(void **state)
{
    InputFixture *fixture = *state;
    virtual_pad_left_stick(fixture->pad, 0.65, 0.75);
    for (int i = 0; i < 20; i++) {
        virtual_pad_left_stick(fixture->pad, i % 2 ? 0.62 : 0.78, i % 2 ? 0.78 : 0.62);
    }
    assert_heard(fixture, "+forward");
    virtual_pad_left_stick(fixture->pad, 0.85, 0.52);
    virtual_pad_left_stick(fixture->pad, 0, 0);
    assert_heard(fixture, "-forward +turn-right -turn-right");
}

static Steering steer(InputFixture *fixture, double x, double y)
{
    virtual_pad_left_stick(fixture->pad, x, y);
    take_events(fixture);
    return input_steering(fixture->input);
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
    InputFixture *fixture = *state;
    input_set_context(fixture->input, CONTEXT_WALK | CONTEXT_FREE_WALK, 0);
    virtual_pad_left_stick(fixture->pad, -1, 0);
    assert_heard(fixture, "+strafe-left");
    input_fixture_set_key(fixture, SDL_SCANCODE_W, true);
    input_fixture_set_key(fixture, SDL_SCANCODE_D, true);
    input_fixture_set_key(fixture, SDL_SCANCODE_Q, true);
    Steering steering = steer(fixture, 0, 0);
    assert_near(steering.move.x, sqrt(0.5), 1e-6);
    assert_near(steering.move.y, sqrt(0.5), 1e-6);
    assert_near(steering.turn, -1, 0);
}

static LookInput move_mouse(InputFixture *fixture)
{
    input_fixture_send(fixture, (SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = 100, .yrel = -50}});
    return input_take_look(fixture->input, 0.01f);
}

static void the_mouse_looks_while_its_button_is_held_or_it_is_captured(void **state)
{
    InputFixture *fixture = *state;
    LookInput idle = move_mouse(fixture);
    assert_true(!idle.held && idle.right_radians == 0);
    input_fixture_send(fixture,
                       (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT,
                                              .state = SDL_PRESSED}});
    LookInput plain = move_mouse(fixture);
    assert_true(plain.held && plain.right_radians > 0 && plain.up_radians > 0);
    input_fixture_send(fixture,
                       (SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}});
    assert_false(input_take_look(fixture->input, 0.01f).held);

    input_set_mouse_captured(fixture->input, true);
    fixture->settings.input.sensitivity = 2;
    fixture->settings.input.invert_look = true;
    LookInput tuned = move_mouse(fixture);
    assert_near(tuned.right_radians, 2 * plain.right_radians, 1e-6);
    assert_near(tuned.up_radians, -2 * plain.up_radians, 1e-6);
}

static void the_right_stick_looks_at_a_steady_rate(void **state)
{
    InputFixture *fixture = *state;
    virtual_pad_right_stick(fixture->pad, 0.1, 0.1);
    assert_heard(fixture, "");
    assert_false(input_take_look(fixture->input, 1).held);
    virtual_pad_right_stick(fixture->pad, -1, 0);
    assert_heard(fixture, "");
    LookInput look = input_take_look(fixture->input, 0.1f);
    assert_true(look.held && look.right_radians < 0);
    assert_near(input_take_look(fixture->input, 0.2f).right_radians, 2 * look.right_radians, 1e-6);
}

static void prompts_and_rumble_follow_the_last_device(void **state)
{
    InputFixture *fixture = *state;
    virtual_pad_tap(fixture->pad, BUTTON(A));
    take_events(fixture);
    input_set_context(fixture->input, CONTEXT_WALK | CONTEXT_ORBIT, 0);
    Prompts prompts = input_prompts(fixture->input);
    assert_true(prompts.pad);
    assert_string_equal(prompts.labels[ACTION_STRAFE_LEFT], "LB");
    assert_string_equal(prompts.labels[ACTION_FORWARD], "Stick up");
    assert_string_equal(prompts.labels[ACTION_DEBUG], "");
    input_rumble(fixture->input, 0.3f, 0.1f);
    fixture->settings.input.rumble = false;
    input_rumble(fixture->input, 0.4f, 0.1f);
    assert_int_equal(fixture->pad->rumbles, 1);

    fixture->settings.input.rumble = true;
    input_fixture_tap(fixture, SDL_SCANCODE_W);
    prompts = input_prompts(fixture->input);
    assert_string_equal(prompts.labels[ACTION_MENU], "Esc");
    input_rumble(fixture->input, 0.5f, 0.1f);
    assert_int_equal(fixture->pad->rumbles, 1);
}

#define TEST(name)                                                                                 \
    cmocka_unit_test_setup_teardown(name, input_fixture_set_up, input_fixture_tear_down)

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
