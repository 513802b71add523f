#include "support/testing.h"

#include <glib/gstdio.h>

#include "app/drawn_text.h"
#include "app/window/menus/menus.h"
#include "game/master/master.h"
#include "support/input_fixture.h"

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name
#define PUZZLES "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n"

typedef struct Player {
    InputFixture *fixture;
    Dungeon *dungeon;
    MenuWalk walk;
    Menus *menus;
    MenuRequest request; // the latest
    int width;
    int height;
} Player;

// Leaves the text that is on screen in drawn_texts.
static const Panel *paint(Player *player)
{
    guint old_count = drawn_texts->len;
    const Panel *panel = menus_paint(player->menus, player->width, player->height);
    if (drawn_texts->len > old_count) {
        g_array_remove_range(drawn_texts, 0, old_count);
    }
    return panel;
}

static void settle(Player *player)
{
    InputFixture *fixture = player->fixture;
    for (InputEvent event; input_fixture_next(fixture, &event);) {
        MenuRequest request =
            menus_are_open(player->menus) ? menus_handle(player->menus, &event) : (MenuRequest){0};
        player->request = request.kind != MENU_NOTHING ? request : player->request;
        input_set_context(fixture->input, menus_context(player->menus), fixture->now);
    }
}

static int set_up(void **state)
{
    Player *player = g_new0(Player, 1);
    drawn_texts = g_array_new(FALSE, FALSE, sizeof(DrawnText));
    input_fixture_set_up((void **)&player->fixture);
    g_mkdir(scratch_path("bundled"), 0700);
    g_mkdir_with_parents(scratch_path("own/deeper"), 0700);
    scratch_file("bundled/Crates.sok", PUZZLES);
    scratch_file("own/deeper/&amp;%s 迷路.TXT", PUZZLES);
    scratch_file("own/deeper/letter.odt", "");
    player->dungeon = dungeon_from_text(PUZZLES);
    Game *game = game_new(player->dungeon, dungeon_start(player->dungeon, 0));
    player->walk = (MenuWalk){game, logbook_new(game), scratch_path("own/map.sok")};
    player->menus =
        menus_new(&player->fixture->settings, player->fixture->input, scratch_path("bundled"));
    player->width = 640;
    player->height = 480;
    menus_open(player->menus, player->walk);
    input_set_context(player->fixture->input, CONTEXT_MENU, 0);
    *state = player;
    return 0;
}

static int tear_down(void **state)
{
    Player *player = *state;
    menus_free(player->menus);
    logbook_free((Logbook *)player->walk.logbook);
    game_free((Game *)player->walk.game);
    dungeon_free(player->dungeon);
    input_fixture_tear_down((void **)&player->fixture);
    g_array_unref(drawn_texts);
    g_free(player);
    return 0;
}

static void press(Player *player, SDL_GameControllerButton button)
{
    virtual_pad_tap(player->fixture->pad, button);
    settle(player);
}

static void type(Player *player, SDL_Scancode key)
{
    input_fixture_tap(player->fixture, key);
    settle(player);
}

// The first text on screen that contains `part`, or NULL.
static const DrawnText *find_text(Player *player, const char *part)
{
    paint(player);
    for (guint i = 0; i < drawn_texts->len; i++) {
        if (strstr(g_array_index(drawn_texts, DrawnText, i).text, part)) {
            return &g_array_index(drawn_texts, DrawnText, i);
        }
    }
    return NULL;
}

// Column 1 or 2 of a row. A row draws its second value, its first value, and then its label.
static DrawnText value_of(Player *player, const char *label, int column)
{
    const DrawnText *found = find_text(player, label);
    assert_non_null(found);
    return found[-column];
}

// The label of the highlighted row.
static const char *selected(Player *player)
{
    paint(player);
    for (guint i = 0; i < drawn_texts->len; i++) {
        if (g_array_index(drawn_texts, DrawnText, i).colour == COLOUR_PAPER) {
            return g_array_index(drawn_texts, DrawnText, i).text;
        }
    }
    fail_msg("no row is highlighted");
    return "";
}

static void go_to(Player *player, const char *label)
{
    enum { MAX_ROWS = 100 };
    for (int presses = 0; !g_str_has_prefix(selected(player), label); presses++) {
        if (presses > MAX_ROWS) {
            fail_msg("cannot reach \"%s\"", label);
        }
        press(player, BUTTON(DPAD_DOWN));
    }
}

// Follows a path such as "Controls/Use" with the pad.
static void choose(Player *player, const char *path)
{
    g_auto(GStrv) labels = g_strsplit(path, "/", -1);
    for (char **label = labels; *label; label++) {
        go_to(player, *label);
        press(player, BUTTON(A));
    }
}

