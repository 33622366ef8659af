// The state of the play screen. Private to play*.c.
#pragma once

#include "base/worker.h"
#include "tui/board/advice_draw.h"
#include "tui/board/board.h"
#include "tui/board/hand.h"
#include "tui/board/tracker_draw.h"
#include "tui/draw/shuffle.h"
#include "tui/screens/play/play.h"
#include "tui/screens/play/review_screen.h"
#include "tui/widgets/widgets.h"

// What lies over the table, if anything. The link is pumped all the while.
enum play_mode {
    MODE_TABLE,
    MODE_HINT,
    MODE_TRACKER,
    MODE_CHAT,
    MODE_REVIEW,
    // Pages of text.
    MODE_HELP,
    MODE_RULES,
    MODE_LOG,
    MODE_SCORES,
    MODE_ARMS,
    MODE_WELCOME,
};

// The coach's thinking, which belongs to the worker while it runs.
struct hint {
    struct worker worker;
    struct position position;
    struct history history;
    struct view view;
    struct advice advice;
    bool ready;
};

struct play {
    struct terminal *terminal;
    const struct settings *settings;
    struct link *link;
    bool guided, leaving;
    bool is_side_game; // a round played again with the hands swapped
    int cols, rows;    // as last drawn

    // The view as last followed.
    struct naming naming;
    uint32_t epoch, notices, chats;
    int32_t round;
    uint16_t turns;
    char seal[SEAL_SIZE];
    bool own_turn;

    struct hand hand;
    struct layout *layout;
    int folded;
    struct error message; // shown in place of the prompt until the next key or move
    bool chat_is_new;     // shown in place of the news
    int64_t chat_came_ms;
    int64_t confirm_from_ms; // keys before this were typed ahead
    bool typed_ahead;        // the input in hand was, so it must make no move
    uint8_t pressed;         // the bone under the mouse button, or BONE_UNKNOWN
    bool pressed_again;      // it was already chosen

    struct shuffle *shuffle;
    int64_t shuffle_began_ms, slide_began_ms;
    bool animating;

    enum play_mode mode;
    struct pager pager;
    int summary_top;
    struct field chat;
    struct hint *hint;
    struct review_panel *review;
};

static inline const struct scene *play_scene(const struct play *play)
{
    return &play->link->scene;
}

static inline struct view play_view(const struct play *play)
{
    return reader_view(play->link->scene.reader);
}

static inline bool play_round_is_over(const struct play *play)
{
    return play_view(play).position->phase != PHASE_PLAYING;
}

// At a shared table a rematch has a key of its own, since one Enter too many would deal for everybody.
static inline bool play_enter_leaves(const struct play *play)
{
    return play_view(play).position->phase == PHASE_OVER && (play->is_side_game || play_scene(play)->shared);
}

// A hint, or the tracker, that is on in the settings and allowed at this table.
static inline bool play_allows(const struct play *play, bool setting)
{
    return setting && !play_scene(play)->aids_forbidden;
}

struct board play_board(const struct play *play);
void play_draw(struct play *play, struct canvas *canvas);
void play_draw_keys(const struct play *play, struct canvas *canvas);

// As much of the end of the text as fits.
void play_draw_last_lines(struct canvas *canvas, struct rect area, struct style style, const char *text);

// What to do now, in a line.
void play_describe_prompt(const struct play *play, struct buffer *text);

// What is going on, for someone who has never played.
void play_describe_lesson(const struct play *play, struct buffer *text);

void play_input(struct play *play, struct input input);

// Panels and pages.
void play_open(struct play *play, enum play_mode mode);
void play_close_panel(struct play *play);
void play_draw_panel(struct play *play, struct canvas *canvas);

// Returns false if the panel closed and left the input to the table.
bool play_panel_input(struct play *play, struct input input);
void play_collect_hint(struct play *play);

// These take over the screen until they are left.
void play_replay(struct play *play, size_t turn_count);
void play_swapped(struct play *play);
