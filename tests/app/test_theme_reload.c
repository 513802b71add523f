// A theme that is edited while the window shows it.
#include "support/player.h"
#include "support/testing.h"

#include "app/window/window_settings.h"

#define MAP "dungeon 2\ntheme: own\nlevel: One\nfacing: north\n###\n#@#\n###\n"

enum { RED, GREEN, BLUE };

static void paint_wall(Player *player, int channel)
{
    g_autoptr(Image) image = image_new(1, 1);
    image->pixels[channel] = image->pixels[3] = 255;
    assert_true(image_write_png(image, scratch_path("own/wall.png"), NULL));
    player_wait(player, 0.5);
}

static void open_themed(Player *player)
{
    assert_int_equal(g_mkdir_with_parents(scratch_path("own"), 0700), 0);
    scratch_file("own/theme.ini", "");
    paint_wall(player, RED);
    player_open(player, MAP);
}

// The strongest channel of the wall ahead, clear of the HUD.
static int wall_colour(Player *player)
{
    g_autoptr(Image) picture = player_picture(player);
    const uint8_t *pixel = picture->pixels + 4 * (picture->width * 130 + 215);
    return pixel[RED] > MAX(pixel[GREEN], pixel[BLUE]) ? RED
           : pixel[GREEN] > pixel[BLUE]                ? GREEN
                                                       : BLUE;
}

static void a_saved_texture_shows_and_a_broken_one_keeps_the_old_look(void **state)
{
    Player *player = *state;
    open_themed(player);
    const Panel *error = &hud_panels(player->window->screen.hud)[HUD_ERROR];
    assert_int_equal(wall_colour(player), RED);
    paint_wall(player, GREEN);
    assert_int_equal(wall_colour(player), GREEN);

    scratch_file("own/wall.png", "half a picture");
    player_wait(player, 0.5);
    assert_int_equal(wall_colour(player), GREEN);
    assert_true(error->visible);
    assert_contains(theme_cache_problem(player->window->screen.view->theme_cache), "wall.png");

    paint_wall(player, BLUE);
    assert_int_equal(wall_colour(player), BLUE);
    assert_false(error->visible);
}

static void a_new_style_rebuilds_the_scene_even_after_a_change_of_quality(void **state)
{
    Player *player = *state;
    open_themed(player);
    Settings before = player->window->settings.current;
    player->window->settings.current.quality = QUALITY_HIGH;
    window_apply_settings(player->window, &before);
    const Scene *scene = player->window->screen.view->scene;
    assert_ptr_equal(scene->styles, theme_cache_styles(player->window->screen.view->theme_cache));
    scratch_file("own/theme.ini", "[architecture]\nstyle = cave\n");
    player_wait(player, 0.5);
    assert_int_equal(dungeon_map_shape(scene->map, (Point){0, 0})->heights.style, STYLE_CAVE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_texture_shows_and_a_broken_one_keeps_the_old_look),
        cmocka_unit_test(a_new_style_rebuilds_the_scene_even_after_a_change_of_quality),
    };
    return cmocka_run_group_tests(tests, player_set_up, player_tear_down);
}
