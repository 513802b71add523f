#include "support/testing.h"

#include "app/playthrough/wall_memory.h"
#include "app/window/window_maps.h"
#include "platform/file.h"
#include "support/player.h"
#include "support/virtual_pad.h"
#include "ui/picker/picker_plan.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

// A digit for each tile. They are listed as 1 to 5. Either 3 or 4 alone makes the same shape of
// wall in another place, as if the map had been shifted.
#define ROOM                                                                                       \
    "111111111111"                                                                                 \
    "122222222221"                                                                                 \
    "123322442221"                                                                                 \
    "123222422221"                                                                                 \
    "122222225551"                                                                                 \
    "111111111111"

static const char *write_map(const char *name, const char *tiles)
{
    g_autoptr(GString) text = g_string_new(
        "<map orientation='orthogonal' width='12' height='6' tilewidth='8' tileheight='8'>"
        "<layer name='Tile Layer 1' width='12' height='6'><data encoding='csv'>");
    for (const char *tile = tiles; *tile; tile++) {
        g_string_append_printf(text, "%s%c", tile == tiles ? "" : ",", *tile);
    }
    return scratch_file(name, g_string_append(text, "</data></layer></map>")->str);
}

static const char *write_map_with(const char *name, const char *old_tiles, char new_tile)
{
    g_autofree char *tiles = g_strdelimit(g_strdup(ROOM), old_tiles, new_tile);
    return write_map(name, tiles);
}

static Picker *picker_of(Player *player)
{
    player_wait(player, player->frame_seconds);
    assert_true(window_draw(player->window, 0, NULL));
    input_set_pixel_ratio(player->window->input, 1); // there is no window to measure
    return player->window->screen.picker;
}

static bool is_rock(const Player *player, int x, int y)
{
    return !dungeon_is_walkable(player_game(player)->dungeon, (Place){0, {x, y}});
}

static void press(Player *player, SDL_Scancode key)
{
    picker_of(player);
    player_hold(player, key, 0.02);
}

static void click(Player *player, Box box)
{
    SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED, .x = (int)(box.x + box.width / 2),
                                  .y = (int)(box.y + box.height / 2)}};
    window_handle(player->window, &event, player->now);
}

static void drag_to(Player *player, Box box)
{
    SDL_Event event = {.motion = {SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK,
                                  .x = (int)(box.x + box.width / 2),
                                  .y = (int)(box.y + box.height / 2)}};
    window_handle(player->window, &event, player->now);
}

static Box cell(Player *player, int x, int y)
{
    return picker_plan_cell_box(picker_of(player), (Point){x, y});
}

static void drop(Player *player, const char *path)
{
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}};
    window_handle(player->window, &event, player->now);
}

static void walk_with_the_border(Player *player)
{
    click(player, cell(player, 0, 0));
    press(player, KEY(M));
    assert_null(picker_of(player));
}

static void reopen_from_the_menu(Player *player)
{
    press(player, KEY(ESCAPE));
    press(player, KEY(DOWN));
    press(player, KEY(DOWN));
    press(player, KEY(RETURN));
    assert_non_null(picker_of(player));
}

static void the_mouse_ticks_in_the_list_and_paints_on_the_plan(void **state)
{
    Player *player = *state;
    drop(player, write_map("mouse.tmx", ROOM));
    Picker *picker = picker_of(player);
    click(player, picker->layout.walk);
    assert_contains(picker->message, "at least one");
    click(player, picker_item_box(picker, 0));
    assert_string_equal(picker->argument, "--walls tile:1");
    click(player, cell(player, 2, 2));
    drag_to(player, cell(player, 7, 2));
    assert_string_equal(picker->argument, "--walls tile:1,tile:2,tile:3,tile:4");
    click(player, cell(player, 5, 2));
    drag_to(player, cell(player, 6, 2));
    assert_string_equal(picker->argument, "--walls tile:1,tile:3");
    click(player, picker->layout.walk);
    assert_null(picker_of(player));
    assert_true(is_rock(player, 0, 0) && is_rock(player, 2, 2) && !is_rock(player, 6, 2));
}

static void keys_choose_at_start_up_and_the_options_still_apply(void **state)
{
    Player *player = *state;
    player_start(player, write_map("keys.tmx", ROOM), "--at", "1,1,E", "--moves", "ww");
    press(player, KEY(RETURN));
    press(player, KEY(N));
    press(player, KEY(UP));
    press(player, KEY(SPACE));
    assert_string_equal(picker_of(player)->argument, "--walls tile:1,tile:4");
    press(player, KEY(TAB));
    player_wait(player, 3);
    assert_true(is_rock(player, 6, 2) && !is_rock(player, 2, 2));
    assert_true(point_equal(player_game(player)->walker.pose.place.at, (Point){3, 1}));
}

