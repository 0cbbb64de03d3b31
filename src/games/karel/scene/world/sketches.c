/* The pictures of Reeborg's objects and tiles, and of CodeHS's ball. */
#include "games/karel/scene/world/sketch.h"

#include "base/str.h"

#define RED 0xFFE5484DU
#define DEEP_RED 0xFFB5363BU
#define ORANGE 0xFFF0803CU
#define YELLOW 0xFFF5C93AU
#define OCHRE 0xFFC98F14U
#define GREEN 0xFF3DAA5CU
#define DEEP_GREEN 0xFF26803FU
#define LIME 0xFFB9D935U
#define BLUE 0xFF3E7BF0U
#define VIOLET 0xFF8B5CE0U
#define PINK 0xFFE8629FU
#define WOOD 0xFFB9834AU
#define BARK 0xFF7A5230U
#define STEEL 0xFF8A93A3U
#define SLATE 0xFF5C6575U
#define CREAM 0xFFFFF8E1U
#define SILVER 0xFFD5DAE3U
#define FROST 0xFF22B8CFU

#define ROUND(shape, ink, radius, x, y)                                         \
    {                                                                           \
        .kind = (shape), .color = (ink), .size = (radius), .points = { {x, y} } \
    }
#define SPAN(shape, ink, width, x, y, x2, y2)                                            \
    {                                                                                    \
        .kind = (shape), .color = (ink), .size = (width), .points = { {x, y}, {x2, y2} } \
    }
#define DISC(...) ROUND(SHAPE_DISC, __VA_ARGS__)
#define STAR(...) ROUND(SHAPE_STAR, __VA_ARGS__)
#define PETALS(...) ROUND(SHAPE_PETALS, __VA_ARGS__)
#define LINE(...) SPAN(SHAPE_LINE, __VA_ARGS__)
#define BOX(...) SPAN(SHAPE_BOX, __VA_ARGS__)
#define TRIANGLE(ink, x, y, x2, y2, x3, y3)                                              \
    {                                                                                    \
        .kind = SHAPE_TRIANGLE, .color = (ink), .points = { {x, y}, {x2, y2}, {x3, y3} } \
    }

