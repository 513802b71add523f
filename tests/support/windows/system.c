#include "support/system.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>

#include "platform/file.h"
#include "platform/windows/handle.h"

const char SYSTEM_LAUNCHER[] = "wine";

// A word that is a Windows path becomes the path by which Wine's host knows that file.
static char *host_word(const char *word)
{
    union {
        FARPROC found;
        char *(*convert)(const wchar_t *path);
    } wine = {GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name")};
    g_autofree wchar_t *wide = wide_path(word);
    char *path = g_path_is_absolute(word) && word[1] == ':' ? wine.convert(wide) : NULL;
    char *quoted = g_shell_quote(path ? path : word);
    HeapFree(GetProcessHeap(), 0, path);
    return quoted;
}

static char *take_file(const char *path)
{
    size_t size = 0;
    char *bytes = file_read(path, FILE_MAX_BYTES, &size, NULL);
    assert_non_null(bytes);
    g_unlink(path);
    return bytes;
}

// Wine starts a program of its host, but cannot wait for it. So a script reports through files.
static Run run_on_host(const char *const *words)
{
    g_autofree char *folder = host_word(scratch_path("host"));
    g_autoptr(GString) script = g_string_new(NULL);
    g_string_printf(script, "cd %s\n", folder);
    for (; *words; words++) {
        g_autofree char *word = host_word(*words);
        g_string_append_printf(script, "%s ", word);
    }
    g_string_append(script, ">out 2>err; echo $? >ending; mv ending status\n");
    g_autofree char *quoted = host_word(scratch_file("host/script", script->str));
    g_autofree char *path = g_shell_unquote(quoted, NULL);
    g_autofree char *line = g_strdup_printf("/bin/sh \"%s\"", path);
    g_autofree wchar_t *wide = wide_path(line);
    assert_true(CreateProcessW(L"Z:\\bin\\sh", wide, NULL, NULL, FALSE, 0, NULL, NULL,
                               &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)},
                               &(PROCESS_INFORMATION){0}));
    while (!g_file_test(scratch_path("host/status"), G_FILE_TEST_EXISTS)) {
        Sleep(10);
    }
    g_autofree char *status = take_file(scratch_path("host/status"));
    return (Run){(int)g_ascii_strtoll(status, NULL, 10), take_file(scratch_path("host/out")),
                 take_file(scratch_path("host/err"))};
}

// By the rules that the C runtime splits a command line with. GLib's spawning drops an empty word.
static void append_quoted(GString *line, const char *word)
{
    g_autoptr(GRegex) escaped = g_regex_new("\\\\(?=\\\\*(\"|$))|\"", 0, 0, NULL);
    g_autofree char *inner = g_regex_replace(escaped, word, -1, 0, "\\\\\\0", 0, NULL);
    g_string_append_printf(line, "\"%s\" ", inner);
}

static wchar_t *environment_block(char **environment)
{
    g_autofree char *lines = g_strjoinv("\1", environment);
    g_autofree char *ended = g_strconcat(lines, "\1", NULL);
    wchar_t *block = wide_path(ended);
    for (wchar_t *at = block; *at; at++) {
        *at = *at == 1 ? 0 : *at;
    }
    return block;
}

static HANDLE open_for_child(const char *name)
{
    HANDLE file = handle_open(scratch_path(name), GENERIC_WRITE, CREATE_ALWAYS);
    assert_true(SetHandleInformation(file, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    return file;
}

Run system_run(const char *const *words, char **environment)
{
    if (!g_str_has_suffix(words[0], ".com") && !g_str_has_suffix(words[0], ".exe")) {
        return run_on_host(words);
    }
    g_autoptr(GString) line = g_string_new(NULL);
    for (; *words; words++) {
        append_quoted(line, *words);
    }
    g_autofree wchar_t *wide_line = wide_path(line->str);
    g_autofree wchar_t *block = environment_block(environment);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdOutput = open_for_child("child.out"),
                          .hStdError = open_for_child("child.err")};
    PROCESS_INFORMATION child = {0};
    if (!CreateProcessW(NULL, wide_line, NULL, NULL, TRUE, CREATE_UNICODE_ENVIRONMENT, block, NULL,
                        &start, &child)) {
        fail_msg("%s did not start: error %u", line->str, (unsigned)GetLastError());
    }
    CloseHandle(child.hThread);
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    int status = system_wait(child.hProcess);
    return (Run){status, take_file(scratch_path("child.out")),
                 take_file(scratch_path("child.err"))};
}

void system_kill(GPid child)
{
    assert_true(TerminateProcess(child, (UINT)-1));
}

static BOOL CALLBACK close_if_owned(HWND window, LPARAM process)
{
    DWORD owner = 0;
    GetWindowThreadProcessId(window, &owner);
    if (owner == (DWORD)process && IsWindowVisible(window)) {
        PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

void system_close_window(GPid child)
{
    EnumWindows(close_if_owned, GetProcessId(child));
}

int system_wait(GPid child)
{
    DWORD code = 0;
    WaitForSingleObject(child, INFINITE);
    assert_true(GetExitCodeProcess(child, &code));
    CloseHandle(child);
    return code < 256 ? (int)code : -1;
}

void system_make_pipe(int ends[2])
{
    assert_int_equal(_pipe(ends, 4096, _O_BINARY), 0);
}

void system_link(G_GNUC_UNUSED const char *target, G_GNUC_UNUSED const char *link)
{
    skip();
}

void system_make_special_file(const char *path)
{
    assert_int_equal(g_mkdir(path, 0700), 0);
}

void system_fail_writes(const char *path)
{
    static HANDLE held;
    if (path) {
        g_autofree wchar_t *name = wide_path(path);
        held = CreateFileW(name, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
        assert_ptr_not_equal(held, INVALID_HANDLE_VALUE);
    } else {
        CloseHandle(held);
    }
}
