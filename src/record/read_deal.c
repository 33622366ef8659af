// A round's deal, its lead, and the seal that vouches for it.
#include "base/translate.h"
#include "record/notation.h"
#include "record/statement_readers.h"
#include "text/phrase.h"
#include "text/refusal_text.h"

#include <string.h>
#include <sys/param.h>

enum { BONEYARD_PART = MAX_SEATS };

static bool read_may_deal(const struct reader *reader, int32_t round, struct error *error)
{
    const struct position *position = reader_position(reader);
    if (position->phase == PHASE_OVER)
        return FAIL(error, "the match is over; another begins with a \"game\" line");
    if (position->phase == PHASE_PLAYING)
        return FAIL(error, "round %d has not ended: it is seat %d's turn", position->round, position->turn + 1);
    if (position->phase == PHASE_ENDING)
        return FAIL(error, "a view needs the \"end\" and \"left\" lines of round %d first", position->round);
    if (position->rules.rounds != 0 && round > position->rules.rounds)
        return FAIL(error, "this match ends with round %d", position->rules.rounds);
    return round == position->round + 1 || FAIL(error, "round %d comes next, not %d", position->round + 1, round);
}

bool read_round(struct reader *reader, const char *text, struct error *error)
{
    int32_t round = 0;
    bool first = reader->stage == STAGE_HEADER;
    if ((first && !read_close_header(reader, error)) ||
        !notation_number(&text, N_("the round"), 1, 1000000000, &round, error))
        return false;
    if (first)
        position_skip_to(&reader->now.known.position, round);
    if (!read_may_deal(reader, round, error))
        return false;
    reader->dealing = (struct round_record){.before = *reader_position(reader)};
    reader->dealt = (struct bone_set){{0}};
    reader->parts_given = 0;
    reader->stage = STAGE_DEAL;
    return notation_expect_end(text, error);
}

bool read_seal(struct reader *reader, const char *text, struct error *error)
{
    struct word seal = notation_word(&text);
    if (reader->dealing.sealed.seal[0] != '\0')
        return FAIL(error, "this round already has a seal");
    if (strlen(seal.text) != SEAL_SIZE - 1 || strspn(seal.text, "0123456789abcdef") != SEAL_SIZE - 1)
        return FAIL(error, "a seal is %d hexadecimal digits", SEAL_SIZE - 1);
    strlcpy(reader->dealing.sealed.seal, seal.text, SEAL_SIZE);
    return notation_expect_end(text, error);
}

// Takes the next bone of a deal, which must not have been dealt before.
static bool read_dealt_bone(struct reader *reader, const char **text, bool hidden, uint8_t *bone, struct error *error)
{
    uint8_t first = 0;
    if (!notation_bone(text, read_rules(reader)->set, bone, &first, error))
        return false;
    if (*bone == BONE_UNKNOWN)
        return hidden ||
               FAIL(error, reader->record.is_view ? N_("these bones cannot be hidden from this seat")
                                                  : N_("only a view, which has a \"you\" line, can hide bones"));
    if (hidden)
        return FAIL(error, "this seat cannot see %s; a view writes each hidden bone as ?", bone_name(*bone).text);
    if (!set_has(rules_bones(read_rules(reader)), *bone))
        return FAIL(error, "this game is played without %s", bone_name(*bone).text);
    if (!set_has(position_next_bones(&reader->dealing.before), *bone))
        return FAIL(error, "%s is this round's engine, so it is not dealt", bone_name(*bone).text);
    if (set_has(reader->dealt, *bone))
        return FAIL(error, "%s is dealt twice", bone_name(*bone).text);
    set_add(&reader->dealt, *bone);
    if (first != bone_high(*bone))
        set_add(&reader->dealing.sealed.low_first, *bone);
    return true;
}

static bool read_bones(struct reader *reader, const char *text, const char *what, bool hidden, int first, int wanted,
                       struct error *error)
{
    int told = hidden ? notation_count(text) : -1, count = MAX(told, 0);
    memset(reader->dealing.sealed.deal.bones + first, BONE_UNKNOWN, (size_t)wanted);
    if (hidden && notation_at_end(text))
        return true;
    for (uint8_t bone = 0; told < 0 && !notation_at_end(text); count++) {
        if (!read_dealt_bone(reader, &text, hidden, &bone, error))
            return false;
        if (count < wanted)
            reader->dealing.sealed.deal.bones[first + count] = bone;
    }
    if (count == wanted)
        return true;
    // TRANSLATORS: the subject is "this hand", "the boneyard" or "the deal".
    error_set(error, "%s",
              say(PLURAL("%s has %d bone, but should have %d", "%s has %d bones, but should have %d", count), _(what),
                  count, wanted)
                  .text);
    struct bone_set missing = set_without(position_next_bones(&reader->dealing.before), reader->dealt);
    if (error != NULL && !hidden && set_count(missing) == wanted - count)
        error_set(error, "%s; %s is not dealt", error->text, bone_name(set_take(&missing)).text);
    if (error != NULL && reader->record.is_view && reader->stage == STAGE_DEAL && reader->record.round_count == 0)
        error_set(error,
                  "%s; to tell a round as it stands, write \"position\" in place of \"round\", and add \"ends\", "
                  "\"down\" and \"held\" lines",
                  error->text);
    return false;
}

