// A move line. In a view, other seats' moves are checked against all that is known of their hands.
#include "base/translate.h"
#include "record/notation.h"
#include "record/statement_readers.h"
#include "record/token.h"
#include "text/refusal_text.h"

#include <ctype.h>
#include <string.h>

void read_note_result(struct reader *reader)
{
    const struct referee *known = &reader->now.known;
    struct round_record *round = read_round_in_play(reader);
    if (known->position.phase == PHASE_PLAYING || known->position.phase == PHASE_ENDING)
        return;
    round->ending = known->position.outcome.ending;
    memcpy(round->left, known->hands, sizeof round->left);
    memcpy(round->scores, known->position.scores, sizeof round->scores);
}

static bool read_check_turn(struct reader *reader, uint8_t seat, struct error *error)
{
    const struct position *position = reader_position(reader);
    if (reader->stage == STAGE_LEAD && reader->record.is_view)
        return FAIL(error, "a view needs a \"lead\" line before the first move, here \"lead %d\"", seat + 1);
    if (reader->stage == STAGE_LEAD && !read_set_leader(reader, seat, error))
        return false;
    if (position->phase != PHASE_PLAYING)
        return FAIL(error, position->phase == PHASE_OVER ? N_("the match is over, so nobody can move")
                                                         : N_("the round is over, so nobody can move"));
    return seat == position->turn || FAIL(error, "it is seat %d's turn, not seat %d's", position->turn + 1, seat + 1);
}

// A hidden hand is judged as if it held just what the move needs.
static bool read_judge_hidden(struct reader *reader, struct move *move, struct error *error)
{
    struct view view = reader_view(reader);
    struct bone_set hand = move->kind == MOVE_BID ? bone_doubles : (struct bone_set){{0}};
    bool discards = move->kind == MOVE_DISCARD;
    if (discards && move->bone != BONE_UNKNOWN)
        return FAIL(error, "this seat cannot see what seat %d discards; write \"discard ?\"", view.position->turn + 1);
    move->bone = discards ? bone_of(0, 0) : move->bone;
    if (discards || (move->kind == MOVE_PLAY && set_has(view_unseen(&view), move->bone)))
        set_add(&hand, move->bone);
    if (!move_check(view.position, hand, move, error))
        return false;
    move->bone = discards ? BONE_UNKNOWN : move->bone;
    uint8_t best = set_best_lead(set_and(view.hand, position_proof(view.position, *move).held_by_none));
    return best == BONE_UNKNOWN ||
           FAIL(error,
                view.position->awaits_engine ? N_("the engine must be laid, and seat %d holds %s")
                                             : N_("the highest bone must be led, and seat %d holds %s"),
                view.seat + 1, bone_name(best).text);
}

// A view need not say that a hidden draw found the engine. That shows when the same seat moves again.
static void read_notice_engine(struct reader *reader, struct turn turn)
{
    struct round_record *round = read_round_in_play(reader);
    if (!reader_position(reader)->awaits_engine || !read_is_hidden(reader, turn.seat) || turn.move.kind != MOVE_PLAY ||
        round->turn_count == 0)
        return;
    struct turn *last = &round->turns[round->turn_count - 1];
    if (last->seat == turn.seat && last->move.kind == MOVE_DRAW) {
        last->move.call = DRAW_FINDS_ENGINE;
        playback_seek(&reader->now, round, round->turn_count);
    }
}

// With nobody to lay the engine, the lead goes round. A view can only take that on trust until the first draw.
static bool read_check_search(const struct reader *reader, struct move move, struct error *error)
{
    const struct position *position = reader_position(reader);
    if (!position->awaits_engine || move.kind != MOVE_DRAW)
        return true;
    if (position->drawn)
        return FAIL(error, "seat %d has found the engine, and must lay it", position->turn + 1);
    return position->lead != LEAD_SEAT || position->leader == position->next_leader ||
           FAIL(error, "seat %d draws first when nobody holds the engine, not seat %d", position->next_leader + 1,
                position->leader + 1);
}

static bool read_drawn_bone(struct reader *reader, uint8_t seat, uint8_t told, struct error *error)
{
    struct referee *known = &reader->now.known;
    uint8_t *next = &known->boneyard[known->position.boneyard - 1];
    if (!reader->record.is_view)
        return told == BONE_UNKNOWN || told == *next ||
               FAIL(error, "the next bone in the boneyard is %s, not %s", bone_name(*next).text, bone_name(told).text);
    if (read_is_hidden(reader, seat))
        return told == BONE_UNKNOWN ||
               FAIL(error, "this seat cannot see what seat %d draws; write \"draw ?\"", seat + 1);
    struct view view = reader_view(reader);
    if (told == BONE_UNKNOWN)
        return FAIL(error, "a view must say which bone its own seat drew");
    if (!set_has(view_unseen(&view), told))
        return FAIL(error,
                    set_has(view.hand, told) ? N_("%s cannot be drawn: it is already in this hand")
                                             : N_("%s cannot be drawn: it is already on the table"),
                    bone_name(told).text);
    *next = told;
    read_round_in_play(reader)->sealed.deal.bones[rules_bones_dealt(read_rules(reader)) - known->position.boneyard] =
        told;
    return true;
}

