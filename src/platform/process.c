#include "platform/process.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

void process_ignore_file_size_signal(void)
{
    signal(SIGXFSZ, SIG_IGN);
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

bool process_stderr_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

int64_t process_peak_memory_bytes(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (int64_t)usage.ru_maxrss * 1024; // Linux reports kibibytes
}
