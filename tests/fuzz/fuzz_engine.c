// What a host says to a bot, as "bones engine" hears it.
#include "fuzz/fuzz.h"
#include "table/bot/bot_engine.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bot_engine engine;
    struct error error = {""};
    REQUIRE(bot_engine_open(&engine, "steady", &error), error.text);
    engine.rng = (struct rng){1};
    struct buffer said = {0};
    char *text = fuzz_text(data, size), *rest = text;
    bool heard = true;
    while (heard && rest != NULL && !engine.done)
        heard = bot_engine_hear(&engine, strsep(&rest, "\n"), &said, &error);
    if (!heard)
        fuzz_require_reason(&error);
    fuzz_show(&said);
    bot_engine_close(&engine);
    free(text);
    return 0;
}
