#include "support/visitor.h"

#include "support/run.h"
#include "support/wire.h"

void make_key(const char *name)
{
    struct run run = run_shell("test -f %s || ssh-keygen -q -t ed25519 -N '' -C comment -f %s", name, name);
    assert_status(run, 0);
}

const char *invite(const char *name)
{
    host_identity("host"); // so that any server is stopped at the end
    make_key(name);
    struct run run =
        run_shell("bones invite %s %s.pub --install >line && cut -d'\"' -f2 line | tr -d '\\n'", name, name);
    assert_status(run, 0);
    return run.out;
}
