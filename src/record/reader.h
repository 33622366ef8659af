// Follows a record or a view line by line, checking every move and claim. The same reader serves files, the screen,
// a network client and a bot. After a failure, only reader_free may be called.
#pragma once

#include "match/playback.h"
#include "rules/knowledge.h"
#include "rules/told_table.h"
#include "text/phrase.h"

enum reader_stage {
    STAGE_NOTHING,   // before "bones 1", which a file may leave out
    STAGE_VERSIONED, // before "game"
    STAGE_HEADER,
    STAGE_DEAL,
    STAGE_LEAD,     // dealt, but the leader is still to be told
    STAGE_PLAY,     // also after the round's end
    STAGE_POSITION, // a round told as it stands, with no moves: `now` has it after reader_finish, and the record has no
                    // round
};

enum told_part {
    TOLD_START,
    TOLD_HAND,
    TOLD_ENDS,
    TOLD_DOWN,
    TOLD_HELD,
    TOLD_BONEYARD,
    TOLD_PASSED,
    TOLD_OTHER,
    TOLD_COUNT
};

// The lines of a position, so far.
struct told_position {
    struct told_table table;
    struct bone_set hand;
    uint8_t held[MAX_SEATS], boneyard, leader;
    uint32_t lacked[MAX_SEATS];

    size_t lines[TOLD_COUNT]; // where each was last given, or 0
};

struct reader {
    struct record record; // the match being read
    struct playback now;  // at its last line; valid after the header
    enum reader_stage stage;
    bool keep_all;      // otherwise only the last round is kept, and no remarks
    bool program_wrote; // by its NOTE_WRITER
    bool from_table;    // its lines come from a table, and not from a file
    size_t player_lines[MAX_SEATS];
    bool torn;            // the loader has left out the last line
    bool versioned;       // by a "bones" line
    size_t line;          // the number of the last line; after a failure, of the line at fault
    struct error warning; // of what the loader left out, as "FILE:LINE: ..."; or empty

    // The rest is the reader's own.
    struct rule_choice choice;
    size_t clash_line, start_line; // where the rules stopped working together, and where the scores were given
    struct round_record dealing;
    struct bone_set dealt;
    uint16_t parts_given; // a bit for each seat's hand in the deal or `left` after it, and one for the boneyard
    bool end_given;
    enum mover next_mover;
    bool next_finds_engine;
    struct buffer early_legal; // a `legal` claim that came before the leader was known
    size_t early_legal_line;
    struct knowledge knowledge; // in a view
    struct told_position told;
};

struct reader *reader_new(bool keep_all);
// One that keeps all, for text that begins at a "game" line.
struct reader *reader_new_versioned(void);
void reader_free(struct reader *reader);

// Takes one line, without its line end. A "game" line forgets the match before it.
bool reader_line(struct reader *reader, const char *line, struct error *error);

// The same for a line that a host sent to a bot. One that is not known is ignored, since a later host may add it.
bool reader_hear(struct reader *reader, const char *line, struct error *error);

// Each line of a text in turn, until one fails.
bool reader_lines(struct reader *reader, const char *text, size_t length, struct error *error);

// Whether this line would end the match being read.
bool reader_is_boundary(const struct reader *reader, const char *line);

// Checks what was left open when a match stops. Half a deal is dropped, but `stage` still tells of it.
bool reader_finish(struct reader *reader, struct error *error);
// The line that half a deal lacks first: "hand 2", "boneyard" or "lead".
struct phrase reader_missing_line(const struct reader *reader);
// Refuses a position, for whatever needs the moves.
bool reader_needs_moves(const struct reader *reader, struct error *error);

static inline const struct position *reader_position(const struct reader *reader)
{
    return &reader->now.known.position;
}

// The view of the record's own seat.
static inline struct view reader_view(const struct reader *reader)
{
    return playback_view(&reader->now, reader->record.you);
}
