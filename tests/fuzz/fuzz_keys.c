// A guest's public key file, and the host's authorized_keys.
#include "fuzz/fuzz.h"
#include "net/guests/key_text.h"

// An invitation is one line, which can be found and taken out again.
static void invite(const struct public_key *key, const struct id *guest)
{
    struct buffer line = {0}, rest = {0};
    struct error error;
    fuzz_require_safe(keys_fingerprint(key).text);
    REQUIRE(keys_write_line(key, "/usr/games/bones", "/state", guest, &line, &error), error.text);
    REQUIRE(strcspn(line.bytes, "\n") == line.length - 1, line.bytes);
    REQUIRE(keys_find(line.bytes, key) == 1, line.bytes);
    REQUIRE(keys_without_guest(&line, guest, &rest) == 1 && rest.length == 0, line.bytes);
    fuzz_show(&line);
    buffer_free(&rest);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct id guest = {"0123456789abcdef"};
    struct buffer file = {0}, rest = {0};
    buffer_add_bytes(&file, (const char *)data, size);
    FILE *stream = fmemopen(file.bytes, size, "r");
    struct public_key key = {"ssh-ed25519", "AAAA"};
    struct error error = {""};
    keys_find(file.bytes, &key);
    if (keys_without_guest(&file, &guest, &rest) == 0)
        REQUIRE(rest.length == size && memcmp(buffer_text(&rest), data, size) == 0, "other lines were changed");
    if (keys_read(stream, &key, &error))
        invite(&key, &guest);
    else
        fuzz_require_reason(&error);
    fclose(stream);
    buffer_free(&file);
    buffer_free(&rest);
    return 0;
}
