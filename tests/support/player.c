#include "support/player.h"

#include <SDL.h>

#include "app/window/window_maps.h"
#include "support/quick_themes.h"
#include "support/testing.h"

static int set_up(void **state, const char *theme)
{
    g_setenv("XDG_CONFIG_HOME", scratch_path("config"), TRUE);
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
    Player *player = *state = g_new0(Player, 1);
    player->theme = theme;
    assert_true(display_open(&player->display, DISPLAY_HEADLESS, (Size){320, 240}, NULL));
    player_start(player, scratch_file("first.txt", "#@#\n###\n"), "--fresh");
    return 0;
}

int player_set_up(void **state)
{
    return set_up(state, NULL);
}

int player_set_up_flat(void **state)
{
    return set_up(state, quick_theme_flat());
}

void player_quit(Player *player)
{
    if (player->window) {
        assert_true(window_finish(player->window, NULL));
        window_free(g_steal_pointer(&player->window));
    }
}

int player_tear_down(void **state)
{
    Player *player = *state;
    player_quit(player);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    display_close(&player->display);
    g_free(player);
    return 0;
}

void player_start_with(Player *player, const char *const *words)
{
    player_quit(player);
    Options options;
    g_autoptr(GError) error = NULL;
    assert_true(options_parse(&options, OPTIONS_ALL, words, NULL));
    options.theme = options.theme ? options.theme : player->theme;
    player->frame_seconds = 0.01;
    player->window = window_new(&player->display, &options, player->now, &error);
    if (!player->window) {
        fail_msg("%s", error->message);
    }
}

void player_open(Player *player, const char *map)
{
    Window *window = player->window;
    window->options.fresh = true;
    window->settings.current = settings_default();
    menus_close(window->menus);
    controller_set_free(&window->controller, false);
    assert_true(window_open(window, scratch_file("map.dungeon", map), NULL));
    scene_set_camera(window->screen.view->scene, CAMERA_FIRST);
    player->frame_seconds = 0.01;
    player_wait(player, 1);
}

void player_wait(Player *player, double seconds)
{
    for (long frames = lround(seconds / player->frame_seconds); frames > 0; frames--) {
        player->now += player->frame_seconds;
        for (SDL_Event event; SDL_PollEvent(&event);) {
            window_handle(player->window, &event, player->now);
        }
        window_update(player->window, player->now);
    }
}

void player_key(Player *player, SDL_Scancode key, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym.scancode = key}};
    window_handle(player->window, &event, player->now);
}

void player_hold(Player *player, SDL_Scancode key, double seconds)
{
    player_key(player, key, true);
    player_wait(player, seconds);
    player_key(player, key, false);
}

void player_tap(Player *player, SDL_Scancode key)
{
    player_hold(player, key, 0.05);
    player_wait(player, 0.6);
}

Image *player_picture(Player *player)
{
    assert_true(window_draw(player->window, 0, NULL));
    return render_target_read(&player->window->screen.view->target);
}
