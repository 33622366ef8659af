#include "net/client/listing.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void listing_open(struct listing *listing, const struct identity *identity, bool follow)
{
    *listing = (struct listing){.follow = follow};
    channel_open(&listing->channel, identity, true);
}

static void listing_free_roll(struct roll *roll)
{
    free(roll->tables);
    buffer_free(&roll->people);
    *roll = (struct roll){0};
}

void listing_close(struct listing *listing)
{
    channel_close(&listing->channel);
    listing_free_roll(&listing->roll);
    listing_free_roll(&listing->arriving);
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
    struct roll *roll = &listing->arriving;
    if (message_is(message, "welcome")) {
        listing_free_roll(roll);
        buffer_add(&listing->channel.out, listing->follow ? "list\tfollow=1\n" : "list\n");
    } else if (message_is(message, "table")) {
        roll->tables = memory_grow(roll->tables, &roll->capacity, roll->count + 1, sizeof *roll->tables);
        roll->count += table_status_parse(&roll->tables[roll->count], message, NULL);
    } else if (message_is(message, "person")) {
        buffer_printf(&roll->people, "%s%s", roll->people.length > 0 ? ", " : "", message_text(message, "text"));
    } else if (message_is(message, "refused")) {
        channel_end(&listing->channel, FAREWELL_FINAL, message_text(message, "text"));
    } else if (message_is(message, "done")) {
        if (roll->count > 0)
            qsort(roll->tables, roll->count, sizeof *roll->tables, listing_compare);
        listing_free_roll(&listing->roll);
        listing->roll = *roll;
        *roll = (struct roll){0};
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
