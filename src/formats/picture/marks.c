#include "formats/picture/marks.h"

#include "formats/common/bounds.h"

// A hue has a bit for each of red, green and blue that is strong in it; grey has none.
enum { HUE_GREY, HUE_GREEN = 2, HUE_COUNT = 8 };
enum { MIN_CHROMA = 70, MAX_MARK_SIDE = 2 };

typedef struct HueCells {
    int count;
    Point first;
    Point last;
    Area bounds;
} HueCells;

static int hue_of_area(const Image *image, Area area)
{
    gint64 sums[3] = {0};
    for (int y = area.at.y; y < area.at.y + area.height; y++) {
        for (int x = area.at.x; x < area.at.x + area.width; x++) {
            const uint8_t *pixel = &image->pixels[4 * ((size_t)y * (size_t)image->width + x)];
            for (int i = 0; i < 3; i++) {
                sums[i] += pixel[i] * pixel[3] / 255;
            }
        }
    }
    gint64 least = MIN(sums[0], MIN(sums[1], sums[2]));
    gint64 chroma = MAX(sums[0], MAX(sums[1], sums[2])) - least;
    int hue = HUE_GREY;
    for (int i = 0; i < 3 && chroma >= (gint64)MIN_CHROMA * area.width * area.height; i++) {
        hue |= (3 * (sums[i] - least) > 2 * chroma) << i;
    }
    return hue;
}

static void sort_cells(const Image *image, const Tracing *tracing, HueCells *hues)
{
    Area picture = {{0, 0}, image->width, image->height};
    int thin = tracing->thin;
    for (Point at = {0, 0}; at.y < tracing->lattice.y.cells; at.y++) {
        for (at.x = 0; at.x < tracing->lattice.x.cells; at.x++) {
            if (!plane_at(tracing->walls, (at.x << thin) + thin, (at.y << thin) + thin)) {
                HueCells *cells =
                    &hues[hue_of_area(image, tracing_cell_middle(tracing, at, 0.3, picture))];
                cells->first = cells->count++ ? cells->first : at;
                cells->last = at;
                cells->bounds = bounds_extend(cells->bounds, (Area){at, 1, 1});
            }
        }
    }
}

MazeEnds marks_find(const Image *image, const Tracing *tracing, int *ignored)
{
    HueCells hues[HUE_COUNT] = {0};
    sort_cells(image, tracing, hues);
    int ground = HUE_GREY;
    for (int hue = 0; hue < HUE_COUNT; hue++) {
        ground = hues[hue].count > hues[ground].count ? hue : ground;
    }
    Point marks[2 * HUE_COUNT];
    int count = 0;
    int marked_cells = 0;
    int green = -1;
    *ignored = 0;
    for (int hue = HUE_GREY + 1; hue < HUE_COUNT; hue++) {
        const HueCells *cells = &hues[hue];
        bool is_one_mark = MAX(cells->bounds.width, cells->bounds.height) <= MAX_MARK_SIDE;
        if (hue == ground || cells->count == 0) {
            continue;
        }
        if (!is_one_mark && cells->count > 2) {
            *ignored += cells->count;
            continue;
        }
        green = hue == HUE_GREEN ? count : green;
        marked_cells += cells->count;
        marks[count++] = cells->first;
        if (!is_one_mark) {
            marks[count++] = cells->last;
        }
    }
    if (count == 2) {
        bool second_is_first =
            marks[1].y != marks[0].y ? marks[1].y < marks[0].y : marks[1].x < marks[0].x;
        int start = green >= 0 ? green : second_is_first;
        return (MazeEnds){true, true, marks[start], marks[1 - start]};
    }
    if (count == 1) {
        return (MazeEnds){green == 0, green != 0, marks[0], marks[0]};
    }
    *ignored += marked_cells;
    return (MazeEnds){0};
}
