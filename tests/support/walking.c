#include "support/walking.h"

#include "dungeon/finish/finish.h"
#include "support/testing.h"

Walk walk_in(Dungeon *dungeon)
{
    return (Walk){.dungeon = dungeon, .game = game_new(dungeon, dungeon_entrance(dungeon))};
}

Walk walk_in_text(const char *map)
{
    return walk_in(dungeon_from_text(map));
}

static Command command_of_letter(char letter)
{
    static const char LETTERS[] = COMMAND_LETTERS;
    return (Command)(strchr(LETTERS, letter) - LETTERS);
}

Events walk_moves(Game *game, const char *letters)
{
    Events events = {0};
    for (; *letters; letters++) {
        events = game_apply(game, command_of_letter(*letters));
    }
    return events;
}

Command random_command(Random *random)
{
    static const char COMMON[] = "wwwwwwwssaaddqeffzzy";
    static const char RARE[] = "r[]]";
    const char *letters = random_below(random, 60) == 0 ? RARE : COMMON;
    return command_of_letter(letters[random_below(random, (int)strlen(letters))]);
}

uint64_t game_hash(const Game *game)
{
    Walker walker = game->walker;
    const int numbers[] = {walker.pose.place.level, walker.pose.place.at.x, walker.pose.place.at.y,
                           (int)walker.pose.facing, walker.moves,           walker.pushes,
                           walker.secrets,          walker.exited,          walker.crates_placed,
                           walker.skipped};
    uint64_t hash = 1;
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        hash = random_mix(hash + (uint64_t)numbers[i]);
    }
    for (int level = 0; level < dungeon_level_count(game->dungeon); level++) {
        const LevelState *state = &game->levels[level];
        hash = random_mix(hash + (uint64_t)(state->explored * 1000 + state->placed));
        for (size_t i = 0; i < level_cell_count(dungeon_level(game->dungeon, level)); i++) {
            hash = hash * 1000003 + state->marks[i];
        }
    }
    for (int i = 0; i < state_words(&game->dungeon->mechanisms); i++) {
        hash = random_mix(hash + game->mechanisms[i]);
    }
    return hash;
}

Dungeon *hall_of_size(int width, int height)
{
    Dungeon *dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, width, height, NULL);
    for (size_t i = 0; i < level_cell_count(level); i++) {
        level->cells[i].floor = FLOOR_PLAIN;
    }
    level->start = (Point){width / 2, height / 2};
    level->has_start = level->has_facing = true;
    assert_true(dungeon_finish(dungeon, NULL));
    return dungeon;
}
