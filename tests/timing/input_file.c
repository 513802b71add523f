#include "timing/input_file.h"

#include "support/testing.h"

int input_side(int count)
{
    return MAX(11, (int)sqrt(count) | 1);
}

Dungeon *input_generate(GenerateKind kind, int count, uint64_t seed)
{
    Dungeon *dungeon = generate_dungeon(kind, input_side(count), input_side(count), seed, NULL);
    assert_non_null(dungeon);
    return dungeon;
}

void input_save(const char *path, GString *bytes)
{
    assert_true(g_file_set_contents_full(path, bytes->str, (gssize)bytes->len,
                                         G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL));
    g_string_free(bytes, TRUE);
}

void input_append_rows(GString *text, const Level *level)
{
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            g_string_append_c(text, level_cell(level, at).floor == FLOOR_ROCK ? '#' : '.');
        }
        g_string_append_c(text, '\n');
    }
}
