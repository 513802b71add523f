#include "timing/moments.h"

#include <time.h>

#include "app/window/window_maps.h"
#include "game/history.h"
#include "support/player.h"
#include "support/testing.h"
#include "timing/inputs.h"

enum { MAX_RELOAD_FRAMES = 60000 };

// Of all threads.
static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void draw_frame(Player *player)
{
    player_wait(player, player->frame_seconds);
    assert_true(window_draw(player->window, 0, NULL));
    glFinish();
}

static void open_window(Player *player, const char *theme)
{
    *player = (Player){.theme = theme};
    assert_true(display_open(&player->display, DISPLAY_HEADLESS, (Size){1280, 720}, NULL));
    player_start(player, INPUT_MAP);
    draw_frame(player);
}

static void explore_level(Player *player)
{
    Game *game = player->window->playthrough->walk.game;
    const Level *level = game_level(game);
    for (Place place = {0}; place.at.y < level->height; place.at.y++) {
        for (place.at.x = 0; place.at.x < level->width; place.at.x++) {
            if (dungeon_is_walkable(game->dungeon, place)) {
                history_restore_marks(game, place, game_marks(game, place) | MARK_EXPLORED);
            }
        }
    }
    playthrough_apply(player->window->playthrough, COMMAND_TURN_LEFT);
}

static void press(Player *player, SDL_Scancode key)
{
    player_key(player, key, true);
    player_key(player, key, false);
    draw_frame(player);
}

double moment_open(const char *theme)
{
    Player player;
    double start = processor_seconds();
    open_window(&player, theme);
    return processor_seconds() - start;
}

double moment_reload(const char *theme)
{
    Player player;
    open_window(&player, theme);
    const Dungeon *old = player_game(&player)->dungeon;
    FILE *map = fopen(INPUT_MAP, "a");
    assert_non_null(map);
    fputs("1,1 note: Added while the window was open.\n", map);
    fclose(map);
    double start = processor_seconds();
    for (int frame = 0; player_game(&player)->dungeon == old; frame++) {
        assert_true(frame < MAX_RELOAD_FRAMES);
        player_wait(&player, player.frame_seconds);
        g_usleep(1000);
    }
    draw_frame(&player);
    return processor_seconds() - start;
}

// Opens the automap, and zooms out a frame at a time until the whole level shows. Returns the
// slowest of those frames.
double moment_automap(const char *theme)
{
    enum { ZOOM_STEPS = 24 };
    Player player;
    open_window(&player, theme);
    explore_level(&player);
    double start = processor_seconds();
    press(&player, SDL_SCANCODE_M);
    assert_true(player.window->screen.shows_automap);
    double slowest = processor_seconds() - start;
    for (int i = 0; i < ZOOM_STEPS; i++) {
        start = processor_seconds();
        press(&player, SDL_SCANCODE_MINUS);
        slowest = MAX(slowest, processor_seconds() - start);
    }
    return slowest;
}

static void run_for(Player *player, double seconds)
{
    for (double end = player->now + seconds; player->now < end;) {
        player_wait(player, player->frame_seconds);
        if (window_needs_frame(player->window)) {
            assert_true(window_draw(player->window, 0, NULL));
            glFinish();
        }
    }
}

static void open_tabletop(Player *player, const char *theme)
{
    *player = (Player){.theme = theme};
    assert_true(display_open(&player->display, DISPLAY_HEADLESS, (Size){1280, 720}, NULL));
    player_start(player, INPUT_MAP, "--gm");
    player->frame_seconds = 1.0 / 60;
    draw_frame(player);
    player_wait(player, 20); // until the flames rest
    run_for(player, 1);
}

double moment_table_step(const char *theme)
{
    Player player;
    open_tabletop(&player, theme);
    double start = processor_seconds();
    press(&player, SDL_SCANCODE_W);
    assert_true(player.window->tabletop->drew_players && player.window->tabletop->drew_dashboard);
    return processor_seconds() - start;
}

double moment_table_idle(const char *theme)
{
    Player player;
    open_tabletop(&player, theme);
    double start = processor_seconds();
    run_for(&player, 60);
    return processor_seconds() - start;
}

double moment_picker(const char *theme)
{
    enum { ZOOM_STEPS = 16 };
    Player player;
    open_window(&player, theme);
    const Picker *picker = player.window->screen.picker;
    assert_non_null(picker);
    double slowest = 0;
    for (int i = 0; i <= ZOOM_STEPS || !floor_areas_are_counted(&picker->areas); i++) {
        double start = processor_seconds();
        press(&player, i == 0 ? SDL_SCANCODE_RETURN : SDL_SCANCODE_EQUALS);
        slowest = MAX(slowest, processor_seconds() - start);
    }
    assert_non_null(picker->argument);
    return slowest;
}

double moment_change_level(const char *theme)
{
    Player player;
    open_window(&player, theme);
    double start = processor_seconds();
    playthrough_go_to_level(player.window->playthrough, 1);
    window_show_playthrough(player.window);
    draw_frame(&player);
    assert_int_equal(player_game(&player)->walker.pose.place.level, 1);
    return processor_seconds() - start;
}

static double save_explored(Player *player, const char *theme)
{
    open_window(player, theme);
    explore_level(player);
    double start = processor_seconds();
    assert_true(window_flush(player->window, NULL));
    return processor_seconds() - start;
}

double moment_save(const char *theme)
{
    Player player;
    return save_explored(&player, theme);
}

double moment_resume(const char *theme)
{
    Player player;
    save_explored(&player, theme);
    int explored = player_game(&player)->levels[0].explored;
    window_free(g_steal_pointer(&player.window));
    double start = processor_seconds();
    player_start(&player, INPUT_MAP);
    draw_frame(&player);
    assert_int_equal(player_game(&player)->levels[0].explored, explored);
    return processor_seconds() - start;
}
