// A save follows its map through moves and edits, and keeps what the game master typed apart.
#include "support/player.h"
#include "support/sitting.h"
#include "support/testing.h"

#include "support/walking.h"
#include <glib/gstdio.h>

#include <SDL.h>
#include <stdio.h>

#include "app/window/window_maps.h"
#include "dungeon/generate/generate.h"
#include "formats/native/write.h"
#include "game/save/level_match.h"
#include "game/save/map_match.h"
#include "platform/file.h"

#define HEAD "dungeon 2\nlevel:\nfacing: south\n"
#define TOP "#######\n#@..#.#\n#.#...#\n#.#####\n"
#define BOTTOM "#.#..##\n#.....#\n#.$.x.#\n#######\n"
#define OTHER "###########\n#....#....#\n###.###.#.#\n#.......#@#\n###########\n"

static const Place NOTED = {0, {3, 1}};

static Logbook *logbook_of(const Player *player)
{
    return player->window->playthrough->logbook;
}

static const char *note_at(const Player *player, Place place)
{
    const char *note = logbook_note(logbook_of(player), place);
    return note ? note : "";
}

static void walk(Player *player, const char *moves)
{
    for (const char *letters = COMMAND_LETTERS; *moves; moves++) {
        controller_command(&player->window->controller,
                           (Command)(strchr(letters, *moves) - letters), (Tempo){0});
    }
}

// Leaves a walk of two steps and a note, as the only save there is.
static const char *leave_a_walk(Player *player, const char *name, const char *text)
{
    player_quit(player);
    scratch_remove("data");
    const char *map = scratch_file(name, text);
    player_start(player, map);
    walk(player, "ww");
    logbook_set_note(logbook_of(player), NOTED, "mine");
    player_quit(player);
    return map;
}

static void assert_resumed(const Player *player, int level, Point moved)
{
    assert_walker_at(player_game(player), level, 1 + moved.x, 3 + moved.y);
    assert_string_equal(note_at(player, (Place){level, {3 + moved.x, 1 + moved.y}}), "mine");
}

static void assert_untouched(const Player *player)
{
    assert_int_equal(player_game(player)->walker.moves, 0);
    assert_int_equal(logbook_of(player)->notes->len + logbook_of(player)->shelved->len, 0);
}

static void a_moved_map_keeps_its_save_and_neither_a_copy_nor_a_stranger_gets_it(void **state)
{
    Player *player = *state;
    const char *map = leave_a_walk(player, "first.dungeon", HEAD TOP BOTTOM);
    player_start(player, scratch_file("copy.dungeon", HEAD TOP BOTTOM));
    assert_untouched(player);
    const char *moved = scratch_file("far/moved.dungeon", "");
    assert_int_equal(g_rename(map, moved), 0);
    player_start(player, scratch_file("first.dungeon", HEAD OTHER));
    assert_untouched(player);
    walk(player, "s");
    player_start(player, moved);
    assert_resumed(player, 0, (Point){0, 0});
    player_start(player, scratch_path("copy.dungeon"));
    assert_untouched(player);
    player_start(player, map);
    assert_walker_at(player_game(player), 0, 9, 2);
}

static void another_map_saved_over_the_open_one_starts_afresh(void **state)
{
    Player *player = *state;
    player_start(player, leave_a_walk(player, "over.dungeon", HEAD TOP BOTTOM));
    scratch_file("over.dungeon", HEAD OTHER);
    player_wait(player, 0.5);
    assert_untouched(player);
    walk(player, "s");
    scratch_file("over.dungeon", HEAD TOP BOTTOM);
    player_wait(player, 0.5);
    assert_resumed(player, 0, (Point){0, 0});
}

static void generated_maps_are_told_apart_even_without_titles(void **state)
{
    (void)state;
    for (int i = 0; i < 30; i++) {
        Sitting sittings[2];
        for (int j = 0; j < 2; j++) {
            g_autoptr(Dungeon) made =
                generate_dungeon((GenerateKind)(i % 3), 31, 31, 2 * i + j, NULL);
            g_clear_pointer(&made->title, g_free);
            g_autoptr(GString) text = native_text(made);
            sittings[j] = sitting_start(text->str);
        }
        assert_in_range(100 * map_match_similarity(sittings[0].logbook, sittings[1].logbook), 0,
                        100 * MATCH_THRESHOLD - 1);
        sitting_clear(&sittings[0]);
        sitting_clear(&sittings[1]);
    }
}

