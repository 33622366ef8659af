// Time that only runs forward.
#pragma once

#include <stdint.h>

int64_t clock_now_ms(void);
int64_t clock_now_ns(void);

// A poll() timeout that ends at `deadline_ms`: 0 once that has passed.
int clock_until(int64_t deadline_ms);

// The shorter of two poll() timeouts, where -1 is for ever.
int clock_sooner(int timeout_ms, int other_ms);
