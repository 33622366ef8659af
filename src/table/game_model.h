// A game in progress as one person follows it, for the screen and plain mode alike. It draws and prints nothing, and
// never waits. After each pump of the link and each request, call game_model_follow and show what it reports.
#pragma once

#include "ai/coach/coach.h"
#include "profile/settings.h"
#include "table/link.h"
#include "text/naming.h"

enum game_stage {
    GAME_STAGE_ABSENT,    // no round to show: the waiting room, a view still arriving, a closed table
    GAME_STAGE_HAND_OVER, // the hand on show is the next person's at this keyboard, and hidden until they continue
    GAME_STAGE_OWN_TURN,
    GAME_STAGE_WAITING, // for another seat, or for the table to take a move
    GAME_STAGE_ROUND_OVER,
    GAME_STAGE_MATCH_OVER,
};

enum game_aid { GAME_AID_HINT, GAME_AID_TRACKER };

// What is new since the last game_model_follow.
struct game_news {
    bool notice;       // scene.notice is new
    bool trouble;      // scene.trouble is new, and not empty
    bool caption;      // likewise scene.caption
    size_t first_chat; // the lines of scene.chat from this one on are new
    bool proposal;     // the table's open proposal has changed, or whether it waits for this person

    // The rest is set only when there is a round to show.
    bool arrived;      // for the first time
    bool restarted;    // the view began afresh: a deal, an undo, another seat at this keyboard, a reconnection
    bool dealt;        // it is another deal; implies `restarted`
    bool rewound;      // moves of the same deal were taken back
    size_t first_turn; // the round's turns from this one on are new
    bool moved;        // the same view has more turns
    bool round_ended;
    bool cut_short;       // the match ended early, with a round that had already been followed to its end
    bool changed;         // restarted or moved, or this person's turn began or ended. Any hint was dropped
    bool by_other;        // the round's last turn is another seat's
    bool bell;            // this person's turn has come at a shared table, and they like to hear of it
    uint8_t came_or_went; // a bit for each seat that changed in scene.away
    bool hint_ready;
};

struct game_model {
    struct link *link;
    const struct settings *settings;

    // As last followed.
    struct naming naming;
    bool own_turn;
    struct move_list legal; // empty unless it is this person's turn

    // The rest is the model's own.
    struct game_progress {
        uint32_t epoch, notices;
        int64_t chat;
        enum proposal proposal;
        bool asked;
        struct error trouble, caption;
        bool arrived, round_over, match_over;
        int32_t round;
        char seal[SEAL_SIZE];
        size_t turns;
        uint8_t away;
    } seen;
    struct hint_job *hint;
    // Moves that one request makes, each when the table has taken the last.
    struct errand {
        enum { ERRAND_NONE, ERRAND_DRAW, ERRAND_TRAIN } kind;
        size_t turns; // in the round, when its last move was sent
        uint8_t count, laid;
        uint8_t bones[MAX_BONES];
    } errand;
};

// The link and the settings must outlive the model. Closing it leaves the link open.
void game_model_open(struct game_model *game, struct link *link, const struct settings *settings);
void game_model_close(struct game_model *game);

struct game_news game_model_follow(struct game_model *game);
enum game_stage game_model_stage(const struct game_model *game);

// Whether this person is to bid or to name trumps.
bool game_model_awaits_call(const struct game_model *game);
// The first of the moves that score most, if scores are shown at all; never a bid that can be avoided. Only on this
// person's turn.
struct move game_model_default_move(const struct game_model *game);

// Requests. Those that can fail say why in `error`, which may be NULL.
bool game_model_check_turn(const struct game_model *game, struct error *error);
void game_model_move(struct game_model *game, struct move move);
bool game_model_ask(struct game_model *game, enum request_kind kind, struct error *error); // a kind with no argument
bool game_model_say(struct game_model *game, const char *text, struct error *error);
// Tries once more to save a local match. False if leaving it now, or a rematch, would lose some of it.
bool game_model_secure(struct game_model *game);
void game_model_keep_order(struct game_model *game, const struct hand_order *order);

// game_requests.c: why a request would not be taken now; and, for one that cannot be undone, what to ask first, or else
// nothing.
bool game_model_check(const struct game_model *game, enum request_kind kind, struct error *error);
struct phrase game_model_question(const struct game_model *game, enum request_kind kind);

// Whether the round on show is the last for the night, and if so whether that night is over.
bool game_model_has_stopped(const struct game_model *game);
bool game_model_is_rested(const struct game_model *game);

// Each takes several moves: drawing until a bone fits, and opening with bones that follow on from this person's train
// and then stopping. Call game_model_go_on after each game_model_follow; it returns whether it made another move.
bool game_model_draw_on(struct game_model *game, struct error *error);
bool game_model_lay_train(struct game_model *game, const uint8_t *bones, uint8_t count, struct error *error);
bool game_model_go_on(struct game_model *game);

// Whether an aid is on in the settings and allowed at this table. `error` may be NULL.
bool game_model_allows(const struct game_model *game, enum game_aid aid, struct error *error);

// The coach thinks on a thread. Poll game_model_hint_fd, which is -1 unless it is thinking, until the news has
// `hint_ready`. game_model_advice is NULL until then, and again once the hint is dropped.
bool game_model_start_hint(struct game_model *game, struct error *error);
int game_model_hint_fd(const struct game_model *game);
const struct advice *game_model_advice(const struct game_model *game);
void game_model_drop_hint(struct game_model *game);

static inline const struct scene *game_model_scene(const struct game_model *game)
{
    return &game->link->scene;
}

// These need a round to show.
static inline struct view game_model_view(const struct game_model *game)
{
    return reader_view(game->link->scene.reader);
}

static inline const struct record *game_model_record(const struct game_model *game)
{
    return &game->link->scene.reader->record;
}