static void the_walk_and_notes_move_with_inserted_levels_rows_and_columns(void **state)
{
    Player *player = *state;
    static const struct {
        const char *map;
        int level;
        Point moved;
    } EDITS[] = {
        {HEAD OTHER "level:\n" TOP BOTTOM, 1, {0, 0}},
        {HEAD OTHER "level:\n" TOP "#....##\n#.....#\n#.$..x#\n#######\n", 1, {0, 0}},
        {HEAD
         "#########\n###@..#.#\n###.#...#\n#...#####\n###.#..##\n###.....#\n###.$.x.#\n#########\n",
         0,
         {2, 0}},
        {HEAD "#######\n#.....#\n" TOP BOTTOM, 0, {0, 2}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(EDITS); i++) {
        for (int is_live = 0; is_live < 2; is_live++) {
            const char *map = leave_a_walk(player, "edited.dungeon", HEAD TOP BOTTOM);
            if (is_live) {
                player_start(player, map);
            }
            scratch_file("edited.dungeon", EDITS[i].map);
            if (is_live) {
                player_wait(player, 0.5);
            }
            player_start(player, map);
            assert_resumed(player, EDITS[i].level, EDITS[i].moved);
        }
    }
}

static void a_row_inserted_in_the_middle_moves_only_what_is_below_it(void **state)
{
    Player *player = *state;
    player_start(player, leave_a_walk(player, "middle.dungeon", HEAD TOP BOTTOM));
    logbook_set_note(logbook_of(player), (Place){0, {5, 6}}, "below");
    scratch_file("middle.dungeon", HEAD TOP "#.#####\n#.#####\n" BOTTOM);
    player_wait(player, 0.5);
    assert_string_equal(note_at(player, NOTED), "mine");
    assert_string_equal(note_at(player, (Place){0, {5, 8}}), "below");
}

static void cutting_the_map_short_and_undoing_that_loses_nothing(void **state)
{
    Player *player = *state;
    for (int walks_between = 0; walks_between < 2; walks_between++) {
        const char *map = leave_a_walk(player, "cut.dungeon", HEAD TOP BOTTOM);
        player_start(player, map);
        walk(player, "wwwa");
        assert_int_equal(player_game(player)->walker.pushes, 1);
        uint64_t before = game_hash(player_game(player));
        int explored = player_game(player)->levels[0].explored;
        scratch_file("cut.dungeon", HEAD TOP);
        player_wait(player, 3);
        assert_true(player_game(player)->levels[0].explored < explored);
        if (walks_between) {
            walk(player, "e");
            player_quit(player);
        }
        scratch_file("cut.dungeon", HEAD TOP BOTTOM);
        if (!walks_between) {
            player_wait(player, 0.5);
        }
        player_start(player, map);
        assert_true(player_game(player)->levels[0].explored >= explored);
        assert_int_equal(game_hash(player_game(player)) == before, !walks_between);
    }
}

static void a_walk_with_reveal_is_kept_apart(void **state)
{
    Player *player = *state;
    const char *map = leave_a_walk(player, "table.dungeon", HEAD TOP BOTTOM);
    player_start(player, scratch_file("elsewhere.txt", "#@#\n###\n"), "--reveal");
    assert_true(window_open(player->window, map, NULL));
    assert_walker_at(player_game(player), 0, 1, 1);
    assert_string_equal(player_notes_find(logbook_of(player)->players_notes, NOTED), "mine");
    walk(player, "wwww");
    logbook_set_note(logbook_of(player), NOTED, "ambush");
    player_start(player, map);
    assert_resumed(player, 0, (Point){0, 0});
    player_start(player, map, "--reveal");
    assert_walker_at(player_game(player), 0, 1, 5);
    assert_string_equal(note_at(player, NOTED), "ambush");
}

static void a_fresh_walk_keeps_its_notes_and_nothing_else(void **state)
{
    Player *player = *state;
    g_autofree char *record = g_strconcat("--record=", scratch_path("fresh.moves"), NULL);
    const char *const options[] = {"--fresh", "--at=1,1,S", record};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        const char *map = leave_a_walk(player, "fresh.dungeon", HEAD TOP BOTTOM);
        player_start(player, map, options[i]);
        assert_string_equal(note_at(player, NOTED), "mine");
        walk(player, "wwwwwaa");
        assert_true(game_is_solved(player_game(player)));
        logbook_set_note(logbook_of(player), (Place){0, {1, 1}}, "new");
        player_start(player, map);
        assert_resumed(player, 0, (Point){0, 0});
        assert_string_equal(note_at(player, (Place){0, {1, 1}}), "new");
        assert_null(logbook_best(logbook_of(player), 0));
    }
}