static Control first_control(const Player *player, Action action, Device device)
{
    return player->fixture->settings.input.bindings.of[action][device].controls[0];
}

static void the_pad_alone_makes_every_request(void **state)
{
    static const struct {
        const char *path;
        MenuRequest request;
    } CASES[] = {
        {"Resume", {.kind = MENU_RESUME}},
        {"Choose a level/2.", {MENU_GO_TO_LEVEL, .level = 1}},
        {"Actions/Export as glTF", {.kind = MENU_EXPORT_GLTF}},
        {"Actions/Export for a tabletop", {.kind = MENU_EXPORT_UVTT}},
        {"Actions/Redo", {MENU_ACTION, .action = ACTION_REDO}},
        {"Restart/Cancel/Restart/Restart", {.kind = MENU_RESTART}},
        {"Quit", {.kind = MENU_QUIT}},
    };
    Player *player = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        menus_open(player->menus, player->walk);
        choose(player, CASES[i].path);
        assert_int_equal(player->request.kind, CASES[i].request.kind);
        assert_int_equal(player->request.level, CASES[i].request.level);
        assert_int_equal(player->request.action, CASES[i].request.action);
        assert_false(paint(player)->visible);
    }
}

static void every_action_has_a_button_or_a_row(void **state)
{
    Player *player = *state;
    choose(player, "Actions");
    for (int action = 0; action < ACTION_COUNT; action++) {
        bool in_settings = action == ACTION_MUTE;
        assert_true(first_control(player, action, DEVICE_PAD) || in_settings ||
                    find_text(player, action_title(action)));
    }
}

static void back_returns_to_the_same_row_and_start_closes_from_anywhere(void **state)
{
    Player *player = *state;
    choose(player, "Controls");
    press(player, BUTTON(B));
    assert_string_equal(selected(player), "Controls");
    choose(player, "Controls/Use");
    press(player, BUTTON(START));
    assert_int_equal(player->request.kind, MENU_RESUME);
    assert_false(menus_are_open(player->menus));
}

static void keyboard_selection_wraps_around(void **state)
{
    Player *player = *state;
    type(player, SDL_SCANCODE_UP);
    type(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player->request.kind, MENU_QUIT);
}

static void maps_are_opened_from_the_bundle_or_from_folders(void **state)
{
    Player *player = *state;
    choose(player, "Choose a dungeon/Crates");
    assert_int_equal(player->request.kind, MENU_OPEN);
    assert_string_equal(player->request.path, scratch_path("bundled/Crates.sok"));
    choose(player, "Open a map of your own/Up one folder/own/deeper/&amp;");
    assert_string_equal(player->request.path, scratch_path("own/deeper/&amp;%s 迷路.TXT"));
    assert_null(find_text(player, "letter"));
    choose(player, "Show/letter.odt");
    menus_show_problem(player->menus, "not a map");
    assert_non_null(find_text(player, "not a map"));
    assert_string_equal(selected(player), "letter.odt");
}

static void settings_change_stop_at_their_limits_and_are_restored(void **state)
{
    Player *player = *state;
    const Settings *settings = &player->fixture->settings;
    choose(player, "Settings/Comfort mode");
    assert_true(settings->comfort);
    assert_int_equal(player->request.kind, MENU_SETTINGS_CHANGED);
    go_to(player, "Step time");
    press(player, BUTTON(DPAD_LEFT));
    assert_near(settings->pace.step_seconds, 0.225, 1e-6);
    assert_string_equal(value_of(player, "Step time", 1).text, "225 ms");
    virtual_pad_left_stick(player->fixture->pad, -1, 0);
    for (int frame = 0; frame < 120; frame++) {
        player->fixture->now += 1 / 60.0;
        settle(player);
    }
    assert_near(settings->pace.step_seconds, 0, 0);
    choose(player, "Restore");
    assert_false(settings->comfort);
}

static void point_at(Player *player, int x, int y, Uint32 buttons)
{
    input_fixture_send(player->fixture,
                       (SDL_Event){.motion = {SDL_MOUSEMOTION, .state = buttons, .x = x, .y = y}});
    settle(player);
}

static void click(Player *player, int x, int y, Uint8 button)
{
    input_fixture_send(player->fixture,
                       (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = button,
                                              .state = SDL_PRESSED, .x = x, .y = y}});
    settle(player);
}

// Finds a row by moving the pointer down the window and scrolling. Returns the row's y.
static int hover(Player *player, const char *label)
{
    for (int turn = 0; turn < 10; turn++) {
        paint(player);
        for (int y = 0; y < player->height; y += 3) {
            const char *before = selected(player);
            point_at(player, player->width / 2, y, 0);
            if (!g_str_equal(selected(player), before) &&
                g_str_has_prefix(selected(player), label)) {
                return y;
            }
        }
        input_fixture_send(player->fixture, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -2}});
        settle(player);
    }
    fail_msg("the mouse cannot reach \"%s\"", label);
    return 0;
}

