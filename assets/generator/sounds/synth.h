// Builds a sound from swept noise, gliding tones and struck bodies, and puts it in a stone room.
// Times are in seconds.
#pragma once

#include "base/random.h"

typedef struct Track {
    float *samples;
    int frames;
    Random random;
} Track;

// It swells over `attack`, stays for `hold`, then falls by 60 dB over `decay`.
typedef struct Note {
    float start, attack, hold, decay;
    float hz;
    float end_hz; // 0 for a steady pitch
    float gain;
    float focus;     // of noise: the Q of its band
    float roughness; // of noise: from 0 for a hiss to 1 for a grinding
} Note;

typedef enum Body { BODY_WOOD, BODY_IRON, BODY_STONE, BODY_BELL } Body;

float track_random(Track *track, float least, float most);

void track_noise(Track *track, Note note);
void track_tone(Track *track, Note note);
void track_strike(Track *track, Body body, Note note);

// Adds echoes that fall by 60 dB over `decay`.
void track_reverberate(Track *track, float decay, float amount);

void track_normalise(Track *track, float peak);

// Cuts off the inaudible end, with a fade.
void track_trim(Track *track);

// Adds whatever lies past `seconds` onto the start, which makes a loop with no seam.
void track_fold(Track *track, float seconds);
