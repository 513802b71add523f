#include "ui/automap/automap.h"
#include "ui/ui_testing.h"

static const char MAP[] = "dungeon 1\n"
                          "level: Top\nfacing: east\n"
                          "#########\n"
                          "#@...>#.#\n"
                          "#########\n"
                          "2,1 note: Wet footprints.\n"
                          "3,1 spoiler: A trap.\n"
                          "7,1 note: Walled in.\n"
                          "5,1 stairs: Bottom 1,1 east\n"
                          "level: Middle\n####\n#..#\n####\n"
                          "level: Bottom\n####\n#<.#\n####\n";

static const AutomapView VIEW = {&KEYS, 800, 450, 0};

typedef struct Screen {
    World world;
    Logbook *logbook;
    Automap *automap;
} Screen;

static Screen screen_open(const char *letters, bool reveal)
{
    Screen screen = {world_open(MAP), .automap = automap_new(reveal)};
    screen.logbook = logbook_new(screen.world.game);
    for (; *letters; letters++) {
        world_press(&screen.world, *letters);
    }
    automap_open(screen.automap, screen.world.game, screen.logbook, &VIEW);
    return screen;
}

static void screen_clear(Screen *screen)
{
    automap_free(screen->automap);
    logbook_free(screen->logbook);
    world_clear(&screen->world);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Screen, screen_clear)

static const Panel *shown(const Screen *screen, AutomapPanel which)
{
    automap_update(screen->automap, &VIEW);
    return &automap_panels(screen->automap)[which];
}

static void repeat(const Screen *screen, Action action, int times)
{
    for (int i = 0; i < times; i++) {
        assert_int_equal(automap_act(screen->automap, action).kind, AUTOMAP_NOTHING);
    }
}

static Point cursor_pixel(const Screen *screen)
{
    const Panel *cursor = shown(screen, AUTOMAP_CURSOR);
    return (Point){cursor->x + cursor->width / 2, cursor->y + cursor->height / 2};
}

static AutomapRequest click(const Screen *screen, Point at)
{
    automap_press(screen->automap, at.x, at.y);
    automap_move(screen->automap, at.x + 1, at.y);
    return automap_release(screen->automap);
}

// Where a note would be saved, found by starting one and accepting it.
static Place cursor_place(const Screen *screen)
{
    automap_act(screen->automap, ACTION_NOTE);
    AutomapRequest request = automap_act(screen->automap, ACTION_ACCEPT);
    assert_int_equal(request.kind, AUTOMAP_SET_NOTE);
    return request.place;
}

static void assert_cursor(const Screen *screen, Place expected)
{
    assert_true(place_equal(cursor_place(screen), expected));
}

static void only_known_floor_can_be_travelled_to(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open("", false);
    assert_int_equal(automap_act(screen.automap, ACTION_ACCEPT).kind, AUTOMAP_CLOSE);
    repeat(&screen, ACTION_RIGHT, 3);
    AutomapRequest request = automap_act(screen.automap, ACTION_ACCEPT);
    assert_int_equal(request.kind, AUTOMAP_TRAVEL);
    assert_true(place_equal(request.place, (Place){0, {4, 1}}));

    // Rock and unseen floor get the same response.
    uint64_t answers[2];
    repeat(&screen, ACTION_RIGHT, 1);
    for (int i = 0; i < 2; i++) {
        repeat(&screen, ACTION_RIGHT, 1);
        repeat(&screen, ACTION_ACCEPT, 1);
        answers[i] = panels_digest(shown(&screen, AUTOMAP_FOOTER), 1);
    }
    assert_int_equal(answers[0], answers[1]);
}

static uint64_t footer_with(const char *lines)
{
    g_autofree char *map = g_strconcat("dungeon 2\nlevel: A\n@.?.\n", lines, NULL);
    g_auto(Screen) screen = {world_open(map), .automap = automap_new(false)};
    screen.logbook = logbook_new(screen.world.game);
    automap_open(screen.automap, screen.world.game, screen.logbook, &VIEW);
    repeat(&screen, ACTION_RIGHT, 1);
    return panels_digest(shown(&screen, AUTOMAP_FOOTER), 1);
}

static void the_footer_tells_of_heights_but_not_behind_a_secret(void **state)
{
    (void)state;
    const uint64_t footers[] = {footer_with(""),
                                footer_with("0,0-1,0 floor: 1\n"),
                                footer_with("0,0 floor: 0.25\n"),
                                footer_with("0,0 floor: -0.25\n"),
                                footer_with("0,0 floor: 1\n"),
                                footer_with("0,0 floor: 1\n1,0 ladder: west\n")};
    for (size_t i = 0; i < G_N_ELEMENTS(footers); i++) {
        for (size_t j = 0; j < i; j++) {
            assert_int_not_equal(footers[i], footers[j]);
        }
    }
    assert_int_equal(footer_with("2,0 floor: 1\n"), footers[0]);
}

static void the_cursor_stays_on_the_level_and_in_view(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open("", false);
    repeat(&screen, ACTION_MAP_ZOOM_IN, 40);
    repeat(&screen, ACTION_RIGHT, 40);
    repeat(&screen, ACTION_UP, 40);
    assert_cursor(&screen, (Place){0, {8, 0}});
    assert_true(shown(&screen, AUTOMAP_CURSOR)->visible);
    repeat(&screen, ACTION_MAP_ZOOM_OUT, 400);
    assert_inside_window(shown(&screen, AUTOMAP_CURSOR), VIEW.width, VIEW.height);
}

