// Decides whether two logbooks are of the same map. docs/saves.md has the rules.
#pragma once

#include "game/save/logbook.h"

// How alike two maps are, by their most similar levels and their titles: 1 for the same walls.
// A logbook with no fingerprints gives MATCH_THRESHOLD.
double map_match_similarity(const Logbook *saved, const Logbook *current);

// For a map at the saved one's path: whether it is that map, perhaps edited.
bool map_match_in_place(const Logbook *saved, const Logbook *current);

// For a map at another path, which takes stronger evidence.
bool map_match_moved(const Logbook *saved, const Logbook *current);

// Whether the title, and every level that has a fingerprint, is as it was.
bool map_match_unchanged(const Logbook *saved, const Logbook *current);
