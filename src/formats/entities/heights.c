#include "formats/entities/heights.h"

#include <math.h>

// Rounds to a multiple of `step`.
static bool parse_height(const char *text, int step, int highest, int *height)
{
    char *end = NULL;
    double units = round(g_ascii_strtod(text, &end) * HEIGHT_UNITS / step) * step;
    if (end == text || end[strspn(end, " ")] || !(units >= -FLOOR_MAX_HEIGHT && units <= highest)) {
        return false;
    }
    *height = (int)units;
    return true;
}

void heights_read_field(Heights *heights, const Field *field)
{
    if (field_is(field, "floorheight")) {
        heights->has_floor =
            parse_height(field->text, HEIGHT_STEP, FLOOR_MAX_HEIGHT, &heights->floor);
        heights->has_fault |= !heights->has_floor;
    } else if (field_is(field, "ceilingheight") || field_is(field, "ceiling")) {
        bool is_sky = g_ascii_strcasecmp(field->text, "sky") == 0;
        heights->ceiling = is_sky ? CEILING_SKY : CEILING_AUTO;
        heights->has_ceiling = is_sky || g_ascii_strcasecmp(field->text, "auto") == 0 ||
                               parse_height(field->text, 1, CEILING_MAX_HEIGHT, &heights->ceiling);
        heights->has_fault |= !heights->has_ceiling;
    }
}

Heights heights_inherit(Heights own, Heights inherited)
{
    return (Heights){own.has_floor ? own.floor : inherited.floor,
                     own.has_ceiling ? own.ceiling : inherited.ceiling,
                     own.has_floor || inherited.has_floor, own.has_ceiling || inherited.has_ceiling,
                     own.has_fault || inherited.has_fault};
}

void heights_apply(Reading *reading, Area area, Heights heights, const char *owner)
{
    if (heights.has_floor) {
        reading_add_zone(reading, (Zone){area, ZONE_FLOOR, heights.floor});
    }
    if (heights.has_ceiling) {
        reading_add_zone(reading, (Zone){area, ZONE_CEILING, heights.ceiling});
    }
    if (heights.has_fault) {
        tally_add_named(&reading->tally,
                        "left out: heights that are not a number of cells, from -8 to 8 for a "
                        "floor or to 16 for a ceiling",
                        owner);
    }
}

bool heights_check(Reading *reading)
{
    const Level *level = reading->level;
    for (Point at = {0, 0}; level_may_lack_headroom(level) && at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            if (level_lacks_headroom(level, at)) {
                return reading_fail(reading,
                                    "at %d,%d the ceiling must be at least 0.75 above the floor; "
                                    "both heights count from 0, in cells",
                                    at.x, at.y);
            }
        }
    }
    return true;
}
