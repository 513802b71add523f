// How much work a frame is worth. Auto is low on a software renderer, and high elsewhere.
#pragma once

typedef enum Quality { QUALITY_AUTO, QUALITY_LOW, QUALITY_HIGH } Quality;
