#include "arena/contestant.h"

#include "base/translate.h"

#include <string.h>

struct contestant contestant_of(const struct results *results, uint8_t entrant)
{
    const struct series_terms *terms = &results->terms;
    const struct player *player = &terms->entrants[entrant];
    bool is_fixed = player->kind == PLAYER_EXEC || player->kind == PLAYER_RANDOM || player->kind == PLAYER_GREEDY;
    return (struct contestant){player_text(player), results->notes[entrant].name,
                               entrant == 0 && series_has_partner(terms) ? player_text(&terms->partner) : "",
                               is_fixed ? "" : terms->version};
}

void contestants_of(const struct results *results, struct contestant all[static MAX_ENTRANTS])
{
    for (uint8_t entrant = 0; entrant < results->terms.entrant_count; entrant++)
        all[entrant] = contestant_of(results, entrant);
}

bool contestant_equals(const struct contestant *one, const struct contestant *other)
{
    return strcmp(one->player, other->player) == 0 && strcmp(one->ready, other->ready) == 0 &&
           strcmp(one->partner, other->partner) == 0 && strcmp(one->version, other->version) == 0;
}

static const char *contestant_name(const struct contestant *contestant)
{
    return contestant->ready[0] != '\0' ? contestant->ready : contestant->player;
}

// What must follow its name, which may be nothing.
static const char *contestant_detail(const struct contestant *all, size_t count, size_t index)
{
    const struct contestant *own = &all[index];
    for (const struct contestant *other = all; other < all + count; other++) {
        if (strcmp(contestant_name(other), contestant_name(own)) != 0)
            continue;
        if (strcmp(other->player, own->player) != 0 && own->ready[0] != '\0')
            return own->player;
        if (strcmp(other->player, own->player) == 0 && strcmp(other->version, own->version) != 0)
            return own->version;
    }
    return "";
}

struct phrase contestant_label(const struct contestant *all, size_t count, size_t index)
{
    const char *detail = contestant_detail(all, count, index);
    struct phrase label = say(detail[0] != '\0' ? "%s (%s)" : "%s", contestant_name(&all[index]), detail);
    // TRANSLATORS: a player and its partner.
    return all[index].partner[0] != '\0' ? say(_("%s with %s"), label.text, all[index].partner) : label;
}

int contestant_width(const struct contestant *all, size_t count)
{
    enum { LEAST = 6, MOST = 24 };
    int width = LEAST;
    for (size_t i = 0; i < count; i++) {
        int own = text_width(contestant_label(all, count, i).text);
        width = own > width && own <= MOST ? own : width;
    }
    return width;
}

void contestant_add_cell(struct buffer *text, size_t number, const char *label, int width)
{
    int room = width - text_width(label);
    buffer_printf(text, "%2zu %s%s%*s", number, label, room < 0 ? "\n   " : "", room < 0 ? width : room, "");
}

void contestant_add_legend(struct buffer *text, const struct contestant *all, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (all[i].ready[0] != '\0' && contestant_detail(all, count, i)[0] == '\0')
            buffer_printf(text, _("%s is %s\n"), all[i].ready, all[i].player);
}

json_t *contestant_json(const struct contestant *contestant)
{
    return json_pack("{s:s, s:s*, s:s*}", "name", contestant->player, "ready",
                     contestant->ready[0] != '\0' ? contestant->ready : NULL, "partner",
                     contestant->partner[0] != '\0' ? contestant->partner : NULL);
}
