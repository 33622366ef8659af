// OpenSSH public keys, and the authorized_keys file that lists them. Keys are only copied and compared here.
#pragma once

#include "base/buffer.h"
#include "net/protocol/protocol.h"

struct public_key {
    char type[48];   // "ssh-ed25519"
    char blob[2800]; // in base64; enough for RSA's 16384 bits
};

// The name of the nth type of key that is taken, or NULL.
const char *keys_type_name(size_t index);
// Whether the blob is one whole key of its type.
bool keys_is_whole(const struct public_key *key);
// How every blob of that type begins.
struct key_opening {
    char text[64];
};
struct key_opening keys_opening(const char *type);

// "SHA256:...", as ssh-keygen -l prints it.
struct fingerprint {
    char text[52];
};
struct fingerprint keys_fingerprint(const struct public_key *key);

// The authorized_keys line, with its newline, that lets the key run the gate as this guest and do nothing else.
bool keys_write_line(const struct public_key *key, const char *program, const char *state, const struct id *guest,
                     struct buffer *line, struct error *error);

// In the text of an authorized_keys file: the number of the first line that lists the key, or 0.
size_t keys_find(const char *file, const struct public_key *key);

// Copies that text without a guest's lines, and returns how many those were.
size_t keys_without_guest(const struct buffer *file, const struct id *guest, struct buffer *rest);
