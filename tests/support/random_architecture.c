#include "support/random_architecture.h"

#include "dungeon/step.h"
#include "support/testing.h"

static const int FLOORS[] = {-50, -25, 0, 25, 25, 50, 100};
static const int CEILINGS[] = {175, 200, 233, 400, CEILING_SKY, CEILING_AUTO};
static const char *const THEMES[] = {"crypt", "sewer", "temple"};

#define any_of(random, table) ((table)[random_below(random, G_N_ELEMENTS(table))])

static Area any_area(Random *random, const Level *level)
{
    Area area;
    area.width = 1 + random_below(random, level->width);
    area.height = 1 + random_below(random, level->height);
    area.at.x = random_below(random, level->width - area.width + 1);
    area.at.y = random_below(random, level->height - area.height + 1);
    return area;
}

static int any_value(Random *random, Level *level, ZoneKind kind)
{
    switch (kind) {
    case ZONE_FLOOR:
        return any_of(random, FLOORS);
    case ZONE_CEILING:
        return any_of(random, CEILINGS);
    case ZONE_VAULT:
        return random_below(random, VAULT_KIND_COUNT);
    case ZONE_THEME:
        return level_add_theme(level, any_of(random, THEMES));
    case ZONE_ROUND:
        break;
    }
    return 0;
}

// Some cells outside the ellipses stay, as if a later line had put them back.
static void cut_corners_and_add_ladders(Random *random, Level *level)
{
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            if (level_round_that_excludes(level, at) && !point_equal(at, level->start) &&
                random_below(random, 4) > 0) {
                *level_edit(level, at) = (Cell){.has_prop = level_cell(level, at).has_prop};
            }
            for (Direction side = NORTH; side <= WEST; side++) {
                if (random_below(random, step_rise(level, at, side) > 0 ? 4 : 200) == 0) {
                    level_add_prop(level, (Prop){at, PROP_LADDER, side});
                }
            }
        }
    }
}

Point random_wall_point(Random *random, const Level *level)
{
    static const int GRAINS[] = {OUTLINE_UNITS, OUTLINE_UNITS / 2, OUTLINE_UNITS / 4, 1};
    int grain = any_of(random, GRAINS);
    int x = random_below(random, level->width * OUTLINE_UNITS / grain + 1);
    int y = random_below(random, level->height * OUTLINE_UNITS / grain + 1);
    return (Point){x * grain, y * grain};
}

static void add_wall(Random *random, Dungeon *dungeon, Level *level)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint count = 2 + (guint)random_below(random, 3); points->len < count;) {
        Point point = random_wall_point(random, level);
        if (points->len != 1 || !point_equal(point, g_array_index(points, Point, 0))) {
            g_array_append_val(points, point);
        }
    }
    assert_true(dungeon_add_outline(dungeon, level, points, NULL));
}

void random_architecture(Random *random, Dungeon *dungeon, Level *level)
{
    static const ZoneKind KINDS[] = {ZONE_FLOOR, ZONE_FLOOR, ZONE_FLOOR, ZONE_CEILING,
                                     ZONE_VAULT, ZONE_ROUND, ZONE_ROUND, ZONE_THEME};
    level->exact = random_below(random, 4) == 0;
    level->ceiling = random_below(random, 3) == 0 ? any_of(random, CEILINGS) : CEILING_AUTO;
    for (int left = random_below(random, 9); left > 0; left--) {
        Zone zone = {.area = any_area(random, level)};
        zone.kind = any_of(random, KINDS);
        zone.value = any_value(random, level, zone.kind);
        assert_true(dungeon_add_zone(dungeon, level, zone, NULL));
    }
    cut_corners_and_add_ladders(random, level);
    for (int left = random_below(random, 3); left > 0; left--) {
        add_wall(random, dungeon, level);
    }
}
