#include "net/guests/public_keys.h"

#include "base/lines.h"
#include "base/memory.h"

#include <sha256.h>
#include <stdlib.h>
#include <string.h>

static const char base64_digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
static const char blanks[] = " \t";

// A key's bytes are counted strings, of which the first is its type.
static const struct key_type {
    const char *name;
    size_t strings;
} key_types[] = {
    {"ssh-ed25519", 2},
    {"ssh-rsa", 3},
    {"ecdsa-sha2-nistp256", 3},
    {"ecdsa-sha2-nistp384", 3},
    {"ecdsa-sha2-nistp521", 3},
    {"sk-ssh-ed25519@openssh.com", 3},
    {"sk-ecdsa-sha2-nistp256@openssh.com", 4},
};

struct key_bytes {
    uint8_t bytes[sizeof((struct public_key *)NULL)->blob];
    size_t length;
};

// Takes only the one way to write given bytes, so that equal keys are equal text.
static bool keys_decode(const char *blob, struct key_bytes *decoded)
{
    size_t digits = strspn(blob, base64_digits), padding = strspn(blob + digits, "=");
    uint32_t bits = 0, bit_count = 0;
    decoded->length = 0;
    for (size_t i = 0; i < digits; i++) {
        bits = bits << 6 | (uint32_t)(strchr(base64_digits, blob[i]) - base64_digits);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            decoded->bytes[decoded->length++] = (uint8_t)(bits >> bit_count);
            bits &= (1U << bit_count) - 1;
        }
    }
    return bits == 0 && padding <= 2 && (digits + padding) % 4 == 0 && blob[digits + padding] == '\0';
}

static const struct key_type *keys_type(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(key_types); i++)
        if (strcmp(name, key_types[i].name) == 0)
            return &key_types[i];
    return NULL;
}

const char *keys_type_name(size_t index)
{
    return index < COUNT_OF(key_types) ? key_types[index].name : NULL;
}

// Writes as many digits as the bits fill. One byte more than those must be readable.
static void keys_encode(const uint8_t *bytes, size_t bits, char *digits)
{
    for (size_t bit = 0; bit + 6 <= bits; bit += 6)
        *digits++ = base64_digits[(bytes[bit / 8] << 8 | bytes[bit / 8 + 1]) >> (10 - bit % 8) & 63];
}

struct key_opening keys_opening(const char *type)
{
    struct key_opening opening = {""};
    uint8_t bytes[sizeof((struct public_key *)NULL)->type] = {0, 0, 0, (uint8_t)strlen(type)};
    strlcpy((char *)bytes + 4, type, sizeof bytes - 4);
    keys_encode(bytes, 8 * (4 + strlen(type)), opening.text);
    return opening;
}

bool keys_is_whole(const struct public_key *key)
{
    const struct key_type *type = keys_type(key->type);
    struct key_bytes decoded;
    if (type == NULL || !keys_decode(key->blob, &decoded))
        return false;
    size_t at = 0;
    for (size_t i = 0; i < type->strings; i++) {
        if (decoded.length - at < 4)
            return false;
        size_t length = 0;
        for (size_t end = at + 4; at < end; at++)
            length = length << 8 | decoded.bytes[at];
        if (length == 0 || length > decoded.length - at ||
            (i == 0 && (length != strlen(type->name) || memcmp(decoded.bytes + at, type->name, length) != 0)))
            return false;
        at += length;
    }
    return at == decoded.length;
}

static bool keys_is_remark(const char *line)
{
    line += strspn(line, blanks);
    return strchr("#\r\n", *line) != NULL;
}

struct fingerprint keys_fingerprint(const struct public_key *key)
{
    struct key_bytes decoded;
    uint8_t hash[SHA256_DIGEST_LENGTH + 1] = {0};
    SHA256_CTX context;
    keys_decode(key->blob, &decoded);
    SHA256_Init(&context);
    SHA256_Update(&context, decoded.bytes, decoded.length);
    SHA256_Final(hash, &context);
    struct fingerprint print = {"SHA256:"};
    keys_encode(hash, 8 * SHA256_DIGEST_LENGTH + 2, print.text + strlen(print.text));
    return print;
}

// A path is read twice: by sshd, inside double quotes, and then by the account's shell.
static bool keys_quote(const char *path, struct buffer *line, struct error *error)
{
    for (const char *rest = path; *rest != '\0';)
        if (!text_is_safe(text_next(&rest)))
            return FAIL(error, "%s: a path with control characters cannot go in authorized_keys", path);
    bool plain = path[strspn(path, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/._-")] == '\0';
    buffer_add(line, plain ? "" : "'");
    for (; *path != '\0'; path++) {
        if (*path == '"')
            buffer_add(line, "\\\"");
        else if (strchr("'\\!", *path) != NULL) // csh and fish act on the last two even inside single quotes
            buffer_printf(line, "'\\%c'", *path);
        else
            buffer_add_bytes(line, path, 1);
    }
    buffer_add(line, plain ? "" : "'");
    return true;
}

bool keys_write_line(const struct public_key *key, const char *program, const char *state, const struct id *guest,
                     struct buffer *line, struct error *error)
{
    buffer_add(line, "restrict,pty,command=\"");
    if (!keys_quote(program, line, error))
        return false;
    buffer_add(line, " gate ");
    if (!keys_quote(state, line, error))
        return false;
    buffer_printf(line, " %s\" %s %s bones-guest\n", guest->text, key->type, key->blob);
    return true;
}

size_t keys_find(const char *file, const struct public_key *key)
{
    for (struct lines line = lines_of_text(file); lines_next(&line);)
        if (!keys_is_remark(line.text) && memmem(line.text, line.length, key->blob, strlen(key->blob)) != NULL)
            return line.number;
    return 0;
}

size_t keys_without_guest(const struct buffer *file, const struct id *guest, struct buffer *rest)
{
    char mark[32];
    size_t removed = 0;
    snprintf(mark, sizeof mark, " %s\" ", guest->text);
    for (struct lines line = lines_of(file->bytes, file->length); lines_next(&line);)
        if (memmem(line.text, line.length, mark, strlen(mark)) != NULL &&
            memmem(line.text, line.length, " gate ", strlen(" gate ")) != NULL)
            removed++;
        else
            buffer_add_bytes(rest, line.text, line.length + line.ended);
    return removed;
}
