#include <pango/pango.h>

#include "ui/hud/debug_overlay.h"
#include "ui/hud/hud_words.h"
#include "ui/hud_testing.h"
#include "ui/widgets/hints.h"
#include "ui/widgets/label.h"

static void an_unfound_secret_looks_like_a_wall(void **state)
{
    (void)state;
    const char *const secrets[] = {CORRIDOR "2,1 edge: east secret door\n",
                                   CORRIDOR "3,1 cell: secret door\n3,1 note: Dust.\n"};
    const char *wall = CORRIDOR "2,1 edge: east wall\n";
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++) {
        assert_int_equal(digest_after(secrets[i], "ww", false), digest_after(wall, "ww", false));
        assert_int_not_equal(digest_after(secrets[i], "wf", false),
                             digest_after(wall, "wf", false));
        assert_int_not_equal(digest_after(secrets[i], "w", true), digest_after(wall, "w", true));
    }
    const char *illusion = CORRIDOR "2,1 edge: east illusory wall\n3,1 cell: locked door\n";
    assert_int_equal(digest_after(illusion, "w", false), digest_after(wall, "w", false));
}

static void a_door_that_needs_use_is_prompted_until_it_is_open(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open(CORRIDOR "2,1 edge: east barred door\n", false);
    assert_false(panel_of(&screen, HUD_PROMPT)->visible);
    play(&screen, "w");
    assert_true(panel_of(&screen, HUD_PROMPT)->visible);
    assert_contains(hud_words_prompt(screen.world.game, false).text, "Barred");
    play(&screen, "f");
    assert_false(panel_of(&screen, HUD_PROMPT)->visible);
}

static void events_produce_messages(void **state)
{
    (void)state;
    static const struct {
        const char *feature;
        char letter;
        const char *words;
    } CASES[] = {
        {"1,1 edge: east secret door", 'f', "secret door"},
        {"1,1 edge: east invisible wall", 'w', "invisible wall"},
        {"1,1 edge: east illusory wall", 'w', "illusion"},
        {"2,1 cell: stairs down", 'w', "out of the map"},
        {"2,1 cell: teleporter\n2,1 teleporter: 5,1", 'w', "teleported"},
        {"2,1 cell: exit", 'w', "way out"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *map = g_strconcat("dungeon 1\n" CORRIDOR, CASES[i].feature, NULL);
        g_auto(World) world = world_open(map);
        Events events = world_press(&world, CASES[i].letter);
        g_autofree char *words = hud_words_for_events(world.game, &events);
        assert_non_null(words);
        assert_contains(words, CASES[i].words);
    }
}

static void a_room_note_comes_up_on_entering_and_fades_after_moving_on(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open(CORRIDOR "2,1-5,1 note: A cold room.\n", false);
    const Panel *note = panel_of(&screen, HUD_NOTE);
    pass_time(&screen, 60);
    assert_false(note->visible);
    play(&screen, "w");
    pass_time(&screen, 60);
    assert_true(note->visible && note->opacity == 1);
    assert_false(screen.is_busy);
    play(&screen, "w");
    pass_time(&screen, 2);
    play(&screen, "w");
    assert_false(note->visible);
    play(&screen, "qf");
    assert_false(note->visible);
    play(&screen, "ef");
    assert_true(note->visible);
}

static void the_title_is_not_shown_twice(void **state)
{
    (void)state;
    g_auto(Screen) bare = screen_open("title: Hall\n" CORRIDOR, false);
    assert_true(panel_of(&bare, HUD_STATUS)->visible);
    assert_false(panel_of(&bare, HUD_NOTE)->visible);
    g_auto(Screen) told = screen_open("title: Hall\nstory: It is wet.\n" CORRIDOR, false);
    assert_true(panel_of(&told, HUD_NOTE)->visible);
}

static void spoilers_show_only_with_reveal(void **state)
{
    (void)state;
    const char *trapped = CORRIDOR "2,1 spoiler: A trap.\n";
    assert_int_equal(digest_after(trapped, "w", false), digest_after(CORRIDOR, "w", false));
    assert_int_not_equal(digest_after(trapped, "w", true), digest_after(CORRIDOR, "w", true));
}

static void a_long_note_turns_its_pages_and_stops_at_the_last(void **state)
{
    (void)state;
    g_autoptr(GString) map = g_string_new(CORRIDOR "1,1 note:");
    for (int i = 0; i < 200; i++) {
        g_string_append_printf(map, " word%d", i);
    }
    g_auto(Screen) screen = screen_open(map->str, false);
    uint64_t page = digest(&screen, HUD_NOTE);
    play(&screen, "f");
    int turns = 0;
    for (; screen.is_busy; turns++) {
        assert_int_not_equal(digest(&screen, HUD_NOTE), page);
        page = digest(&screen, HUD_NOTE);
        pass_time(&screen, 100);
    }
    assert_in_range(turns, 1, 10);
    assert_true(panel_of(&screen, HUD_NOTE)->visible);
}

static void pages_hold_every_byte_of_a_text(void **state)
{
    (void)state;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 300; i++) {
        g_string_append_printf(text, "<b>&%%s 地下迷宮%d ", i);
    }
    g_autoptr(GString) shown = g_string_new(NULL);
    for (const char *rest = text->str; *rest;) {
        g_auto(Label) page = label_fit(&rest, (TextStyle){.size = 12, .width = 600}, 300);
        assert_true(page.height <= 300);
        g_string_append(shown, pango_layout_get_text(page.layout));
    }
    assert_string_equal(shown->str, text->str);
}

