#include "foley.h"

#include <glib.h>
#include <math.h>

void foley_thud(Track *track, float start, float hz, float gain)
{
    track_tone(track, (Note){.start = start,
                             .attack = 0.003f,
                             .decay = 14 / hz,
                             .hz = hz * 1.3f,
                             .end_hz = hz * 0.6f,
                             .gain = gain});
    track_noise(track, (Note){.start = start,
                              .attack = 0.002f,
                              .decay = 0.12f,
                              .hz = hz * 4,
                              .end_hz = hz * 2,
                              .gain = gain * 0.6f,
                              .q = 1});
}

void foley_footfall(Track *track, float start, float gain)
{
    float pitch = track_random(track, 0.88f, 1.14f);
    float sole = start + track_random(track, 0.045f, 0.07f);
    foley_thud(track, start, 105 * pitch, 0.6f * gain);
    track_noise(track, (Note){.start = start,
                              .attack = 0.001f,
                              .decay = 0.05f,
                              .hz = 1100 * pitch,
                              .gain = 0.45f * gain,
                              .q = 1.6f});
    track_noise(track, (Note){.start = sole,
                              .attack = 0.003f,
                              .decay = 0.07f,
                              .hz = 620 * pitch,
                              .gain = 0.3f * gain,
                              .q = 1.5f});
    track_noise(track, (Note){.start = sole,
                              .attack = 0.015f,
                              .decay = 0.17f,
                              .hz = 3400 * pitch,
                              .end_hz = 2200,
                              .gain = 0.07f * gain,
                              .q = 1.1f,
                              .roughness = 0.8f});
}

void foley_bubble(Track *track, float start, float hz, float gain)
{
    track_tone(track, (Note){.start = start,
                             .attack = 0.001f,
                             .decay = 70 / hz,
                             .hz = hz,
                             .end_hz = hz * 1.9f,
                             .gain = gain});
}

void foley_clank(Track *track, float start, float hz, float decay, float gain)
{
    track_strike(track, BODY_IRON, (Note){.start = start, .decay = decay, .hz = hz, .gain = gain});
    track_noise(track, (Note){.start = start,
                              .attack = 0.0005f,
                              .decay = 0.025f,
                              .hz = 2600,
                              .gain = gain,
                              .q = 0.9f});
}

void foley_knock(Track *track, float start, float hz, float gain)
{
    track_strike(track, BODY_WOOD, (Note){.start = start, .decay = 0.16f, .hz = hz, .gain = gain});
    track_noise(track, (Note){.start = start,
                              .attack = 0.001f,
                              .decay = 0.05f,
                              .hz = hz * 5,
                              .gain = 0.5f * gain,
                              .q = 1});
}

void foley_creak(Track *track, Body body, Note note, float slowest_hz, float fastest_hz)
{
    int slips = (int)(note.hold * (slowest_hz + fastest_hz) / 2);
    float time = note.start;
    for (int i = 0; i < slips; i++) {
        float swell = sinf((float)G_PI * (i + 0.5f) / slips);
        float gain = note.gain * swell * track_random(track, 0.6f, 1);
        track_strike(track, body,
                     (Note){.start = time,
                            .decay = note.decay,
                            .hz = note.hz * (1 + 0.1f * i / slips),
                            .gain = gain});
        time +=
            track_random(track, 0.93f, 1.07f) / (slowest_hz + (fastest_hz - slowest_hz) * swell);
    }
}

void foley_chime(Track *track, float start, int semitones, float decay, float gain)
{
    float hz = 293.66f * powf(2, semitones / 12.f);
    track_strike(track, BODY_BELL,
                 (Note){.start = start, .attack = 0.002f, .decay = decay, .hz = hz, .gain = gain});
    track_tone(track, (Note){.start = start,
                             .attack = 0.01f,
                             .decay = decay,
                             .hz = hz * 1.004f,
                             .gain = gain * 0.3f});
}
