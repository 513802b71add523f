// Finds the picture that a tile is drawn with. No picture is opened here.
#include "formats/common/bounds.h"
#include "formats/tiled/tiled_map.h"
#include "platform/path.h"

typedef struct Picture {
    const char *name;
    int width;
    int height;
} Picture;

// XML has an <image> element where JSON has three members.
static Picture picture_of(const json_t *holder)
{
    const json_t *image = json_object_get(holder, "image");
    if (json_is_object(image)) {
        return (Picture){member_text(image, "source"), member_int(image, "width"),
                         member_int(image, "height")};
    }
    return (Picture){member_text(holder, "image"), member_int(holder, "imagewidth"),
                     member_int(holder, "imageheight")};
}

static Area area_in_atlas(const json_t *tileset, Picture atlas, int index)
{
    int width = member_int(tileset, "tilewidth");
    int height = member_int(tileset, "tileheight");
    int margin = MAX(member_int(tileset, "margin"), 0);
    int spacing = MAX(member_int(tileset, "spacing"), 0);
    int columns = member_int(tileset, "columns");
    if (columns <= 0 && width > 0) { // old files leave it out
        columns = (atlas.width - margin + spacing) / (width + spacing);
    }
    if (columns <= 0) {
        return (Area){0};
    }
    int row = index / columns;
    Point at = {bounds_clamp(margin + (double)(index % columns) * (width + spacing)),
                bounds_clamp(margin + (double)row * (height + spacing))};
    return (Area){at, width, height};
}

// A tile of a collection is all of its picture, unless it names a part.
static Area area_in_own_picture(const json_t *tile, Picture picture)
{
    Area part = {{member_int(tile, "x"), member_int(tile, "y")},
                 member_int(tile, "width"),
                 member_int(tile, "height")};
    return part.width > 0 ? part : (Area){{0, 0}, picture.width, picture.height};
}

// Maps are often passed on with their pictures in one folder, whatever paths they hold.
static char *find_picture(const TiledMap *map, const Tileset *tileset, const char *name)
{
    g_autofree char *path = path_from_file(tileset->path, name);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_autofree char *base = g_path_get_basename(name);
        g_free(path);
        path = path_from_file(map->reading->source->path, base);
    }
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

char *tiled_find_art(const TiledMap *map, guint32 id, Area *area)
{
    const Tileset *tileset = tiled_tileset(map, id);
    const Tile *tile = tiled_tile(map, id);
    if (!tileset) {
        return NULL;
    }
    bool has_own = tile && tile->with_picture;
    Picture picture = picture_of(has_own ? tile->with_picture : tileset->json);
    *area = has_own ? area_in_own_picture(tile->with_picture, picture)
                    : area_in_atlas(tileset->json, picture, (int)(id - tileset->first_id));
    if (picture.width > 0 && picture.height > 0) {
        *area = bounds_clip(*area, picture.width, picture.height);
    }
    return *picture.name && area->width > 0 && area->height > 0
               ? find_picture(map, tileset, picture.name)
               : NULL;
}
