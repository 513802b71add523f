// Short sound elements that the recipes combine into effects.
#pragma once

#include "synth.h"

// A soft, heavy impact on stone.
void foley_thud(Track *track, float start, float hz, float gain);

// One footstep: heel impact, sole impact and a scrape of grit.
void foley_footfall(Track *track, float start, float gain);

// A short tone that rises in pitch.
void foley_bubble(Track *track, float start, float hz, float gain);

void foley_clank(Track *track, float start, float hz, float decay, float gain);

void foley_knock(Track *track, float start, float hz, float gain);

// Stick-slip friction, modelled as many strikes of `body` a second.
void foley_creak(Track *track, Body body, Note note, float slowest_hz, float fastest_hz);

// Pitches are in semitones from the D above middle C.
void foley_chime(Track *track, float start, int semitones, float decay, float gain);
