// A width and a height, of a picture or of a level.
#pragma once

typedef struct Size {
    int width;
    int height;
} Size;
