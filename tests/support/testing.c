#include "support/testing.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "formats/format.h"
#include "platform/file.h"
#include "support/system.h"

static void remove_tree(const char *path)
{
    GDir *folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *entry = g_build_filename(path, name, NULL);
        remove_tree(entry);
    }
    g_clear_pointer(&folder, g_dir_close);
    g_remove(path);
}

void scratch_remove(const char *name)
{
    remove_tree(scratch_path(name));
}

static void remove_scratch_folder(void)
{
    scratch_remove("");
}

static const char *scratch_folder(void)
{
    static char *folder;
    if (!folder) {
        // With a space and another script, so that every test tries such a path.
        folder = g_dir_make_tmp("dungeonwalk тест-XXXXXX", NULL);
        atexit(remove_scratch_folder);
    }
    return folder;
}

const char *scratch_path(const char *name)
{
    g_autofree char *path = g_build_filename(scratch_folder(), name, NULL);
    return g_intern_string(g_strdelimit(path, "/", G_DIR_SEPARATOR));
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
    Run run = system_run(words, environment);
    // A sanitizer also exits with status 1, which many tests expect.
    if (run.status < 0 || strstr(run.err, "Sanitizer")) {
        fail_msg("%s crashed: %s", words[0], run.err);
    }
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

void assert_file_holds(const char *path, const char *wanted)
{
    g_autofree char *text = file_read_text(path, MEBIBYTE, NULL);
    assert_string_equal(text, wanted);
}
