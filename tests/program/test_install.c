// Installs to a scratch prefix, moves it, and uses what was installed.
#include "support/testing.h"

#include <stdio.h>
#include <unistd.h>

#include "image/image.h"
#include "platform/file.h"

#define PREFIX "moved to here/"

static int install_and_move(void **state)
{
    (void)state;
    g_autofree char *build_folder = g_path_get_dirname(PROGRAM);
    g_auto(Run) run =
        run_words("cmake", "--install", build_folder, "--prefix", scratch_path("first prefix"));
    assert_string_equal(run.err, "");
    assert_int_equal(rename(scratch_path("first prefix"), scratch_path(PREFIX)), 0);
    return chdir("/");
}

static Run take_shot(const char *program)
{
    return run_words(program, "shot", scratch_file("map.txt", "#####\n#@..#\n#####\n"), "--size",
                     "64x36", "--out", scratch_path("shot.png"));
}

static void the_program_draws_when_run_through_a_link_from_anywhere(void **state)
{
    (void)state;
    assert_int_equal(symlink(scratch_path(PREFIX "bin/dungeonwalk"), scratch_path("link")), 0);
    g_auto(Run) run = take_shot(scratch_path("link"));
    assert_string_equal(run.err, "");
    g_autoptr(Image) image = image_read_png(scratch_path("shot.png"), 64, NULL);
    assert_non_null(image);
    assert_int_equal(image->height, 36);
}

// The checkout is still there, so a program that could fall back on it would succeed.
static void the_program_uses_its_own_data_and_no_other(void **state)
{
    (void)state;
    const char *const folders[] = {scratch_path(PREFIX "share/dungeonwalk/shaders"),
                                   scratch_path(PREFIX "share/dungeonwalk/assets")};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        assert_int_equal(rename(folders[i], scratch_path("hidden")), 0);
        g_auto(Run) run = take_shot(scratch_path(PREFIX "bin/dungeonwalk"));
        assert_int_equal(rename(scratch_path("hidden"), folders[i]), 0);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, folders[i]);
    }
}

static void all_of_the_data_is_copied_and_the_desktop_has_its_files(void **state)
{
    (void)state;
    const char *const data[] = {"shaders", "dungeons", "assets/themes", "assets/sounds"};
    for (size_t i = 0; i < G_N_ELEMENTS(data); i++) {
        g_autofree char *source = g_build_filename(SOURCE_DIR, data[i], NULL);
        g_autofree char *copy =
            g_build_filename(scratch_path(PREFIX "share/dungeonwalk"), data[i], NULL);
        g_auto(Run) run = run_words("diff", "-rq", "--no-dereference", "-x", ".*", source, copy);
        assert_int_equal(run.status, 0);
    }
    const char *const files[][2] = {
        {PREFIX "share/applications/dungeonwalk.desktop", "MimeType=text/x-dungeon;"},
        {PREFIX "share/mime/packages/dungeonwalk.xml", "type=\"text/x-dungeon\""},
        {PREFIX "share/icons/hicolor/scalable/apps/dungeonwalk.svg", "<svg"},
        {PREFIX "share/doc/dungeonwalk/docs/saves.md", "# Saved walks"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *text = file_read_text(scratch_path(files[i][0]), MEBIBYTE, NULL);
        assert_non_null(text);
        assert_contains(text, files[i][1]);
    }
}

static void the_man_page_and_the_changelog_are_compressed(void **state)
{
    (void)state;
    const char *const files[][2] = {
        {PREFIX "share/man/man6/dungeonwalk.6.gz", SOURCE_DIR "/docs/dungeonwalk.6"},
        {PREFIX "share/doc/dungeonwalk/changelog.gz", SOURCE_DIR "/docs/changelog.md"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_auto(Run) run = run_words("gzip", "-dc", scratch_path(files[i][0]));
        g_autofree char *source = file_read_text(files[i][1], MEBIBYTE, NULL);
        assert_int_equal(run.status, 0);
        assert_string_equal(run.out, source);
    }
}

static void bash_completes_commands_and_their_own_options_and_choices(void **state)
{
    (void)state;
    const char *script =
        "source \"$1\"; COMP_WORDS=(\"$2\" $3); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
        "_dungeonwalk \"$2\" \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\";"
        "echo -n \"${COMPREPLY[*]}\"";
    const char *const cases[][2] = {{"gen", "generate"},
                                    {"route --to", "--to --to-level"},
                                    {"info --to", ""},
                                    {"shot map.txt --quality h", "high"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Run) run =
            run_words("bash", "-c", script, "bash",
                      scratch_path(PREFIX "share/bash-completion/completions/dungeonwalk"),
                      scratch_path(PREFIX "bin/dungeonwalk"), cases[i][0]);
        assert_string_equal(run.err, "");
        assert_string_equal(run.out, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_draws_when_run_through_a_link_from_anywhere),
        cmocka_unit_test(the_program_uses_its_own_data_and_no_other),
        cmocka_unit_test(all_of_the_data_is_copied_and_the_desktop_has_its_files),
        cmocka_unit_test(the_man_page_and_the_changelog_are_compressed),
        cmocka_unit_test(bash_completes_commands_and_their_own_options_and_choices),
    };
    return cmocka_run_group_tests(tests, install_and_move, NULL);
}
