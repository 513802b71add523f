#include "support/system.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

const char SYSTEM_LAUNCHER[] = "env";

static int status_of(int ending)
{
    return WIFEXITED(ending) ? WEXITSTATUS(ending) : -WTERMSIG(ending);
}

Run system_run(const char *const *words, char **environment)
{
    Run run = {0};
    int ending = 0;
    assert_true(g_spawn_sync(NULL, (char **)words, environment, G_SPAWN_SEARCH_PATH, NULL, NULL,
                             &run.out, &run.err, &ending, NULL));
    run.status = status_of(ending);
    return run;
}

void system_kill(GPid child)
{
    assert_int_equal(kill(child, SIGKILL), 0);
}

void system_close_window(GPid child)
{
    assert_int_equal(kill(child, SIGTERM), 0);
}

int system_wait(GPid child)
{
    int ending = 0;
    assert_int_equal(waitpid(child, &ending, 0), child);
    return status_of(ending);
}

void system_make_pipe(int ends[2])
{
    assert_int_equal(pipe(ends), 0);
}

void system_link(const char *target, const char *link)
{
    assert_int_equal(symlink(target, link), 0);
}

void system_make_special_file(const char *path)
{
    assert_int_equal(mkfifo(path, 0600), 0);
}

void system_fail_writes(const char *path)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = path ? 4 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}
