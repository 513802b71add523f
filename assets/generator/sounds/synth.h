// A small synthesiser: filtered noise, sine sweeps, modal strikes and reverb. Times are in seconds.
#pragma once

#include "base/random.h"

typedef struct Track {
    float *samples;
    int frames;
    Random random;
} Track;

// The envelope rises over `attack`, stays level for `hold`, then falls by 60 dB over `decay`.
typedef struct Note {
    float start, attack, hold, decay;
    float hz;
    float end_hz; // 0 for a steady pitch
    float gain;
    float q;         // noise only: Q of the band-pass filter
    float roughness; // noise only: 0 is a smooth hiss, 1 is grinding
} Note;

typedef enum Body { BODY_WOOD, BODY_IRON, BODY_STONE, BODY_BELL } Body;

float track_random(Track *track, float least, float most);

void track_noise(Track *track, Note note);
void track_tone(Track *track, Note note);
void track_strike(Track *track, Body body, Note note);

// Adds reverb that falls by 60 dB over `decay`.
void track_reverberate(Track *track, float decay, float amount);

void track_normalise(Track *track, float peak);

// Cuts off the inaudible end, with a fade.
void track_trim(Track *track);

// Mixes everything past `seconds` into the start, so that the track loops seamlessly.
void track_make_loop(Track *track, float seconds);
