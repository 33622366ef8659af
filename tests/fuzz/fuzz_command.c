// The command that a guest sends over SSH: split into words, then read with the options of "host", which has the most.
// Nothing is carried out.
#include "cli/game_options.h"
#include "fuzz/fuzz.h"
#include "net/guests/gate.h"
#include "net/protocol/table_terms.h"

static enum status read_options(const struct arguments *arguments)
{
    struct header header;
    struct error error = {""};
    if (!game_options_read(arguments, &(struct config){0}, arguments->operands[0], &header, &error) ||
        !game_options_seats(arguments, &header, &error)) {
        fuzz_require_reason(&error);
        return command_misused(arguments, &error);
    }
    for (uint8_t seat = 0; seat < header.rules.players; seat++) {
        const char *text = header.players[seat];
        struct player player;
        if (terms_check_guests_player(text, NULL) && player_parse(text, &player, NULL))
            REQUIRE(player.kind != PLAYER_EXEC, text);
    }
    return STATUS_DONE;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *command = fuzz_text(data, size);
    struct command_words words;
    struct error error = {""};
    if (gate_split(command, &words, &error)) {
        REQUIRE(words.count <= LIMIT_COMMAND_WORDS && words.list[words.count] == NULL, command);
        const char *rest = command;
        for (int i = 0; i < words.count; i++) {
            rest = strstr(rest, words.list[i]);
            REQUIRE(rest != NULL, "a word that was not sent, or not in this order");
            rest += strlen(words.list[i]);
        }
        struct command host = command_host;
        host.run = read_options;
        if (words.count > 0)
            command_run(&host, words.count, words.list);
    } else {
        fuzz_require_reason(&error);
    }
    free(command);
    return 0;
}
