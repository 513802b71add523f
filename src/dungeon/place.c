#include "dungeon/place.h"

#include <glib.h>

static const char *const NAMES[DIRECTION_COUNT] = {"north", "east", "south", "west"};
static const char *const LETTERS[DIRECTION_COUNT] = {"N", "E", "S", "W"};

const char *direction_name(Direction direction)
{
    return NAMES[direction];
}

const char *direction_letter(Direction direction)
{
    return LETTERS[direction];
}

bool direction_parse(const char *text, Direction *direction)
{
    for (Direction each = NORTH; each <= WEST; each++) {
        if (!g_ascii_strcasecmp(text, NAMES[each]) || !g_ascii_strcasecmp(text, LETTERS[each])) {
            *direction = each;
            return true;
        }
    }
    return false;
}
