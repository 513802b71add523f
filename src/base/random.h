// Seeded randomness that is the same on every platform and in every release.
#pragma once

#include <stdint.h>

// Scrambles a number; the finaliser of SplitMix64.
static inline uint64_t random_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

// A hash of a position and a salt.
static inline uint32_t random_at(int x, int y, int salt)
{
    uint64_t position = (uint64_t)(uint32_t)x << 32 | (uint32_t)y;
    return (uint32_t)random_mix(position + ((uint64_t)salt + 1) * 0x9E3779B97F4A7C15U);
}

typedef struct Random {
    uint64_t state; // initialise with the seed
} Random;

static inline uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    return random_mix(random->state);
}

// 0 to bound - 1.
static inline int random_below(Random *random, int bound)
{
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

// From 0 up to, but not including, 1.
static inline float random_unit(Random *random)
{
    return (float)(random_next(random) >> 40) / (float)(1 << 24);
}
