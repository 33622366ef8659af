// The ways that a local match begins: new, resumed, from a replay, with hands swapped, or as a rematch.
#include "base/memory.h"
#include "base/translate.h"
#include "profile/saves.h"
#include "profile/statistics.h"
#include "record/load.h"
#include "record/writer.h"
#include "table/local/local_table.h"
#include "text/typed_rules.h"

#include <stdlib.h>
#include <string.h>

// Opens a new save: at `path`, or else in the home.
static bool local_create_save(struct local *local, const char *path, struct error *error)
{
    char own[PATH_MAX];
    if (path == NULL && !saves_new_path(local->profile.home, local->table.header.rules.game, own, error))
        return false;
    save_close(&local->save);
    local->named_by_player = path != NULL;
    bool taken = false;
    // A file that the player named must work. With the home's disk full, the game goes on and keeps trying.
    return save_create(&local->save, path ? path : own, &taken, error) || (path == NULL && !taken);
}

static struct link *local_abandon(struct local *local)
{
    local->link.kind->close(&local->link);
    return NULL;
}

struct link *local_begin(struct local *local, const char *path, struct error *error)
{
    table_note_date(&local->table);
    return local_create_save(local, path, error) ? local_launch(local, error) : local_abandon(local);
}

// Sets each `adaptive` seat to the rating of the home's owner.
static void local_adapt_seats(const struct local *local, struct header *header)
{
    for (uint8_t seat = 0; seat < header->rules.players; seat++) {
        struct statistics statistics;
        if (header->seats[seat].player.kind != PLAYER_ADAPTIVE || (local->fixed_ratings >> seat & 1) != 0)
            continue;
        statistics_load(&statistics, local->profile.home, NULL);
        player_adapt(&header->seats[seat].player, rating_now(&statistics.ratings[header->rules.game]));
        statistics_free(&statistics);
    }
}

struct link *local_start(const struct local_profile *profile, const struct table_setup *setup, const char *path,
                         struct error *error)
{
    struct header header;
    if (!rules_resolve(&setup->choice, &header.rules, error))
        return NULL;
    table_setup_header(setup, &header);
    uint8_t humans = header_humans(&header);
    if (__builtin_popcount(humans) == 1 && header.seats[__builtin_ctz(humans)].name[0] == '\0')
        strlcpy(header.seats[__builtin_ctz(humans)].name, profile->settings->name, NAME_SIZE);
    struct local *local = local_new(profile);
    for (uint8_t seat = 0; seat < header.rules.players; seat++)
        local->fixed_ratings |= (uint8_t)((header.seats[seat].player.rating != 0) << seat);
    local_adapt_seats(local, &header);
    table_open(&local->table, &header);
    return local_begin(local, path, error);
}

bool local_rematch(struct local *local, struct error *error)
{
    if (!local_create_save(local, NULL, error))
        return false;
    struct header header = local->table.header;
    header.seed = seal_derive(header.seed, "rematch", 0);
    local_adapt_seats(local, &header);
    table_open(&local->table, &header);
    table_note_date(&local->table);
    table_deal(&local->table);
    local->counted = local->filed = false;
    local->untouched = header_humans(&header) != 0;
    return true;
}

struct link *local_open_swapped(struct link *link, struct error *error)
{
    const struct local *from = CONTAINER_OF(link, struct local, link);
    struct local *local = local_new(&from->profile);
    table_open_swapped(&local->table, &from->table);
    local->untouched = true;
    return local_begin(local, NULL, error);
}

static bool local_seat_players(struct header *header, const struct seat *seats, struct error *error)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        struct player *player = &header->seats[seat].player;
        bool named = seats != NULL && seats[seat].player.given[0] != '\0';
        if (named && seat >= header->rules.players)
            return FAIL(error, "this match has no seat %d", seat + 1);
        if (named)
            *player = seats[seat].player;
        else if (player->kind == PLAYER_EXEC)
            return FAIL(error,
                        "seat %d was played by \"%.200s\", and opening a file never runs a command; name its player "
                        "again with --seat %d=PLAYER",
                        seat + 1, player_text(player), seat + 1);
    }
    return true;
}

static bool local_can_resume(const struct reader *reader, struct error *error)
{
    if (!reader_needs_moves(reader, error))
        return false;
    if (reader->record.is_view)
        return FAIL(error,
                    "this is one seat's view, which lacks the hidden bones; try \"bones hint\" or \"bones replay\"");
    return reader->stage != STAGE_DEAL || reader->program_wrote ||
           FAIL(error, "the last deal is not complete; finish it or take it out");
}

static bool local_check_recorded_players(const struct reader *reader, const struct seat *seats, const char *path,
                                         struct error *error)
{
    for (uint8_t seat = 0; seat < reader->record.header.rules.players; seat++)
        if ((seats == NULL || seats[seat].player.given[0] == '\0') &&
            !player_check_for_table(&reader->record.header.seats[seat].player, error)) {
            error_set(error, "%s:%zu: %s; name another with --seat %d=PLAYER", path, reader->player_lines[seat],
                      error->text, seat + 1);
            return false;
        }
    return true;
}

static struct reader *local_read_save(struct local *local, const char *path, struct error *error)
{
    if (strcmp(path, "-") == 0)
        return record_load(path, error);
    local->named_by_player = true;
    return save_open(&local->save, path, error);
}

static struct link *local_resume_file(const struct local_profile *profile, const char *path, const struct seat *seats,
                                      struct error *error)
{
    struct local *local = local_new(profile);
    struct reader *reader = local_read_save(local, path, error);
    if (reader == NULL)
        return local_abandon(local);
    struct record *record = &reader->record;
    if (reader->warning.text[0] != '\0')
        scene_notify(&local->link.scene, "%s", reader->warning.text);
    bool ready = local_can_resume(reader, error) && local_seat_players(&record->header, seats, error);
    if (!ready)
        error_prefix(error, "%s: ", path);
    ready = ready && local_check_recorded_players(reader, seats, path, error);
    if (ready)
        table_restore(&local->table, record, record->round_count,
                      record->round_count ? record_last_round(record)->turn_count : 0);
    reader_free(reader);
    if (!ready)
        return local_abandon(local);
    return strcmp(path, "-") == 0 ? local_begin(local, NULL, error) : local_launch(local, error);
}

struct link *local_resume(const struct local_profile *profile, const char *path, const struct seat *seats,
                          struct error *error)
{
    if (path != NULL)
        return local_resume_file(profile, path, seats, error);
    struct save_list list = saves_list(profile->home, SAVES_UNFINISHED);
    struct link *link = list.count > 0 ? local_resume_file(profile, list.matches[0].path, seats, error) : NULL;
    if (list.count == 0)
        error_set(error, "there is no unfinished match; \"bones play\" starts one");
    saves_free(&list);
    return link;
}

struct link *local_branch(const struct local_profile *profile, const struct record *record, size_t round_index,
                          size_t turn_count, uint8_t seat, struct error *error)
{
    struct record branch = *record; // shares the rounds
    for (uint8_t other = 0; other < branch.header.rules.players; other++) {
        struct player *player = &branch.header.seats[other].player;
        if (other == seat)
            *player = (struct player){.kind = PLAYER_HUMAN};
        else if (player_is_human(player) || player->kind == PLAYER_EXEC || !player_check_for_table(player, NULL))
            *player = house_player;
    }
    struct local *local = local_new(profile);
    table_restore(&local->table, &branch, round_index + 1, turn_count);
    write_note(&local->table.text, NOTE_REPLAYED);
    local->table.assisted = true;
    return local_begin(local, NULL, error);
}
