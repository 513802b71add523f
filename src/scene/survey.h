// Where wall torches hang, and where light can go, in and around an area of a level. Lighting asks
// about each cell dozens of times, so the level is read once for a whole row, into a small table.
#pragma once

#include "game/look.h"

enum { SURVEY_MARGIN = 3 }; // TORCH_REACH, in whole cells

// All zero for rock. The sets of sides have a bit for each Direction.
typedef struct SurveyCell {
    uint8_t clear_sides; // that light leaves by
    uint8_t torch_sides;
    bool passes; // no shut door fills it
    bool dark;
} SurveyCell;

typedef struct Survey {
    const Look *look;
    Area area; // with its margin
    size_t capacity;
    SurveyCell cells[];
} Survey;

// With room for an area of up to this size. Free it with g_free.
Survey *survey_new(int width, int height);

// The area is unwrapped.
void survey_take(Survey *survey, const Look *look, Area area);

static inline SurveyCell survey_cell(const Survey *survey, Point at)
{
    Area area = survey->area;
    return survey->cells[(at.y - area.at.y) * area.width + at.x - area.at.x];
}

// Both sides of the edge must let it through.
static inline bool survey_light_crosses(const Survey *survey, Point at, Direction side)
{
    return survey_cell(survey, at).clear_sides >> side &
           survey_cell(survey, point_step(at, side)).clear_sides >> direction_opposite(side) & 1;
}

// Whether a side is drawn as plain wall.
static inline bool side_is_masonry(SideKind kind)
{
    return kind == SIDE_WALL || kind == SIDE_ILLUSION;
}
