#include "dungeon/generate/generate.h"

#include "dungeon/finish/facing.h"
#include "dungeon/finish/finish.h"
#include "dungeon/generate/generators.h"

static const struct {
    const char *name;
    const char *title;
    const char *theme;
    StartAndExit (*dig)(Dungeon *dungeon, Random *random);
} KINDS[GENERATE_KIND_COUNT] = {
    [GENERATE_ROOMS] = {"rooms", "Rooms", "crypt", dig_rooms},
    [GENERATE_MAZE] = {"maze", "Maze", "temple", dig_maze},
    [GENERATE_CAVE] = {"cave", "Cave", "cave", dig_cave},
    [GENERATE_QUEST] = {"quest", "Quest", "crypt", dig_quest},
};

const char *generate_kind_name(GenerateKind kind)
{
    return KINDS[kind].name;
}

static StartAndExit dig_hall(Level *level)
{
    for (size_t i = 0; i < level_cell_count(level); i++) {
        level->cells[i].floor = FLOOR_PLAIN;
    }
    return (StartAndExit){{0, 0}, {level->width - 1, level->height - 1}};
}

Dungeon *generate_dungeon(GenerateKind kind, int width, int height, uint64_t seed, GError **error)
{
    if (kind == GENERATE_QUEST && MIN(width, height) < QUEST_MIN_SIDE) {
        error_set(error, ERROR_INPUT, "a quest takes at least %dx%d cells, for four rooms",
                  QUEST_MIN_SIDE, QUEST_MIN_SIDE);
        return NULL;
    }
    if (width == 1 && height == 1) {
        error_set(error, ERROR_INPUT, "a start and an exit take at least two cells");
        return NULL;
    }
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, width, height, error);
    if (!level) {
        return NULL;
    }
    Random random = {seed};
    StartAndExit ends =
        MIN(width, height) < DIG_MIN_SIDE ? dig_hall(level) : KINDS[kind].dig(dungeon, &random);
    level_edit(level, ends.start)->floor = FLOOR_PLAIN;
    level_edit(level, ends.exit)->floor = FLOOR_EXIT;
    level->start = ends.start;
    level->has_start = true;
    facing_guess_all(level);

    dungeon->format = "dungeon";
    dungeon->title = g_strdup_printf("%s %" G_GUINT64_FORMAT, KINDS[kind].title, (guint64)seed);
    dungeon->theme = g_strdup(KINDS[kind].theme);
    return dungeon_finish(dungeon, error) ? g_steal_pointer(&dungeon) : NULL;
}