static void a_pad_ticks_and_reaches_the_buttons(void **state)
{
    static const SDL_GameControllerButton PRESSES[] = {
        BUTTON(A),       BUTTON(DPAD_DOWN), BUTTON(DPAD_DOWN), BUTTON(A),
        BUTTON(DPAD_UP), BUTTON(DPAD_UP),   BUTTON(DPAD_UP),   BUTTON(A)};
    Player *player = *state;
    VirtualPad *pad = virtual_pad_plug();
    drop(player, write_map("pad.tmx", ROOM));
    for (size_t i = 0; i < G_N_ELEMENTS(PRESSES); i++) {
        assert_non_null(picker_of(player));
        virtual_pad_tap(pad, PRESSES[i]);
        player_wait(player, 0.02);
    }
    assert_null(picker_of(player));
    assert_true(is_rock(player, 0, 0) && is_rock(player, 2, 2) && !is_rock(player, 6, 2));
    virtual_pad_unplug(pad);
}

static void cancelling_changes_and_stores_nothing(void **state)
{
    Player *player = *state;
    const Game *game = player_game(player);
    const char *map = write_map("cancel.tmx", ROOM);
    drop(player, map);
    press(player, KEY(RETURN));
    press(player, KEY(ESCAPE));
    assert_null(picker_of(player));
    assert_ptr_equal(player_game(player), game);
    g_autofree char *memory = wall_memory_path(map);
    assert_false(g_file_test(memory, G_FILE_TEST_EXISTS));
}

static void a_choice_that_does_not_load_stays_in_the_picker(void **state)
{
    Player *player = *state;
    const char *map = write_map("solid.tmx", ROOM);
    player_start(player, map, "--at", "0,0");
    press(player, KEY(RETURN));
    press(player, KEY(M));
    assert_contains(picker_of(player)->message, "--at 0,0 is solid");
    g_autofree char *memory = wall_memory_path(map);
    assert_false(g_file_test(memory, G_FILE_TEST_EXISTS));
}

static void only_the_window_remembers_and_the_option_wins(void **state)
{
    Player *player = *state;
    const char *map = write_map("remembered.tmx", ROOM);
    player_start(player, map);
    walk_with_the_border(player);
    player_start(player, map, "--walls", "tile:3");
    assert_true(!is_rock(player, 0, 0) && is_rock(player, 2, 2));
    player_start(player, map);
    assert_null(picker_of(player));
    assert_true(is_rock(player, 0, 0) && !is_rock(player, 2, 2));
    assert_contains(player->window->playthrough->notice->str, "as you last chose");
    Options options = {.map = map};
    g_autoptr(GError) error = NULL;
    assert_null(walk_load(&options, &error));
    assert_contains(error->message, "\"tile:1\"");
}

static void an_edit_asks_again_only_if_the_choice_no_longer_fits(void **state)
{
    Player *player = *state;
    player_start(player, write_map("edited.tmx", ROOM));
    click(player, cell(player, 2, 2));
    walk_with_the_border(player);
    write_map_with("edited.tmx", "3", '7');
    player_wait(player, 1);
    assert_null(picker_of(player));
    assert_false(is_rock(player, 2, 2));

    const char *map = write_map_with("edited.tmx", "1", '8');
    player_wait(player, 1);
    assert_contains(picker_of(player)->subtitle, "no longer fit");
    assert_string_equal(picker_of(player)->argument, "--walls tile:3");
    walk_with_the_border(player);
    assert_null(player->window->playthrough->problem);
    assert_true(is_rock(player, 0, 0) && is_rock(player, 2, 2));

    write_map_with("edited.tmx", "13", '2');
    player_start(player, map);
    assert_non_null(picker_of(player));
}

static void an_edit_shows_in_the_open_picker_and_keeps_the_ticks(void **state)
{
    Player *player = *state;
    player_start(player, write_map("open.tmx", ROOM));
    click(player, cell(player, 0, 0));
    scratch_file("open.tmx", "<map");
    player_wait(player, 1);
    assert_true(picker_of(player)->message_is_problem);
    assert_true(floor_areas_is_floor(&picker_of(player)->areas, (Point){2, 2}));
    write_map_with("open.tmx", "3", '1');
    player_wait(player, 1);
    assert_null(picker_of(player)->message);
    assert_string_equal(picker_of(player)->argument, "--walls tile:1");
    assert_false(floor_areas_is_floor(&picker_of(player)->areas, (Point){2, 2}));
    press(player, KEY(M));
    assert_true(is_rock(player, 2, 2));
}

