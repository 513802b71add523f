#include "sky.h"

#include "noise.h"

Texel paint_clouds(Spot spot)
{
    // Wind shears the banks along x and combs wisps out of their edges.
    Point at = spot.at;
    Point blown = point_from(at, 0.3f * noise(at, 2, 2, 401), 0.22f * noise(at, 2, 2, 402));
    Point curled = noise_warp(blown, 9, 0.07f, 403);
    float banks = noise_stretched(blown, 2, 4, 2, 404);
    float billows = noise_stretched(curled, 6, 10, 5, 405);
    float wisps = noise_stretched(curled, 3, 22, 4, 406);
    float thick = ramp(-0.2f, 0.62f, banks + 0.5f * billows + 0.16f * wisps);
    float thin = 0.3f * ramp(-0.15f, 0.6f, wisps + 0.8f * noise(blown, 3, 2, 407));
    float level = 255 * mix(thin, 1, thick);
    return (Texel){{level, level, level}, 0};
}