static const Sketch SKETCHES[] = {
    {.name = "token",
     .shapes = {DISC(OCHRE, 0.27F, 0, 0), DISC(YELLOW, 0.22F, 0, 0),
                LINE(OCHRE, 0.05F, 0, -0.1F, 0, 0.1F)}},
    {.name = "star", .shapes = {STAR(OCHRE, 0.35F, 0, 0.02F), STAR(YELLOW, 0.27F, 0, 0.02F)}},
    {.name = "triangle", .shapes = {TRIANGLE(VIOLET, 0, -0.28F, 0.3F, 0.24F, -0.3F, 0.24F)}},
    {.name = "square", .shapes = {BOX(BLUE, 0.04F, -0.24F, -0.24F, 0.24F, 0.24F)}},
    {.name = "strawberry",
     .shapes = {LINE(RED, 0.26F, -0.1F, -0.06F, 0.1F, -0.06F),
                TRIANGLE(RED, -0.22F, 0, 0.22F, 0, 0, 0.3F),
                TRIANGLE(GREEN, -0.17F, -0.22F, 0.17F, -0.22F, 0, -0.09F),
                DISC(CREAM, 0.02F, -0.09F, 0), DISC(CREAM, 0.02F, 0.09F, 0),
                DISC(CREAM, 0.02F, 0, 0.13F)}},
    {.name = "banana",
     .shapes = {LINE(YELLOW, 0.13F, -0.2F, -0.16F, -0.13F, 0.06F),
                LINE(YELLOW, 0.16F, -0.13F, 0.06F, 0.04F, 0.17F),
                LINE(YELLOW, 0.13F, 0.04F, 0.17F, 0.24F, 0.15F),
                LINE(BARK, 0.06F, -0.21F, -0.21F, -0.2F, -0.27F)}},
    {.name = "apple",
     .shapes = {LINE(BARK, 0.04F, 0, -0.12F, 0.02F, -0.28F), DISC(RED, 0.2F, -0.07F, 0.05F),
                DISC(RED, 0.2F, 0.07F, 0.05F), LINE(GREEN, 0.08F, 0.08F, -0.22F, 0.17F, -0.26F)}},
    {.name = "leaf",
     .shapes = {DISC(ORANGE, 0.19F, -0.03F, 0.03F),
                TRIANGLE(ORANGE, -0.1F, -0.145F, 0.27F, -0.27F, 0.145F, 0.1F),
                LINE(BARK, 0.03F, -0.26F, 0.26F, 0.12F, -0.12F)}},
    {.name = "carrot",
     .shapes = {LINE(GREEN, 0.06F, 0.1F, -0.1F, 0.14F, -0.3F),
                LINE(GREEN, 0.06F, 0.1F, -0.1F, 0.3F, -0.14F), DISC(ORANGE, 0.12F, 0.06F, -0.06F),
                TRIANGLE(ORANGE, -0.03F, -0.14F, 0.14F, 0.03F, -0.28F, 0.28F)}},
    {.name = "dandelion",
     .shapes = {LINE(GREEN, 0.04F, 0, 0, 0, 0.32F), PETALS(YELLOW, 0.21F, 0, -0.1F),
                DISC(OCHRE, 0.1F, 0, -0.1F)}},
    {.name = "daisy",
     .shapes = {PETALS(STEEL, 0.3F, 0, 0), PETALS(CREAM, 0.275F, 0, 0), DISC(YELLOW, 0.13F, 0, 0)}},
    {.name = "tulip",
     .shapes = {LINE(GREEN, 0.04F, 0, 0, 0, 0.32F), LINE(GREEN, 0.06F, 0.02F, 0.25F, 0.14F, 0.13F),
                DISC(PINK, 0.15F, 0, -0.08F),
                TRIANGLE(PINK, -0.15F, -0.08F, -0.15F, -0.31F, 0.08F, -0.12F),
                TRIANGLE(PINK, 0.15F, -0.08F, 0.15F, -0.31F, -0.08F, -0.12F)}},
    {.name = "box",
     .shapes = {BOX(BARK, 0.03F, -0.27F, -0.27F, 0.27F, 0.27F),
                BOX(WOOD, 0.01F, -0.22F, -0.22F, 0.22F, 0.22F),
                LINE(BARK, 0.04F, -0.21F, -0.21F, 0.21F, 0.21F),
                LINE(BARK, 0.04F, -0.21F, 0.21F, 0.21F, -0.21F)}},
    {.name = "bucket",
     .shapes = {LINE(SLATE, 0.03F, -0.2F, -0.12F, 0, -0.3F),
                LINE(SLATE, 0.03F, 0.2F, -0.12F, 0, -0.3F),
                TRIANGLE(STEEL, -0.22F, -0.1F, 0.22F, -0.1F, 0.15F, 0.27F),
                TRIANGLE(STEEL, -0.22F, -0.1F, 0.17F, 0.27F, -0.15F, 0.27F),
                LINE(BLUE, 0.07F, -0.2F, -0.1F, 0.2F, -0.1F)}},
    {.name = "bulb",
     .shapes = {LINE(GREEN, 0.05F, 0, -0.1F, 0.04F, -0.3F), DISC(WOOD, 0.19F, 0, 0.08F),
                TRIANGLE(WOOD, -0.15F, -0.03F, 0.15F, -0.03F, 0, -0.2F),
                LINE(BARK, 0.02F, 0, -0.08F, 0, 0.22F)}},
    {.name = "ball",
     .shapes = {DISC(DEEP_GREEN, 0.28F, 0, 0), DISC(LIME, 0.255F, 0, 0),
                LINE(CREAM, 0.03F, -0.17F, -0.15F, -0.09F, 0),
                LINE(CREAM, 0.03F, -0.09F, 0, -0.17F, 0.15F),
                LINE(CREAM, 0.03F, 0.17F, -0.15F, 0.09F, 0),
                LINE(CREAM, 0.03F, 0.09F, 0, 0.17F, 0.15F)}},
    {.name = "unknown", .shapes = {DISC(SLATE, 0.26F, 0, 0), DISC(SILVER, 0.21F, 0, 0)}},
    {.name = "flag",
     .shapes = {LINE(SLATE, 0.05F, -0.2F, -0.34F, -0.2F, 0.34F),
                TRIANGLE(GREEN, -0.18F, -0.35F, 0.32F, -0.16F, -0.18F, 0.03F),
                LINE(SLATE, 0.06F, -0.3F, 0.35F, -0.1F, 0.35F)}},
    {.name = "water",
     .ground = BLUE,
     .shapes = {LINE(BLUE, 0.035F, -0.33F, -0.15F, -0.2F, -0.21F),
                LINE(BLUE, 0.035F, -0.2F, -0.21F, -0.06F, -0.15F),
                LINE(BLUE, 0.035F, -0.06F, -0.15F, 0.07F, -0.21F),
                LINE(BLUE, 0.035F, -0.07F, 0.22F, 0.06F, 0.16F),
                LINE(BLUE, 0.035F, 0.06F, 0.16F, 0.2F, 0.22F),
                LINE(BLUE, 0.035F, 0.2F, 0.22F, 0.33F, 0.16F)}},
    {.name = "mud",
     .ground = BARK,
     .shapes = {LINE(BARK, 0.12F, -0.26F, -0.18F, -0.1F, -0.18F),
                LINE(BARK, 0.15F, 0.06F, 0.18F, 0.24F, 0.18F), DISC(BARK, 0.05F, 0.22F, -0.22F),
                DISC(BARK, 0.04F, -0.22F, 0.24F)}},
    {.name = "bricks",
     .ground = WOOD,
     .shapes = {BOX(DEEP_RED, 0.02F, -0.47F, -0.47F, -0.02F, -0.18F),
                BOX(DEEP_RED, 0.02F, 0.02F, -0.47F, 0.47F, -0.18F),
                BOX(DEEP_RED, 0.02F, -0.47F, -0.14F, -0.27F, 0.14F),
                BOX(DEEP_RED, 0.02F, -0.23F, -0.14F, 0.23F, 0.14F),
                BOX(DEEP_RED, 0.02F, 0.27F, -0.14F, 0.47F, 0.14F),
                BOX(DEEP_RED, 0.02F, -0.47F, 0.18F, -0.02F, 0.47F),
                BOX(DEEP_RED, 0.02F, 0.02F, 0.18F, 0.47F, 0.47F)}},
    {.name = "fire",
     .shapes = {DISC(RED, 0.24F, 0, 0.13F),
                TRIANGLE(RED, -0.22F, 0.04F, 0.22F, 0.04F, 0.04F, -0.4F),
                DISC(YELLOW, 0.13F, 0, 0.2F),
                TRIANGLE(YELLOW, -0.12F, 0.15F, 0.12F, 0.15F, 0, -0.1F)}},
    {.name = "fence",
     .shapes = {LINE(BARK, 0.06F, -0.44F, -0.1F, 0.44F, -0.1F),
                LINE(BARK, 0.06F, -0.44F, 0.16F, 0.44F, 0.16F),
                LINE(WOOD, 0.12F, -0.3F, -0.27F, -0.3F, 0.3F),
                LINE(WOOD, 0.12F, 0, -0.27F, 0, 0.3F),
                LINE(WOOD, 0.12F, 0.3F, -0.27F, 0.3F, 0.3F)}},
    {.name = "bridge",
     .shapes = {BOX(BARK, 0.02F, -0.5F, -0.34F, 0.5F, 0.34F),
                BOX(WOOD, 0.01F, -0.48F, -0.29F, -0.27F, 0.29F),
                BOX(WOOD, 0.01F, -0.23F, -0.29F, -0.02F, 0.29F),
                BOX(WOOD, 0.01F, 0.02F, -0.29F, 0.23F, 0.29F),
                BOX(WOOD, 0.01F, 0.27F, -0.29F, 0.48F, 0.29F)}},
    {.name = "grass",
     .ground = GREEN,
     .shapes = {LINE(GREEN, 0.025F, -0.27F, -0.2F, -0.32F, -0.3F),
                LINE(GREEN, 0.025F, -0.27F, -0.2F, -0.22F, -0.3F),
                LINE(GREEN, 0.025F, 0.27F, 0.36F, 0.22F, 0.26F),
                LINE(GREEN, 0.025F, 0.27F, 0.36F, 0.32F, 0.26F)}},
    {.name = "pale_grass",
     .ground = LIME,
     .shapes = {LINE(GREEN, 0.025F, 0.27F, -0.2F, 0.22F, -0.3F),
                LINE(GREEN, 0.025F, 0.27F, -0.2F, 0.32F, -0.3F)}},
    {.name = "gravel",
     .ground = STEEL,
     .shapes = {DISC(STEEL, 0.03F, -0.3F, -0.28F), DISC(STEEL, 0.03F, 0.24F, -0.33F),
                DISC(STEEL, 0.03F, 0.33F, 0.2F), DISC(STEEL, 0.03F, -0.2F, 0.32F)}},
    {.name = "soil",
     .ground = WOOD,
     .shapes = {LINE(WOOD, 0.03F, -0.38F, -0.3F, 0.38F, -0.3F),
                LINE(WOOD, 0.03F, -0.38F, 0.3F, 0.38F, 0.3F)}},
    {.name = "ice",
     .ground = FROST,
     .shapes = {LINE(FROST, 0.03F, -0.34F, -0.16F, -0.16F, -0.34F),
                LINE(FROST, 0.03F, 0.14F, 0.36F, 0.36F, 0.14F)}},
};

const Sketch *karel_sketch_find(const char *name) {
    if (string_starts_with(name, "fence"))
        name = "fence";
    for (int i = 0; i < COUNT_OF(SKETCHES); i++) {
        if (string_equal(name, SKETCHES[i].name))
            return &SKETCHES[i];
    }
    return NULL;
}
