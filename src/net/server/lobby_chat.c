#include "net/server/lobby_chat.h"

#include "base/file.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/print.h"
#include "net/server/disk.h"

#include <stdlib.h>

struct lobby_chat {
    struct server *server;
    char path[PATH_MAX];
    struct chat_log log;
    int64_t told; // the number of the last line that may be
    bool busy, wanted_again;

    // The job, which belongs to the disk while `busy`.
    struct disk_job job;
    struct buffer bytes;
    int64_t saving;
};

// The file is small, so it is replaced whole. People can still talk if that fails.
static void lobby_chat_work(struct disk_job *job)
{
    struct lobby_chat *chat = CONTAINER_OF(job, struct lobby_chat, job);
    struct error error;
    if (disk_write(FILE_REPLACE, chat->path, &chat->bytes))
        return;
    error_set_errno(&error, "cannot write %s", chat->path);
    error_print(&error);
}

static void lobby_chat_done(struct disk_job *job)
{
    struct lobby_chat *chat = CONTAINER_OF(job, struct lobby_chat, job);
    chat->busy = false;
    chat->told = chat->saving;
    buffer_free(&chat->bytes);
    struct peer *peer;
    TAILQ_FOREACH (peer, &chat->server->peers, in_server)
        if (peer->in_lobby)
            peer_send_chat(peer, &chat->log, chat->told);
    if (chat->wanted_again)
        lobby_chat_save(chat);
}

struct lobby_chat *lobby_chat_new(struct server *server)
{
    struct lobby_chat *chat = memory_allocate(1, sizeof *chat);
    chat->server = server;
    chat->job = (struct disk_job){.work = lobby_chat_work, .done = lobby_chat_done};
    if (!file_join(chat->path, sizeof chat->path, server->home->state, "lobby.chat", NULL))
        chat->path[0] = '\0';
    return chat;
}

void lobby_chat_free(struct lobby_chat *chat)
{
    chat_log_free(&chat->log);
    free(chat);
}

void lobby_chat_load(struct lobby_chat *chat)
{
    struct buffer bytes = {0}, copy = {0};
    file_read(chat->path, &bytes, NULL);
    for (struct lines line = lines_of(bytes.bytes, bytes.length); lines_next(&line);) {
        struct message message;
        struct error error;
        if (message_parse(&message, lines_copy(&line, &copy), line.length, &error) &&
            chat_log_load(&chat->log, &message, &error))
            continue;
        error_prefix(&error, "%s:%zu: ", chat->path, line.number);
        error_print(&error);
    }
    chat->told = chat_last_number(&chat->log.chat);
    buffer_free(&bytes);
    buffer_free(&copy);
}

struct chat_log *lobby_chat_log(struct lobby_chat *chat)
{
    return &chat->log;
}

void lobby_chat_save(struct lobby_chat *chat)
{
    chat->wanted_again = chat->busy;
    if (chat->busy)
        return;
    chat->busy = true;
    chat->saving = chat_last_number(&chat->log.chat);
    buffer_add(&chat->bytes, "bones-chat\tversion=1\n");
    chat_log_save(&chat->log, 0, true, &chat->bytes);
    disk_submit(chat->server->disk, &chat->job);
}

void lobby_chat_greet(struct lobby_chat *chat, struct peer *peer)
{
    peer_begin_chat(peer, &chat->log);
    peer_send_chat(peer, &chat->log, chat->told);
}
