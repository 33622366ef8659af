#include "net/client/listing.h"

#include "base/memory.h"
#include "net/protocol/notice_message.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

void listing_open(struct listing *listing, const struct identity *identity, bool follow)
{
    *listing = (struct listing){.follow = follow};
    channel_open(&listing->channel, identity, true);
}

static void listing_free_list(struct lobby_list *list)
{
    free(list->tables);
    buffer_free(&list->people);
    *list = (struct lobby_list){0};
}

void listing_close(struct listing *listing)
{
    channel_close(&listing->channel);
    listing_free_list(&listing->lobby);
    listing_free_list(&listing->arriving);
}

bool listing_has_seat(const struct table_status *table)
{
    return table->you != NO_SEAT || (table->stage == TABLE_WAITING && table_status_open_seats(table) > 0);
}

static int listing_rank(const struct table_status *table)
{
    return table->you != NO_SEAT && table->stage < TABLE_OVER ? -1 : (int)table->stage;
}

static int listing_compare(const void *one, const void *other)
{
    const struct table_status *a = one, *b = other;
    return listing_rank(a) != listing_rank(b) ? listing_rank(a) - listing_rank(b) : strcasecmp(a->name, b->name);
}

static void listing_hear(struct listing *listing, const struct message *message)
{
    struct lobby_list *list = &listing->arriving;
    if (message_is(message, "welcome")) {
        listing_free_list(list);
        buffer_add(&listing->channel.out, listing->follow ? "list\tfollow=1\n" : "list\n");
    } else if (message_is(message, "table")) {
        list->tables = memory_grow(list->tables, &list->capacity, list->count + 1, sizeof *list->tables);
        list->count += table_status_parse(&list->tables[list->count], message, NULL);
    } else if (message_is(message, "person")) {
        buffer_printf(&list->people, "%s%s", list->people.length > 0 ? ", " : "", message_text(message, "text"));
    } else if (message_is(message, "refused")) {
        channel_end(&listing->channel, FAREWELL_FINAL, notice_read(message, NULL).text);
    } else if (message_is(message, "done")) {
        if (list->count > 0)
            qsort(list->tables, list->count, sizeof *list->tables, listing_compare);
        listing_free_list(&listing->lobby);
        listing->lobby = *list;
        *list = (struct lobby_list){0};
        listing->ready = true;
    }
}

void listing_pump(struct listing *listing)
{
    for (struct message message; channel_next(&listing->channel, &message);)
        listing_hear(listing, &message);
}

bool listing_wait(struct listing *listing, struct error *error)
{
    while (!listing->ready && listing->channel.state != CHANNEL_ENDED) {
        channel_wait(&listing->channel);
        listing_pump(listing);
    }
    return listing->ready || FAIL(error, "%s", listing->channel.trouble.text);
}
