// Exit statuses, messages and JSON of route, replay, shot and bench, which scripts depend on.
#include "support/testing.h"

#include "image/image.h"
#include "platform/file.h"

static const char *crypt_map(void)
{
    return scratch_file("crypt.txt", "#######\n#@.+..#\n###.###\n#.#...#\n#######\n");
}

static json_int_t number(const json_t *object, const char *key)
{
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

static void a_route_replays_and_its_recording_does_too(void **state)
{
    (void)state;
    g_autoptr(json_t) route = ask_program("route", crypt_map(), "--to", "5,3");
    assert_int_equal(number(route, "steps"), 6);
    const char *moves = json_string_value(json_object_get(route, "moves"));
    g_autoptr(json_t) played =
        ask_program("replay", crypt_map(), "--moves", moves, "--record", scratch_path("walk"));
    g_autofree char *file = g_strconcat("--moves=@", scratch_path("walk"), NULL);
    g_autoptr(json_t) replayed = ask_program("replay", crypt_map(), file);
    assert_true(json_equal(played, replayed));
    assert_true(number(played, "x") == 5 && number(played, "y") == 3 &&
                number(played, "level") == 1);
    assert_int_equal(number(played, "blocked"), 0);
}

static void an_unreachable_target_is_not_an_error(void **state)
{
    (void)state;
    g_autoptr(json_t) route = ask_program("route", crypt_map(), "--at", "01,01", "--to", "1,3");
    assert_true(json_is_false(json_object_get(route, "reachable")));
}

static void faults_have_their_status_and_name_their_cause(void **state)
{
    (void)state;
    const char *map = crypt_map();
    const struct {
        const char *words[7];
        int status;
        const char *says;
    } cases[] = {
#ifdef __linux__ // other systems always have one
        {{PROGRAM, map}, 1, "no display"},
#endif
        {{PROGRAM, scratch_file("empty.txt", "")}, 1, "empty.txt:1: the file is empty"},
        {{PROGRAM, "info", scratch_path("none")}, 1, "none: cannot read"},
        {{PROGRAM, "shot", map, "--out", map}, 1, "would overwrite the map"},
        {{PROGRAM, "shot", map, "--size=8x8", "--out", scratch_path("no/folder.png")},
         1,
         "cannot write"},
        {{PROGRAM, "shot", map, "--theme=marble", "--out", scratch_path("x.png")},
         1,
         "cave, crypt, sewer, temple"},
        {{PROGRAM, "shot", map}, 2, "needs --out"},
        {{PROGRAM, "info"}, 2, "needs a map"},
        {{PROGRAM, "inof", map}, 2, "inof: no such command or file (commands: info, check,"},
        {{PROGRAM, "inof", map, "--json"}, 2, "inof: no such command"},
        {{PROGRAM, "inof"}, 1, "inof: no such command"},
        {{PROGRAM, map, "info"}, 2, "the command \"info\" must come first"},
        {{PROGRAM, "map", map, "plan.png"}, 2, "to write \"plan.png\", put --out before it"},
        {{PROGRAM, "generate", "new.dungeon"}, 2, "to write \"new.dungeon\", put --out"},
        {{PROGRAM, "replay", map, "--moves", "walk.txt"}, 2, "write --moves @walk.txt"},
        {{PROGRAM, "replay", map, "--lurd", scratch_file("solution", "r")}, 2, "write --lurd @"},
        {{PROGRAM, "inof", map}, 2, "lists the commands"},
        {{PROGRAM, "info", "a", "b"}, 2, "there are \"a\" and \"b\""},
        {{PROGRAM, "info", map, "--colour"}, 2, "--colour"},
        {{PROGRAM, "info", map, "--level", "2"}, 2, "no level 2"},
        {{PROGRAM, "route", map, "--to", "7,0"}, 2, "outside the level"},
        {{PROGRAM, "route", map, "--at=0,0", "--to=1,1"}, 2, "solid rock"},
        {{PROGRAM, "replay", map, "--moves", "wx"}, 2, "\"x\" is not a move"},
        {{PROGRAM, "bench", "--radius", "0"}, 2, "from 4 to 128"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Run) run = run_command(cases[i].words);
        assert_contains(run.err, cases[i].says);
        assert_true(g_regex_match_simple("^dungeonwalk: ", run.err, G_REGEX_MULTILINE, 0));
        assert_int_equal(run.status, cases[i].status);
        assert_string_equal(run.out, "");
    }
}

static Image *shoot(const char *option)
{
    const char *path = scratch_path("shot.png");
    g_auto(Run) run = run_program("shot", crypt_map(), "--size", "400x300", "--out", path, option);
    assert_int_equal(run.status, 0);
    return image_read_png(path, 400, NULL);
}

static void a_shot_is_the_same_each_time_and_follows_its_options(void **state)
{
    (void)state;
    g_autoptr(Image) plain = shoot("--moves=");
    assert_true(plain->width == 400 && plain->height == 300);
    const char *const options[] = {"--moves=qe", "--moves=w", "--hud", "--camera=orbit",
                                   "--theme=temple"};
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autoptr(Image) other = shoot(options[i]);
        assert_int_equal(memcmp(plain->pixels, other->pixels, (size_t)4 * 400 * 300) == 0, i == 0);
    }
    assert_false(g_file_test(scratch_path("data"), G_FILE_TEST_EXISTS));
    assert_false(g_file_test(scratch_path("config"), G_FILE_TEST_EXISTS));
}

