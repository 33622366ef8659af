// Lines that follow from the moves. A whole record's are checked; a view needs some of them to know the result.
#include "base/translate.h"
#include "record/notation.h"
#include "record/statement_readers.h"
#include "record/writer.h"
#include "rules/tricks.h"
#include "text/refusal_text.h"

#include <string.h>

static bool read_legal_moves(const struct reader *reader, const char *text, struct error *error)
{
    const struct referee *known = &reader->now.known;
    const struct rules *rules = read_rules(reader);
    struct move_list legal;
    bool listed[MAX_MOVES] = {false};
    referee_moves(known, &legal);
    while (!notation_at_end(text)) {
        struct move move;
        if (!notation_move(&text, rules, &move, error))
            return false;
        if (!move_check(&known->position, known->hands[known->position.turn], &move, error)) {
            error_prefix(error, "\"%s\" is listed as legal, but is not: ", move_name(rules, move).text);
            return false;
        }
        int index = move_list_find(&legal, move);
        if (listed[index])
            return FAIL(error, "\"%s\" is listed twice", move_name(rules, move).text);
        listed[index] = true;
    }
    for (uint16_t i = 0; i < legal.count; i++)
        if (!listed[i])
            return FAIL(error, "\"%s\" is legal too, but is not listed", move_name(rules, legal.moves[i]).text);
    return true;
}

bool read_legal(struct reader *reader, const char *text, struct error *error)
{
    const struct position *position = reader_position(reader);
    if (reader->stage == STAGE_LEAD) {
        if (reader->early_legal.length > 0)
            return FAIL(error, "\"legal\" is given twice");
        buffer_printf(&reader->early_legal, " %s", text);
        reader->early_legal_line = reader->line;
        return true;
    }
    if (position->phase != PHASE_PLAYING)
        return notation_at_end(text) || FAIL(error, "the round is over, so no move is legal");
    if (read_is_hidden(reader, position->turn))
        return FAIL(error, "a view cannot list the legal moves of seat %d, whose hand is hidden", position->turn + 1);
    return read_legal_moves(reader, text, error);
}

bool read_trick(struct reader *reader, const char *text, struct error *error)
{
    const struct position *position = reader_position(reader);
    const struct trick *trick = &position->bidding.trick;
    uint8_t seat = 0;
    int32_t points = 0;
    if (!read_named_seat(reader, &text, &seat, error) ||
        !notation_number(&text, N_("the trick's points"), 0, MARK_POINTS, &points, error))
        return false;
    if (!trick_is_whole(position))
        return FAIL(error, "\"trick\" comes after a trick's last bone, but it is seat %d's turn", position->turn + 1);
    if (seat != trick->best)
        return FAIL(error, "seat %d took the trick with %s, not seat %d", trick->best + 1,
                    bone_name(trick->bones[trick->best]).text, seat + 1);
    if (points != trick_points(&position->rules, trick))
        return FAIL(error, "the trick is worth %d, not %d", trick_points(&position->rules, trick), points);
    return notation_expect_end(text, error);
}

static bool read_needs_result(const struct reader *reader, struct error *error)
{
    return reader_position(reader)->phase != PHASE_ENDING ||
           FAIL(error, "a view needs the round's \"end\" line, and a \"left\" line for each hand, before this one");
}

bool read_score(struct reader *reader, const char *text, struct error *error)
{
    const struct position *position = reader_position(reader);
    if (!read_needs_result(reader, error))
        return false;
    for (uint8_t seat = 0; seat < position->rules.players; seat++) {
        int32_t score = 0;
        if (!notation_number(&text, N_("a seat's score"), rules_are_moon(&position->rules) ? INT32_MIN : 0, INT32_MAX,
                             &score, error))
            return false;
        if (score != position->scores[seat])
            return FAIL(error, "seat %d's score is %d, not %d", seat + 1, position->scores[seat], score);
    }
    return notation_expect_end(text, error);
}

// Scores a view's round once it has been told how that ended and what was left.
static bool read_settle_view(struct reader *reader, struct error *error)
{
    struct referee *known = &reader->now.known;
    struct bone_set held = {{0}};
    if (known->position.phase != PHASE_ENDING || !reader->end_given)
        return true;
    for (uint8_t seat = 0; seat < known->position.rules.players; seat++) {
        if (known->position.held[seat] > 0 && (reader->parts_given >> seat & 1) == 0)
            return true;
        held = set_or(held, known->hands[seat]);
    }
    struct position in_play = known->position;
    in_play.phase = PHASE_PLAYING;
    if (known->position.outcome.ending == ENDING_BLOCKED && !position_is_blocked(&in_play, held))
        return FAIL(error, "the round is not blocked, since a bone left in a hand fits");
    position_settle(&known->position, known->hands);
    read_note_result(reader);
    return true;
}

// Takes the word of an "end" line, and the seat if it has one.
static bool read_ending(const struct reader *reader, const char *text, enum ending *told, uint8_t *seat,
                        struct error *error)
{
    bool tricks = rules_have_tricks(read_rules(reader));
    struct word word = notation_word(&text);
    *told = ENDING_PASSED;
    while (*told != ENDING_NONE && strcmp(word.text, ending_words[*told]) != 0)
        --*told;
    if (*told == ENDING_NONE || tricks != (*told >= ENDING_MADE))
        return FAIL(error, tricks ? N_("a round ends with \"end made SEAT\", \"end set SEAT\" or \"end passed\"")
                                  : N_("a round ends with \"end out SEAT\", \"end blocked\" or \"end target\""));
    bool has_seat = *told == ENDING_OUT || *told == ENDING_MADE || *told == ENDING_SET;
    return (!has_seat || read_named_seat(reader, &text, seat, error)) && notation_expect_end(text, error);
}

