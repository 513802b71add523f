#include "dungeon/cell.h"

const SideTraits SIDE_TRAITS[SIDE_KIND_COUNT] = {
    [SIDE_OPEN] = {"open", .clear = true},
    [SIDE_WALL] = {"wall", .solid = true},
    [SIDE_ARCH] = {"arch", .clear = true},
    [SIDE_DOOR] = {"door", .door = true},
    [SIDE_LOCKED] = {"locked door", .door = true, .needs_use = true},
    [SIDE_BARRED] = {"barred door", .door = true, .needs_use = true},
    [SIDE_PORTCULLIS] = {"portcullis", .door = true, .needs_use = true, .clear = true},
    [SIDE_SECRET] = {"secret door", .door = true, .needs_use = true},
    [SIDE_ILLUSION] = {.name = "illusory wall"},
    [SIDE_INVISIBLE] = {"invisible wall", .solid = true, .clear = true},
};

const char *const FLOOR_NAMES[FLOOR_KIND_COUNT] = {
    [FLOOR_ROCK] = "rock",
    [FLOOR_PLAIN] = "floor",
    [FLOOR_WATER] = "water",
    [FLOOR_STAIRS_UP] = "stairs up",
    [FLOOR_STAIRS_DOWN] = "stairs down",
    [FLOOR_PIT] = "pit",
    [FLOOR_TELEPORTER] = "teleporter",
    [FLOOR_SPINNER] = "spinner",
    [FLOOR_COLUMN] = "column",
    [FLOOR_EXIT] = "exit",
    [FLOOR_HIDDEN_PIT] = "hidden pit",
};
