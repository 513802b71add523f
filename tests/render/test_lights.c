// What coloured lights, shadows and figures do to the picture.
#include "support/offscreen.h"
#include "support/testing.h"
#include "support/walking.h"

// A torch far away keeps the automatic ones out.
#define ROOMS(edge)                                                                                \
    "dungeon 2\nlevel: A\nfacing: east\narchitecture: exact\n"                                     \
    "+---+---+---+---+---+---+---+---+---+---+---+\n"                                              \
    "|           |                               |\n+   +   +   +   +   +   +   +   +   +   +   "  \
    "+\n"                                                                                          \
    "| @         " edge "                               |\n"                                       \
    "+   +   +   +   +   +   +   +   +   +   +   +\n|           |                               "  \
    "|\n"                                                                                          \
    "+---+---+---+---+---+---+---+---+---+---+---+\n10,1 torch: east\n"

static Image *picture_of(Offscreen *offscreen, const char *map)
{
    g_auto(Walk) walk = walk_in_text(map);
    return offscreen_draw(offscreen_show(offscreen, walk.game, (Size){240, 160}, false, 8), false);
}

// Of one channel, over the picture's rows from `top` down.
static double mean_of(const Image *image, int channel, int top)
{
    double sum = 0;
    for (int i = top * image->width; i < image->width * image->height; i++) {
        sum += image->pixels[4 * i + channel];
    }
    return sum / (image->width * (image->height - top));
}

static void a_light_has_the_colour_that_the_map_gives_it(void **state)
{
    g_autoptr(Image) unlit = picture_of(*state, ROOMS("|"));
    g_autoptr(Image) blue = picture_of(*state, ROOMS("|") "2,1 light: #0000ff 3\n");
    assert_true(mean_of(blue, 2, 0) > mean_of(unlit, 2, 0) + 15);
    assert_near(mean_of(blue, 0, 0), mean_of(unlit, 0, 0), 0.5);
}

static void a_light_near_the_floor_only_grazes_it(void **state)
{
    g_autoptr(Image) low = picture_of(*state, ROOMS("|") "2,1 light: #0000ff 3 0.05\n");
    g_autoptr(Image) high = picture_of(*state, ROOMS("|") "2,1 light: #0000ff 3 0.7\n");
    assert_true(mean_of(low, 2, 125) < mean_of(high, 2, 125) - 3);
}

static void no_light_or_shadow_passes_a_wall_or_a_shut_secret_door(void **state)
{
#define BEHIND                                                                                     \
    "3,1 light: #ffffff 4\n4,1 prop: brazier\n3,0 prop: statue east\n3,1 prop: chest east\n"
    assert_int_equal(
        count_differences(picture_of(*state, ROOMS("|")), picture_of(*state, ROOMS("|") BEHIND)),
        0);
    assert_int_equal(
        count_differences(picture_of(*state, ROOMS("|")), picture_of(*state, ROOMS("S") BEHIND)),
        0);
    assert_true(count_differences(picture_of(*state, ROOMS(" ")),
                                  picture_of(*state, ROOMS(" ") BEHIND)) > 1000);
}

// The column stands above row 125 of the picture, and its shadow runs toward the eye, below that.
static void a_column_shades_the_floor_away_from_a_light(void **state)
{
#define LIT ROOMS(" ") "3,1 light: #ffffff 4\n"
    g_autoptr(Image) bare = picture_of(*state, LIT);
    g_autoptr(Image) shaded = picture_of(*state, LIT "2,1 cell: column\n");
    g_autoptr(Image) unlit_bare = picture_of(*state, ROOMS(" "));
    g_autoptr(Image) unlit = picture_of(*state, ROOMS(" ") "2,1 cell: column\n");
    assert_true(mean_of(shaded, 1, 125) < mean_of(bare, 1, 125) - 3);
    assert_near(mean_of(unlit, 1, 125), mean_of(unlit_bare, 1, 125), 0.1);
}

static int count_green(const Image *image)
{
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        const uint8_t *pixel = image->pixels + 4 * i;
        count += pixel[1] > 40 && pixel[1] > 3 * pixel[0];
    }
    return count;
}

static void a_figure_shows_its_picture_without_the_transparent_part(void **state)
{
    // A green L, which fills three quarters of its square.
    g_autoptr(Image) token = image_new(64, 64);
    for (int i = 0; i < 64 * 64; i++) {
        memcpy(token->pixels + 4 * i, (uint8_t[]){0, 255, 0, i % 64 < 32 || i / 64 >= 32 ? 255 : 0},
               4);
    }
    assert_true(image_write_png(token, scratch_path("token.png"), NULL));
    g_autoptr(Dungeon) dungeon = dungeon_from_text(ROOMS("|") "2,1 figure: token.png\n");
    g_auto(Walk) walk = walk_in_text(ROOMS("|"));
    View *view = offscreen_show(*state, walk.game, (Size){240, 160}, false, 8);
    g_autoptr(GError) error = NULL;
    assert_false(theme_cache_load(view->theme_cache, dungeon, "nowhere/map", 0, &error));
    assert_contains(error->message, "token.png");
    assert_true(theme_cache_load(view->theme_cache, dungeon, scratch_path("map"), 0, NULL));
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    scene_show(view->scene, game);
    g_autoptr(Image) picture = offscreen_draw(view, false);
    double side = FIGURE_HEIGHT / (2 + CAMERA_SETBACK) * 80 / tan(35 * G_PI / 180);
    assert_near(count_green(picture), 0.75 * side * side, 0.06 * side * side);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_has_the_colour_that_the_map_gives_it),
        cmocka_unit_test(a_light_near_the_floor_only_grazes_it),
        cmocka_unit_test(no_light_or_shadow_passes_a_wall_or_a_shut_secret_door),
        cmocka_unit_test(a_column_shades_the_floor_away_from_a_light),
        cmocka_unit_test(a_figure_shows_its_picture_without_the_transparent_part),
    };
    return cmocka_run_group_tests(tests, offscreen_set_up, offscreen_tear_down);
}