bool read_end(struct reader *reader, const char *text, struct error *error)
{
    struct position *position = &reader->now.known.position;
    enum ending told = ENDING_NONE;
    uint8_t out = NO_SEAT;
    if (!read_ending(reader, text, &told, &out, error))
        return false;
    if (reader->record.is_view && told == ENDING_BLOCKED && position_is_blocked(position, reader_view(reader).hand))
        position_block(position);
    if (position->phase == PHASE_PLAYING)
        return FAIL(error, "the round has not ended: it is seat %d's turn", position->turn + 1);
    if (position->outcome.ending == ENDING_OUT && position->outcome.out != out)
        return FAIL(error, "the round ended with seat %d going out", position->outcome.out + 1);
    if (position->outcome.ending != told)
        return FAIL(error, "the round's end is \"%s\", not \"%s\"", ending_words[position->outcome.ending],
                    ending_words[told]);
    if (position->outcome.out != out)
        return FAIL(error, "the bid was seat %d's, not seat %d's", position->outcome.out + 1, out + 1);
    reader->end_given = true;
    return read_settle_view(reader, error);
}

bool read_set(const struct reader *reader, const char *text, struct bone_set *bones, struct error *error)
{
    for (uint8_t bone = 0, first = 0; !notation_at_end(text); set_add(bones, bone)) {
        if (!notation_bone(&text, read_rules(reader)->set, &bone, &first, error))
            return false;
        if (bone == BONE_UNKNOWN)
            return FAIL(error, reader->stage == STAGE_POSITION ? N_("these bones can be seen, so write each like 6-3")
                                                               : N_("every hand is shown when a round ends"));
        if (!set_has(rules_bones(read_rules(reader)), bone))
            return FAIL(error, "this game is played without %s", bone_name(bone).text);
        if (set_has(*bones, bone))
            return FAIL(error, "%s is listed twice", bone_name(bone).text);
    }
    return true;
}

static bool read_reveal_hand(struct reader *reader, uint8_t seat, struct bone_set told, struct error *error)
{
    struct referee *known = &reader->now.known;
    struct view view = reader_view(reader);
    struct bone_set elsewhere = set_or(known->position.played, view_discarded(&view));
    for (uint8_t other = 0; other < known->position.rules.players; other++)
        elsewhere = set_or(elsewhere, known->hands[other]);
    elsewhere = set_and(elsewhere, told);
    if (!set_is_empty(elsewhere))
        return FAIL(error, "%s is on the table or in another hand", bone_name(set_take(&elsewhere)).text);
    if (set_count(told) != known->position.held[seat])
        return FAIL(error, "seat %d has %u left, not %u", seat + 1, known->position.held[seat], set_count(told));
    if (!knowledge_allows(&reader->knowledge, seat, told))
        return FAIL(error,
                    rules_have_tricks(read_rules(reader))
                        ? N_("with these bones, seat %d could not have bid or played as it did")
                        : N_("with these bones, seat %d could not have passed, drawn or followed as it did"),
                    seat + 1);
    known->hands[seat] = told;
    return true;
}

bool read_left(struct reader *reader, const char *text, struct error *error)
{
    const struct referee *known = &reader->now.known;
    uint8_t seat = 0;
    struct bone_set told = {{0}};
    if (!read_named_seat(reader, &text, &seat, error) || !read_set(reader, text, &told, error))
        return false;
    if (known->position.phase == PHASE_PLAYING)
        return FAIL(error, "\"left\" comes after the round's end, but it is seat %d's turn", known->position.turn + 1);
    if (!playback_knows_hand(&reader->now, seat) && !read_reveal_hand(reader, seat, told, error))
        return false;
    struct bone_set extra = set_without(told, known->hands[seat]), missing = set_without(known->hands[seat], told);
    if (!set_is_empty(extra))
        return FAIL(error, "%s is not left in seat %d's hand", bone_name(set_take(&extra)).text, seat + 1);
    if (!set_is_empty(missing))
        return FAIL(error, "seat %d also has %s left", seat + 1, bone_name(set_take(&missing)).text);
    reader->parts_given |= (uint16_t)(1U << seat);
    return read_settle_view(reader, error);
}

bool read_winner(struct reader *reader, const char *text, struct error *error)
{
    const struct position *position = reader_position(reader);
    unsigned told = 0, winners = position_leaders(position);
    if (!read_needs_result(reader, error))
        return false;
    if (position->phase != PHASE_OVER)
        return FAIL(error, "the match is not over, so it has no winner yet");
    for (uint8_t seat = 0; !notation_at_end(text); told |= 1U << seat)
        if (!read_named_seat(reader, &text, &seat, error))
            return false;
    if (told & ~winners)
        return FAIL(error, "seat %d did not win", __builtin_ctz(told & ~winners) + 1);
    return told == winners || FAIL(error, "seat %d won, but is not listed", __builtin_ctz(winners & ~told) + 1);
}
