#include "platform/process.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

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

// Nothing tells an icon from a script here, and a box would hold up the script.
void process_show_failure(const GError *error)
{
    (void)error;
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