static void a_huge_text_is_cut_to_its_lines_with_an_ellipsis(void **state)
{
    (void)state;
    g_autofree char *word = g_strnfill(1 << 22, 'x');
    g_autofree char *text = g_strconcat("a\xFF\x1B\n", word, NULL);
    g_auto(Label) label = label_make(text, (TextStyle){.size = 12, .width = 200, .max_lines = 3});
    assert_int_equal(pango_layout_get_line_count(label.layout), 3);
    assert_true(g_str_has_prefix(pango_layout_get_text(label.layout), "a? \nx"));
    assert_true(g_str_has_suffix(pango_layout_get_text(label.layout), "x…"));
}

static void markup_formats_and_japanese_stay_text(void **state)
{
    (void)state;
    // Each pair would look alike if its first were interpreted, or dropped.
    const char *const pairs[][2] = {
        {"<span>x</span>", "x"}, {"&amp;", "&"}, {"%%s", "%s"}, {"<b>&%s 地下", "<b>&%s 迷宮"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        uint64_t digests[2][HUD_PANEL_COUNT];
        for (int which = 0; which < 2; which++) {
            const char *text = pairs[i][which];
            g_autofree char *map =
                g_strdup_printf("level: %s\n####\n#@.#\n####\n1,1 note: %s\n", text, text);
            g_auto(Screen) screen = screen_open(map, false);
            screen.view.error = text;
            hud_show_message(screen.hud, "%s", text);
            pass_time(&screen, 0);
            for (HudPanel panel = 0; (int)panel < HUD_PANEL_COUNT; panel++) {
                digests[which][panel] = digest(&screen, panel);
            }
        }
        const HudPanel written[] = {HUD_STATUS, HUD_NOTE, HUD_TOAST, HUD_ERROR};
        for (size_t j = 0; j < G_N_ELEMENTS(written); j++) {
            assert_int_not_equal(digests[0][written[j]], digests[1][written[j]]);
        }
    }
}

static void actions_in_braces_become_keys(void **state)
{
    (void)state;
    g_autofree char *text = hints_expand("{use}, {turn-left}, {undo}, {us} {use", &KEYS);
    assert_string_equal(text, "[F], [Q], [Undo], {us} {use");
}

static void panels_fit_any_window_and_do_not_overlap(void **state)
{
    (void)state;
    static const int SIZES[][2] = {
        {320, 240}, {1280, 720}, {3840, 2160}, {5120, 1440}, {720, 1280}};
    g_auto(Screen) screen = screen_open(
        "title: The Long Way Down\nstory: It was a dark night, and the stairs were wet.\n" CORRIDOR
        "1,1 edge: east portcullis\n1,1 key: brass\n",
        false);
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        screen.view.width = SIZES[i][0];
        screen.view.height = SIZES[i][1];
        pass_time(&screen, 0);
        for (const Panel *a = panel_of(&screen, 0); a <= panel_of(&screen, HUD_PROMPT); a++) {
            assert_true(a->visible && a->opacity == 1);
            assert_inside_window(a, SIZES[i][0], SIZES[i][1]);
            for (const Panel *b = panel_of(&screen, 0); b < a; b++) {
                assert_true(a->x >= b->x + b->width || b->x >= a->x + a->width ||
                            a->y >= b->y + b->height || b->y >= a->y + a->height);
            }
        }
    }
}