static bool read_check_doubles(const struct reader *reader, uint8_t seat, struct error *error)
{
    const struct rules *rules = read_rules(reader);
    return !deal_is_redealt(rules, reader->dealing.sealed.deal.bones + (size_t)seat * rules->hand) ||
           FAIL(error, "seat %d has five or more doubles, so with redeal yes the bones are shuffled again", seat + 1);
}

static bool read_verify_seal(const struct reader *reader, struct sealed_deal *sealed, struct error *error)
{
    return sealed->seal[0] == '\0' || seal_verify(sealed, read_rules(reader)) ||
           FAIL(error, "the seal does not match this deal and salt");
}

static bool read_deal_part(struct reader *reader, unsigned part, struct error *error)
{
    struct round_record *round = &reader->dealing;
    reader->parts_given |= (uint16_t)(1U << part);
    if (reader->parts_given != (1U << BONEYARD_PART | ((1U << read_rules(reader)->players) - 1)))
        return true;
    if (round->sealed.salt[0] != '\0' && !read_verify_seal(reader, &round->sealed, error))
        return false;
    if (!reader->keep_all)
        record_drop_rounds(&reader->record);
    record_add_round(&reader->record, round);
    reader->parts_given = 0;
    reader->end_given = false;
    buffer_truncate(&reader->early_legal, 0);
    playback_seek(&reader->now, round, 0);
    reader->stage = STAGE_LEAD;
    return reader->record.is_view || round->before.next_lead == LEAD_LOT ||
           read_set_leader(reader, reader_position(reader)->leader, error);
}

bool read_hand(struct reader *reader, const char *text, struct error *error)
{
    const struct rules *rules = read_rules(reader);
    uint8_t seat = 0;
    if (!read_named_seat(reader, &text, &seat, error))
        return false;
    if (reader->parts_given >> seat & 1)
        return FAIL(error, "hand %d is given twice", seat + 1);
    return read_bones(reader, text, N_("this hand"), read_is_hidden(reader, seat), seat * rules->hand, rules->hand,
                      error) &&
           read_check_doubles(reader, seat, error) && read_deal_part(reader, seat, error);
}

bool read_boneyard(struct reader *reader, const char *text, struct error *error)
{
    const struct rules *rules = read_rules(reader);
    int in_hands = rules->players * rules->hand;
    if (reader->parts_given >> BONEYARD_PART & 1)
        return FAIL(error, "the boneyard is given twice");
    return read_bones(reader, text, N_("the boneyard"), reader->record.is_view, in_hands,
                      rules_bones_dealt(rules) - in_hands, error) &&
           read_deal_part(reader, BONEYARD_PART, error);
}

bool read_complete_deal(struct reader *reader, struct error *error)
{
    const struct rules *rules = read_rules(reader);
    bool good = true;
    for (uint8_t seat = 0; good && reader->stage == STAGE_DEAL && seat < rules->players; seat++)
        if (read_is_hidden(reader, seat) && (reader->parts_given >> seat & 1) == 0)
            good = read_hand(reader, say("%d", seat + 1).text, error);
    bool is_told = reader->record.is_view || rules_bones_dealt(rules) == rules->players * rules->hand;
    if (good && reader->stage == STAGE_DEAL && is_told && (reader->parts_given >> BONEYARD_PART & 1) == 0)
        good = read_boneyard(reader, "", error);
    return good;
}

bool read_set_leader(struct reader *reader, uint8_t seat, struct error *error)
{
    struct round_record *round = read_round_in_play(reader);
    round->sealed.deal.lot = seat;
    playback_seek(&reader->now, round, 0);
    knowledge_begin(&reader->knowledge, &reader->now.history);
    reader->stage = STAGE_PLAY;
    if (reader->early_legal.length == 0 || read_legal(reader, buffer_text(&reader->early_legal), error))
        return true;
    reader->line = reader->early_legal_line;
    return false;
}

