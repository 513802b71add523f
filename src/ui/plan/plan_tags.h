// Small labels beside a plan's cells. Each goes where it hides least, and never over another.
#pragma once

#include "ui/plan/plan_window.h"

enum { PLAN_MAX_TAGS = 300 };

// The caller owns `taken`.
typedef struct PlanTags {
    cairo_t *cr;
    const Plan *plan;
    int tried;
    GArray *taken; // Box: the tags so far, and whatever else the caller wants left clear
} PlanTags;

// Where the symbol of a spot has its middle; `halves` is how far a side is from that of its cell.
PlanPoint plan_spot_point(const Plan *plan, Spot spot, double halves);

// Whether a tag for the point would be drawn, so that the caller need not make its text.
bool plan_tags_want(const PlanTags *tags, PlanPoint point);

// Keeps tags off the cells where notes have their markers, which are drawn later and on top.
void plan_tags_avoid_notes(PlanTags *tags);

// The tag is left out if there is no room for it.
void plan_tags_add(PlanTags *tags, PlanPoint point, const char *text, Colour colour);
