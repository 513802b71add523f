#include "geometry/shapes_round.h"

enum { MAX_COLUMNS = 25, MAX_ROWS = 17 };
#define CREASE_COSINE 0.6F

// Points in rows from the bottom up, each from left to right.
typedef struct Grid {
    int columns;
    int rows;
    bool closed; // the last column is the first again
    SheetPoint at[MAX_ROWS][MAX_COLUMNS];
} Grid;

static void grid_init(Grid *grid, int columns, int rows, bool closed)
{
    g_assert(columns >= 2 && columns <= MAX_COLUMNS && rows >= 2 && rows <= MAX_ROWS);
    grid->columns = columns;
    grid->rows = rows;
    grid->closed = closed;
}

static vec3s grid_at(const Grid *grid, int row, int column)
{
    int last = grid->columns - 1;
    column = grid->closed ? (column + last) % last : CLAMP(column, 0, last);
    return grid->at[CLAMP(row, 0, grid->rows - 1)][column].position;
}

// Whether a row has shrunk to one point, as at the pole of a ball.
static bool is_pole(const Grid *grid, int row)
{
    return glms_vec3_distance2(grid->at[row][0].position, grid->at[row][1].position) < 1e-8F;
}

static void add_vertices(MeshBuilder *mesh, const Grid *grid, int from, int to)
{
    float width = 0;
    for (int row = from; row <= to; row++) {
        width = fmaxf(width, glms_vec3_distance(grid_at(grid, row, 0), grid_at(grid, row, 1)));
    }
    Vertex vertex = mesh_vertex(mesh, AT(0, 0, 0), AT(0, 1, 0));
    float length = grid_at(grid, from, 0).x + grid_at(grid, from, 0).y;
    for (int row = from; row <= to; row++) {
        int wide = !is_pole(grid, row) ? row : row == from ? row + 1 : row - 1;
        length += glms_vec3_distance(grid_at(grid, row, 0), grid_at(grid, MAX(row - 1, from), 0));
        for (int column = 0; column < grid->columns; column++) {
            vec3s right =
                glms_vec3_sub(grid_at(grid, wide, column + 1), grid_at(grid, wide, column - 1));
            vec3s up = glms_vec3_sub(grid_at(grid, MIN(row + 1, to), column),
                                     grid_at(grid, MAX(row - 1, from), column));
            vertex.position = glms_vec3_scale(grid_at(grid, row, column), HUNDREDTH);
            vertex.normal = glms_vec3_normalize(glms_vec3_cross(right, up));
            vertex.tangent = glms_vec3_normalize(right);
            vertex.uv = (vec2s){{width * (float)column * HUNDREDTH, -length * HUNDREDTH}};
            vertex.tint = glms_vec3_scale(mesh->tint, grid->at[row][column].shade);
            g_array_append_val(mesh->vertices, vertex);
        }
    }
}

// Adds the rows from `from` to `to` as one smooth surface.
static void add_smooth(MeshBuilder *mesh, const Grid *grid, int from, int to)
{
    uint32_t first = mesh->vertices->len;
    uint32_t stride = (uint32_t)grid->columns;
    add_vertices(mesh, grid, from, to);
    for (int row = from; row < to; row++) {
        bool lower = !is_pole(grid, row);
        bool upper = !is_pole(grid, row + 1);
        for (uint32_t column = 0; column + 1 < stride; column++) {
            uint32_t a = first + (uint32_t)(row - from) * stride + column;
            const uint32_t indices[] = {a, a + 1, a + stride + 1, a, a + stride + 1, a + stride};
            g_array_append_vals(mesh->indices, indices + (lower ? 0 : 3), 3U * (lower + upper));
        }
    }
}

static void add_facets(MeshBuilder *mesh, const Grid *grid)
{
    vec3s tint = mesh->tint;
    for (int row = 0; row + 1 < grid->rows; row++) {
        mesh->tint = glms_vec3_scale(tint, grid->at[row + 1][0].shade);
        for (int i = 0; i + 1 < grid->columns; i++) {
            const vec3s corners[] = {grid_at(grid, row, i), grid_at(grid, row, i + 1),
                                     grid_at(grid, row + 1, i + 1), grid_at(grid, row + 1, i)};
            int at = is_pole(grid, row) ? 2 : 0; // a triangle's repeated corner goes last
            shape_face(mesh, corners[at], corners[at + 1], corners[2 - at], corners[3 - at]);
        }
    }
    mesh->tint = tint;
}

static bool is_crease(const Ring *ring)
{
    vec2s before = {{ring->radius - ring[-1].radius, ring->y - ring[-1].y}};
    vec2s after = {{ring[1].radius - ring->radius, ring[1].y - ring->y}};
    return glms_vec2_dot(glms_vec2_normalize(before), glms_vec2_normalize(after)) < CREASE_COSINE;
}