static void the_mouse_alone_clicks_scrolls_and_drags(void **state)
{
    Player *player = *state;
    int middle = player->width / 2;
    click(player, middle, hover(player, "Settings"), SDL_BUTTON_LEFT);
    int y = hover(player, "Dead zone");
    click(player, middle, y, SDL_BUTTON_LEFT);
    point_at(player, player->width, y - 100, SDL_BUTTON_LMASK);
    assert_near(player->fixture->settings.input.dead_zone, 0.45, 1e-6);
    click(player, 0, 0, SDL_BUTTON_RIGHT);
    click(player, middle, hover(player, "Quit"), SDL_BUTTON_LEFT);
    assert_int_equal(player->request.kind, MENU_QUIT);
}

static void a_control_is_changed_added_removed_and_restored(void **state)
{
    Player *player = *state;
    const Bindings *bindings = &player->fixture->settings.input.bindings;
    choose(player, "Controls/Step forward/W");
    type(player, SDL_SCANCODE_I);
    assert_int_equal(first_control(player, ACTION_FORWARD, DEVICE_KEYBOARD), CONTROL_KEY(I));
    choose(player, "Add a button");
    press(player, BUTTON(GUIDE));
    Action action;
    assert_true(bindings_find(bindings, CONTEXT_WALK, CONTROL_BUTTON(GUIDE), &action));
    assert_int_equal(action, ACTION_FORWARD);
    choose(player, "D-pad up");
    press(player, BUTTON(DPAD_UP));
    assert_int_equal(first_control(player, ACTION_FORWARD, DEVICE_PAD), CONTROL_STICK_UP);
    choose(player, "Add a key");
    press(player, BUTTON(B)); // a player with no keyboard is not trapped
    choose(player, "Restore");
    assert_memory_equal(bindings, bindings_default(), sizeof *bindings);
}

static void a_conflict_is_shown_and_settled_by_a_swap(void **state)
{
    Player *player = *state;
    choose(player, "Controls/Step forward/W");
    type(player, SDL_SCANCODE_E);
    assert_non_null(find_text(player, "Turn right"));
    choose(player, "Swap");
    assert_int_equal(first_control(player, ACTION_FORWARD, DEVICE_KEYBOARD), CONTROL_KEY(E));
    assert_int_equal(first_control(player, ACTION_TURN_RIGHT, DEVICE_KEYBOARD), CONTROL_KEY(W));
    choose(player, "Restore");
    press(player, BUTTON(B));
    assert_int_equal(value_of(player, "Turn right", 1).colour, COLOUR_DANGER);
    choose(player, "Restore");
    go_to(player, "Turn right");
    assert_int_equal(value_of(player, "Turn right", 1).colour, COLOUR_TEXT);
}

static void the_last_way_to_choose_cannot_be_taken_away(void **state)
{
    Player *player = *state;
    choose(player, "Controls/Menus: back/Add a button");
    press(player, BUTTON(A));
    choose(player, "Take");
    assert_non_null(find_text(player, "Not changed"));
    assert_int_equal(first_control(player, ACTION_ACCEPT, DEVICE_PAD), CONTROL_BUTTON(A));
}

static void the_result_page_shows_stats_and_offers_the_next_level(void **state)
{
    Player *player = *state;
    Result result = {40, 7, 3725000, 199, 200, 1, 3};
    menus_open_result(player->menus, player->walk, result, (Best){true, {.moves = 52}});
    assert_non_null(find_text(player, "A new best"));
    assert_string_equal(value_of(player, "Moves", 2).text, "52");
    assert_string_equal(value_of(player, "Pushes", 1).text, "7");
    assert_string_equal(value_of(player, "Time", 1).text, "1:02:05");
    assert_string_equal(value_of(player, "Secrets", 1).text, "1 of 3");
    press(player, BUTTON(A));
    assert_int_equal(player->request.kind, MENU_NEXT_LEVEL);

    game_apply((Game *)player->walk.game, COMMAND_NEXT_LEVEL);
    menus_open_result(player->menus, player->walk, result, (Best){true, {.moves = 30}});
    assert_non_null(find_text(player, "The End"));
    assert_non_null(find_text(player, "1 of 2"));
    assert_null(find_text(player, "A new best"));
    assert_null(find_text(player, "Next level"));
}

static void a_puzzles_result_stands_aside_and_has_no_idle_rows(void **state)
{
    Player *player = *state;
    menus_open_result(player->menus, player->walk, (Result){40, 7, 9000, 20, 20, 0, 0}, (Best){0});
    assert_non_null(find_text(player, "Pushes"));
    assert_null(find_text(player, "Secrets"));
    assert_null(find_text(player, "Explored"));
    assert_null(find_text(player, "Best"));
    assert_true(paint(player)->x > player->width * 0.6);
}

