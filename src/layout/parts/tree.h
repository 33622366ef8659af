// Which bone was played on which, with no thought of where they lie.
#pragma once

#include "layout/parts/picture.h"

// The sides of a bone that others can be laid against. Left and right are the tips of a double that lies across.
enum SMALL port { PORT_FRONT, PORT_RIGHT, PORT_BACK, PORT_LEFT };

struct socket {
    uint8_t node; // NO_PIECE for the root's own
    enum port port;
    int8_t lane; // -1 or 1 where two bones share one side of an engine, otherwise 0
};

struct node {
    struct socket on;
    uint8_t bone;
    uint8_t near, far;
    uint8_t end;    // the end that it was played on
    uint8_t folded; // how many bones it stands for, or 0
    bool hidden;    // another node stands for it
    bool across;
    bool branches; // a spinner, an engine or a foot
};

// Nodes are in the order played.
struct tree {
    uint8_t count, root;
    uint8_t hub;   // the spinner or the engine, or NO_PIECE
    bool reversed; // the root's front is towards end a
    uint8_t end_count;
    struct socket ends[MAX_ENDS]; // with those of a spinner or a foot that are still to open
    struct node nodes[MAX_BONES];
};

// Makes the engine the first node of an empty tree. The caller then gives the tree its ends.
void tree_add_engine(struct tree *tree, uint8_t number);

// Adds a play and returns its node. A first bone makes two ends.
uint8_t tree_add(struct tree *tree, struct move move, bool across);

// Opens an end on each tip of a double.
void tree_branch(struct tree *tree, uint8_t node);

// Makes the hub the root, or in a line with no hub the bone in the middle.
void tree_centre(struct tree *tree);

// Folds the middle of every unbranched run of more than `longest` bones, leaving that many pieces, at least two.
// Returns how many pieces the tree still has.
int tree_fold(struct tree *tree, int longest);

// Fills in a picture's pieces and tips, in the order played, from a piece for each node. A fold has the place of the
// first node that it stands for, and the others have no cells.
void tree_gather(const struct tree *tree, const struct piece *by_node, struct picture *picture);
