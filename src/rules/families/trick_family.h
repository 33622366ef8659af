// What the files of the family of tricks share.
#pragma once

#include "rules/family.h"
#include "rules/tricks.h"

// The step of a plunge or a splash now, or 0 if the rules have none.
uint8_t trick_fixed_bid(const struct position *position, enum bid_style style);

// Why the seat to name trumps may not name that contract, if it may not.
enum refusal_code trick_check_contract(const struct position *position, enum contract contract);

struct refusal trick_judge(const struct position *position, const struct move_list *legal, struct move *move);

// How the round ends with the trick just taken; ENDING_NONE if it goes on.
enum ending trick_ending(const struct position *position);
bool trick_settle(struct position *position);
