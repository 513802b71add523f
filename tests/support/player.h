// The whole program behind the window, run without one, on a clock that the test sets.
#pragma once

#include "app/window/window.h"

typedef struct Player {
    Display display;
    Window *window;
    double now;
    double frame_seconds;
    const char *theme; // for every start that gives no --theme; NULL for the map's own
} Player;

// For cmocka: the state is a Player, with settings and saves in the scratch folder.
int player_set_up(void **state);
int player_set_up_flat(void **state); // with a theme that starts quickly, for many restarts
int player_tear_down(void **state);

// Ends the program, and starts it again with these words on its command line.
#define player_start(player, ...)                                                                  \
    player_start_with(player, (const char *const[]){__VA_ARGS__, NULL})
void player_start_with(Player *player, const char *const *words);

// Ends the program, if it is running.
void player_quit(Player *player);

// Opens a map from its start, on the grid, in first person, with the default settings.
void player_open(Player *player, const char *map);

// Runs frames, which take whatever waits in SDL's queue, but does not draw them.
void player_wait(Player *player, double seconds);

void player_key(Player *player, SDL_Scancode key, bool down);
void player_hold(Player *player, SDL_Scancode key, double seconds);

// A short press, and time for what it starts to end.
void player_tap(Player *player, SDL_Scancode key);

Image *player_picture(Player *player);

static inline const Game *player_game(const Player *player)
{
    return player->window->playthrough->walk.game;
}
