// The synthesis recipe for each sound. Variants differ only in the random seed.
#pragma once

#include "audio/sound.h"
#include "synth.h"

enum { AMBIENCE_SECONDS = 24 };

typedef struct Recipe {
    void (*make)(Track *track);
    float reverb; // reverb amount
    float peak;   // peak amplitude after normalising, which sets its level in the mix
} Recipe;

extern const Recipe RECIPES[SOUND_COUNT];
