// The benchmark's baseline that keeps a GL buffer and vertex array for each piece.
#include "support/testing.h"

#include "bench/unpooled_map.h"
#include "support/offscreen.h"
#include "support/walking.h"

enum { RADIUS = 4, MOST_NAMES = 50000 };

static int count_objects(PFNGLISBUFFERPROC exists)
{
    int count = 0;
    for (GLuint name = 1; name < MOST_NAMES; name++) {
        count += exists(name);
    }
    return count;
}

static void each_live_piece_has_one_buffer_and_one_vertex_array(void **state)
{
    (void)state;
    int buffers_before = count_objects(glIsBuffer);
    int arrays_before = count_objects(glIsVertexArray);
    g_auto(Walk) walk = walk_in(hall_of_size(12, 12));
    g_autoptr(MeshPool) pool = mesh_pool_new(dungeon_map_capacity(RADIUS));
    g_autoptr(DungeonMap) pooled = dungeon_map_new(RADIUS, false, NULL, pool);
    g_autoptr(PieceBuffers) buffers = piece_buffers_new();
    UnpooledMap *buffered = unpooled_map_new(RADIUS, false, NULL, buffers);
    for (int i = 0; i < 5; i++) {
        walk_moves(walk.game, "wd");
        dungeon_map_follow(pooled, walk.game, walk.game->walker.pose.place);
        unpooled_map_follow(buffered, walk.game, walk.game->walker.pose.place);
        piece_buffers_finish(buffers);
        assert_int_equal(count_objects(glIsBuffer) - buffers_before, mesh_pool_use(pool).live);
        assert_int_equal(count_objects(glIsVertexArray) - arrays_before, mesh_pool_use(pool).live);
    }
    unpooled_map_free(buffered);
    assert_int_equal(count_objects(glIsBuffer), buffers_before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_live_piece_has_one_buffer_and_one_vertex_array),
    };
    return cmocka_run_group_tests(tests, offscreen_set_up, offscreen_tear_down);
}
