// What a front end plays through: a seat's view comes in, and requests go out. The table may be in this process
// (local.h) or on the server. Nothing here blocks, so a front end is one loop:
//
//     link->kind->pump, show the scene, poll what link->kind->watch names beside the keyboard, link->kind->send
#pragma once

#include "match/chat.h"
#include "match/table_status.h"
#include "record/reader.h"

#include <poll.h>

enum request_kind {
    REQUEST_MOVE,     // answers the position on show
    REQUEST_CONTINUE, // closes a summary or a puzzle, or lifts the cover between two people at one keyboard
    REQUEST_HURRY,    // the computer need not pause before its move
    REQUEST_UNDO,     // at a shared table, if the others agree
    REQUEST_REDO,
    REQUEST_REMATCH,
    REQUEST_ORDER, // keeps the arrangement of the hand
    REQUEST_SAVE,  // makes sure of a local match's save, before the match is left

    // Only at a shared table.
    REQUEST_STAND_IN, // a computer plays for the absent person whose turn it is
    REQUEST_CALL_OFF, // and stops doing so
    REQUEST_REST,     // no more rounds tonight
    REQUEST_PLAY_ON,
    REQUEST_END, // the match, early, if the others agree
    REQUEST_AGREE,
    REQUEST_REFUSE, // or drop one's own proposal
};

struct request {
    enum request_kind kind;
    struct move move;
    const struct hand_order *order;
};

// What would become of a local match if it were left now.
enum keeping {
    KEEPING_SAVED,
    KEEPING_FAILED,   // the save lacks some of it; `trouble` says why
    KEEPING_UNWANTED, // it goes to a stream, or nobody has begun it
};

struct scene {
    struct reader *reader; // the view so far, with all its rounds; it stays at a round's end until REQUEST_CONTINUE
    uint32_t epoch;        // changes when the view starts afresh: undo, another seat, a rematch, a reconnection
    uint32_t offers;       // a bit for each kind of request that would be taken now
    bool covered;          // the view belongs to the next person at this keyboard: hide it until REQUEST_CONTINUE
    bool closed;           // the table is gone for good; `trouble` says why, unless it has simply ended

    struct error notice; // the last thing to tell the player once, such as why a request was refused
    uint32_t notice_count;
    bool notice_is_greeting;    // and no warning
    struct error trouble;       // a lasting problem, such as a full disk or a lost connection; empty if there is none
    struct error brief_trouble; // the same for a narrow line, so that a long path cannot hide the cause; or empty

    struct error caption; // stays in view: what a puzzle asks, or how a finished match counts; or empty
    bool is_contest;      // the daily deal, which has no hints and no undo

    enum keeping keeping;

    // At a shared table.
    bool shared;
    bool came_back;      // to a seat in a match that was under way
    bool aids_forbidden; // hints and the tracker
    char table_name[NAME_SIZE];
    uint8_t away;                     // a bit for each seat whose person is not connected
    const struct table_status *table; // as last heard; it lasts as long as the link
    struct chat chat;
};

struct link;

struct link_kind {
    // Fills in one descriptor to poll (-1 for none), and returns the longest wait before the next pump, or -1.
    int (*watch)(struct link *link, struct pollfd *watched);
    void (*pump)(struct link *link);
    void (*send)(struct link *link, const struct request *request);
    // A table of its own for the round just finished, with the hands swapped. NULL where that is not offered.
    struct link *(*open_swapped)(struct link *link, struct error *error);
    void (*close)(struct link *link); // frees the link
};

struct link {
    const struct link_kind *kind;
    struct scene scene;
    bool paused; // set while the front end shows something else: local computers wait
};

// Starts a new view, to be fed from its "game" line.
void scene_restart(struct scene *scene);

// Feeds whole lines of the view. If the reader refuses one, the scene closes and says why.
void scene_feed(struct scene *scene, const char *lines, size_t length);

void scene_notify(struct scene *scene, const char *format, ...) PRINTF_LIKE(2);

void scene_free(struct scene *scene);

// Whether there is a dealt round to show. A view that is still arriving has none.
bool scene_is_ready(const struct scene *scene);

// The seat to call "You": NO_SEAT for a watcher, and where several people share one keyboard.
uint8_t scene_own_seat(const struct scene *scene);

static inline bool scene_has_failed(const struct scene *scene)
{
    return scene->closed && scene->trouble.text[0] != '\0';
}

static inline bool scene_offers(const struct scene *scene, enum request_kind kind)
{
    return (scene->offers >> kind & 1) != 0;
}

static inline void link_ask(struct link *link, enum request_kind kind)
{
    link->kind->send(link, &(struct request){.kind = kind});
}
