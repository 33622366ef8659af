// The example is built from here, so that a build in the source tree leaves nothing in doc/.
#include "../../doc/examples/search_bot.c" // NOLINT(bugprone-suspicious-include)
