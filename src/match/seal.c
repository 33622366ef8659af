#include "match/seal.h"

#include "base/rng.h"

#include <ctype.h>
#include <inttypes.h>
#include <sha256.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void seal_write_bones(const struct sealed_deal *sealed, size_t first, size_t count, struct buffer *text)
{
    for (size_t i = first; i < first + count; i++) {
        uint8_t bone = sealed->deal.bones[i];
        if (bone != BONE_UNKNOWN && set_has(sealed->low_first, bone))
            buffer_printf(text, " %u-%u", bone_low(bone), bone_high(bone));
        else
            buffer_printf(text, " %s", bone_name(bone).text);
    }
}

static void seal_hash(const struct sealed_deal *sealed, const struct rules *rules, char seal[static SEAL_SIZE])
{
    struct buffer text = {0};
    buffer_add(&text, sealed->salt);
    seal_write_bones(sealed, 0, rules_bones_dealt(rules), &text);
    SHA256_Data((const uint8_t *)text.bytes, text.length, seal);
    buffer_free(&text);
}

uint64_t seal_derive(uint64_t seed, const char *purpose, uint64_t index)
{
    char text[128], hash[SEAL_SIZE];
    snprintf(text, sizeof text, "%.64s %" PRIu64 " %" PRIu64, purpose, seed, index);
    SHA256_Data((const uint8_t *)text, strlen(text), hash);
    hash[16] = '\0';
    return strtoull(hash, NULL, 16);
}

void seal_make(struct sealed_deal *sealed, const struct rules *rules, const uint64_t *seed, int32_t round)
{
    snprintf(sealed->salt, sizeof sealed->salt, "%016" PRIx64 "%016" PRIx64,
             seed ? seal_derive(*seed, "salt", 2 * (uint64_t)round) : rng_system_seed(),
             seed ? seal_derive(*seed, "salt", 2 * (uint64_t)round + 1) : rng_system_seed());
    seal_hash(sealed, rules, sealed->seal);
}

bool seal_verify(struct sealed_deal *sealed, const struct rules *rules)
{
    enum { LOWER_SALT = 1, HIGH_FIRST = 2, FORMS = 4 };
    for (int form = 0; form < FORMS; form++) {
        struct sealed_deal tried = *sealed;
        for (char *letter = tried.salt; (form & LOWER_SALT) && *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        if (form & HIGH_FIRST)
            tried.low_first = (struct bone_set){{0}};
        seal_hash(&tried, rules, tried.seal);
        if (strcmp(tried.seal, sealed->seal) == 0) {
            *sealed = tried;
            return true;
        }
    }
    return false;
}
