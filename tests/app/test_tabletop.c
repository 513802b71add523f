// The two windows of --gm: who may do what, and what is drawn where.
#include "support/testing.h"

#include "app/window/tabletop/tabletop.h"
#include "app/window/tabletop/tabletop_requests.h"
#include "app/window/window_maps.h"
#include "support/offscreen.h"
#include "support/tabletop_driver.h"
#include "support/virtual_pad.h"
#include "ui/print/sheet_notes.h"

#define HEAD "dungeon 2\ntitle: The Lich\nlevel: One\nfacing: east\n"
#define HALL HEAD "@.......\n########\n0,0 note: 1. A cold draught.\n"

static int party_x(const Player *player)
{
    return player_game(player)->walker.pose.place.at.x;
}

static void ask(Player *player, DashboardRequestKind kind)
{
    tabletop_carry_out(player->window, (DashboardRequest){.kind = kind});
}

// Flames and time would differ from one picture to the next.
static void open_still(Player *player, const char *map)
{
    tabletop_driver_open(player, "map.dungeon", map);
    player->window->settings.current.comfort = true;
}

static void each_window_has_its_title(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    assert_string_equal(SDL_GetWindowTitle(player->display.window),
                        "game master: The Lich - dungeonwalk");
    assert_string_equal(SDL_GetWindowTitle(player->window->tabletop->players.display.window),
                        "players - dungeonwalk");
}

static void the_players_walk_but_neither_find_secrets_nor_undo(void **state)
{
    Player *player = *state;
    open_still(player, HEAD "@.?.\n####\n");
    const SDL_Scancode keys[] = {SDL_SCANCODE_W, SDL_SCANCODE_F, SDL_SCANCODE_W,
                                 SDL_SCANCODE_Z, SDL_SCANCODE_M, SDL_SCANCODE_ESCAPE};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        tabletop_driver_players_tap(player, keys[i]);
    }
    assert_int_equal(party_x(player), 1);
    assert_false(menus_are_open(player->window->menus));
    assert_int_equal(player->window->tabletop->players.view, PLAYERS_FIRST_PERSON);

    player_tap(player, SDL_SCANCODE_F);
    player_wait(player, 2);
    tabletop_driver_players_tap(player, SDL_SCANCODE_W);
    assert_int_equal(party_x(player), 2);
    player_tap(player, SDL_SCANCODE_Z);
    assert_int_equal(party_x(player), 1);
}

static void pads_move_the_party_unless_they_are_held(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    VirtualPad *pad = virtual_pad_plug();
    player_wait(player, 0.1);
    tabletop_driver_window_event(player, &player->display, SDL_WINDOWEVENT_FOCUS_LOST);
    const int expected[] = {1, 1, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        virtual_pad_tap(pad, SDL_CONTROLLER_BUTTON_START);
        virtual_pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
        player_wait(player, 0.6);
        assert_int_equal(party_x(player), expected[i]);
        ask(player, DASHBOARD_HOLD_PADS);
    }
    assert_false(menus_are_open(player->window->menus));
    virtual_pad_unplug(pad);
}

static void menus_errors_and_a_broken_map_reach_only_the_dashboard(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    Image *players = tabletop_driver_players_picture(player);
    Image *dashboard = tabletop_driver_dashboard_picture(player);
    scratch_file("map.dungeon", "dungeon 2\nnonsense\n");
    player_wait(player, 3);
    assert_non_null(player->window->playthrough->problem);
    assert_false(window_open(player->window, scratch_path("missing.txt"), NULL));
    player_tap(player, SDL_SCANCODE_Z);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_true(menus_are_open(player->window->menus));
    assert_int_equal(count_differences(players, tabletop_driver_players_picture(player)), 0);
    assert_true(count_differences(dashboard, tabletop_driver_dashboard_picture(player)) > 1000);
}

static void a_note_shows_from_its_release_until_it_is_withdrawn(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    const Panel *card = &hud_panels(player->window->tabletop->players.hud)[HUD_NOTE];
    Image *before = tabletop_driver_players_picture(player);
    assert_false(card->visible);
    tabletop_driver_act(player, (MasterAction){.kind = MASTER_SHOW_NOTE});
    for (int i = 0; i < 2; i++) {
        g_free(tabletop_driver_players_picture(player));
        assert_true(card->visible);
        player_wait(player, 30);
    }
    tabletop_driver_act(player, (MasterAction){.kind = MASTER_WITHDRAW_NOTE});
    assert_int_equal(count_differences(before, tabletop_driver_players_picture(player)), 0);
}

static guint count_printed_notes(const Player *player)
{
    g_autoptr(GArray) notes =
        sheet_notes_new(&(Plan){.game = player_game(player)}, "", &(Prompts){0});
    return notes->len;
}

static void the_handout_has_only_released_notes(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    assert_int_equal(count_printed_notes(player), 0);
    tabletop_driver_act(player, (MasterAction){.kind = MASTER_SHOW_NOTE});
    assert_int_equal(count_printed_notes(player), 1);
}

