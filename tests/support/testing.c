#include "support/testing.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "formats/format.h"
#include "platform/file.h"

static const char *scratch_folder(void);

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void scratch_remove(const char *name)
{
    nftw(scratch_path(name), remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void remove_scratch_folder(void)
{
    scratch_remove("");
}

static const char *scratch_folder(void)
{
    static char *folder;
    if (!folder) {
        folder = g_dir_make_tmp("dungeonwalk-test-XXXXXX", NULL);
        atexit(remove_scratch_folder);
    }
    return folder;
}

const char *scratch_path(const char *name)
{
    g_autofree char *path = g_build_filename(scratch_folder(), name, NULL);
    return g_intern_string(path);
}

const char *scratch_file(const char *name, const char *text)
{
    const char *path = scratch_path(name);
    assert_true(file_make_parents(path, NULL));
    assert_true(
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
    return path;
}

Dungeon *dungeon_from_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    Dungeon *dungeon = format_read("test", text, strlen(text), (LoadOptions){0}, &error);
    if (!dungeon) {
        fail_msg("%s", error->message);
    }
    return dungeon;
}

void run_clear(Run *run)
{
    g_free(run->out);
    g_free(run->err);
    *run = (Run){0};
}

Run run_command(const char *const *words)
{
    g_auto(GStrv) environment = g_get_environ();
    environment = g_environ_unsetenv(environment, "DISPLAY");
    environment = g_environ_unsetenv(environment, "WAYLAND_DISPLAY");
    environment = g_environ_setenv(environment, "XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    environment = g_environ_setenv(environment, "XDG_DATA_HOME", scratch_path("data"), TRUE);
    Run run = {0};
    int ending = 0;
    assert_true(g_spawn_sync(NULL, (char **)words, environment, G_SPAWN_SEARCH_PATH, NULL, NULL,
                             &run.out, &run.err, &ending, NULL));
    // A sanitizer also exits with status 1, which many tests expect.
    if (!WIFEXITED(ending) || strstr(run.err, "Sanitizer")) {
        fail_msg("%s crashed: %s", words[0], run.err);
    }
    run.status = WEXITSTATUS(ending);
    return run;
}

json_t *run_answer(Run run)
{
    if (run.status != 0) {
        fail_msg("status %d: %s", run.status, run.err);
    }
    json_t *answer = json_loads(run.out, 0, NULL);
    assert_non_null(answer);
    run_clear(&run);
    return answer;
}
