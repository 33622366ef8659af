#include "layout/limbs.h"

// Arms and toes are laid in the order of their ends, so they need no sorting.
static uint8_t limbs_sprout(struct limbs *limbs, uint8_t parent)
{
    struct limb *from = &limbs->each[parent];
    from->toes[from->toe_count++] = limbs->count;
    limbs->each[limbs->count] = (struct limb){.first = NO_PIECE, .last = NO_PIECE, .foot = NO_PIECE};
    return limbs->count++;
}

void limbs_find(struct limbs *limbs, const struct tree *tree)
{
    uint8_t owners[MAX_BONES] = {0};
    limbs->count = 1;
    limbs->each[0] = (struct limb){.first = NO_PIECE, .last = NO_PIECE, .foot = tree->root};
    for (uint8_t i = 1; i < tree->count; i++) {
        const struct node *node = &tree->nodes[i];
        uint8_t on = node->on.node;
        owners[i] = tree->nodes[on].branches ? limbs_sprout(limbs, owners[on]) : owners[on];
        struct limb *limb = &limbs->each[owners[i]];
        if (node->branches) {
            limb->foot = i;
            continue;
        }
        if (limb->length++ == 0)
            limb->first = i;
        limb->last = i;
    }
    for (uint8_t end = 0; end < tree->end_count; end++) {
        uint8_t on = tree->ends[end].node;
        limbs->each[tree->nodes[on].branches ? limbs_sprout(limbs, owners[on]) : owners[on]].end = end;
    }
}