static bool read_follow_view(struct reader *reader, struct turn turn, struct error *error)
{
    struct position *position = &reader->now.known.position;
    bool tricks = rules_have_tricks(&position->rules);
    if (!knowledge_learn(&reader->knowledge, position, turn.move))
        return FAIL(error,
                    tricks ? N_("seat %d cannot hold %s, after how it has bid and played")
                           : N_("seat %d cannot hold %s, or it would have played it earlier"),
                    turn.seat + 1, bone_name(turn.move.bone).text);
    playback_move(&reader->now, turn);
    struct view view = reader_view(reader);
    // A bid is taken on trust.
    if ((!tricks || turn.move.kind == MOVE_PLAY) && !knowledge_is_possible(&reader->knowledge, &view))
        return FAIL(
            error, tricks ? N_("no deal of the unseen bones agrees with this play and the moves before it")
                          : N_("no deal of the unseen bones agrees with this move and the passes and draws before it"));
    if (position_is_blocked(position, set_or(view.hand, view_unseen(&view))))
        position_block(position);
    return true;
}

// Nearly every line is as the program writes it, which is quicker to read.
static bool read_written_turn(const struct reader *reader, const char *line, struct turn *turn, uint8_t *drawn)
{
    const struct rules *rules = read_rules(reader);
    if (line[0] < '1' || line[0] > '0' + rules->players || line[1] != ' ')
        return false;
    turn->seat = (uint8_t)(line[0] - '1');
    line++;
    return notation_move(&line, rules, &turn->move, NULL) &&
           (turn->move.kind != MOVE_DRAW || *line == '\0' ||
            notation_bone(&line, rules->set, drawn, &(uint8_t){0}, NULL)) &&
           *line == '\0';
}

// "12. North plays 6-3" is in a numbered list, and the name tells the seat.
static bool read_numbered_turn(const struct move_context *context, const char *line, struct turn *turn, uint8_t *drawn)
{
    if (token_next(&line).digits == 0)
        return false;
    token_skip_closers(&line);
    notation_skip_colon(&line);
    return token_peek(line).kind == TOKEN_WORD && typed_seat(&line, context, &turn->seat, NULL) &&
           typed_move(line, context, turn->seat, &turn->move, drawn, NULL);
}

// A line that begins "1-5" or "1:5" begins with a bone, unless only a seat makes sense of the rest.
static bool read_typed_turn(const struct reader *reader, const char *line, struct turn *turn, uint8_t *drawn,
                            struct error *error)
{
    struct move_context context = read_context(reader);
    const char *text = line, *after = line;
    if (read_written_turn(reader, line, turn, drawn))
        return true;
    bool is_joined = token_next(&after).kind == TOKEN_NUMBER && *after != ' ' &&
                     token_next(&after).kind == TOKEN_JOINT && isdigit((unsigned char)*after);
    if (!is_joined && typed_seat(&text, &context, &turn->seat, error) &&
        typed_move(text, &context, turn->seat, &turn->move, drawn, error))
        return true;
    if (read_numbered_turn(&context, line, turn, drawn))
        return true;
    uint8_t seat = context.position->turn;
    if (typed_move(line, &context, seat, &turn->move, drawn, NULL))
        return FAIL(error, "a move begins with its seat, as in \"%d %s\"", seat + 1,
                    move_name(read_rules(reader), turn->move).text);
    return is_joined && typed_seat(&text, &context, &turn->seat, error) &&
           typed_move(text, &context, turn->seat, &turn->move, drawn, error);
}

bool read_move(struct reader *reader, const char *text, struct error *error)
{
    const struct referee *known = &reader->now.known;
    struct turn turn = {.by = reader->next_mover};
    bool finds_engine = reader->next_finds_engine;
    reader->next_mover = MOVER_SEAT;
    reader->next_finds_engine = false;
    uint8_t drawn = BONE_UNKNOWN;
    if (!read_typed_turn(reader, text, &turn, &drawn, error))
        return false;
    read_notice_engine(reader, turn);
    if (!read_check_turn(reader, turn.seat, error))
        return false;
    bool legal = read_is_hidden(reader, turn.seat)
                     ? read_judge_hidden(reader, &turn.move, error)
                     : move_check(&known->position, known->hands[turn.seat], &turn.move, error);
    if (!legal || !read_check_search(reader, turn.move, error) ||
        (turn.move.kind == MOVE_DRAW && !read_drawn_bone(reader, turn.seat, drawn, error)))
        return false;
    if (finds_engine && turn.move.kind == MOVE_DRAW && read_is_hidden(reader, turn.seat))
        turn.move.call = DRAW_FINDS_ENGINE;
    if (reader->now.history.count == MAX_TURNS)
        return FAIL(error, "nobody has played for so long that the round must be blocked");
    record_add_turn(&reader->record, turn);
    if (reader->record.is_view)
        return read_follow_view(reader, turn, error);
    playback_move(&reader->now, turn);
    read_note_result(reader);
    return true;
}