static void send(Player *player, SDL_Event event)
{
    window_handle(player->window, &event, player->now);
}

static void an_input_method_shows_as_it_composes_and_an_unfinished_note_is_kept(void **state)
{
    Player *player = *state;
    const char *map = leave_a_walk(player, "typed.dungeon", HEAD TOP BOTTOM);
    player_start(player, map);
    player_tap(player, SDL_SCANCODE_TAB);
    player_tap(player, SDL_SCANCODE_N);
    g_autoptr(Image) empty = player_picture(player);
    send(player, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "takara"}});
    g_autoptr(Image) composing = player_picture(player);
    assert_memory_not_equal(empty->pixels, composing->pixels,
                            (size_t)4 * empty->width * empty->height);
    player_tap(player, SDL_SCANCODE_RETURN); // the input method's, to choose a candidate
    send(player, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "宝"}});
    player_start(player, map);
    assert_string_equal(note_at(player, (Place){0, {1, 3}}), "宝");
}

static void a_version_1_save_is_found_and_then_follows_its_map(void **state)
{
    Player *player = *state;
    g_autofree char *text = file_read_text(SITTING_SAMPLE ".dungeon", MEBIBYTE, NULL);
    g_autofree char *save = file_read_text(SITTING_SAMPLE ".save", MEBIBYTE, NULL);
    const char *map = scratch_file("old.dungeon", text);
    g_autofree char *real = file_real_path(map);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, real, -1);
    g_autofree char *name =
        g_strdup_printf("data/dungeonwalk/saves/old.dungeon-%.16s.save", digest);
    scratch_file(name, save);
    player_start(player, map);
    uint64_t resumed = game_hash(player_game(player));
    assert_walker_at(player_game(player), 1, 3, 1);
    player_quit(player);
    assert_int_equal(g_rename(map, scratch_path("new.dungeon")), 0);
    player_start(player, scratch_path("new.dungeon"));
    assert_int_equal(game_hash(player_game(player)), resumed);
    assert_string_equal(note_at(player, (Place){0, {3, 0}}), "Knee-deep, 冷たい");
    assert_int_equal(logbook_best(logbook_of(player), 0)->moves, 10);
    assert_int_equal(logbook_of(player)->shelved->len, 1);
}

static void a_window_closed_at_once_leaves_an_old_recording_whole(void **state)
{
    Player *player = *state;
    const char *old = scratch_file("old.moves", "wwew\n");
    player_start(player, scratch_file("brief.dungeon", HEAD TOP), "--record", old, "--force");
    player_quit(player);
    g_autofree char *text = file_read_text(old, MEBIBYTE, NULL);
    assert_string_equal(text, "wwew\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moved_map_keeps_its_save_and_neither_a_copy_nor_a_stranger_gets_it),
        cmocka_unit_test(another_map_saved_over_the_open_one_starts_afresh),
        cmocka_unit_test(generated_maps_are_told_apart_even_without_titles),
        cmocka_unit_test(the_walk_and_notes_move_with_inserted_levels_rows_and_columns),
        cmocka_unit_test(a_row_inserted_in_the_middle_moves_only_what_is_below_it),
        cmocka_unit_test(cutting_the_map_short_and_undoing_that_loses_nothing),
        cmocka_unit_test(a_walk_with_reveal_is_kept_apart),
        cmocka_unit_test(a_fresh_walk_keeps_its_notes_and_nothing_else),
        cmocka_unit_test(an_input_method_shows_as_it_composes_and_an_unfinished_note_is_kept),
        cmocka_unit_test(a_version_1_save_is_found_and_then_follows_its_map),
        cmocka_unit_test(a_window_closed_at_once_leaves_an_old_recording_whole),
    };
    return cmocka_run_group_tests(tests, player_set_up_flat, player_tear_down);
}
