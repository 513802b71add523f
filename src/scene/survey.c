#include "scene/survey.h"

#include "base/random.h"

enum { TORCH_SPACING = 7 };

Survey *survey_new(int width, int height)
{
    size_t capacity = (size_t)(width + 2 * SURVEY_MARGIN) * (size_t)(height + 2 * SURVEY_MARGIN);
    Survey *survey = g_malloc(sizeof(Survey) + capacity * sizeof(SurveyCell));
    *survey = (Survey){.capacity = capacity};
    return survey;
}

// A level with no torches of its own gets them on a slanted lattice, which meets every straight
// wall once in TORCH_SPACING cells.
static bool suits_a_torch(Cell cell, Point wrapped)
{
    return (wrapped.x + 3 * wrapped.y) % TORCH_SPACING == 3 && !cell.dark &&
           cell.door == SIDE_OPEN && !floor_is_stairs(cell.floor);
}

static uint8_t find_torches(const Look *look, Cell cell, Point wrapped)
{
    const Level *level = look->level;
    if (level->has_torches ? !cell.has_prop : !suits_a_torch(cell, wrapped)) {
        return 0;
    }
    Direction first = (Direction)(random_at(wrapped.x, wrapped.y, 0) & 3);
    uint8_t sides = 0;
    for (int i = 0; i < DIRECTION_COUNT && (level->has_torches || !sides); i++) {
        Direction side = direction_turn(first, i);
        if (side_is_masonry(look_side(look, wrapped, side)) &&
            (!level->has_torches || level_has_prop(level, (Prop){wrapped, PROP_TORCH, side}))) {
            sides |= 1U << side;
        }
    }
    return sides;
}

static SurveyCell read_cell(const Look *look, Point wrapped)
{
    Cell cell = look_cell(look, wrapped);
    if (cell.floor == FLOOR_ROCK) {
        return (SurveyCell){0};
    }
    SurveyCell seen = {.torch_sides = find_torches(look, cell, wrapped),
                       .passes = look_passes_cell(look, wrapped),
                       .dark = cell.dark};
    // An open side may count as clear where it faces rock, since the rock's own side is not.
    for (Direction side = NORTH; side <= WEST; side++) {
        bool clear = cell_side(cell, side) == SIDE_OPEN || look_passes_side(look, wrapped, side);
        seen.clear_sides |= (unsigned)clear << side;
    }
    return seen;
}

void survey_take(Survey *survey, const Look *look, Area area)
{
    area = (Area){{area.at.x - SURVEY_MARGIN, area.at.y - SURVEY_MARGIN},
                  area.width + 2 * SURVEY_MARGIN,
                  area.height + 2 * SURVEY_MARGIN};
    g_assert((size_t)area.width * (size_t)area.height <= survey->capacity);
    survey->look = look;
    survey->area = area;
    SurveyCell *cell = survey->cells;
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            *cell++ = read_cell(look, level_wrap(look->level, at));
        }
    }
}
