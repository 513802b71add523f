// How each sound is made. Variants differ only in the track's seed.
#pragma once

#include "audio/sound.h"
#include "synth.h"

enum { AMBIENCE_SECONDS = 24 };

typedef struct Recipe {
    void (*make)(Track *track);
    float echo; // how much of the room is heard
    float peak; // sets it in the mix
} Recipe;

extern const Recipe RECIPES[SOUND_COUNT];
