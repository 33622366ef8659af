#include "match/playback.h"

#include <string.h>

static void playback_deal_known(struct referee *known, const struct deal *deal)
{
    const struct rules *rules = &known->position.rules;
    int in_hands = rules->players * rules->hand, count = rules_bones_dealt(rules);
    for (int i = 0; i < count; i++)
        if (i >= in_hands)
            known->boneyard[count - 1 - i] = deal->bones[i];
        else if (deal->bones[i] != BONE_UNKNOWN)
            set_add(&known->hands[i / rules->hand], deal->bones[i]);
    position_open_round(&known->position, deal->lot);
}

void playback_seek(struct playback *playback, const struct round_record *round, size_t turn_count)
{
    const struct deal *deal = &round->sealed.deal;
    playback->known = (struct referee){.position = round->before};
    playback->whole = memchr(deal->bones, BONE_UNKNOWN, rules_bones_dealt(&round->before.rules)) == NULL;
    if (playback->whole)
        referee_deal(&playback->known, deal);
    else
        playback_deal_known(&playback->known, deal);
    history_begin(&playback->history, &playback->known.position);
    while (playback->history.count < turn_count)
        playback_step(playback, round);
}

void playback_move(struct playback *playback, struct turn turn)
{
    struct referee *known = &playback->known;
    turn.move = (playback->whole ? referee_move : referee_handle)(known, turn.move);
    if (!playback->whole)
        position_apply(&known->position, turn.move);
    playback->history.turns[playback->history.count++] = turn;
}

void playback_step(struct playback *playback, const struct round_record *round)
{
    struct referee *known = &playback->known;
    playback_move(playback, round->turns[playback->history.count]);
    if (playback->whole || playback->history.count < round->turn_count || round->ending == ENDING_NONE)
        return;
    if (round->ending == ENDING_BLOCKED)
        position_block(&known->position);
    memcpy(known->hands, round->left, sizeof known->hands);
    position_settle(&known->position, known->hands);
}

bool playback_knows_hand(const struct playback *playback, uint8_t seat)
{
    return set_count(playback->known.hands[seat]) == playback->known.position.held[seat];
}
