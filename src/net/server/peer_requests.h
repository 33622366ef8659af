// What a peer may ask.
#pragma once

#include "net/server/peer.h"

extern const struct peer_handlers peer_requests;
