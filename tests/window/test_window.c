// The real program in a real window, driven by real key events.
#include "support/testing.h"
#include "support/walking.h"

#include <SDL.h>

#include "platform/file.h"
#include "support/system.h"
#include "support/x_tools.h"
#include "view/display.h"

// The window shows only once its first frame is ready.
static GPid open_window(const char *map)
{
    const char *const words[] = {PROGRAM,    scratch_file("map.dungeon", map),
                                 "--size",   "320x240",
                                 "--radius", "4",
                                 "--record", scratch_path("moves"),
                                 "--force",  NULL};
    GPid program = 0;
    g_setenv("XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    assert_true(g_spawn_async(NULL, (char **)words, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                              &program, NULL));
    g_free(xdotool("search --sync --onlyvisible --name 'The Proving Ground - dungeonwalk' "
                   "windowfocus --sync"));
    return program;
}

// Returns the recording.
static char *close_window(GPid program)
{
    system_close_window(program);
    assert_int_equal(system_wait(program), 0);
    return g_strstrip(file_read_text(scratch_path("moves"), MEBIBYTE, NULL));
}

static void real_keys_walk_the_dungeon(void **state)
{
    (void)state;
    GPid program = open_window(WINDOW_WALK_MAP);
    g_free(xdotool(
        "sleep 1 key w sleep 0.7 key Right sleep 0.7 key space sleep 0.7 key KP_Up sleep 0.7 "
        "key w sleep 0.7 key a sleep 0.7 key Down sleep 1.5"));
    g_autofree char *moves = close_window(program);
    assert_string_equal(moves, WINDOW_WALK_MOVES);
}

static void a_double_tap_covers_more_ground_than_a_hold(void **state)
{
    (void)state;
    GPid program = open_window(
        "dungeon 1\ntitle: The Proving Ground\nlevel: One\nfacing: east\nwrap: both\n@.\n..\n");
    g_free(xdotool("sleep 1 keydown w sleep 3 keyup w sleep 1 "
                   "keydown s sleep 0.08 keyup s sleep 0.08 keydown s sleep 2.84 keyup s sleep 1"));
    g_autofree char *moves = close_window(program);
    size_t walked = strspn(moves, "w");
    assert_true(walked > 0);
    assert_true((double)strspn(moves + walked, "s") >= 1.35 * (double)walked);
}

static void without_opengl_3_3_it_says_so(void **state)
{
    (void)state;
    g_autofree char *display = g_strconcat("DISPLAY=", g_getenv("DISPLAY"), NULL);
    g_auto(Run) run = run_command((const char *const[]){
        "env", display, "MESA_GL_VERSION_OVERRIDE=3.1", SYSTEM_LAUNCHER, PROGRAM, NULL});
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "OpenGL 3.3 is not available");
}

#ifndef G_OS_WIN32
static void a_map_that_fails_when_opened_from_the_desktop_gets_a_message_box(void **state)
{
    (void)state;
    const char *const words[] = {"sh",
                                 "-c",
                                 "GIO_LAUNCHED_DESKTOP_FILE_PID=$$ exec \"$0\" \"$1\"",
                                 PROGRAM,
                                 scratch_file("empty.txt", ""),
                                 NULL};
    GPid program = 0;
    assert_true(g_spawn_async(NULL, (char **)words, NULL,
                              G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH, NULL, NULL, &program,
                              NULL));
    // xdotool cannot read the box's title.
    g_free(x_tool(
        "sh", "-c 'until xwininfo -name dungeonwalk | grep IsViewable; do sleep 0.1; done; "
              "xdotool windowfocus --sync $(xwininfo -name dungeonwalk | grep -om1 0x[0-9a-f]*) "
              "key Return'"));
    assert_int_equal(system_wait(program), 1);
}
#endif

static void the_window_does_not_bypass_the_compositor(void **state)
{
    (void)state;
    GPid program = open_window(WINDOW_WALK_MAP);
    g_autofree char *properties = x_tool("xprop", "-name 'The Proving Ground - dungeonwalk'");
    g_free(close_window(program));
    assert_contains(properties, "The Proving Ground");
    assert_null(strstr(properties, "_NET_WM_BYPASS_COMPOSITOR"));
}

static void the_screen_saver_is_blocked_only_in_full_screen(void **state)
{
    (void)state;
    g_auto(Display) display = {0};
    assert_true(display_open(&display, DISPLAY_WINDOW, (Size){320, 240}, NULL));
    assert_true(SDL_IsScreenSaverEnabled());
    display_toggle_full_screen(&display);
    assert_false(SDL_IsScreenSaverEnabled());
    display_toggle_full_screen(&display);
    assert_true(SDL_IsScreenSaverEnabled());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_keys_walk_the_dungeon),
        cmocka_unit_test(a_double_tap_covers_more_ground_than_a_hold),
        cmocka_unit_test(without_opengl_3_3_it_says_so),
#ifndef G_OS_WIN32
        cmocka_unit_test(a_map_that_fails_when_opened_from_the_desktop_gets_a_message_box),
#endif
        cmocka_unit_test(the_window_does_not_bypass_the_compositor),
        cmocka_unit_test(the_screen_saver_is_blocked_only_in_full_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