static void a_blackout_holds_the_players_and_lasts_into_the_next_map(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    tabletop_driver_act(player, (MasterAction){.kind = MASTER_SHOW_NOTE});
    tabletop_driver_act(player, (MasterAction){.kind = MASTER_BLACK_OUT});
    tabletop_driver_players_tap(player, SDL_SCANCODE_W);
    assert_int_equal(party_x(player), 0);
    assert_true(window_open(player->window, scratch_file("next.txt", "#@.#\n####\n"), NULL));
    g_autoptr(Image) picture = tabletop_driver_players_picture(player);
    for (int i = 0; i < 4 * picture->width * picture->height; i++) {
        assert_int_equal(picture->pixels[i], i % 4 == 3 ? 255 : 0);
    }
}

static void closing_the_players_window_loses_nothing(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    const Display *display = &player->window->tabletop->players.display;
    tabletop_driver_players_tap(player, SDL_SCANCODE_W);
    player_wait(player, 2);
    Image *before = tabletop_driver_players_picture(player);
    tabletop_driver_window_event(player, display, SDL_WINDOWEVENT_CLOSE);
    assert_null(display->window);
    assert_false(player->window->quitting);
    g_free(tabletop_driver_dashboard_picture(player));
    ask(player, DASHBOARD_OPEN_PLAYERS);
    assert_non_null(display->window);
    assert_int_equal(count_differences(before, tabletop_driver_players_picture(player)), 0);
    tabletop_driver_window_event(player, &player->display, SDL_WINDOWEVENT_CLOSE);
    assert_true(player->window->quitting);
}

typedef struct Frames {
    int players;
    int dashboard;
} Frames;

static Frames run_for(Player *player, double seconds)
{
    Frames frames = {0};
    for (double end = player->now + seconds; player->now < end;) {
        player_wait(player, player->frame_seconds);
        if (window_needs_frame(player->window)) {
            assert_true(window_draw(player->window, 0, NULL));
            frames.players += player->window->tabletop->drew_players;
            frames.dashboard += player->window->tabletop->drew_dashboard;
        }
    }
    return frames;
}

static void a_window_that_has_not_changed_is_not_drawn(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    run_for(player, 2);
    Frames idle = run_for(player, 5);
    assert_int_equal(idle.players + idle.dashboard, 0);

    player_hold(player, SDL_SCANCODE_ESCAPE, 0.05);
    Frames menu = run_for(player, 1);
    assert_int_equal(menu.players, 0);
    assert_true(menu.dashboard > 0);
    player_tap(player, SDL_SCANCODE_ESCAPE);

    player->window->settings.current.comfort = false;
    screen_invalidate(&player->window->screen, player->now);
    run_for(player, 0.3);
    Frames flames = run_for(player, 0.5);
    assert_true(flames.players > 0);
    assert_int_equal(flames.dashboard, 0);
}

static void a_party_sent_on_foot_stops_before_a_trap(void **state)
{
    Player *player = *state;
    open_still(player, HEAD "@.........\n##########\n7,0 spoiler: A dart trap.\n");
    DashboardRequest request = {DASHBOARD_SEND_PARTY, .action.spot.place.at = {8, 0}};
    tabletop_carry_out(player->window, request);
    player_wait(player, 5);
    assert_in_range(party_x(player), 3, 6);
    tabletop_carry_out(player->window, request);
    player_wait(player, 5);
    assert_int_equal(party_x(player), 8);
}

static void drop(Player *player, const char *path)
{
    window_handle(player->window, &(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}},
                  player->now);
}

static void point_at(Player *player, Point cell)
{
    DashboardView view = tabletop_dashboard_view(player->window);
    for (int i = 0; i < view.size.width * view.size.height; i++) {
        SDL_Event event = {
            .motion = {SDL_MOUSEMOTION, .x = i % view.size.width, .y = i / view.size.width}};
        Place place;
        if (dashboard_cell_at(player->window->tabletop->dashboard, &view, event.motion.x,
                              event.motion.y, &place) &&
            point_equal(place.at, cell)) {
            window_handle(player->window, &event, player->now);
            return;
        }
    }
    fail_msg("the desk does not show %d,%d", cell.x, cell.y);
}