static void the_click_that_gives_focus_counts_only_in_the_picker(void **state)
{
    Player *player = *state;
    player_start(player, write_map("focus.tmx", ROOM));
    assert_true(SDL_GetHintBoolean(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, SDL_FALSE));
    walk_with_the_border(player);
    assert_false(SDL_GetHintBoolean(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, SDL_FALSE));
}

static void assert_walk(Player *player, Point walker, const char *note)
{
    const GArray *notes = player->window->playthrough->logbook->notes;
    assert_true(point_equal(player_game(player)->walker.pose.place.at, walker));
    assert_int_equal(notes->len, 1);
    assert_true(point_equal(g_array_index(notes, PlayerNote, 0).place.at, (Point){4, 4}));
    assert_string_equal(g_array_index(notes, PlayerNote, 0).text, note);
}

static Point leave_a_walk(Player *player, const char *note)
{
    logbook_set_note(player->window->playthrough->logbook, (Place){0, {4, 4}}, note);
    player_tap(player, KEY(W));
    return player_game(player)->walker.pose.place.at;
}

static void other_walls_keep_both_walks_and_their_notes_in_place(void **state)
{
    Player *player = *state;
    const char *map = write_map("again.tmx", ROOM);
    player_start(player, map, "--reveal");
    click(player, cell(player, 2, 2));
    press(player, KEY(M));
    Point revealed = leave_a_walk(player, "Secret");
    player_start(player, map);
    Point walker = leave_a_walk(player, "Draught");

    reopen_from_the_menu(player);
    click(player, cell(player, 2, 2));
    click(player, cell(player, 6, 2));
    press(player, KEY(M));
    assert_true(!is_rock(player, 2, 2) && is_rock(player, 6, 2));
    assert_walk(player, walker, "Draught");
    player_start(player, map);
    assert_walk(player, walker, "Draught");

    reopen_from_the_menu(player);
    click(player, cell(player, 6, 2));
    walk_with_the_border(player);
    player_start(player, map, "--reveal");
    assert_walk(player, (Point){MAX(1, revealed.x), MAX(1, revealed.y)}, "Secret");
}

static void a_file_from_a_later_version_is_neither_used_nor_replaced(void **state)
{
    static const char LATER[] = "[dungeonwalk-walls]\nversion=2\nticked=tile:1;\n";
    Player *player = *state;
    const char *map = write_map("later.tmx", ROOM);
    g_autofree char *memory = wall_memory_path(map);
    assert_true(file_make_parents(memory, NULL) && file_write(memory, LATER, strlen(LATER), NULL));
    drop(player, map);
    walk_with_the_border(player);
    assert_true(is_rock(player, 0, 0));
    g_autofree char *text = file_read_text(memory, MEBIBYTE, NULL);
    assert_string_equal(text, LATER);
}

static void the_frozen_file_is_still_read(void **state)
{
    Player *player = *state;
    const char *map = write_map("frozen.tmx", ROOM);
    g_autofree char *memory = wall_memory_path(map);
    g_autofree char *text =
        file_read_text(SOURCE_DIR "/tests/fixtures/frozen/chosen-1.walls", MEBIBYTE, NULL);
    assert_true(file_make_parents(memory, NULL) && file_write(memory, text, strlen(text), NULL));
    drop(player, map);
    assert_null(picker_of(player));
    assert_true(is_rock(player, 0, 0) && is_rock(player, 2, 2) && !is_rock(player, 6, 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_ticks_in_the_list_and_paints_on_the_plan),
        cmocka_unit_test(keys_choose_at_start_up_and_the_options_still_apply),
        cmocka_unit_test(cancelling_changes_and_stores_nothing),
        cmocka_unit_test(a_choice_that_does_not_load_stays_in_the_picker),
        cmocka_unit_test(only_the_window_remembers_and_the_option_wins),
        cmocka_unit_test(an_edit_asks_again_only_if_the_choice_no_longer_fits),
        cmocka_unit_test(an_edit_shows_in_the_open_picker_and_keeps_the_ticks),
        cmocka_unit_test(the_click_that_gives_focus_counts_only_in_the_picker),
        cmocka_unit_test(other_walls_keep_both_walks_and_their_notes_in_place),
        cmocka_unit_test(a_file_from_a_later_version_is_neither_used_nor_replaced),
        cmocka_unit_test(the_frozen_file_is_still_read),
        cmocka_unit_test(a_pad_ticks_and_reaches_the_buttons),
    };
    return cmocka_run_group_tests(tests, player_set_up_flat, player_tear_down);
}