void shape_lathe(MeshBuilder *mesh, Turning turning)
{
    Grid grid;
    grid_init(&grid, turning.sides + 1, turning.count, turning.arc == 0);
    float step = glm_rad(grid.closed ? 360 : turning.arc) / (float)turning.sides;
    float start = !grid.closed ? -glm_rad(turning.arc) / 2 : turning.faceted ? step / 2 : 0;
    float depth = turning.depth > 0 ? turning.depth : 1;
    for (int column = 0; column < grid.columns; column++) {
        float angle = start + step * (float)column;
        float sunk = column % 2 ? turning.folds : 0;
        vec3s outward = AT((1 - sunk) * sinf(angle), 0, (1 - sunk) * depth * cosf(angle));
        Ring rim = turning.rings[0];
        for (int row = 0; row < grid.rows; row++) {
            Ring ring = turning.rings[row];
            rim = ring.y >= rim.y ? ring : rim;
            float hollow = 1 + 6 * (rim.y - ring.y) / fmaxf(rim.radius, 1);
            vec3s axis = AT(turning.at.x, turning.at.y + ring.y, turning.at.z);
            grid.at[row][column] = (SheetPoint){glms_vec3_muladds(outward, ring.radius, axis),
                                                1 / (hollow * (1 + 9 * sunk))};
        }
    }
    if (turning.faceted) {
        add_facets(mesh, &grid);
        return;
    }
    for (int from = 0, row = 1; row < grid.rows; row++) {
        if (row + 1 == grid.rows || is_crease(&turning.rings[row])) {
            add_smooth(mesh, &grid, from, row);
            from = row;
        }
    }
}

void shape_ball(MeshBuilder *mesh, vec3s middle, vec3s radii, int sides)
{
    Grid grid;
    grid_init(&grid, sides + 1, sides / 2 + 2, true);
    for (int row = 0; row < grid.rows; row++) {
        float polar = GLM_PIf * (float)row / (float)(grid.rows - 1);
        for (int column = 0; column < grid.columns; column++) {
            float angle = 2 * GLM_PIf * (float)column / (float)sides;
            vec3s unit = AT(sinf(polar) * sinf(angle), -cosf(polar), sinf(polar) * cosf(angle));
            grid.at[row][column] = (SheetPoint){glms_vec3_muladd(unit, radii, middle), 1};
        }
    }
    add_smooth(mesh, &grid, 0, grid.rows - 1);
}

static vec3s knot_position(Knot knot)
{
    return AT(knot.x, knot.y, knot.z);
}

void shape_tube(MeshBuilder *mesh, int sides, const Knot *knots, int count)
{
    Grid grid;
    grid_init(&grid, sides + 1, count, true);
    bool loops =
        glms_vec3_distance(knot_position(knots[0]), knot_position(knots[count - 1])) < 0.01F;
    // Each ring's frame follows from the last one's, so that the tube does not twist.
    vec3s front = AT(0.001F, 0.002F, 1);
    for (int row = 0; row < count; row++) {
        int before = row > 0 ? row - 1 : loops ? count - 2 : 0;
        int after = row + 1 < count ? row + 1 : loops ? 1 : row;
        vec3s along = glms_vec3_normalize(
            glms_vec3_sub(knot_position(knots[after]), knot_position(knots[before])));
        vec3s right = glms_vec3_normalize(glms_vec3_cross(along, front));
        front = glms_vec3_cross(right, along);
        for (int column = 0; column <= sides; column++) {
            float angle = 2 * GLM_PIf * (float)column / (float)sides;
            vec3s out = glms_vec3_muladds(right, sinf(angle), glms_vec3_scale(front, cosf(angle)));
            grid.at[row][column] = (SheetPoint){
                glms_vec3_muladds(out, knots[row].radius, knot_position(knots[row])), 1};
        }
    }
    add_smooth(mesh, &grid, 0, count - 1);
}

void shape_rod(MeshBuilder *mesh, vec3s from, vec3s to, float radius)
{
    TUBE(mesh, 4, {from.x, from.y, from.z, radius}, {to.x, to.y, to.z, radius});
}

void shape_hoop(MeshBuilder *mesh, vec3s middle, float radius, float bar_radius, int segments)
{
    Knot knots[MAX_ROWS];
    g_assert(segments >= 3 && segments < MAX_ROWS);
    for (int i = 0; i <= segments; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)segments;
        knots[i] = (Knot){middle.x + radius * sinf(angle), middle.y + radius * cosf(angle),
                          middle.z, bar_radius};
    }
    shape_tube(mesh, 3, knots, segments + 1);
}

void shape_sheet(MeshBuilder *mesh, int columns, int rows,
                 SheetPoint (*point)(float across, float up))
{
    Grid grid;
    grid_init(&grid, columns + 1, rows + 1, false);
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            grid.at[row][column] = point((float)column / (float)columns, (float)row / (float)rows);
        }
    }
    add_smooth(mesh, &grid, 0, rows);
}