static void only_what_changed_is_repainted(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open(CORRIDOR, false);
    Panel before[HUD_PANEL_COUNT];
    memcpy(before, hud_panels(screen.hud), sizeof before);
    screen.view.heading = 0.3;
    pass_time(&screen, 0.5);
    for (HudPanel panel = 0; (int)panel < HUD_PANEL_COUNT; panel++) {
        assert_int_equal(panel_of(&screen, panel)->revision != before[panel].revision,
                         panel == HUD_COMPASS);
    }
}

static void hiding_leaves_only_the_error(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open(CORRIDOR, false);
    screen.view.hidden = true;
    screen.view.error = "map.txt:3: a tab inside a row";
    hud_show_message(screen.hud, "Saved");
    pass_time(&screen, 1000);
    for (HudPanel panel = 0; (int)panel < HUD_PANEL_COUNT; panel++) {
        assert_int_equal(panel_of(&screen, panel)->visible, panel == HUD_ERROR);
    }
}

static void the_minimap_is_blank_in_the_dark(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open(CORRIDOR "2,1 cell: dark\n3,1 cell: dark\n", false);
    uint64_t lit = digest(&screen, HUD_MINIMAP);
    play(&screen, "w");
    uint64_t dark = digest(&screen, HUD_MINIMAP);
    play(&screen, "wq");
    assert_int_not_equal(dark, lit);
    assert_int_equal(digest(&screen, HUD_MINIMAP), dark);
}

static void the_minimap_has_no_seam_where_a_level_wraps(void **state)
{
    (void)state;
    g_auto(Screen) screen =
        screen_open("level: Ring\nwrap: both\nfacing: west\n@...\n....\n....\n", false);
    uint64_t before = digest(&screen, HUD_MINIMAP);
    play(&screen, "w");
    assert_int_equal(screen.world.game->walker.pose.place.at.x, 3);
    assert_int_equal(digest(&screen, HUD_MINIMAP), before);
}

static void the_debug_overlay_repaints_ten_times_a_second(void **state)
{
    (void)state;
    const uint8_t cells[9] = {[1] = DEBUG_CELL_VISIBLE, [4] = DEBUG_CELL_LIVE};
    DebugOverlay overlay = {0};
    for (int frame = 0; frame < 200; frame++) {
        debug_overlay_update(
            &overlay, &(DebugStats){320, 240, frame / 200.0, 5, .radius = 1, .cells = cells});
    }
    assert_int_equal(overlay.panel.revision, 10);
    assert_inside_window(&overlay.panel, 320, 240);
    panel_clear(&overlay.panel);
}

static void a_game_masters_note_waits_behind_a_hint_until_it_is_examined(void **state)
{
    (void)state;
    g_auto(Screen) screen =
        screen_open(CORRIDOR "2,1-4,1 examine: 6. A mimic.\n2,1-4,1 spoiler: Orcs.\n", false);
    g_auto(Screen) plain = screen_open(CORRIDOR "2,1-4,1 note: A mimic.\n", false);
    play(&screen, "f");
    assert_false(panel_of(&screen, HUD_PROMPT)->visible);
    play(&screen, "wwq");
    assert_false(panel_of(&screen, HUD_NOTE)->visible);
    assert_true(panel_of(&screen, HUD_PROMPT)->visible);
    play(&screen, "f");
    play(&plain, "w");
    assert_false(panel_of(&screen, HUD_PROMPT)->visible);
    assert_int_equal(digest(&screen, HUD_NOTE), digest(&plain, HUD_NOTE));
}

