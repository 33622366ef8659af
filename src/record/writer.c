#include "record/writer.h"

#include <inttypes.h>
#include <stdarg.h>

#include "rules/tricks.h"

const char *const ending_words[] = {"", "out", "blocked", "target", "made", "set", "passed"};

static void write_scores(struct buffer *text, const char *word, const int32_t *scores, uint8_t players)
{
    buffer_add(text, word);
    for (uint8_t seat = 0; seat < players; seat++)
        buffer_printf(text, " %d", scores[seat]);
    buffer_add(text, "\n");
}

void write_header(struct buffer *text, const struct header *header)
{
    const struct rules *rules = &header->rules;
    buffer_printf(text, "game %s\nplayers %u\n", game_infos[rules->game].name, rules->players);
    for (enum rule rule = 0; rule < RULE_COUNT; rule++)
        if (rules_state(rules, rule))
            buffer_printf(text, "rule %s %s\n", rule_infos[rule].name,
                          rule_value_name(rule, rules_value(rules, rule)).text);
    bool head_start = false;
    for (uint8_t seat = 0; seat < rules->players; seat++) {
        if (header->seats[seat].name[0] != '\0')
            buffer_printf(text, "seat %d %s\n", seat + 1, header->seats[seat].name);
        if (!header_is_human(header, seat))
            buffer_printf(text, "player %d %s\n", seat + 1, player_text(&header->seats[seat].player));
        head_start |= header->start[seat] != 0;
    }
    if (header->seeded)
        buffer_printf(text, "seed %" PRIu64 "\n", header->seed);
    if (head_start)
        write_scores(text, "start", header->start, rules->players);
}

void write_deal(struct buffer *text, const struct position *opening, const struct sealed_deal *sealed)
{
    size_t hand = opening->rules.hand, players = opening->rules.players;
    buffer_printf(text, "round %d\n", opening->round);
    if (sealed->seal[0] != '\0')
        buffer_printf(text, "seal %s\n", sealed->seal);
    if (sealed->salt[0] != '\0')
        buffer_printf(text, "note " NOTE_SALT " %s\n", sealed->salt); // as it is, since it was hashed
    for (size_t seat = 0; seat < players; seat++) {
        buffer_printf(text, "hand %zu", seat + 1);
        seal_write_bones(sealed, seat * hand, hand, text);
        buffer_add(text, "\n");
    }
    buffer_add(text, "boneyard");
    seal_write_bones(sealed, players * hand, opening->boneyard, text);
    buffer_printf(text, "\nlead %d\n", opening->leader + 1);
}

static void write_ending(struct buffer *text, const struct referee *after, const struct sealed_deal *sealed)
{
    const struct position *position = &after->position;
    buffer_printf(text, position->outcome.out != NO_SEAT ? "end %s %d\n" : "end %s\n",
                  ending_words[position->outcome.ending], position->outcome.out + 1);
    for (uint8_t seat = 0; seat < position->rules.players; seat++) {
        if (position->held[seat] == 0)
            continue;
        buffer_printf(text, "left %d", seat + 1);
        for (int bone = bones_in_set(position->rules.set) - 1; bone >= 0; bone--)
            if (set_has(after->hands[seat], (uint8_t)bone))
                buffer_printf(text, " %s", bone_name((uint8_t)bone).text);
        buffer_add(text, "\n");
    }
    if (sealed->salt[0] != '\0')
        buffer_printf(text, "salt %s\n", sealed->salt);
}

void write_turn(struct buffer *text, struct turn turn, const struct referee *after, const struct sealed_deal *sealed)
{
    const struct position *position = &after->position;
    if (turn.by != MOVER_SEAT)
        write_note(text, NOTE_MOVER " %s", mover_names[turn.by]);
    if (turn.move.kind == MOVE_DRAW && turn.move.call == DRAW_FINDS_ENGINE)
        write_note(text, NOTE_ENGINE);
    if (turn.move.kind == MOVE_DRAW)
        buffer_printf(text, "%d draw %s\n", turn.seat + 1, bone_name(referee_last_drawn(after)).text);
    else
        buffer_printf(text, "%d %s\n", turn.seat + 1,
                      move_name(&position->rules, referee_recall(after, turn.move)).text);
    if (rules_have_tricks(&position->rules) && trick_is_whole(position))
        buffer_printf(text, "trick %d %d\n", position->bidding.trick.best + 1,
                      trick_points(&position->rules, &position->bidding.trick));
    bool ended = position->phase != PHASE_PLAYING;
    if (ended)
        write_ending(text, after, sealed);
    bool scored = (turn.move.kind == MOVE_PLAY && position->count.points > 0) || position->count.bonus != BONUS_NONE;
    if (ended || (scored && !position->count.is_void))
        write_scores(text, "score", position->scores, position->rules.players);
    if (position->phase != PHASE_OVER)
        return;
    buffer_add(text, "winner");
    FOR_EACH_BIT (seat, position_leaders(position))
        buffer_printf(text, " %d", seat + 1);
    buffer_add(text, "\n");
}

// Writes the remarks that stand before the record's next deal or turn, and returns the index of the next.
static size_t write_remarks(struct buffer *text, const struct record *record, size_t next, size_t rounds, size_t turns)
{
    for (; next < record->remark_count; next++) {
        const struct remark *remark = &record->remarks[next];
        if (remark->rounds > rounds || (remark->rounds == rounds && remark->turns > turns))
            break;
        buffer_printf(text, "%s\n", remark->line);
    }
    return next;
}

void write_record(struct buffer *text, const struct record *record, size_t round_count, size_t turn_count,
                  struct playback *now)
{
    write_header(text, &record->header);
    size_t remark = write_remarks(text, record, 0, 0, 0);
    for (size_t i = 0; i < round_count; i++) {
        const struct round_record *round = &record->rounds[i];
        struct sealed_deal sealed = round->sealed;
        playback_seek(now, round, 0);
        if (!now->whole)
            sealed.salt[0] = '\0'; // it would bring a "dealt" line with it
        write_deal(text, &now->known.position, &sealed);
        remark = write_remarks(text, record, remark, i + 1, 0);
        for (size_t turn = 0; turn < (i + 1 < round_count ? round->turn_count : turn_count); turn++) {
            playback_step(now, round);
            write_turn(text, now->history.turns[turn], &now->known, &sealed);
            remark = write_remarks(text, record, remark, i + 1, turn + 1);
        }
    }
}

void write_legal(struct buffer *text, const struct rules *rules, const struct move_list *legal)
{
    buffer_add(text, "legal");
    for (uint16_t i = 0; i < legal->count; i++)
        buffer_printf(text, "%s %s", i > 0 ? "," : "", move_name(rules, legal->moves[i]).text);
    buffer_add(text, "\n");
}

void write_note(struct buffer *text, const char *format, ...)
{
    char note[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    text_clean(note);
    buffer_printf(text, "note %s\n", note);
}

void write_order(struct buffer *text, const struct hand_order *order, struct bone_set held)
{
    for (uint8_t i = 0; i < order->count; i++)
        if (set_has(held, order->bones[i])) {
            buffer_printf(text, " %s", bone_name(order->bones[i]).text);
            set_remove(&held, order->bones[i]);
        }
}

void write_order_note(struct buffer *text, uint8_t seat, const struct hand_order *order, struct bone_set held)
{
    buffer_printf(text, "note " NOTE_ORDER " %d", seat + 1);
    write_order(text, order, held);
    buffer_add(text, "\n");
}
