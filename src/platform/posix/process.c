#include "platform/process.h"

#include <SDL_messagebox.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.h"

// The XDG Base Directory specification says to ignore a relative path, and GLib does not.
static void drop_relative_xdg_paths(void)
{
    static const char *const VARIABLES[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME",
                                            "XDG_STATE_HOME"};
    for (size_t i = 0; i < G_N_ELEMENTS(VARIABLES); i++) {
        const char *path = g_getenv(VARIABLES[i]);
        if (path && !g_path_is_absolute(path)) {
            g_unsetenv(VARIABLES[i]);
        }
    }
}

GStrv process_start(char **argv)
{
    drop_relative_xdg_paths();
    signal(SIGXFSZ, SIG_IGN); // a write past the file size limit then fails, with a message
    return g_strdupv(argv);
}

static void raise_terminate(int number)
{
    (void)number;
    raise(SIGTERM);
}

void process_quit_on_hangup(void)
{
    signal(SIGHUP, raise_terminate);
}

// Desktops that start programs through GLib say so. A box would hold up a script.
void process_show_failure(const GError *error)
{
    const char *launched = g_getenv("GIO_LAUNCHED_DESKTOP_FILE_PID");
    if (launched && g_ascii_strtoll(launched, NULL, 10) == getpid()) {
        g_autofree char *message = text_printable(error->message);
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "dungeonwalk", message, NULL);
    }
}

bool process_stderr_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

int64_t process_peak_memory_bytes(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return (int64_t)usage.ru_maxrss * 1024;
#endif
}