static void the_background_comes_up_by_itself_only_with_reveal(void **state)
{
    (void)state;
    const char *dwarves = "background: Dug by dwarves.\n" CORRIDOR;
    const char *elves = "background: Grown by elves.\n" CORRIDOR;
    assert_int_equal(digest_after(dwarves, "", false), digest_after(elves, "", false));
    assert_int_not_equal(digest_after(dwarves, "f", false), digest_after(elves, "f", false));
    assert_int_not_equal(digest_after(dwarves, "", true), digest_after(elves, "", true));
}

static void with_reveal_a_trap_is_shown_before_the_door_is_opened(void **state)
{
    (void)state;
    g_auto(Screen) trapped = screen_open(CORRIDOR "3,1 cell: door\n3,1 spoiler: Darts.\n", true);
    g_auto(Screen) told = screen_open(CORRIDOR "2,1 note: To the east: Darts.\n", true);
    play(&trapped, "w");
    play(&told, "w");
    assert_true(panel_of(&trapped, HUD_NOTE)->visible);
    assert_int_equal(digest(&trapped, HUD_NOTE), digest(&told, HUD_NOTE));
}

static uint64_t panel_after(const char *lines, const char *letters, bool reveal, HudPanel which)
{
    g_auto(Screen) screen = screen_open(lines, reveal);
    pass_time(&screen, 60);
    play(&screen, letters);
    return digest(&screen, which);
}

static void a_prop_is_prompted_only_while_it_is_faced(G_GNUC_UNUSED void **state)
{
    const char *chest = CORRIDOR "3,1 prop: chest south\n";
    assert_int_equal(panel_after(chest, "", false, HUD_PROMPT), 0);
    assert_int_not_equal(panel_after(chest, "w", false, HUD_PROMPT), 0);
    assert_int_not_equal(panel_after(chest, "w", false, HUD_PROMPT),
                         panel_after(CORRIDOR "3,1 prop: urn south\n", "w", false, HUD_PROMPT));
    assert_int_equal(panel_after(chest, "ww", false, HUD_PROMPT), 0);
    assert_int_not_equal(panel_after(chest, "wwq", false, HUD_PROMPT), 0);
    assert_int_equal(
        panel_after(CORRIDOR "3,1 prop: bell\n3,1 prop: rubble west\n", "w", false, HUD_PROMPT),
        panel_after(CORRIDOR "3,1 prop: bell\n", "w", false, HUD_PROMPT));
    const char *hidden = CORRIDOR "2,1 prop: chest south\n1,1 edge: east secret door\n";
    assert_int_equal(panel_after(hidden, "", false, HUD_PROMPT), 0);
    assert_int_not_equal(panel_after(hidden, "f", false, HUD_PROMPT), 0);
}

static void using_a_prop_reads_its_nearest_note_and_never_a_spoiler(G_GNUC_UNUSED void **state)
{
#define CHEST CORRIDOR "2,1 prop: chest south\n"
    uint64_t name = panel_after(CHEST, "f", false, HUD_NOTE);
    uint64_t gold = panel_after(CHEST "2,1 examine: Gold.\n", "f", false, HUD_NOTE);
    assert_int_not_equal(name, 0);
    assert_int_not_equal(gold, name);
    assert_int_equal(panel_after(CHEST "2,1-5,1 examine: 6. Gold.\n", "f", false, HUD_NOTE), gold);
    assert_int_equal(
        panel_after(CHEST "2,1-5,1 note: A hall.\n2,1 note: Gold.\n", "f", false, HUD_NOTE), gold);
    assert_int_equal(panel_after(CHEST "2,1 spoiler: Gold.\n", "f", false, HUD_NOTE), name);
    assert_int_not_equal(panel_after(CHEST "2,1 spoiler: Gold.\n", "f", true, HUD_NOTE), name);
    assert_int_equal(panel_after(CHEST "2,1 examine: Gold.\n", "ff", false, HUD_NOTE), 0);
}