static void the_benchmark_reuses_its_pieces_and_writes_each_step(void **state)
{
    (void)state;
    g_autoptr(json_t) bench =
        ask_program("bench", "--steps=3000", "--frames=0", "--radius=4", "--csv",
                    scratch_path("steps.csv"), "--plot", scratch_path("steps.svg"));
    const json_t *pool = json_object_get(bench, "pool");
    assert_true(number(pool, "reuses") >= 0.99 * (double)number(pool, "acquires"));
    assert_int_equal(number(pool, "acquires") - number(pool, "reuses"), number(pool, "peak_live"));
    assert_int_equal(json_object_size(json_object_get(bench, "step_us")), 1);
    g_autofree char *csv = file_read_text(scratch_path("steps.csv"), MEBIBYTE, NULL);
    g_autofree char *svg = file_read_text(scratch_path("steps.svg"), MEBIBYTE, NULL);
    assert_contains(csv, "\n3000,");
    assert_contains(svg, ">step 3000<");
    assert_contains(svg, ">pooled<");
    assert_null(strstr(svg, ">rebuild<"));
    // Only the two series are stroked, so splitting at each stroke gives three parts.
    g_auto(GStrv) parts = g_regex_split_simple("stroke-width[:=]\"?1\\.5", svg, 0, 0);
    assert_int_equal(g_strv_length(parts), 3);
}

static void the_comparison_times_every_strategy(void **state)
{
    (void)state;
    g_autoptr(json_t) bench =
        ask_program("bench", crypt_map(), "--compare", "--steps=20", "--frames=2", "--size=64x48");
    const struct {
        const char *group;
        size_t strategies;
    } groups[] = {{"step_us", 4}, {"frame_ms", 5}};
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        json_t *group = json_object_get(bench, groups[i].group);
        assert_int_equal(json_object_size(group), groups[i].strategies);
        for (void *at = json_object_iter(group); at; at = json_object_iter_next(group, at)) {
            assert_int_equal(number(json_object_iter_value(at), "samples"), i == 0 ? 20 : 2);
        }
    }
}

static void the_word_help_gives_the_help(G_GNUC_UNUSED void **state)
{
    Run pairs[][2] = {{run_program("help"), run_program("--help")},
                      {run_program("help", "map"), run_program("map", "--help")},
                      {run_program("map", "help"), run_program("map", "--help")}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        assert_int_equal(pairs[i][0].status, 0);
        assert_string_equal(pairs[i][0].out, pairs[i][1].out);
        run_clear(&pairs[i][0]);
        run_clear(&pairs[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_replays_and_its_recording_does_too),
        cmocka_unit_test(an_unreachable_target_is_not_an_error),
        cmocka_unit_test(faults_have_their_status_and_name_their_cause),
        cmocka_unit_test(a_shot_is_the_same_each_time_and_follows_its_options),
        cmocka_unit_test(the_benchmark_reuses_its_pieces_and_writes_each_step),
        cmocka_unit_test(the_comparison_times_every_strategy),
        cmocka_unit_test(the_word_help_gives_the_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
