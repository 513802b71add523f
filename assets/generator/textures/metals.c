#include "metals.h"

#include "noise.h"
#include "weather.h"

Texel paint_bronze(Spot spot)
{
    Point at = spot.at;
    Site dent = noise_site(at, 40, 420);
    float grain = noise(at, 70, 2, 421);
    Texel texel = {colour_mix((Colour){104, 84, 58}, (Colour){156, 126, 80},
                              0.55f + 0.8f * noise(at, 5, 5, 422)),
                   -0.006f + 0.0025f * dent.distance * dent.distance};
    texel_shade(&texel, 1 + 0.025f * spread(dent.id, 1) + 0.08f * grain);

    float runs = noise_stretched(noise_warp(at, 16, 0.02f, 423), 26, 3, 3, 424);
    float corrosion = 0.8f * noise(at, 6, 5, 425) + 0.55f * runs + 0.22f * grain;
    texel_stain(&texel, (Colour){160, 176, 176}, 0.7f * ramp(-0.1f, 0.25f, corrosion));
    float verdigris = ramp(0.08f, 0.46f, corrosion);
    texel_paint(&texel, colour_mix((Colour){74, 110, 98}, (Colour){104, 142, 126}, 0.4f + grain),
                0.8f * verdigris);
    texel.height += 0.0015f * verdigris * (0.5f + grain);
    return texel;
}

// Plates in staggered rows, with a line of rivets inside each edge.
Texel paint_riveted_iron(Spot spot)
{
    enum { COLUMNS = 4, ROWS = 6 };
    const Point size = {TILE / COLUMNS, TILE / ROWS};
    const float pitch = 0.125f;
    Point at = spot.at;
    int row = (int)(at.y / size.y);
    float along = at.x + (float)(row % 2) * size.x / 2;
    int id = 430 + row * COLUMNS + (int)(along / size.x) % COLUMNS;
    Point offset = {repeat(along, size.x), repeat(at.y, size.y)};
    float edge = -shape_box(offset, size.x / 2, size.y / 2);
    Point from_rivet = {repeat(along, pitch), repeat(at.y, pitch)};
    float rivet = edge < pitch ? point_length(from_rivet) - 0.021f : 1;

    float grain = noise(at, 80, 2, 426);
    Texel texel = {{104, 107, 106}, -0.014f + 0.006f * noise(at, 6, 2, id)};
    texel_shade(&texel, 1 + 0.09f * spread(id, 1) + 0.22f * noise(at, 12, 4, 427));
    texel.height += 0.012f * dome(rivet, 0.021f) - 0.01f * ramp(0.012f, 0, edge);

    float rust = ramp(-0.05f, 0.4f,
                      noise(at, 6, 5, 428) + 0.3f * grain + 0.25f * ramp(0.06f, 0, edge) +
                          0.22f * ramp(0.025f, 0, fabsf(rivet)));
    texel_paint(&texel, colour_mix((Colour){86, 64, 52}, (Colour){134, 96, 68}, 0.45f + grain),
                0.8f * rust);
    texel.height += 0.003f * rust * grain;
    weather_streaks(&texel, spot, (Colour){220, 180, 148}, 0.6f);
    return texel;
}