static void a_dungeons_result_rounds_exploring_down_and_has_no_pushes(void **state)
{
    Player *player = *state;
    g_autoptr(Dungeon) dungeon = dungeon_from_text("#@.#\n####\n");
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    MenuWalk walk = player->walk;
    walk.game = game;
    menus_open_result(player->menus, walk, (Result){40, 0, 9000, 199, 200, 0, 0}, (Best){0});
    assert_string_equal(value_of(player, "Explored", 1).text, "99%");
    assert_null(find_text(player, "Pushes"));
}

static void pages_fit_any_window_and_repaint_only_on_a_change(void **state)
{
    static const int SIZES[][2] = {{320, 240}, {405, 720}, {1280, 720}, {3840, 2160}};
    Player *player = *state;
    choose(player, "Settings");
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        player->width = SIZES[i][0];
        player->height = SIZES[i][1];
        Panel panel = *paint(player);
        assert_in_range(panel.x, 0, player->width - panel.width);
        assert_in_range(panel.y, 0, player->height - panel.height);
        assert_true(panel.height > player->height * 0.8);
        assert_int_equal(paint(player)->revision, panel.revision);
    }
    player->width = player->height = 1;
    uint64_t revision = paint(player)->revision;
    player->fixture->settings.field_of_view_degrees = 90;
    assert_int_not_equal(paint(player)->revision, revision);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void a_map_with_gates_can_be_unlocked_and_locked_again(void **state)
{
    Player *player = *state;
    assert_null(find_text(player, "Unlock doors"));
    g_autoptr(Dungeon) dungeon =
        dungeon_from_text("dungeon 2\nlevel: Hall\n#####\n#@D.#\n#####\n2,1 lock: brass\n");
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    MenuWalk walk = {game, player->walk.logbook, player->walk.path};
    menus_open(player->menus, walk);
    assert_non_null(find_text(player, "Off"));
    choose(player, "Unlock doors");
    assert_int_equal(player->request.kind, MENU_COMMAND);
    assert_int_equal(player->request.command, COMMAND_UNLOCK);
    assert_null(find_text(player, "Off"));
    game_apply(game, player->request.command);
    menus_open(player->menus, walk);
    choose(player, "Unlock doors");
    assert_int_equal(player->request.command, COMMAND_LOCK);
}

static void the_game_master_is_offered_only_what_works_and_its_true_key(void **state)
{
    Player *player = *state;
    master_begin((Game *)player->walk.game);
    menus_open(player->menus, player->walk);
    go_to(player, "Actions");
    type(player, SDL_SCANCODE_RETURN); // so that the page names keys, not buttons
    const Action absent[] = {ACTION_MAP, ACTION_FREE_WALK, ACTION_ORBIT, ACTION_DEBUG};
    for (size_t i = 0; i < G_N_ELEMENTS(absent); i++) {
        assert_null(find_text(player, action_title(absent[i])));
    }
    assert_string_equal(value_of(player, "Undo", 1).text, "Z");
    assert_string_equal(value_of(player, "Save the players' view", 1).text, "F12");
    assert_string_not_equal(value_of(player, "Players' compass", 1).text, "H");
}

static void restart_warns_that_the_map_is_cleared(void **state)
{
    choose(*state, "Restart");
    assert_non_null(find_text(*state, "explored map is cleared. Undo"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_pad_alone_makes_every_request),
        TEST(every_action_has_a_button_or_a_row),
        TEST(back_returns_to_the_same_row_and_start_closes_from_anywhere),
        TEST(keyboard_selection_wraps_around),
        TEST(maps_are_opened_from_the_bundle_or_from_folders),
        TEST(settings_change_stop_at_their_limits_and_are_restored),
        TEST(the_mouse_alone_clicks_scrolls_and_drags),
        TEST(a_control_is_changed_added_removed_and_restored),
        TEST(a_conflict_is_shown_and_settled_by_a_swap),
        TEST(the_last_way_to_choose_cannot_be_taken_away),
        TEST(the_result_page_shows_stats_and_offers_the_next_level),
        TEST(a_puzzles_result_stands_aside_and_has_no_idle_rows),
        TEST(a_dungeons_result_rounds_exploring_down_and_has_no_pushes),
        TEST(a_map_with_gates_can_be_unlocked_and_locked_again),
        TEST(pages_fit_any_window_and_repaint_only_on_a_change),
        TEST(the_game_master_is_offered_only_what_works_and_its_true_key),
        TEST(restart_warns_that_the_map_is_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
