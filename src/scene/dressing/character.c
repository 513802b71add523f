#include "scene/dressing/character.h"

#include "base/random.h"
#include "dungeon/first_seen.h"

enum {
    SALT_CHARACTER = 40,
    MIN_SPAN = 3,
    MIN_LIT_SPAN = 5,
    MAX_FURNISHED_SPAN = 13,
    MAX_CHAMBER_OPENINGS = 4,
    MAX_DESCRIBED_FURNISHINGS = 3, // with more, the map has furnished the room
};

typedef struct Walls {
    int openings[DIRECTION_COUNT]; // cells of each side that have no wall
    int all_openings;
    bool is_dark;
    bool is_wet;
} Walls;

static Walls survey_walls(const Level *level, Area area)
{
    Walls walls = {0};
    for (Direction side = NORTH; side <= WEST; side++) {
        bool runs_east = side == NORTH || side == SOUTH;
        Point at = {area.at.x + (side == EAST ? area.width - 1 : 0),
                    area.at.y + (side == SOUTH ? area.height - 1 : 0)};
        for (; area_contains(area, at); at = point_step(at, runs_east ? EAST : SOUTH)) {
            Cell cell = level_cell(level, at);
            if (!first_seen_is_rock(cell)) {
                walls.openings[side] += first_seen_side(level, at, side) != SIDE_WALL;
                walls.is_dark |= cell.dark;
                walls.is_wet |= FLOOR_TRAITS[cell.floor].wet;
            }
        }
        walls.all_openings += walls.openings[side];
    }
    return walls;
}

static int length_of(Area area, Direction side)
{
    return side == NORTH || side == SOUTH ? area.width : area.height;
}

// Best is an unbroken wall with a middle cell, across the room from a way in.
static Direction find_head(Area area, const Walls *walls, uint32_t chance)
{
    Direction head = NORTH;
    int best = -1;
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        Direction side = direction_turn((Direction)(chance & 3), turn);
        int length = length_of(area, side);
        int score = 8 * (walls->openings[side] == 0) +
                    4 * (walls->openings[direction_opposite(side)] > 0) + 2 * (length % 2) +
                    (length == MIN(area.width, area.height));
        head = score > best ? side : head;
        best = MAX(best, score);
    }
    return head;
}

static bool fits(Character character, Area area, Direction head, const Walls *walls,
                 PropSet avoided)
{
    bool is_chamber = !walls->is_wet && walls->all_openings <= MAX_CHAMBER_OPENINGS &&
                      MIN(area.width, area.height) <= MAX_FURNISHED_SPAN;
    switch (character) {
    case CHARACTER_SHRINE:
        return is_chamber && walls->openings[head] == 0 && length_of(area, head) % 2 == 1 &&
               !(avoided & prop_set_of(PROP_ALTAR));
    case CHARACTER_BARRACKS:
    case CHARACTER_LIBRARY:
        return is_chamber;
    case CHARACTER_RUIN:
        return !(avoided & prop_set_of(PROP_RUBBLE));
    default:
        return true;
    }
}

static uint8_t choose_decor(Random *random, const Walls *walls, PropSet avoided)
{
    static const uint8_t DECK[] = {
        DECOR_BANNERS | DECOR_RUNNER | DECOR_BENCHES, DECOR_BANNERS | DECOR_COBWEBS | DECOR_BENCHES,
        DECOR_BANNERS | DECOR_RUBBLE | DECOR_STRAW,   DECOR_BANNERS | DECOR_RUNNER | DECOR_COBWEBS,
        DECOR_COBWEBS | DECOR_RUBBLE | DECOR_BENCHES, DECOR_COBWEBS | DECOR_STRAW | DECOR_BENCHES,
        DECOR_BANNERS | DECOR_RUBBLE | DECOR_RUNNER,  DECOR_BANNERS | DECOR_RUBBLE | DECOR_COBWEBS,
    };
    unsigned unfit = (avoided & prop_set_of(PROP_RUBBLE) ? DECOR_RUBBLE : 0U) |
                     (walls->is_wet ? DECOR_RUNNER | DECOR_STRAW : 0U);
    return (uint8_t)(DECOR_CANDLES | (DECK[random_below(random, G_N_ELEMENTS(DECK))] & ~unfit));
}

Dressing character_choose(const Level *level, Area area, PropSet avoided)
{
    static const Character DECK[] = {CHARACTER_BARE,   CHARACTER_LIBRARY, CHARACTER_STORE,
                                     CHARACTER_SHRINE, CHARACTER_SHRINE,  CHARACTER_BARRACKS,
                                     CHARACTER_RUIN,   CHARACTER_LIBRARY};
    int span = MIN(area.width, area.height);
    if (!character_suits_level(level) || span < MIN_SPAN) {
        return (Dressing){0};
    }
    Walls walls = survey_walls(level, area);
    if (walls.is_dark) {
        return (Dressing){0};
    }
    Random random = {random_at(area.at.x, area.at.y, SALT_CHARACTER + area.width)};
    Direction head = find_head(area, &walls, (uint32_t)random_next(&random));
    Character character = CHARACTER_NONE;
    do {
        character = DECK[random_below(&random, G_N_ELEMENTS(DECK))];
    } while (!fits(character, area, head, &walls, avoided));
    // A narrow room that is open along its sides, such as a nave, has no walls for torches.
    bool is_large = span >= MIN_LIT_SPAN || walls.all_openings > area.width + area.height;
    return (Dressing){(uint8_t)character, (uint8_t)head, .lit = is_large && !level->has_torches,
                      .decor = choose_decor(&random, &walls, avoided)};
}

void character_heed_note(Dressing *dressing, const char *text)
{
    if (dressing->character != CHARACTER_NONE) {
        bool is_empty = strstr(text, "is empty") || strstr(text, "looks empty") ||
                        strstr(text, "empty room") || g_str_has_prefix(text, "Empty");
        dressing->character = is_empty ? CHARACTER_NONE : CHARACTER_DESCRIBED;
    }
}

void character_heed_prop(Dressing *dressing, PropKind kind)
{
    static const uint8_t LOOKS_LIKE[PROP_KIND_COUNT] = {
        [PROP_BANNER] = DECOR_BANNERS,   [PROP_TAPESTRY] = DECOR_BANNERS,
        [PROP_PAINTING] = DECOR_BANNERS, [PROP_MURAL] = DECOR_BANNERS,
        [PROP_COBWEB] = DECOR_COBWEBS,   [PROP_CANDLES] = DECOR_CANDLES,
        [PROP_RUG] = DECOR_RUNNER,       [PROP_RUNNER] = DECOR_RUNNER,
        [PROP_STRAW] = DECOR_STRAW,      [PROP_BENCH] = DECOR_BENCHES,
    };
    dressing->decor &= (uint8_t)~LOOKS_LIKE[kind];
    if (dressing->character != CHARACTER_DESCRIBED ||
        ++dressing->furnishings > MAX_DESCRIBED_FURNISHINGS) {
        dressing->character = CHARACTER_NONE;
    }
    dressing->lit &= kind != PROP_BRAZIER && kind != PROP_CHANDELIER;
}
