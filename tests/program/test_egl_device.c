// Checks which EGL device draws a shot when there is a GPU, simulated by fake_gpu.c.
#include "support/testing.h"

static Run take_shot(const char *software)
{
    g_setenv("SDL_VIDEO_EGL_DRIVER", FAKE_GPU, TRUE);
    g_setenv("LIBGL_ALWAYS_SOFTWARE", software, TRUE);
    return run_program("shot", scratch_file("map.txt", "#####\n#@..#\n#####\n"), "--size", "64x36",
                       "--out", scratch_path("shot.png"));
}

static void asking_for_software_leaves_the_gpu_unopened(void **state)
{
    (void)state;
    const char *const values[] = {"1", "True"};
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
        g_auto(Run) run = take_shot(values[i]);
        assert_string_equal(run.err, "");
        assert_int_equal(run.status, 0);
    }
}

static void otherwise_the_gpu_draws(void **state)
{
    (void)state;
    g_auto(Run) run = take_shot("0");
    assert_contains(run.err, "opened the GPU");
    assert_int_equal(run.status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(asking_for_software_leaves_the_gpu_unopened),
        cmocka_unit_test(otherwise_the_gpu_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
