#include "games/maze/scene/sounds.h"

const Sound MAZE_SOUND_STEPS[2] = {{{{WAVE_SINE, 0, 35, 440, 380, 0.10F}}},
                                   {{{WAVE_SINE, 0, 35, 392, 340, 0.10F}}}};
const Sound MAZE_SOUND_BUMP = {
    {{WAVE_TRIANGLE, 0, 70, 140, 90, 0.22F}, {WAVE_NOISE, 0, 30, 500, 300, 0.06F}}};
const Sound MAZE_SOUND_UNDO = {{{WAVE_SINE, 0, 60, 330, 247, 0.15F}}};
const Sound MAZE_SOUND_HINT = {
    {{WAVE_SINE, 0, 120, 880, 880, 0.16F}, {WAVE_SINE, 70, 180, 1319, 1319, 0.14F}}};
const Sound MAZE_SOUND_NEW = {
    {{WAVE_TRIANGLE, 0, 90, 392, 392, 0.18F}, {WAVE_TRIANGLE, 60, 140, 587, 587, 0.18F}}};
const Sound MAZE_SOUND_PAUSE = {{{WAVE_TRIANGLE, 0, 90, 523, 440, 0.16F}}};
const Sound MAZE_SOUND_WIN = {{
    {WAVE_TRIANGLE, 0, 160, 523, 523, 0.26F},
    {WAVE_TRIANGLE, 100, 160, 659, 659, 0.26F},
    {WAVE_TRIANGLE, 200, 160, 784, 784, 0.26F},
    {WAVE_TRIANGLE, 300, 450, 1047, 1047, 0.26F},
    {WAVE_SINE, 300, 450, 523, 523, 0.14F},
}};
