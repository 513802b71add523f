#include "formats/picture/pixel_map.h"

#include "formats/picture/maze_plan.h"

// In pixels a side. No maze is drawn with larger cells in the first, and few in the second.
enum { TINY_PICTURE = 20, SMALL_PICTURE = 128 };
enum { NARROW_PASSAGE = 4, WIDEST_LINE = 12 };

static int longer_side(const PixelMap *map)
{
    return MAX(map->indices->width, map->indices->height);
}

static int lightness(const PixelMap *map, int index)
{
    return colour_lightness(map->palette.colours[index]);
}

// Thin walls may be one pixel wide too, but then the floor between them is not.
bool pixel_map_is_certain(const PixelMap *map)
{
    int first = palette_commonest(&map->palette, ALL_COLOURS);
    int second = palette_commonest(&map->palette, ~(1U << first));
    return longer_side(map) <= TINY_PICTURE ||
           (second >= 0 && plane_short_run_share(map->indices, (guint8)first, 1) > 0.3 &&
            plane_short_run_share(map->indices, (guint8)second, 1) > 0.3);
}

static Plane *wall_plane(const PixelMap *map, ColourSet walls, Area area)
{
    guint8 is_wall[PALETTE_MAX_COLOURS];
    for (int i = 0; i < PALETTE_MAX_COLOURS; i++) {
        is_wall[i] = walls >> i & 1;
    }
    Plane *plane = plane_new(area.width, area.height);
    guint8 *wall = plane->values;
    for (int y = area.at.y; y < area.at.y + area.height; y++) {
        const guint8 *row = &map->indices->values[plane_index(map->indices, area.at.x, y)];
        for (int x = 0; x < area.width; x++) {
            *wall++ = is_wall[row[x]];
        }
    }
    return plane;
}

static int commonest_on_rim(const PixelMap *map, Area area, ColourSet among, double *share)
{
    int best = -1;
    *share = -1;
    for (int i = 0; i < map->palette.count; i++) {
        double own = among >> i & 1 ? plane_rim_share(map->indices, area, (guint8)i) : -1;
        if (own > *share) {
            best = i;
            *share = own;
        }
    }
    return best;
}

// An unbroken border with a darker frame inside may be a margin, not the outer wall.
static void look_past_margin(PixelMap *map, int margin)
{
    Area inside = plane_bounds_without(map->indices, (guint8)margin);
    double framed = 0;
    int frame = commonest_on_rim(map, inside, ~(1U << margin), &framed);
    if (frame < 0 || lightness(map, frame) >= lightness(map, margin)) {
        return;
    }
    int third = palette_commonest(&map->palette, ~(1U << margin | 1U << frame));
    if (third >= 0 && lightness(map, third) > lightness(map, margin) &&
        map->palette.pixels[third] > map->palette.pixels[frame] / 4) {
        map->walls |= 1U << frame; // as in a robot's map, where grey is unexplored
        map->reason = "the border and the darker outline within it";
        return;
    }
    g_autoptr(Plane) walls = wall_plane(map, 1U << frame, inside);
    if (framed >= 0.75 && maze_plan_largest_share(walls, false) >= 0.9) {
        map->walls = 1U << frame;
        map->area = inside;
        map->reason = "which frames the map inside a margin";
    }
}

void pixel_map_guess_walls(PixelMap *map, bool may_have_margin)
{
    double share = 0;
    map->area = plane_area(map->indices);
    int border = commonest_on_rim(map, map->area, ALL_COLOURS, &share);
    g_assert(border >= 0);
    map->walls = 1U << border;
    map->reason = "the commonest colour on the border";
    if (share == 1 && may_have_margin) {
        look_past_margin(map, border);
    }
}

// A margin stays out for as long as its frame is wall and it is not.
void pixel_map_name_walls(PixelMap *map, ColourSet named)
{
    if (!(named & map->walls) || named >> plane_at(map->indices, 0, 0) & 1) {
        map->area = plane_area(map->indices);
    }
    map->walls = named;
    map->reason = NULL;
}

// As a cave or a town has, and a drawing on a page has not.
static bool has_massive_walls(const PixelMap *map, const Plane *walls)
{
    double share = 0;
    int border = commonest_on_rim(map, plane_area(map->indices), ALL_COLOURS, &share);
    bool is_on_page = share == 1 && lightness(map, border) > 128;
    return !is_on_page && plane_short_run_share(walls, 1, WIDEST_LINE) < 0.5;
}

// A map has massive walls, or some narrow passages. The lines of a drawing, taken for
// floor, are sparse, and either in pieces or narrow throughout.
bool pixel_map_is_plausible(const PixelMap *map)
{
    if (longer_side(map) <= SMALL_PICTURE) {
        return true;
    }
    g_autoptr(Plane) walls = wall_plane(map, map->walls, map->area);
    size_t floor = 0;
    for (size_t i = 0; i < plane_size(walls); i++) {
        floor += !walls->values[i];
    }
    double narrow = plane_short_run_share(walls, 0, NARROW_PASSAGE);
    bool is_sparse = floor < plane_size(walls) / 3;
    bool may_be_lines = is_sparse && (narrow > 0.75 || maze_plan_largest_share(walls, false) < 0.9);
    return (narrow > 0.1 || has_massive_walls(map, walls)) && !may_be_lines;
}

// A town or a field of obstacles has no outer wall. Unlike a drawing it has no third colour from
// smoothing, and it runs on past its edges, which have about as much wall as the rest.
bool pixel_map_try_open_ground(PixelMap *map)
{
    if (map->palette.count != 2 ||
        MIN(map->indices->width, map->indices->height) <= SMALL_PICTURE) {
        return false;
    }
    int dark = lightness(map, 1) < lightness(map, 0);
    PixelMap ground = *map;
    ground.walls = 1U << dark;
    ground.area = plane_area(map->indices);
    ground.reason = "the darker colour of a map with no outer wall";
    double share = (double)map->palette.pixels[dark] / (double)plane_size(map->indices);
    if (plane_rim_share(map->indices, ground.area, (guint8)dark) < 2 * share / 3 ||
        !pixel_map_is_plausible(&ground)) {
        return false;
    }
    g_autoptr(Plane) walls = wall_plane(map, ground.walls, ground.area);
    if (maze_plan_largest_share(walls, false) < 0.9) {
        return false;
    }
    *map = ground;
    return true;
}

bool pixel_map_read(Reading *reading, const PixelMap *map)
{
    if (map->reason) {
        g_autofree char *names = palette_describe(&map->palette, map->walls);
        dungeon_warn(reading->dungeon, "took %s, %s, for wall; --walls '#RRGGBB' chooses another",
                     names, map->reason);
    }
    int floors = 0;
    for (int i = 0; i < map->palette.count; i++) {
        floors += !(map->walls >> i & 1);
    }
    if (floors > 1) {
        dungeon_warn(reading->dungeon, "the other %d colours are all plain floor", floors);
    }
    g_autoptr(Plane) walls = wall_plane(map, map->walls, map->area);
    return maze_plan_build(reading, walls, false, (MazeEnds){0});
}
