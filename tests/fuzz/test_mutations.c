// A quick, seeded pass over the fuzz targets that needs no libFuzzer.
#include "support/testing.h"

#include "base/random.h"
#include "fuzz/targets.h"

enum { MUTANTS = 150, MAX_PIECE = 24 };

static void mutate(GString *bytes, Random *random)
{
    static const char *const AWKWARD[] = {"-1", "0",    "2147483647", "99999999999999999999",
                                          "\n", "\r\n", "1e308",      "\xFF\xFF\xFF\x7F"};
    int at = random_below(random, (int)bytes->len);
    int length = 1 + random_below(random, MIN(MAX_PIECE, (int)bytes->len - at));
    int other = random_below(random, (int)bytes->len);
    switch (random_below(random, 6)) {
    case 0:
        bytes->str[at] = bytes->str[other];
        break;
    case 1:
        bytes->str[at] = (char)(bytes->str[at] ^ 1 << random_below(random, 8));
        break;
    case 2:
        g_string_erase(bytes, at, length);
        break;
    case 3:
        g_string_insert_len(bytes, other, bytes->str + at, length);
        break;
    case 4:
        g_string_insert(bytes, at, AWKWARD[random_below(random, G_N_ELEMENTS(AWKWARD))]);
        break;
    default:
        g_string_truncate(bytes, MAX(at, other));
    }
}

static void damaged_input_is_taken_or_refused_with_a_message(void **state)
{
    const FuzzTarget *target = *state;
    g_autoptr(GPtrArray) seeds = fuzz_seeds(target);
    assert_true(seeds->len > 0);
    Random random = {1};
    int taken = 0;
    for (guint i = 0; i < MUTANTS; i++) {
        size_t size = 0;
        int choice = random_below(&random, (int)seeds->len);
        const char *seed = g_bytes_get_data(g_ptr_array_index(seeds, choice), &size);
        g_autoptr(GString) bytes = g_string_new_len(seed, (gssize)size);
        for (int edits = 1 + random_below(&random, 3); edits > 0 && bytes->len > 0; edits--) {
            mutate(bytes, &random);
        }
        taken += fuzz_run(target, bytes->str, bytes->len);
    }
    // Both the refusals and what lies past the parser must have had a turn.
    assert_in_range(taken, 1, MUTANTS - 1);
}

int main(void)
{
    int failures = 0;
    for (const FuzzTarget *target = FUZZ_TARGETS; target->name; target++) {
        const struct CMUnitTest tests[] = {{
            .name = target->name,
            .test_func = damaged_input_is_taken_or_refused_with_a_message,
            .initial_state = (void *)target,
        }};
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
