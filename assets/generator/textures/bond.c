#include "bond.h"

#include "base/random.h"
#include "noise.h"

static const Block *block_at(const Bond *bond, int column, int row)
{
    return &bond->squares[row][column % bond->style->columns];
}

static int empty_run(const Bond *bond, int column, int row)
{
    int limit = bond->style->columns - (bond->style->running ? 0 : column);
    int run = 0;
    while (run < limit && block_at(bond, column + run, row)->width == 0) {
        run++;
    }
    return run;
}

static void place(Bond *bond, Block block)
{
    for (int row = block.row; row < block.row + block.height; row++) {
        for (int column = block.column; column < block.column + block.width; column++) {
            bond->squares[row][column % bond->style->columns] = block;
        }
    }
}

// Whether a vertical joint here would line up with one in the course above or below.
static bool near_a_joint(const Bond *bond, int column, int row)
{
    int columns = bond->style->columns;
    int reach = bond->style->min_width / 4;
    for (int other = MAX(row - 1, 0); other < MIN(row + 2, bond->style->rows); other++) {
        if (other != row && block_at(bond, column + columns - 1 - reach, other)->id !=
                                block_at(bond, column + reach, other)->id) {
            return true;
        }
    }
    return false;
}

// Picks a size that leaves room for another stone or fills the space, if it can.
static int pick_size(Random *random, int least, int most, int space)
{
    int size = least + random_below(random, most - least + 1);
    return space - size >= least ? size : space <= most || space < 2 * least ? space : least;
}

static Block pick_block(const Bond *bond, Random *random, int column, int row)
{
    const BondStyle *style = bond->style;
    Block block = {column, row, 0, 1, 1 + random_below(random, 1 << 24)};
    int space = empty_run(bond, column, row);
    int tries = 8;
    do {
        block.width = pick_size(random, style->min_width, style->max_width, space);
    } while (--tries > 0 && near_a_joint(bond, column + block.width, row));
    int most = random_unit(random) < style->tall_share ? style->max_height : style->min_height;
    int height = pick_size(random, style->min_height, most, style->rows - row);
    while (block.height < height && empty_run(bond, column, row + block.height) >= block.width) {
        block.height++;
    }
    return block;
}

// Lays the stones that cross the border, which therefore depend on no variant.
static void lay_border(Bond *bond, Random *random)
{
    const BondStyle *style = bond->style;
    for (int row = 0; row < style->rows; row++) {
        int width = pick_size(random, style->min_width, style->max_width, style->columns);
        int lesser = 1 + random_below(random, MAX(width / 3, 1));
        int before = row % 2 ? lesser : width - lesser;
        int id = 1 + random_below(random, 1 << 24);
        place(bond, (Block){style->columns - before, row, width, 1, id});
    }
}

void bond_lay(Bond *bond, const BondStyle *style, int variant)
{
    *bond = (Bond){.style = style};
    for (int row = 1; row <= style->rows; row++) {
        float shift = row < style->rows ? style->unevenness * spread(style->seed, row) : 0;
        bond->row_tops[row] = (row + shift) * TILE / style->rows;
    }
    Random random = {style->seed};
    if (style->running) {
        lay_border(bond, &random);
    }
    random.state = random_at(style->seed, variant, 0);
    for (int row = 0; row < style->rows; row++) {
        for (int column = 0; column < style->columns; column++) {
            if (block_at(bond, column, row)->width == 0) {
                place(bond, pick_block(bond, &random, column, row));
            }
        }
    }
}

Stone bond_stone(const Bond *bond, Point at)
{
    const BondStyle *style = bond->style;
    at = noise_warp(at, 4, style->waviness * border_fade(at, 0.2f), style->seed);
    float pitch = TILE / style->columns;
    int row = 0;
    while (row < style->rows - 1 && at.y >= bond->row_tops[row + 1]) {
        row++;
    }
    const Block *block = block_at(bond, (int)(at.x / pitch), row);
    float half_width = block->width * pitch / 2;
    float half_height =
        (bond->row_tops[block->row + block->height] - bond->row_tops[block->row]) / 2;
    Point offset = {remainderf(at.x - block->column * pitch - half_width, TILE),
                    at.y - bond->row_tops[block->row] - half_height};
    // No stone is quite square: each sits a little askew, and each corner is worn differently.
    Point askew = point_rotate(offset, spread(block->id, 20) * style->waviness * 0.35f);
    int corner = (offset.x > 0) + 2 * (offset.y > 0);
    float wear = chance(block->id, 21 + corner);
    float edge = soft_min(half_width - MAX(fabsf(offset.x), fabsf(askew.x)),
                          half_height - MAX(fabsf(offset.y), fabsf(askew.y)),
                          style->corner * (0.4f + 1.6f * wear * wear));
    return (Stone){offset, edge, block->id};
}

Stone ring_stone(Point at, float inner, float outer, int count)
{
    float radius = point_length(at);
    float place_in_ring = point_bearing(at) * count + 0.5f;
    float wedge = TURN * radius / count;
    Point offset = {repeat(place_in_ring, 1) * wedge, radius - (inner + outer) / 2};
    return box_stone(offset, wedge / 2, (outer - inner) / 2, 500 + (int)place_in_ring % count);
}

Stone box_stone(Point at, float half_width, float half_height, int id)
{
    return (Stone){at, soft_min(half_width - fabsf(at.x), half_height - fabsf(at.y), 0.03f), id};
}

Stone drum_stone(Point at)
{
    const float height = TILE / 5;
    float from_middle = repeat(at.y, height);
    return (Stone){
        {0, from_middle}, height / 2 - fabsf(from_middle), 600 + 50 * (int)(at.y / height)};
}
