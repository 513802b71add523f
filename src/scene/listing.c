#include "scene/listing.h"

struct Listing {
    int capacity;
    int count;
    Instance *gathered; // in the order added
    uint8_t *shapes;    // of those
    DrawList list;
};

int listing_capacity(int radius)
{
    // Besides the pieces: four copings a cell, and a few for the avatar and for sliding crates.
    return dungeon_map_capacity(radius) + 4 * (2 * radius + 1) * (2 * radius + 1) + 16;
}

Listing *listing_new(int capacity)
{
    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){.capacity = capacity,
                         .gathered = g_new(Instance, capacity),
                         .shapes = g_new(uint8_t, capacity),
                         .list.instances = g_new(Instance, capacity)};
    return listing;
}

void listing_free(Listing *listing)
{
    g_free(listing->gathered);
    g_free(listing->shapes);
    g_free(listing->list.instances);
    g_free(listing);
}

void listing_begin(Listing *listing)
{
    listing->count = 0;
}

Instance *listing_add(Listing *listing, Shape shape, const Instance *instance)
{
    g_assert(listing->count < listing->capacity);
    listing->shapes[listing->count] = (uint8_t)shape;
    listing->gathered[listing->count] = *instance;
    return &listing->gathered[listing->count++];
}

static bool is_crate(const Piece *piece)
{
    return piece->shape == SHAPE_CRATE ||
           (piece->shape == SHAPE_EFFECT && piece->instance.variant == EFFECT_CRATE_PLACED);
}

static Instance *add_piece(Listing *listing, const Piece *piece, ListingStyle style)
{
    bool ghost = piece->shape == SHAPE_CRATE && style.see_through;
    return listing_add(listing, ghost ? SHAPE_GHOST_CRATE : piece->shape, &piece->instance);
}

static bool is_sliding(const Animation *animation, const CrateSlide *slide)
{
    return glms_vec2_norm2(animation_crate_offset(animation, slide)) > 0;
}

// Where a sliding crate's cell lies in the window: near the centre, as it was only just pushed.
static Point slide_offset(const DungeonMap *map, const CrateSlide *slide)
{
    return level_offset(dungeon_map_look(map)->level, dungeon_map_centre(map), slide->at);
}

static bool has_sliding_crate(const DungeonMap *map, const Animation *animation, Point offset)
{
    for (int i = 0; i < ANIMATION_CRATES; i++) {
        const CrateSlide *slide = &animation->crates[i];
        if (is_sliding(animation, slide) && point_equal(slide_offset(map, slide), offset)) {
            return true;
        }
    }
    return false;
}

// These may show in a visible cell while their own is hidden, so they are always drawn.
static void add_sliding_crates(Listing *listing, const DungeonMap *map, const Animation *animation,
                               ListingStyle style)
{
    for (int i = 0; i < ANIMATION_CRATES; i++) {
        const CrateSlide *slide = &animation->crates[i];
        if (!is_sliding(animation, slide)) {
            continue;
        }
        for (const Piece *piece = dungeon_map_pieces(map, slide_offset(map, slide)); piece;
             piece = piece->next) {
            if (piece->shape == SHAPE_CRATE) {
                Instance *crate = add_piece(listing, piece, style);
                crate->shift[0] = animation_crate_offset(animation, slide).x;
                crate->shift[2] = animation_crate_offset(animation, slide).y;
            }
        }
    }
}

static bool is_overhead(Shape shape)
{
    return shape == SHAPE_CEILING || shape == SHAPE_BEAM || shape == SHAPE_SHAFT ||
           shape == SHAPE_MOUTH_UP;
}

void listing_add_cells(Listing *listing, const DungeonMap *map, const Visibility *visibility,
                       const Animation *animation, ListingStyle style)
{
    const Look *look = dungeon_map_look(map);
    Point centre = dungeon_map_centre(map);
    add_sliding_crates(listing, map, animation, style);
    for (int i = 0; i < visibility->count; i++) {
        Point offset = visibility->cells[i];
        Point at = level_wrap(look->level, (Point){centre.x + offset.x, centre.y + offset.y});
        for (const Piece *piece = dungeon_map_pieces(map, offset); piece; piece = piece->next) {
            if ((style.from_above && is_overhead(piece->shape)) ||
                (is_crate(piece) && has_sliding_crate(map, animation, offset))) {
                continue;
            }
            Instance *instance = add_piece(listing, piece, style);
            if (instance->opening > 0) {
                instance->opening = animation_opening(animation, look->level, at, piece);
            }
        }
    }
}

// A counting sort, which keeps the order of distance within each shape.
const DrawList *listing_finish(Listing *listing)
{
    DrawList *list = &listing->list;
    memset(list->first, 0, sizeof list->first);
    for (int i = 0; i < listing->count; i++) {
        list->first[listing->shapes[i] + 1]++;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        list->first[shape + 1] += list->first[shape];
    }
    int placed[SHAPE_COUNT] = {0};
    for (int i = 0; i < listing->count; i++) {
        Shape shape = listing->shapes[i];
        int rank = placed[shape]++;
        int index =
            shape >= SHAPE_EFFECT ? list->first[shape + 1] - 1 - rank : list->first[shape] + rank;
        list->instances[index] = listing->gathered[i];
    }
    return list;
}
