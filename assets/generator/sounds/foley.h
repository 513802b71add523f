// The small noises that the sounds are put together from.
#pragma once

#include "synth.h"

// Something soft and heavy meets stone.
void foley_thud(Track *track, float start, float hz, float gain);

// The heel lands, the sole follows, and grit shifts under it.
void foley_footfall(Track *track, float start, float gain);

// A bubble rings higher as it nears the surface.
void foley_bubble(Track *track, float start, float hz, float gain);

void foley_clank(Track *track, float start, float hz, float decay, float gain);

void foley_knock(Track *track, float start, float hz, float gain);

// Friction sticks and slips, striking the body many times a second.
void foley_creak(Track *track, Body body, Note note, float slowest_hz, float fastest_hz);

// Pitches are in semitones from the D above middle C.
void foley_chime(Track *track, float start, int semitones, float decay, float gain);
