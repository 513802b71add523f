// The program is linked twice: dungeonwalk.com is for terminals, and dungeonwalk.exe, which Windows
// gives no console, for its icon.
#include "platform/process.h"

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

#include <psapi.h>

#include "base/text.h"

// The console outlives the program, so its code page is put back. Windows passes no context to the
// functions that do that.
static UINT former_code_page;

static void restore_code_page(void)
{
    SetConsoleOutputCP(former_code_page);
}

static BOOL WINAPI restore_on_interrupt(G_GNUC_UNUSED DWORD event)
{
    restore_code_page();
    return FALSE;
}

static bool is_open(FILE *stream)
{
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0;
}

static void prepare_stream(FILE *stream, bool has_console)
{
    if (!is_open(stream) && has_console) {
        freopen("CONOUT$", "w+", stream);
    }
    _setmode(_fileno(stream), _O_BINARY);
    // Unbuffered, each byte of a UTF-8 character would reach the console by itself.
    setvbuf(stream, NULL, _IOFBF, 1 << 14);
}

GStrv process_start(G_GNUC_UNUSED char **argv)
{
    // For someone who types dungeonwalk.exe. It would replace streams that were redirected.
    bool has_console = !is_open(stdout) && !is_open(stderr) && AttachConsole(ATTACH_PARENT_PROCESS);
    prepare_stream(stdout, has_console);
    prepare_stream(stderr, has_console);
    former_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);
    SetConsoleCtrlHandler(restore_on_interrupt, TRUE);
    SetErrorMode(SEM_FAILCRITICALERRORS); // an empty card reader is an error, not a dialog
    return g_win32_get_command_line();
}

// Runs on a thread of its own. Windows ends the process when it returns from a closed console.
static BOOL WINAPI quit_on_console_event(DWORD event)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    if (event == CTRL_CLOSE_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void process_quit_on_hangup(void)
{
    SetConsoleCtrlHandler(quit_on_console_event, TRUE);
}

static bool is_console_program(void)
{
    const IMAGE_DOS_HEADER *image = (const void *)GetModuleHandleW(NULL);
    const IMAGE_NT_HEADERS *headers = (const void *)((const char *)image + image->e_lfanew);
    return headers->OptionalHeader.Subsystem == IMAGE_SUBSYSTEM_WINDOWS_CUI;
}

// A launcher may keep the streams in a log. Without OpenGL its user would never see anything.
void process_show_failure(const GError *error)
{
    if (!is_console_program() && (!is_open(stderr) || error->code == ERROR_OPENGL)) {
        g_autofree char *message = text_printable(error->message);
        g_autofree wchar_t *wide = g_utf8_to_utf16(message, -1, NULL, NULL, NULL);
        MessageBoxW(NULL, wide, L"dungeonwalk",
                    MB_ICONERROR | MB_SETFOREGROUND); // SDL's does not wrap
    }
}

bool process_stderr_is_terminal(void)
{
    // _isatty is also true of NUL.
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stderr)), &(DWORD){0});
}

int64_t process_peak_memory_bytes(void)
{
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (int64_t)memory.PeakWorkingSetSize;
}