static void a_dropped_picture_stands_hidden_and_outlives_its_file_and_a_reload(void **state)
{
    Player *player = *state;
    const char *map = scratch_file("saved.dungeon", HALL);
    player_start(player, map, "--gm");
    player->window->settings.current.comfort = true;
    player_wait(player, 1);
    g_autoptr(Image) orc = image_new(8, 8);
    memset(orc->pixels, 255, (size_t)8 * 8 * 4);
    assert_true(image_write_png(orc, scratch_path("orc.png"), NULL));
    Image *before = tabletop_driver_players_picture(player);
    point_at(player, (Point){2, 0});
    drop(player, scratch_path("orc.png"));
    assert_int_equal(master_token_count(player_game(player)), 1);
    assert_int_equal(count_differences(before, tabletop_driver_players_picture(player)), 0);

    scratch_remove("orc.png");
    scratch_file("saved.dungeon", HALL "5,0 note: Added.\n");
    player_wait(player, 3);
    assert_int_equal(game_level(player_game(player))->notes->len, 2);
    assert_true(master_is_present(player_game(player)));

    player_start(player, map, "--gm");
    player->window->settings.current.comfort = true;
    player_wait(player, 1);
    const Token *token = master_token(player_game(player), 0);
    assert_string_equal(token->name, "orc");
    assert_int_equal(token->place.at.x, 2);
    int id = token->id;
    for (PlayersView view = PLAYERS_FIRST_PERSON; view <= PLAYERS_MAP; view++) {
        tabletop_set_view(player->window, view);
        player_wait(player, 1);
        before = tabletop_driver_players_picture(player);
        tabletop_driver_act(player, (MasterAction){MASTER_SHOW_TOKEN, .index = id});
        assert_true(count_differences(before, tabletop_driver_players_picture(player)) > 20);
        tabletop_driver_act(player, (MasterAction){MASTER_HIDE_TOKEN, .index = id});
    }

    point_at(player, (Point){2, 0});
    drop(player, scratch_file("other.txt", "#@.#\n####\n"));
    assert_int_equal(game_level(player_game(player))->width, 4);
    assert_true(master_is_present(player_game(player)));
}

static void switch_in_menu(Player *player)
{
    const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP,
                                 SDL_SCANCODE_UP, SDL_SCANCODE_RETURN};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        player_tap(player, keys[i]);
    }
}

static void the_menu_starts_and_stops_a_table_where_the_walk_is(void **state)
{
    Player *player = *state;
    player_start(player, scratch_file("map.dungeon", HALL), "--fresh");
    for (int step = 1; step <= 3; step++) {
        player_tap(player, SDL_SCANCODE_W);
        switch_in_menu(player);
        assert_int_equal(player->window->tabletop != NULL, step % 2);
        assert_int_equal(master_is_present(player_game(player)), step % 2);
        assert_int_equal(party_x(player), step);
        assert_true(window_draw(player->window, 0, NULL));
    }
}

static void the_debug_key_leaves_no_overlay_for_later(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    player_tap(player, SDL_SCANCODE_F3);
    assert_int_equal(player->window->screen.debug.page, DEBUG_PAGE_NONE);
    switch_in_menu(player);
    player_tap(player, SDL_SCANCODE_F3);
    assert_int_not_equal(player->window->screen.debug.page, DEBUG_PAGE_NONE);
}

static void on_one_screen_the_players_window_leaves_the_dashboard_in_sight(void **state)
{
    Player *player = *state;
    open_still(player, HALL);
    if (SDL_GetNumVideoDisplays() > 1) {
        skip();
    }
    Display first = player->display;
    first.kind = DISPLAY_WINDOW;
    SDL_Point corner;
    SDL_GetWindowPosition(first.window, &corner.x, &corner.y);
    const Size asked[] = {{0, 0}, first.size};
    for (size_t i = 0; i < G_N_ELEMENTS(asked); i++) {
        Display second;
        assert_true(display_open_second(&second, &first, asked[i], NULL));
        SDL_Rect box;
        SDL_GetWindowPosition(second.window, &box.x, &box.y);
        SDL_GetWindowSize(second.window, &box.w, &box.h);
        display_close_second(&second, &player->display);
        assert_true(box.x > corner.x + 40 && box.y > corner.y + 40);
        assert_int_equal(box.w, i == 0 ? first.size.width / 2 : first.size.width);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_window_has_its_title),
        cmocka_unit_test(the_players_walk_but_neither_find_secrets_nor_undo),
        cmocka_unit_test(pads_move_the_party_unless_they_are_held),
        cmocka_unit_test(menus_errors_and_a_broken_map_reach_only_the_dashboard),
        cmocka_unit_test(a_note_shows_from_its_release_until_it_is_withdrawn),
        cmocka_unit_test(the_handout_has_only_released_notes),
        cmocka_unit_test(a_blackout_holds_the_players_and_lasts_into_the_next_map),
        cmocka_unit_test(closing_the_players_window_loses_nothing),
        cmocka_unit_test(a_window_that_has_not_changed_is_not_drawn),
        cmocka_unit_test(a_party_sent_on_foot_stops_before_a_trap),
        cmocka_unit_test(a_dropped_picture_stands_hidden_and_outlives_its_file_and_a_reload),
        cmocka_unit_test(the_menu_starts_and_stops_a_table_where_the_walk_is),
        cmocka_unit_test(the_debug_key_leaves_no_overlay_for_later),
        cmocka_unit_test(on_one_screen_the_players_window_leaves_the_dashboard_in_sight),
    };
    return cmocka_run_group_tests(tests, player_set_up, player_tear_down);
}
