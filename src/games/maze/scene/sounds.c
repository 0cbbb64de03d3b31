#include "games/maze/scene/sounds.h"

const Sound MAZE_SOUND_STEPS[2] = {
    {.tones =
         {
             {.wave = WAVE_SINE, .length_ms = 35, .from_hz = 440, .to_hz = 380, .volume = 0.10F},
         }},
    {.tones =
         {
             {.wave = WAVE_SINE, .length_ms = 35, .from_hz = 392, .to_hz = 340, .volume = 0.10F},
         }},
};

const Sound MAZE_SOUND_BUMP = {
    .tones = {
        {.wave = WAVE_TRIANGLE, .length_ms = 70, .from_hz = 140, .to_hz = 90, .volume = 0.22F},
        {.wave = WAVE_NOISE, .length_ms = 30, .from_hz = 500, .to_hz = 300, .volume = 0.06F},
    }};

const Sound MAZE_SOUND_KEY = {
    .tones = {
        {.wave = WAVE_TRIANGLE, .length_ms = 70, .from_hz = 1175, .to_hz = 1175, .volume = 0.16F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 50,
         .length_ms = 70,
         .from_hz = 1568,
         .to_hz = 1568,
         .volume = 0.16F},
        {.wave = WAVE_SINE,
         .start_ms = 100,
         .length_ms = 200,
         .from_hz = 2349,
         .to_hz = 2349,
         .volume = 0.12F},
    }};

const Sound MAZE_SOUND_DOOR_SHUT = {
    .tones = {
        {.wave = WAVE_TRIANGLE, .length_ms = 45, .from_hz = 220, .to_hz = 170, .volume = 0.22F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 80,
         .length_ms = 45,
         .from_hz = 220,
         .to_hz = 170,
         .volume = 0.22F},
    }};

const Sound MAZE_SOUND_DOOR_OPEN = {
    .tones = {
        {.wave = WAVE_NOISE, .length_ms = 25, .from_hz = 1800, .to_hz = 1200, .volume = 0.08F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 30,
         .length_ms = 160,
         .from_hz = 294,
         .to_hz = 587,
         .volume = 0.18F},
    }};

const Sound MAZE_SOUND_UNDO = {
    .tones = {
        {.wave = WAVE_SINE, .length_ms = 60, .from_hz = 330, .to_hz = 247, .volume = 0.15F},
    }};

const Sound MAZE_SOUND_HINT = {
    .tones = {
        {.wave = WAVE_SINE, .length_ms = 120, .from_hz = 880, .to_hz = 880, .volume = 0.16F},
        {.wave = WAVE_SINE,
         .start_ms = 70,
         .length_ms = 180,
         .from_hz = 1319,
         .to_hz = 1319,
         .volume = 0.14F},
    }};

const Sound MAZE_SOUND_NEW = {
    .tones = {
        {.wave = WAVE_TRIANGLE, .length_ms = 90, .from_hz = 392, .to_hz = 392, .volume = 0.18F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 60,
         .length_ms = 140,
         .from_hz = 587,
         .to_hz = 587,
         .volume = 0.18F},
    }};

const Sound MAZE_SOUND_PAUSE = {
    .tones = {
        {.wave = WAVE_TRIANGLE, .length_ms = 90, .from_hz = 523, .to_hz = 440, .volume = 0.16F},
    }};

const Sound MAZE_SOUND_WIN = {
    .tones = {
        {.wave = WAVE_TRIANGLE, .length_ms = 160, .from_hz = 523, .to_hz = 523, .volume = 0.26F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 100,
         .length_ms = 160,
         .from_hz = 659,
         .to_hz = 659,
         .volume = 0.26F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 200,
         .length_ms = 160,
         .from_hz = 784,
         .to_hz = 784,
         .volume = 0.26F},
        {.wave = WAVE_TRIANGLE,
         .start_ms = 300,
         .length_ms = 450,
         .from_hz = 1047,
         .to_hz = 1047,
         .volume = 0.26F},
        {.wave = WAVE_SINE,
         .start_ms = 300,
         .length_ms = 450,
         .from_hz = 523,
         .to_hz = 523,
         .volume = 0.14F},
    }};