static void only_known_levels_are_shown_unless_revealed(void **state)
{
    (void)state;
    g_auto(Screen) fresh = screen_open("", false);
    repeat(&fresh, ACTION_LEVEL_DOWN, 1);
    assert_int_equal(cursor_place(&fresh).level, 0);

    g_auto(Screen) below = screen_open("wwww", false);
    assert_cursor(&below, (Place){2, {1, 1}});
    repeat(&below, ACTION_LEVEL_UP, 1);
    assert_int_equal(cursor_place(&below).level, 0);

    g_auto(Screen) revealed = screen_open("", true);
    repeat(&revealed, ACTION_LEVEL_DOWN, 1);
    assert_int_equal(cursor_place(&revealed).level, 1);
}

static void a_click_chooses_a_cell_and_a_second_travels(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open("", false);
    repeat(&screen, ACTION_RIGHT, 3);
    Point target = cursor_pixel(&screen);
    repeat(&screen, ACTION_LEFT, 3);
    assert_int_equal(click(&screen, target).kind, AUTOMAP_NOTHING);
    assert_cursor(&screen, (Place){0, {4, 1}});
    assert_int_equal(click(&screen, target).kind, AUTOMAP_TRAVEL);
    assert_int_equal(click(&screen, (Point){VIEW.width - 10, 10}).kind, AUTOMAP_CLOSE);
}

static void a_drag_pans_and_zooming_keeps_the_cursor_in_place(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open("", false);
    Point start = cursor_pixel(&screen);
    automap_press(screen.automap, start.x, start.y);
    automap_move(screen.automap, start.x - 30, start.y + 12);
    assert_int_equal(automap_release(screen.automap).kind, AUTOMAP_NOTHING);
    automap_move(screen.automap, 0, 0);
    Point dragged = cursor_pixel(&screen);
    assert_true(point_equal(dragged, (Point){start.x - 30, start.y + 12}));

    int width = shown(&screen, AUTOMAP_CURSOR)->width;
    repeat(&screen, ACTION_MAP_ZOOM_IN, 2);
    assert_true(shown(&screen, AUTOMAP_CURSOR)->width > width);
    assert_near(cursor_pixel(&screen).x, dragged.x, 2);
    assert_near(cursor_pixel(&screen).y, dragged.y, 2);
}

static void the_cursor_shows_known_notes_and_repaints_no_plan(void **state)
{
    (void)state;
    for (int reveal = 0; reveal <= 1; reveal++) {
        g_auto(Screen) screen = screen_open("wwss", reveal);
        uint64_t revision = shown(&screen, AUTOMAP_SHEET)->revision;
        for (int x = 1; x <= 7; x++) {
            assert_int_equal(shown(&screen, AUTOMAP_CARD)->visible,
                             x == 2 || (reveal && (x == 3 || x == 7)));
            assert_int_equal(shown(&screen, AUTOMAP_SHEET)->revision, revision);
            repeat(&screen, ACTION_RIGHT, 1);
        }
    }
}

static void keep_note(const Screen *screen)
{
    AutomapRequest request = automap_act(screen->automap, ACTION_ACCEPT);
    assert_int_equal(request.kind, AUTOMAP_SET_NOTE);
    assert_false(automap_is_typing(screen->automap));
    logbook_set_note(screen->logbook, request.place, request.text);
}

static void a_note_is_written_edited_and_deleted(void **state)
{
    (void)state;
    g_auto(Screen) screen = screen_open("", false);
    Place place = cursor_place(&screen);
    repeat(&screen, ACTION_NOTE, 1);
    automap_type(screen.automap, "<b>&%s 地下");
    repeat(&screen, ACTION_RIGHT, 1);
    repeat(&screen, ACTION_MAP, 1);
    automap_backspace(screen.automap);
    keep_note(&screen);
    assert_string_equal(logbook_note(screen.logbook, place), "<b>&%s 地");
    assert_true(shown(&screen, AUTOMAP_CARD)->visible);

    repeat(&screen, ACTION_NOTE, 1);
    automap_type(screen.automap, " dropped");
    repeat(&screen, ACTION_CANCEL, 1);
    repeat(&screen, ACTION_NOTE, 1);
    automap_type(screen.automap, "!");
    keep_note(&screen);
    assert_string_equal(logbook_note(screen.logbook, place), "<b>&%s 地!");

    repeat(&screen, ACTION_NOTE, 1);
    for (int i = 0; i < 20; i++) {
        automap_backspace(screen.automap);
    }
    keep_note(&screen);
    assert_null(logbook_note(screen.logbook, place));
    assert_false(shown(&screen, AUTOMAP_CARD)->visible);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_known_floor_can_be_travelled_to),
        cmocka_unit_test(the_footer_tells_of_heights_but_not_behind_a_secret),
        cmocka_unit_test(the_cursor_stays_on_the_level_and_in_view),
        cmocka_unit_test(only_known_levels_are_shown_unless_revealed),
        cmocka_unit_test(a_click_chooses_a_cell_and_a_second_travels),
        cmocka_unit_test(a_drag_pans_and_zooming_keeps_the_cursor_in_place),
        cmocka_unit_test(the_cursor_shows_known_notes_and_repaints_no_plan),
        cmocka_unit_test(a_note_is_written_edited_and_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
