#include "sky.h"

#include "noise.h"

Texel paint_clouds(Spot spot)
{
    // Every layer is stretched along x, the direction of the wind.
    Point at = spot.at;
    Point blown = point_from(at, 0.2f * noise(at, 2, 1, 401), 0.16f * noise(at, 2, 2, 402));
    float banks = noise_stretched(blown, 3, 5, 2, 404);
    float billows = noise_stretched(blown, 8, 13, 5, 405);
    float wisps = noise_stretched(blown, 4, 20, 5, 406);
    float thick = ramp(-0.25f, 0.65f, banks + 0.5f * billows + 0.12f * wisps);
    float thin = 0.25f * ramp(-0.2f, 0.6f, wisps + 0.8f * noise(blown, 3, 2, 407));
    float level = 255 * mix(thin, 1, thick);
    return (Texel){{level, level, level}, 0};
}
