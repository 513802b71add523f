// dungeonwalk.exe, started as Explorer starts it: with no console and no streams.
#include "support/testing.h"

#include "platform/file.h"
#include "platform/windows/handle.h"
#include "support/system.h"
#include "support/x_tools.h"

#define KEYS "key w sleep 0.7 key w sleep 0.7 key e sleep 0.7 key f sleep 1"

static GPid double_click(const char *dropped)
{
    g_autofree char *line = dropped ? g_strdup_printf("dungeonwalk \"%s\"", dropped) : NULL;
    g_autofree wchar_t *wide_line = line ? wide_path(line) : NULL;
    g_autofree wchar_t *program = wide_path(GUI_PROGRAM);
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION started;
    assert_true(CreateProcessW(program, wide_line, NULL, NULL, FALSE, DETACHED_PROCESS, NULL,
                               L"C:\\", &start, &started));
    CloseHandle(started.hThread);
    return started.hProcess;
}

static HWND wait_for_window(const wchar_t *kind, const wchar_t *title)
{
    HWND window = NULL;
    for (int tries = 0; !IsWindowVisible(window) && tries < 1000; tries++) {
        Sleep(100);
        window = FindWindowW(kind, title);
    }
    assert_true(IsWindowVisible(window));
    return window;
}

static BOOL CALLBACK collect_text(HWND control, LPARAM text)
{
    wchar_t wide[1024] = {0};
    SendMessageW(control, WM_GETTEXT, G_N_ELEMENTS(wide), (LPARAM)wide);
    g_autofree char *part = g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
    g_string_append((GString *)text, part);
    return TRUE;
}

static void assert_fails_with_box(const char *wanted)
{
    HWND box = wait_for_window(L"#32770", L"dungeonwalk");
    DWORD owner = 0;
    GetWindowThreadProcessId(box, &owner);
    GPid program = OpenProcess(SYNCHRONIZE | PROCESS_QUERY_INFORMATION, FALSE, owner);
    g_autoptr(GString) text = g_string_new(NULL);
    EnumChildWindows(box, collect_text, (LPARAM)text);
    SendMessageW(FindWindowExW(box, NULL, L"Button", NULL), BM_CLICK, 0, 0);
    assert_int_equal(system_wait(program), 1);
    assert_contains(text->str, wanted);
}

static void a_map_dropped_on_the_icon_opens(G_GNUC_UNUSED void **state)
{
    GPid program = double_click(scratch_file("my maps/склеп.txt", "#####\n#@.E#\n#####\n"));
    wait_for_window(NULL, L"склеп - dungeonwalk");
    system_close_window(program);
    assert_int_equal(system_wait(program), 0);
}

static void a_file_that_is_no_map_gets_a_message_box(G_GNUC_UNUSED void **state)
{
    CloseHandle(double_click(scratch_file("пусто.txt", "")));
    assert_fails_with_box("пусто.txt:1: ");
}

static void without_opengl_3_3_a_message_box_says_what_to_do(G_GNUC_UNUSED void **state)
{
    g_free(x_tool("sh", "-c 'MESA_GL_VERSION_OVERRIDE=2.1 wine \"$0\" &' '" GUI_PROGRAM "'"));
    assert_fails_with_box("install the driver");
}

// Without the time that the walk took.
static char *read_save(const char *folder)
{
    g_autofree char *path = g_build_filename(scratch_path(folder), "dungeonwalk", "saves",
                                             "moon-gate.dungeon-bundled.save", NULL);
    size_t size = 0;
    g_autofree char *text = file_read(path, MEBIBYTE, &size, NULL);
    assert_non_null(text);
    g_autoptr(GRegex) clock = g_regex_new("^time \\d+", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(clock, text, -1, 0, "", 0, NULL);
}

static void the_same_keys_leave_the_same_save_as_on_linux(G_GNUC_UNUSED void **state)
{
    const char *play =
        "search --sync --onlyvisible --name 'Moon Gate' windowfocus --sync sleep 2 " KEYS;
    GPid program = double_click(NULL);
    g_free(xdotool(play));
    system_close_window(program);
    assert_int_equal(system_wait(program), 0);

    g_autofree char *arguments = g_strdup_printf(
        "-c \"XDG_DATA_HOME=\\$0 XDG_CONFIG_HOME=\\$0 '%s' & xdotool %s; kill \\$!; wait\" '%s'",
        LINUX_PROGRAM, play, scratch_path("linux"));
    g_free(x_tool("sh", arguments));
    g_autofree char *here = read_save("data");
    g_autofree char *there = read_save("linux");
    assert_string_equal(here, there);
}

int main(void)
{
    g_setenv("XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_dropped_on_the_icon_opens),
        cmocka_unit_test(a_file_that_is_no_map_gets_a_message_box),
        cmocka_unit_test(without_opengl_3_3_a_message_box_says_what_to_do),
        cmocka_unit_test(the_same_keys_leave_the_same_save_as_on_linux),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
