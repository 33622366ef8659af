#pragma once
#include <stdlib.h>
#define KNOB(name, usual) \
    ({ \
        static float v_; \
        static int s_; \
        if (!s_) { \
            const char *e_ = getenv("K_" #name); \
            v_ = e_ ? strtof(e_, NULL) : (float)(usual); \
            s_ = 1; \
        } \
        v_; \
    })
