// The seal: a hash of a deal that is shown before play, and can be checked after it.
#pragma once

#include "base/buffer.h"
#include "rules/referee.h"

enum { SEAL_SIZE = 65, SALT_SIZE = 257 };

struct sealed_deal {
    struct deal deal;          // in a view, BONE_UNKNOWN stands for each hidden bone
    struct bone_set low_first; // bones written lower half first: the seal is of the text
    char seal[SEAL_SIZE];      // empty if there is none
    char salt[SALT_SIZE];      // empty while it is not known
};

// Salts and seals a deal. `seed` is NULL in an unseeded match. `round` is the deal's own.
void seal_make(struct sealed_deal *sealed, const struct rules *rules, const uint64_t *seed, int32_t round);

// Whether the seal is that of the salt and the deal. Where a file was retyped, so that only the salt in lower case
// or the bones higher half first agree, it takes that form.
bool seal_verify(struct sealed_deal *sealed, const struct rules *rules);

// Adds " X-Y" for `count` bones of the deal.
void seal_write_bones(const struct sealed_deal *sealed, size_t first, size_t count, struct buffer *text);

// A number that follows from a seed, a purpose and an index, and tells nothing of the seed.
uint64_t seal_derive(uint64_t seed, const char *purpose, uint64_t index);