static void advice_to_press_use_ends_when_its_door_is_open(G_GNUC_UNUSED void **state)
{
    const char *map = CORRIDOR "2,1 note: Press {use}.\n2,1 edge: east secret door\n";
    assert_int_not_equal(panel_after(map, "w", false, HUD_NOTE), 0);
    assert_int_equal(panel_after(map, "wf", false, HUD_NOTE), 0);
    assert_int_equal(panel_after(map, "wfws", false, HUD_NOTE), 0);
    assert_int_not_equal(panel_after(map, "wfzsw", false, HUD_NOTE), 0);
}

static void the_card_leaves_the_middle_and_the_floor_ahead_clear(G_GNUC_UNUSED void **state)
{
    static const int SIZES[][2] = {{640, 400}, {1024, 768}, {1280, 720}, {5120, 1440}};
    g_autofree char *story = g_strnfill(3000, 'x');
    g_autofree char *map = g_strdup_printf("title: Deep\nstory: %s\n" CORRIDOR, story);
    g_auto(Screen) screen = screen_open(map, false);
    const Panel *card = panel_of(&screen, HUD_NOTE);
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        screen.view.width = SIZES[i][0];
        screen.view.height = SIZES[i][1];
        pass_time(&screen, 0);
        assert_true(card->visible);
        assert_true(card->x + card->width < SIZES[i][0] / 3);
        assert_true(card->y + card->height < SIZES[i][1] * 0.7);
    }
}

static void a_saved_file_and_its_folder_have_a_line_each(G_GNUC_UNUSED void **state)
{
    g_auto(Screen) screen = screen_open(CORRIDOR, false);
    hud_show_saved(screen.hud, "My Pictures" G_DIR_SEPARATOR_S "100%s.png");
    g_autofree char *message = hud_take_message(screen.hud);
    assert_string_equal(message, "Saved 100%s.png\nin My Pictures");
    hud_show_saved(screen.hud, "users\\me/a.png");
    g_autofree char *breakable = hud_take_message(screen.hud);
    assert_string_equal(breakable, "Saved a.png\nin users\\\u200Bme");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unfound_secret_looks_like_a_wall),
        cmocka_unit_test(a_door_that_needs_use_is_prompted_until_it_is_open),
        cmocka_unit_test(events_produce_messages),
        cmocka_unit_test(a_room_note_comes_up_on_entering_and_fades_after_moving_on),
        cmocka_unit_test(the_title_is_not_shown_twice),
        cmocka_unit_test(spoilers_show_only_with_reveal),
        cmocka_unit_test(a_long_note_turns_its_pages_and_stops_at_the_last),
        cmocka_unit_test(pages_hold_every_byte_of_a_text),
        cmocka_unit_test(a_huge_text_is_cut_to_its_lines_with_an_ellipsis),
        cmocka_unit_test(markup_formats_and_japanese_stay_text),
        cmocka_unit_test(actions_in_braces_become_keys),
        cmocka_unit_test(panels_fit_any_window_and_do_not_overlap),
        cmocka_unit_test(only_what_changed_is_repainted),
        cmocka_unit_test(hiding_leaves_only_the_error),
        cmocka_unit_test(the_minimap_is_blank_in_the_dark),
        cmocka_unit_test(the_minimap_has_no_seam_where_a_level_wraps),
        cmocka_unit_test(the_debug_overlay_repaints_ten_times_a_second),
        cmocka_unit_test(a_game_masters_note_waits_behind_a_hint_until_it_is_examined),
        cmocka_unit_test(the_background_comes_up_by_itself_only_with_reveal),
        cmocka_unit_test(with_reveal_a_trap_is_shown_before_the_door_is_opened),
        cmocka_unit_test(a_prop_is_prompted_only_while_it_is_faced),
        cmocka_unit_test(using_a_prop_reads_its_nearest_note_and_never_a_spoiler),
        cmocka_unit_test(advice_to_press_use_ends_when_its_door_is_open),
        cmocka_unit_test(the_card_leaves_the_middle_and_the_floor_ahead_clear),
        cmocka_unit_test(a_saved_file_and_its_folder_have_a_line_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
