#include "net/server/file_results.h"

#include "base/file.h"
#include "base/memory.h"
#include "net/guests/guests.h"
#include "profile/saves.h"
#include "profile/statistics.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

struct credit {
    const struct home *host;
    struct person people[MAX_SEATS];
    char name[96]; // of this match and no other
    struct buffer record;
    struct header header;
    struct position final;
};

struct credit *credit_new(const struct home *host, const struct id *table, const struct ledger *ledger)
{
    struct credit *credit = memory_allocate(1, sizeof *credit);
    credit->host = host;
    credit->header = ledger->table.header;
    credit->final = *table_position(&ledger->table);
    memcpy(credit->people, ledger->people, sizeof credit->people);
    char date[32] = "";
    time_t ended = (time_t)ledger->ended;
    struct tm day;
    if (gmtime_r(&ended, &day) != NULL) // the same in every time zone that a server may be started in
        strftime(date, sizeof date, "%Y-%m-%d", &day);
    snprintf(credit->name, sizeof credit->name, "%s-%s-%s-%d", date, game_infos[ledger->terms.setup.choice.game].name,
             table->text, ledger->match);
    ledger_publish(ledger, ledger->table.text.length, &credit->record);
    return credit;
}

void credit_free(struct credit *credit)
{
    if (credit != NULL)
        buffer_free(&credit->record);
    free(credit);
}

static bool credit_shelve(const struct credit *credit, const struct home *home)
{
    char save_folder[PATH_MAX], name[sizeof credit->name + 8], path[PATH_MAX];
    if (home->guest && credit->record.length > GUEST_SAVE_BYTES)
        return true;
    snprintf(name, sizeof name, "%s.bones", credit->name);
    if (!file_join(save_folder, sizeof save_folder, home->state, "finished", NULL) ||
        !file_make_folder(save_folder, NULL) || !file_join(path, sizeof path, save_folder, name, NULL) ||
        !file_replace(path, credit->record.bytes, credit->record.length, NULL, NULL))
        return false;
    saves_finish(home, path); // which holds a guest's shelf to its limit
    return true;
}

// The people at the host's own account share one home, and it takes the result of the first of them.
bool credit_give(const struct credit *credit)
{
    bool all = true, host_has_it = false;
    for (uint8_t seat = 0; seat < (uint8_t)MAX_SEATS; seat++) {
        const struct person *person = &credit->people[seat];
        struct home home = *credit->host;
        bool guest = person_is_guest(person);
        if (!person_exists(person) || (guest ? guests_is_withdrawn(credit->host, person) : host_has_it))
            continue;
        host_has_it |= !guest;
        all &= (!guest || guests_home(credit->host, &person->guest, &home, NULL)) && credit_shelve(credit, &home) &&
               statistics_add_once(&home, &credit->header, &credit->final, seat, false, credit->name, NULL);
    }
    return all;
}
