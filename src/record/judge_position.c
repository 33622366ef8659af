// Judges a position's lines together, and sets the round up from them.
#include "record/statement_readers.h"

#include "base/translate.h"

#include <string.h>
#include <sys/param.h>

// Lays a failure at the line of that part, or else at the position's first. Returns `error`.
static struct error *told_blame(struct reader *reader, enum told_part part, struct error *error)
{
    reader->line = reader->told.lines[reader->told.lines[part] != 0 ? part : TOLD_START];
    return error;
}

static bool told_check_bones(struct reader *reader, struct error *error)
{
    const struct told_position *told = &reader->told;
    struct bone_set twice = set_and(told->hand, told->table.down);
    if (set_is_empty(told->hand))
        return FAIL(told_blame(reader, TOLD_HAND, error),
                    "a position needs the bones of the seat to play, as in \"hand 1 6-5 5-3\"");
    if (!set_is_empty(twice))
        return FAIL(told_blame(reader, TOLD_DOWN, error), "%s is both in the hand and on the table",
                    bone_name(set_take(&twice)).text);
    if (told->table.end_count > 0 && told->lines[TOLD_DOWN] == 0 && !rules_have_engine(read_rules(reader)))
        return FAIL(told_blame(reader, TOLD_ENDS, error),
                    "a position needs every bone that is on the table, as in \"down 6-4 4-5\"");
    FOR_EACH_BIT (end, told->table.doubled)
        if (!set_has(told->table.down, bone_of(told->table.shows[end], told->table.shows[end])))
            return FAIL(told_blame(reader, TOLD_ENDS, error), "%u-%u is at an end, but is not in the \"down\" line",
                        told->table.shows[end], told->table.shows[end]);
    return true;
}

static bool told_lay_table(struct reader *reader, struct error *error)
{
    const struct rules *rules = read_rules(reader);
    switch (position_set_up(&reader->now.known.position, &reader->told.table)) {
    case SETUP_FINE:
        break;
    case SETUP_END_COUNT:
        return FAIL(told_blame(reader, TOLD_ENDS, error),
                    rules_have_trains(rules)
                        ? N_("\"ends\" needs a number for each seat's train, and then one for the Mexican train")
                        : N_("\"ends\" needs one number for each open end, as in \"ends 5 6\""));
    case SETUP_NO_SPINNER:
        return FAIL(told_blame(reader, TOLD_DOWN, error),
                    "several doubles are down; say which came first, as in \"spinner 5\"");
    case SETUP_SPINNER:
        return FAIL(told_blame(reader, TOLD_ENDS, error),
                    "these ends do not fit the spinner: write it as a double while it lies at an end, and leave out a "
                    "point of it that has no bone yet");
    case SETUP_TOES:
        return FAIL(
            told_blame(reader, TOLD_ENDS, error),
            "just one double can await toes; write it among the ends, and how many it still needs as in \"toes 2\"");
    case SETUP_NO_SUCH_PART:
        return FAIL(told_blame(reader, TOLD_OTHER, error),
                    "\"spinner\", \"marked\" and \"toes\" are only for a game that has them");
    case SETUP_NO_LAYOUT:
        return FAIL(
            told_blame(reader, TOLD_DOWN, error),
            rules_have_engine(rules)
                ? N_("the bones that are down cannot be joined so as to leave these ends; one is missing or wrong, or "
                     "the engine is, which follows from the round in \"position 1\"")
                : N_("the bones that are down cannot be joined so as to leave these ends; one is missing or wrong"));
    }
    return true;
}

// The counts follow from each other where there is just one that is not told.
static bool told_count_bones(struct reader *reader, struct error *error)
{
    const struct told_position *told = &reader->told;
    struct position *position = &reader->now.known.position;
    const struct rules *rules = &position->rules;
    uint8_t you = reader->record.you, own = set_count(told->hand);
    int unseen = set_count(rules_bones(rules)) - set_count(position->played) - own, others = 0;
    int boneyard = told->lines[TOLD_BONEYARD] != 0 ? told->boneyard
                   : rules->draw == DRAW_NONE      ? position->boneyard
                                                   : -1;
    if (told->lines[TOLD_HELD] != 0)
        memcpy(position->held, told->held, sizeof position->held);
    else if (rules->players == 2 && boneyard >= 0 && boneyard <= unseen)
        position->held[you ^ 1] = (uint8_t)(unseen - boneyard);
    else if (told->table.end_count > 0)
        return FAIL(told_blame(reader, TOLD_START, error),
                    "a position needs a \"held\" line, with the number of bones in each seat's hand");
    if (told->lines[TOLD_HELD] != 0 && told->held[you] != own)
        return FAIL(told_blame(reader, TOLD_HELD, error), "seat %d holds %u, by its \"hand\" line, and not %u", you + 1,
                    own, told->held[you]);
    position->held[you] = own;
    for (uint8_t seat = 0; seat < rules->players; seat++)
        others += seat != you ? position->held[seat] : 0;
    boneyard = boneyard >= 0 ? boneyard : MAX(MIN(unseen - others, position->boneyard), 0);
    position->boneyard = (uint8_t)boneyard;
    return others + boneyard == unseen || FAIL(told_blame(reader, TOLD_HELD, error),
                                               "the counts do not add up: the other hands have %d and the boneyard %d, "
                                               "but the bones that are neither down nor in this hand number %d",
                                               others, boneyard, unseen);
}

static bool told_check_round(struct reader *reader, struct error *error)
{
    struct view view = reader_view(reader);
    const struct position *position = view.position;
    const struct rules *rules = &position->rules;
    for (uint8_t seat = 0; seat < rules->players; seat++)
        if (position->held[seat] == 0 && !(rules->out_both && rules->teams && position->held[seat ^ 2] > 0))
            return FAIL(told_blame(reader, TOLD_HELD, error), "seat %d holds nothing, so the round is over", seat + 1);
    knowledge_begin(&reader->knowledge, view.history);
    if (!knowledge_allows(&reader->knowledge, view.seat, view.hand) ||
        !knowledge_is_possible(&reader->knowledge, &view))
        return FAIL(told_blame(reader, TOLD_PASSED, error),
                    "no deal agrees with these passes; list only numbers that a seat has none of now, and leave out "
                    "any from before it last drew");
    return !position_is_blocked(position, set_or(view.hand, view_unseen(&view))) ||
           FAIL(told_blame(reader, TOLD_ENDS, error), "no bone fits these ends, so the round is blocked");
}

bool read_close_position(struct reader *reader, struct error *error)
{
    struct playback *now = &reader->now;
    struct position *position = &now->known.position;
    if (!told_check_bones(reader, error))
        return false;
    position->turn = reader->record.you;
    position->leader = reader->told.leader != NO_SEAT ? reader->told.leader : position->turn;
    if (!told_lay_table(reader, error) || !told_count_bones(reader, error))
        return false;
    now->whole = false;
    now->known.hands[position->turn] = reader->told.hand;
    history_begin(&now->history, position);
    memcpy(now->history.lacked, reader->told.lacked, sizeof now->history.lacked);
    return told_check_round(reader, error);
}
