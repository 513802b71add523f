#include "ui/hud/hud_words.h"

#include "game/known_level.h"
#include "game/rules.h"

static const char *words_for_step(const Game *game, const Events *events)
{
    Place from = events->before.place;
    KnownLevel known = known_level(game, from.level, false);
    if (events->finished) {
        // A message could cover the last crate as it slides home.
        return events->pushed ? NULL : "You have found the way out!";
    }
    if (known_side(&known, from.at, events->direction) == SIDE_ILLUSION) {
        return "The wall is an illusion!";
    }
    if (events->spun) {
        return "The floor spins under you.";
    }
    if (dungeon_cell(game->dungeon, events->entered).dark && !known_cell(&known, from.at).dark) {
        return "Darkness swallows your torchlight.";
    }
    return FLOOR_TRAITS[events->floor].idle;
}

char *hud_words_for_events(const Game *game, const Events *events)
{
    if (side_is_secret_door(events->opened)) {
        return g_strdup("You found a secret door!");
    }
    if (events->linked && !events->finished) {
        const char *taken = FLOOR_TRAITS[events->floor].taken;
        return game->walker.pose.place.level == events->before.place.level
                   ? g_strdup_printf("%s.", taken)
                   : g_strdup_printf("%s: %s", taken, game_level(game)->name);
    }
    if (events->too_high) {
        return g_strdup("The ledge is too high to climb.");
    }
    if (events->blocked) {
        // A door that is faced has its prompt.
        bool prompted =
            events->direction == game->walker.pose.facing && SIDE_TRAITS[events->obstacle].prompt;
        return g_strdup(prompted ? NULL : SIDE_TRAITS[events->obstacle].refusal);
    }
    return g_strdup(events->moved ? words_for_step(game, events) : NULL);
}

// The shut door that the walker can see ahead, else SIDE_OPEN.
static SideKind visible_door(const Game *game, bool reveal)
{
    Pose pose = game->walker.pose;
    KnownLevel known = known_level(game, pose.place.level, reveal);
    SideKind door = rules_door_ahead(game, pose.facing);
    // A door that fills the next cell may stand behind an illusion.
    bool hidden = known_side(&known, pose.place.at, pose.facing) == SIDE_WALL;
    return hidden || (side_is_secret_door(door) && !reveal) ? SIDE_OPEN : door;
}

bool hud_words_sees_door(const Game *game, bool reveal)
{
    return visible_door(game, reveal) != SIDE_OPEN;
}

const char *hud_words_for_door(const Game *game, bool reveal)
{
    return SIDE_TRAITS[visible_door(game, reveal)].prompt;
}
