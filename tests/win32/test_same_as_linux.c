// Gives the same command to this program and to the Linux one, and compares every byte.
#include "support/testing.h"

#include "platform/file.h"

#define GATE SOURCE_DIR "/dungeons/moon-gate.dungeon"

// The word OUT stands for a file named `out`, if that is not NULL.
static void assert_same(const char *command, const char *out)
{
    const char *const programs[] = {PROGRAM, LINUX_PROGRAM};
    Run runs[2];
    GBytes *files[2];
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_auto(GStrv) words = g_strsplit(command, "|", 0);
        g_autoptr(GPtrArray) line = g_ptr_array_new();
        g_ptr_array_add(line, (char *)programs[i]);
        for (char **word = words; *word; word++) {
            g_ptr_array_add(line, g_str_equal(*word, "OUT") ? (char *)scratch_path(out) : *word);
        }
        g_ptr_array_add(line, NULL);
        runs[i] = run_command((const char *const *)line->pdata);
        size_t size = 0;
        char *bytes = out ? file_read(scratch_path(out), FILE_MAX_BYTES, &size, NULL) : NULL;
        files[i] = g_bytes_new_take(bytes, size);
        assert_true(!out || size > 0);
        scratch_remove(out ? out : "none");
    }
    assert_int_equal(runs[0].status, runs[1].status);
    assert_string_equal(runs[0].out, runs[1].out);
    assert_string_equal(runs[0].err, runs[1].err);
    if (!g_bytes_equal(files[0], files[1])) {
        fail_msg("%s writes different files", command);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        run_clear(&runs[i]);
        g_bytes_unref(files[i]);
    }
}

static void generated_dungeons_are_the_same(G_GNUC_UNUSED void **state)
{
    const char *const kinds[] = {"rooms", "maze", "cave", "quest"};
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(kinds); i++) {
        g_autofree char *command =
            g_strdup_printf("generate|--kind=%s|--size=91x63|--seed=%zu|--out|OUT",
                            kinds[i % G_N_ELEMENTS(kinds)], i * 7919);
        assert_same(command, "made.dungeon");
    }
}

static void recordings_and_converted_maps_are_the_same(G_GNUC_UNUSED void **state)
{
    assert_same("replay|" GATE "|--moves=wwwfeewqasd|--json|--record|OUT", "walk.moves");
    assert_same("convert|" GATE "|--out|OUT", "copy.dungeon");
}

static void answers_and_errors_are_the_same(G_GNUC_UNUSED void **state)
{
    const char *const commands[] = {"--help",
                                    "info|" GATE,
                                    "info|--json|" GATE,
                                    "check|" GATE,
                                    "route|--json|" GATE,
                                    "info|нет такой карты.txt",
                                    "info|--bogus",
                                    "info|a \"quoted\" *.txt|second"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        assert_same(commands[i], NULL);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_dungeons_are_the_same),
        cmocka_unit_test(recordings_and_converted_maps_are_the_same),
        cmocka_unit_test(answers_and_errors_are_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
