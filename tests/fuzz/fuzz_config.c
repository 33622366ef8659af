// The config file: any bytes give a usable config, and an edit to them is read back.
#include "fuzz/fuzz.h"
#include "profile/config.h"
#include "profile/ini.h"
#include "text/typed_rules.h"

static void use(const struct config *config)
{
    struct header header;
    struct error error = {""};
    fuzz_require_safe(config->settings.name);
    if (!rules_resolve(&config->last_table.choice, &header.rules, &error))
        fuzz_require_reason(&error);
    for (size_t i = 0; i < config->house_count; i++) {
        struct rule_choice choice;
        fuzz_require_safe(config->houses[i].name);
        REQUIRE(config_find_game(config, config->houses[i].name, &choice, &error), error.text);
    }
}

static void edit(const char *bytes, size_t length, const char *name)
{
    struct buffer text = {0};
    buffer_add_bytes(&text, bytes, length);
    ini_decode(&text);
    ini_set(&text, "", "name", name);
    struct config config;
    config_parse(&config, "config", text.bytes, text.length, NULL);
    REQUIRE(strcmp(config.settings.name, name) == 0, text.bytes);
    config_free(&config);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct config config;
    struct buffer warnings = {0};
    config_parse(&config, "config", (const char *)data, size, &warnings);
    fuzz_show(&warnings);
    use(&config);
    config_free(&config);
    edit((const char *)data, size, "North Star");
    edit((const char *)data, size, "North #1"); // which needs quotes
    return 0;
}
