// How one person likes the game to look and to help.
#pragma once

#include "base/text.h"

enum theme { THEME_FELT, THEME_TERMINAL, THEME_CONTRAST, THEME_COLOUR_BLIND, THEME_COUNT };
enum speed { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_INSTANT, SPEED_COUNT };

struct settings {
    char name[NAME_SIZE]; // empty for "You"
    enum theme theme;
    enum speed speed;
    bool digits; // numbers on bones even where pips would fit
    bool reduced_motion;
    bool mouse;
    bool bell; // on your turn at a shared table

    // Aids. Each can be switched off.
    bool mark_playable;
    bool preview_score;
    bool hints;
    bool tracker;
    bool plan_train;
};
