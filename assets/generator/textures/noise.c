#include "noise.h"

#include "base/random.h"

float chance(int seed, int salt)
{
    return (float)(random_at(seed, salt, 0) >> 8) / (1 << 24);
}

float spread(int seed, int salt)
{
    return chance(seed, salt) * 2 - 1;
}

static int wrap(int value, int period)
{
    while (value < 0) {
        value += period;
    }
    return value < period ? value : value % period;
}

// Two numbers from -1 to 1.
static Point scatter(uint32_t bits)
{
    return (Point){(bits & 0xFFFF) / 32768.f - 1, (bits >> 16) / 32768.f - 1};
}

static float fade(float t)
{
    return t * t * t * (t * (t * 6 - 15) + 10);
}

static float octave(Point at, int across, int down, int seed)
{
    // The shift keeps the zeros of different octaves from lining up.
    Point shift = scatter(random_at(across, down, seed));
    Point grid = {at.x / TILE * across + shift.x, at.y / TILE * down + shift.y};
    int left = (int)floorf(grid.x);
    int top = (int)floorf(grid.y);
    Point inside = point_from(grid, left, top);
    float corners[4];
    for (int i = 0; i < 4; i++) {
        int right = i % 2;
        int below = i / 2;
        Point slope = scatter(random_at(wrap(left + right, across), wrap(top + below, down), seed));
        corners[i] = slope.x * (inside.x - right) + slope.y * (inside.y - below);
    }
    float t = fade(inside.x);
    return mix(mix(corners[0], corners[1], t), mix(corners[2], corners[3], t), fade(inside.y));
}

float noise_stretched(Point at, int across, int down, int octaves, int seed)
{
    float sum = 0;
    float weight = 1;
    for (int i = 0; i < octaves; i++) {
        sum += weight * octave(at, across << i, down << i, seed + i * 7919);
        weight *= 0.58f;
    }
    return sum;
}

float noise(Point at, int frequency, int octaves, int seed)
{
    return noise_stretched(at, frequency, frequency, octaves, seed);
}

Point noise_warp(Point at, int frequency, float reach, int seed)
{
    return point_from(at, reach * noise(at, frequency, 3, seed + 101),
                      reach * noise(at, frequency, 3, seed + 202));
}

float border_fade(Point at, float margin)
{
    return ramp(0, margin, MIN(at.x, TILE - at.x)) * ramp(0, margin, MIN(at.y, TILE - at.y));
}

float noise_patches(Point at, int across, int down, int variant, int seed)
{
    float own = border_fade(at, 0.4f);
    // Weights whose squares add up to one keep the contrast even.
    return noise_stretched(at, across, down, 5, seed) * sqrtf(1 - own * own) +
           noise_stretched(at, across, down, 5, seed + 1000 * (variant + 1)) * own;
}

Site noise_site(Point at, int frequency, int seed)
{
    Point grid = point_scale(at, frequency / TILE);
    Site sites[9];
    int nearest = 0;
    for (int i = 0; i < 9; i++) {
        int x = (int)floorf(grid.x) + i % 3 - 1;
        int y = (int)floorf(grid.y) + i / 3 - 1;
        uint32_t bits = random_at(wrap(x, frequency), wrap(y, frequency), seed);
        Point jitter = point_scale(scatter(bits), 0.4f);
        Point offset = point_from(grid, x + 0.5f + jitter.x, y + 0.5f + jitter.y);
        sites[i] = (Site){offset, point_length(offset), 1, (int)(bits >> 8)};
        nearest = sites[i].distance < sites[nearest].distance ? i : nearest;
    }
    Site site = sites[nearest];
    for (int i = 0; i < 9; i++) {
        if (i != nearest) {
            float apart = point_length(point_from(sites[i].offset, site.offset.x, site.offset.y));
            float excess = sites[i].distance * sites[i].distance - site.distance * site.distance;
            site.edge = soft_min(site.edge, excess / (2 * apart), 0.17f);
        }
    }
    return site;
}

float noise_specks(Point at, int frequency, float share, int seed)
{
    Site site = noise_site(at, frequency, seed);
    float radius = mix(0.15f, 0.42f, chance(site.id, 1));
    return chance(site.id, 2) < share ? ramp(radius, radius * 0.3f, site.distance) : 0;
}
