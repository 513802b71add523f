#include "scene/dressing/room_lights.h"

#include "scene/architecture/bays.h"

enum { ROW_SPACING = 6, LIGHT_SPACING = 4 };

// Which of `count` lights, spread evenly along a line, is at a position; or -1. The two halves
// mirror each other.
static int light_at(int length, int count, int position)
{
    int from_end = MIN(position, length - 1 - position);
    int index = (2 * from_end + 1) * count / (2 * length);
    return from_end != (2 * index + 1) * length / (2 * count) ? -1
           : from_end == position                             ? index
                                                              : count - 1 - index;
}

// A line of even length has no middle cell, so its lights come in pairs.
static int count_for(int length, int count)
{
    return length % 2 == 0 ? MAX(count / 2 * 2, 2) : MAX(count, 1);
}

// A brazier could be taken for something that a note describes, so only a dressed room gets any.
static bool takes_braziers(const Room *room, PropSet avoided)
{
    Character character = room->dressing.character;
    bool has_no_hook =
        room->vault == VAULT_DOME || room->crown - room->floor < ROOM_CHANDELIER_HEADROOM;
    return character != CHARACTER_NONE && character != CHARACTER_DESCRIBED &&
           !(avoided & prop_set_of(PROP_BRAZIER)) &&
           (has_no_hook || character == CHARACTER_RUIN ||
            (character == CHARACTER_BARE && room_span(room) >= 7));
}

void room_lights_add(const Room *room, Point at, PropSet avoided, CellProps *props)
{
    if (!room->dressing.lit) {
        return;
    }
    bool braziers = takes_braziers(room, avoided);
    if (!braziers &&
        (room->vault == VAULT_DOME || room->crown - room->floor < ROOM_CHANDELIER_HEADROOM)) {
        return;
    }
    bool runs_east = room_runs_east(room);
    int span = room_span(room);
    int length = MAX(room->width, room->height);
    int rows = count_for(span, (span + 2) / ROW_SPACING);
    // Braziers flank the way down the middle.
    rows += braziers && rows % 2 == 1;
    int row = light_at(span, rows, runs_east ? at.y - room->y : at.x - room->x);
    if (row < 0) {
        return;
    }
    int count = count_for(length, length / (rows > 1 ? ROW_SPACING - 1 : LIGHT_SPACING));
    count += room->vault == VAULT_DOME && count % 2 == 1;
    int index = light_at(length, count, runs_east ? at.x - room->x : at.y - room->y);
    // Two rows of chandeliers in a narrow room take turns.
    bool skipped = !braziers && rows == 2 && span < 10 && count > 1 && (row + index) % 2 == 1;
    if (index >= 0 && !skipped) {
        cell_props_add(props, braziers ? PROP_BRAZIER : PROP_CHANDELIER, NORTH);
    }
}
