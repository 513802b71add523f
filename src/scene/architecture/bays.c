#include "scene/architecture/bays.h"

#include <math.h>

#include "base/random.h"

typedef struct Division {
    int index;
    int first; // cell
    int length;
} Division;

// Rounds each half of the wall the same way, from its own end.
static int bay_start(int length, int count, int index)
{
    int from_end = (2 * MIN(index, count - index) * length + count) / (2 * count);
    return 2 * index <= count ? from_end : length - from_end;
}

// Bays are about 2.7 cells long, and symmetrical: a wall of odd length has a bay in its middle.
static Division divide(int length, int position)
{
    int count = MAX((length * 20 + 27) / 54, 1);
    count -= length % 2 == 1 && count % 2 == 0;
    for (int index = MAX(position * count / length - 1, 0);; index++) {
        int end = bay_start(length, count, index + 1);
        if (position < end) {
            int first = bay_start(length, count, index);
            return (Division){index, first, end - first};
        }
    }
}

VaultKind room_vault(const Room *room, Style style)
{
    static const VaultKind CHOICES[STYLE_COUNT][2][4] = {
        [STYLE_CRYPT] = {{VAULT_BARREL, VAULT_TRUSS, VAULT_BARREL, VAULT_TRUSS},
                         {VAULT_GROIN, VAULT_GROIN, VAULT_TRUSS, VAULT_BARREL}},
        [STYLE_SEWER] = {{VAULT_BARREL, VAULT_BARREL, VAULT_BARREL, VAULT_BARREL},
                         {VAULT_GROIN, VAULT_BARREL, VAULT_GROIN, VAULT_BARREL}},
        [STYLE_TEMPLE] = {{VAULT_BARREL, VAULT_BARREL, VAULT_BARREL, VAULT_BARREL},
                          {VAULT_BARREL, VAULT_BARREL, VAULT_GROIN, VAULT_BARREL}},
    };
    if (!room->automatic) {
        return (VaultKind)room->vault;
    }
    // The parts of one space all take the first choice, so that they match.
    uint32_t choice = room->open_sided ? 0 : random_at(room->x, room->y, 2) % 4;
    VaultKind vault = CHOICES[style][room_span(room) >= 5][choice];
    return vault == VAULT_TRUSS && room->has_columns ? VAULT_GROIN : vault;
}

Area room_bay(const Room *room, Point at)
{
    Area bay = room_area(room);
    bool is_flat = room->vault == VAULT_FLAT;
    if (room->vault != VAULT_DOME && (is_flat || room_runs_east(room))) {
        Division division = divide(room->width, at.x - room->x);
        bay.at.x += division.first;
        bay.width = division.length;
    }
    if (room->vault != VAULT_DOME && (is_flat || !room_runs_east(room))) {
        Division division = divide(room->height, at.y - room->y);
        bay.at.y += division.first;
        bay.height = division.length;
    }
    return bay;
}

static bool is_between_bays(int length, int position)
{
    return position == length ||
           (position >= 0 && position < length && divide(length, position).first == position);
}

bool room_has_pillar(const Room *room, Point corner)
{
    return !room->round && is_between_bays(room->width, corner.x - room->x) &&
           is_between_bays(room->height, corner.y - room->y);
}

static int sector_of(const Room *room, Point at, Direction corner, int sectors)
{
    float x =
        (float)(at.x - room->x + (corner == EAST || corner == SOUTH)) / (float)room->width - 0.5F;
    float y =
        (float)(at.y - room->y + (corner == SOUTH || corner == WEST)) / (float)room->height - 0.5F;
    return (int)(atan2f(y, x) / (2 * (float)G_PI) * (float)sectors + (float)sectors + 0.501F) %
           sectors;
}

bool room_has_torch(const Room *room, Point at, Direction side)
{
    if (room->round) {
        int sectors = room_span(room) < 7 ? 4 : (room->width + room->height + 4) / 6 * 2;
        return sector_of(room, at, side, sectors) !=
               sector_of(room, at, direction_turn(side, 1), sectors);
    }
    bool runs_east = side == NORTH || side == SOUTH;
    int length = runs_east ? room->width : room->height;
    int position = runs_east ? at.x - room->x : at.y - room->y;
    if (area_contains(room_area(room), point_step(at, side)) ||
        (runs_east != room_runs_east(room) && length < 7)) {
        return false;
    }
    // A narrow room has half as many, at opposite ends of its two walls.
    if (room_span(room) < 5 && (2 * position < length) != (side == NORTH || side == WEST)) {
        return false;
    }
    // Every other bay has one, counting from each end, as near its middle as can be.
    Division bay = divide(length, MIN(position, length - 1 - position));
    return bay.index % 2 == 0 && MIN(position, length - 1 - position) ==
                                     MIN(bay.first + bay.length / 2, (length - 1) / 2);
}

float room_height_at(const Room *room, float x, float y)
{
    float across = 2 * (x - (float)room->x) / (float)room->width - 1;
    float down = 2 * (y - (float)room->y) / (float)room->height - 1;
    float out = room->vault == VAULT_DOME ? hypotf(across, down)
                                          : fabsf(room_runs_east(room) ? down : across);
    float share = 0.65F * sqrtf(fmaxf(1 - out * out, 0)) + 0.3F * fmaxf(1 - out, 0);
    return ((float)room->spring + (float)(room->crown - room->spring) * share) / HEIGHT_UNITS;
}

bool room_has_gables(const Room *room)
{
    return room->vault != VAULT_FLAT && room->vault != VAULT_DOME && !room->round && !room->exact &&
           room->crown - room->spring >= 90;
}

bool room_shaft(const Room *room, Style style, Point at, Shaft *shaft)
{
    VaultKind vault = room_vault(room, style);
    Area area = vault == VAULT_GROIN ? room_bay(room, at) : room_area(room);
    float x = (float)area.at.x + (float)area.width / 2;
    float y = (float)area.at.y + (float)area.height / 2;
    *shaft = (Shaft){{x, y}, (float)room->crown / HEIGHT_UNITS, {x, y}};
    if (vault == VAULT_DOME) {
        return true;
    }
    // The sun is in the south-west, and shines in by a side window or else by the one at the end.
    bool from_west = room_runs_east(room) != (vault == VAULT_GROIN);
    float reach = fminf((float)(from_west ? area.width : area.height) / 2, 2.5F);
    shaft->height = (float)(room->spring + room->crown) / 2 / HEIGHT_UNITS + 0.1F;
    shaft->from[0] = from_west ? (float)area.at.x : x;
    shaft->from[1] = from_west ? y : (float)(area.at.y + area.height);
    shaft->to[0] = shaft->from[0] + (from_west ? reach : 0);
    shaft->to[1] = shaft->from[1] - (from_west ? 0 : reach);
    return room_has_gables(room);
}

bool room_vault_rests_on(const Room *room, Style style, Point at, Direction side)
{
    VaultKind vault = room_vault(room, style);
    bool along_axis = room_runs_east(room) == (side == NORTH || side == SOUTH);
    return !area_contains(room_area(room), point_step(at, side)) &&
           (vault == VAULT_DOME || (along_axis && (vault == VAULT_BARREL || vault == VAULT_TRUSS)));
}