bool read_lead(struct reader *reader, const char *text, struct error *error)
{
    const struct position *position = reader_position(reader);
    uint8_t seat = 0;
    if (!read_named_seat(reader, &text, &seat, error) || !notation_expect_end(text, error))
        return false;
    bool is_known = position->lead >= LEAD_SEAT && !position->awaits_engine;
    if (reader->stage == STAGE_LEAD && !read_set_leader(reader, is_known ? position->next_leader : seat, error))
        return false;
    return seat == position->leader ||
           FAIL(error,
                position->lead == LEAD_HIGHEST ? N_("seat %d leads with the highest bone, not seat %d")
                                               : N_("seat %d leads, not seat %d"),
                position->leader + 1, seat + 1);
}

bool read_salt(struct reader *reader, const char *text, struct error *error)
{
    struct sealed_deal *sealed = &read_round_in_play(reader)->sealed;
    struct word salt = notation_exact_word(&text);
    if (salt.text[0] == '\0' || strlcpy(sealed->salt, salt.text, SALT_SIZE) >= SALT_SIZE)
        return FAIL(error, "a salt is one word of up to %d bytes", SALT_SIZE - 1);
    if (reader->record.is_view && reader_position(reader)->phase == PHASE_PLAYING)
        return FAIL(error, "a view gets the salt only after the round has ended");
    return notation_expect_end(text, error) && (!reader->now.whole || read_verify_seal(reader, sealed, error));
}

// Once every bone is known, so is a discard: Moon plays all the others.
static void read_reveal_discard(struct round_record *round, const struct referee *ended)
{
    struct bone_set rest = set_without(rules_bones(&ended->position.rules), ended->position.played);
    for (size_t i = 0; i < round->turn_count; i++)
        if (round->turns[i].move.kind == MOVE_DISCARD)
            round->turns[i].move.bone = set_best_lead(rest);
}

// Plays the round again with every bone known, to see that the referee kept to the rules.
static bool read_audit_round(const struct round_record *round, const struct deal *deal, struct error *error)
{
    struct referee referee = {.position = round->before};
    referee_deal(&referee, deal);
    for (size_t i = 0; i < round->turn_count; i++) {
        struct turn turn = round->turns[i];
        turn.move.call = turn.move.kind == MOVE_DRAW ? 0 : turn.move.call;
        struct error why;
        bool in_turn = turn.seat == referee.position.turn || FAIL(&why, "it was not that seat's turn");
        if (!in_turn || !move_check(&referee.position, referee.hands[turn.seat], &turn.move, &why))
            return FAIL(error, "with these bones dealt, \"%d %s\" was not legal: %s", turn.seat + 1,
                        move_name(&round->before.rules, turn.move).text, why.text);
        referee_move(&referee, turn.move);
    }
    bool agrees = referee.position.outcome.ending == round->ending;
    for (uint8_t seat = 0; seat < round->before.rules.players; seat++)
        agrees &= set_equals(referee.hands[seat], round->left[seat]);
    return agrees || FAIL(error, "with these bones dealt, the round would not have left those hands");
}

bool read_dealt(struct reader *reader, const char *text, struct error *error)
{
    struct round_record *round = read_round_in_play(reader);
    int count = rules_bones_dealt(read_rules(reader));
    if (round->ending == ENDING_NONE)
        return FAIL(error, "\"dealt\" comes after the round's \"end\" and \"left\" lines");
    struct sealed_deal *told = &reader->dealing.sealed;
    *told = round->sealed;
    told->low_first = reader->dealt = (struct bone_set){{0}};
    if (!read_bones(reader, text, N_("the deal"), false, 0, count, error))
        return false;
    // A seat may have typed its own hand in another order.
    int hand = read_rules(reader)->hand, in_hands = hand * read_rules(reader)->players;
    for (int i = 0; i < count; i++) {
        uint8_t seen = round->sealed.deal.bones[i];
        const uint8_t *place = told->deal.bones + (i < in_hands ? i / hand * hand : i);
        if (seen != BONE_UNKNOWN && memchr(place, seen, i < in_hands ? (size_t)hand : 1) == NULL)
            return FAIL(error, "this deal does not have %s where it was seen", bone_name(seen).text);
    }
    for (uint8_t seat = 0; seat < read_rules(reader)->players; seat++)
        if (!read_check_doubles(reader, seat, error))
            return false;
    read_reveal_discard(round, &reader->now.known);
    if ((told->salt[0] != '\0' && !read_verify_seal(reader, told, error)) ||
        !read_audit_round(round, &told->deal, error))
        return false;
    round->sealed = *told;
    playback_seek(&reader->now, round, round->turn_count);
    return true;
}
