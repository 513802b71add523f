#include <math.h>

#include "dungeon/fit/fitting.h"
#include "formats/common/json_text.h"
#include "formats/uvtt/uvtt.h"

enum { RGB_DIGITS = 6, ARGB_DIGITS = 8, WHITE = 0xFFFFFF };

// AARRGGBB or RRGGBB. A lamp has no brightness but its colour, so a weak one is made darker.
static uint32_t read_colour(const json_t *light)
{
    const char *text = member_text(light, "color");
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    uint32_t argb = digits == RGB_DIGITS || digits == ARGB_DIGITS
                        ? (uint32_t)g_ascii_strtoull(text, NULL, 16)
                        : WHITE;
    double strength = member_is_number(light, "intensity") ? member_number(light, "intensity") : 1;
    strength *= digits == ARGB_DIGITS ? (argb >> 24) / 255.0 : 1;
    double scale = pow(CLAMP(strength, 0, 1), 1 / 2.2); // in sRGB
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        colour |= (uint32_t)lround((argb >> shift & 0xFF) * scale) << shift;
    }
    return colour;
}

// A torch is drawn close to its wall, so its cell must be one on the same side.
static bool find_cell(const Level *level, DrawnPoint at, Point *cell)
{
    if (at.x < 0 || at.y < 0 || at.x > level->width || at.y > level->height) {
        return false;
    }
    Point point = {MIN((int)(at.x * OUTLINE_UNITS), level->width * OUTLINE_UNITS - 1),
                   MIN((int)(at.y * OUTLINE_UNITS), level->height * OUTLINE_UNITS - 1)};
    if (!fitting_owner(level, point, cell)) {
        *cell = (Point){point.x / OUTLINE_UNITS, point.y / OUTLINE_UNITS};
    }
    return true;
}

static int strength_of(CellLamp lamp)
{
    return lamp.reach *
           (int)((lamp.colour >> 16) + (lamp.colour >> 8 & 0xFF) + (lamp.colour & 0xFF));
}

void uvtt_add_lights(Reading *reading, const json_t *lights, DrawnPoint origin)
{
    Level *level = reading->level;
    g_autofree CellLamp *lamps = g_new0(CellLamp, level_cell_count(level));
    for (size_t i = 0; i < json_array_size(lights); i++) {
        const json_t *light = json_array_get(lights, i);
        double reach = member_is_number(light, "range") ? member_number(light, "range") * LAMP_UNITS
                                                        : LAMP_DEFAULT_REACH;
        CellLamp lamp = {.colour = read_colour(light),
                         .reach = (int)lround(CLAMP(reach, 0, LAMP_MAX_REACH))};
        DrawnPoint at;
        if (strength_of(lamp) == 0) {
            continue;
        }
        if (!uvtt_point(json_object_get(light, "position"), &at) ||
            !find_cell(level, uvtt_shifted(at, origin), &lamp.at)) {
            tally_add(&reading->tally, "left out: lights that are not on the map");
            continue;
        }
        CellLamp *kept = &lamps[level_index(level, lamp.at)];
        if (kept->reach > 0) {
            tally_add(&reading->tally, "left out: lights that share a cell with a stronger one");
        }
        if (reach > LAMP_MAX_REACH) {
            tally_add(&reading->tally, "lights were shortened to the longest reach, 4 cells");
        }
        *kept = strength_of(lamp) > strength_of(*kept) ? lamp : *kept;
    }
    for (size_t i = 0; i < level_cell_count(level); i++) {
        if (lamps[i].reach > 0) {
            level_add_lamp(level, lamps[i]);
        }
    }
}
