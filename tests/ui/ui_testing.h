// What the tests of the HUD, the automap and the plan share.
#pragma once

#include "base/random.h"
#include "game/game.h"
#include "input/action.h"
#include "support/testing.h"
#include "ui/widgets/paint.h"

static const Prompts KEYS = {.labels = {[ACTION_FORWARD] = "W",
                                        [ACTION_USE] = "F",
                                        [ACTION_TURN_LEFT] = "Q",
                                        [ACTION_ACCEPT] = "Enter",
                                        [ACTION_CANCEL] = "Esc"}};

typedef struct World {
    Dungeon *dungeon;
    Game *game;
} World;

static inline World world_open(const char *map)
{
    Dungeon *dungeon = dungeon_from_text(map);
    return (World){dungeon, game_new(dungeon, dungeon_start(dungeon, 0))};
}

static inline void world_clear(World *world)
{
    game_free(world->game);
    dungeon_free(world->dungeon);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(World, world_clear)

static inline Events world_press(const World *world, char letter)
{
    return game_apply(world->game, (Command)(strchr(COMMAND_LETTERS, letter) - COMMAND_LETTERS));
}

static inline void world_wander(const World *world, uint64_t seed, int moves)
{
    Random random = {seed};
    for (int i = 0; i < moves; i++) {
        world_press(world, "wwwwqe"[random_below(&random, 6)]);
    }
}

// Two sets of panels have the same digest if they put the same pixels in the same places.
static inline uint64_t panels_digest(const Panel *panels, int count)
{
    uint64_t digest = 0;
    for (const Panel *panel = panels; panel < panels + count; panel++) {
        if (panel->visible) {
            const int place[] = {panel->x, panel->y, panel->width, panel->height};
            digest = hash_bytes(hash_bytes(digest, place, sizeof place), panel_pixels(panel),
                                (size_t)4 * panel->width * panel->height);
        }
    }
    return digest;
}

static inline void assert_inside_window(const Panel *panel, int width, int height)
{
    assert_true(panel->x >= 0 && panel->x + panel->width <= width);
    assert_true(panel->y >= 0 && panel->y + panel->height <= height);
}
