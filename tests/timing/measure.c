#include "timing/measure.h"

#include <fcntl.h>
#include <inttypes.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/testing.h"

typedef struct Job {
    const Case *timed;
    int count;
    uint64_t seed;
    const char *program;
    const char *theme;
    const char *folder;
    double *moment_seconds; // shared with the child
} Job;

static void write_input(const Job *job)
{
    if (job->timed->write_input) {
        job->timed->write_input(job->count, job->seed);
    }
}

static void run_moment(const Job *job)
{
    *job->moment_seconds = job->timed->moment(job->theme);
}

static void replace_word(GString *text, const char *word, uint64_t number)
{
    g_autofree char *digits = g_strdup_printf("%" PRIu64, number);
    g_string_replace(text, word, digits, 0);
}

static void execute_command(const Job *job)
{
    g_autoptr(GString) line = g_string_prepend(g_string_new(job->timed->command), "dungeonwalk ");
    replace_word(line, "COUNT", (uint64_t)job->count);
    replace_word(line, "SEED", job->seed);
    replace_word(line, "SIDE", (uint64_t)input_side(job->count));
    replace_word(line, "LAST", (uint64_t)input_side(job->count) - 2);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execv(job->program, g_strsplit(line->str, " ", 0));
    perror(job->program);
    _exit(EXIT_FAILURE);
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

// Standard error goes to a file, so that the child shows no progress of its own.
static void enter_folder(const char *folder)
{
    if (chdir(folder) != 0) {
        _exit(EXIT_FAILURE);
    }
    dup2(creat("errors", 0666), STDERR_FILENO);
    g_setenv("XDG_CONFIG_HOME", folder, TRUE);
    g_setenv("XDG_DATA_HOME", folder, TRUE);
    g_setenv("SDL_AUDIODRIVER", "dummy", TRUE);
    g_setenv("CMOCKA_TEST_ABORT", "1", TRUE);
}

static Measurement run_in_child(void (*run)(const Job *job), const Job *job)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        enter_folder(job->folder);
        run(job);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    struct rusage usage = {0};
    bool succeeded = child > 0 && wait4(child, &status, 0, &usage) == child && status == 0;
    if (!succeeded) {
        g_autofree char *path = g_build_filename(job->folder, "errors", NULL);
        g_autofree char *errors = NULL;
        g_file_get_contents(path, &errors, NULL, NULL);
        fprintf(stderr, "%s failed with %d %s: %s\n", job->timed->name, job->count,
                job->timed->unit, errors ? errors : "");
    }
    return (Measurement){succeeded, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                         (double)usage.ru_maxrss / 1024};
}

// A child starts with its parent's peak memory, so the input too is made in a child.
Measurement measure_case(const Case *timed, int count, uint64_t seed, const char *program,
                         const char *theme)
{
    double *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(shared != MAP_FAILED);
    Job job = {timed, count, seed, program, theme, scratch_path("case"), shared};
    assert_int_equal(g_mkdir_with_parents(job.folder, 0700), 0);
    Measurement result = run_in_child(write_input, &job);
    if (result.succeeded) {
        result = run_in_child(timed->moment ? run_moment : execute_command, &job);
    }
    if (timed->moment) {
        result.processor_seconds = *shared;
    }
    munmap(shared, sizeof *shared);
    scratch_remove("case");
    return result;
}
