#include "net/protocol/identity.h"

#include "base/file.h"
#include "net/protocol/address.h"
#include "text/phrase.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/auxv.h>
#endif
#include <sys/stat.h>

// Links are not followed: an upgrade removes their target. Only a ".." is resolved, since the way there may not last.
static bool identity_make_absolute(const char *run, char path[static PATH_MAX])
{
    char folder[PATH_MAX];
    const char *here = getenv("PWD"), *up = NULL;
    struct stat named, real;
    for (const char *next = run; (next = strstr(next, "../")) != NULL; next += strlen("../"))
        up = next == run || next[-1] == '/' ? next + strlen("../") : up;
    if (up != NULL)
        return realpath(say("%.*s", (int)(up - run), run).text, folder) != NULL &&
               file_join(path, PATH_MAX, folder, up, NULL);
    if (run[0] == '/')
        return strlcpy(path, run, PATH_MAX) < PATH_MAX;
    if (here == NULL || here[0] != '/' || stat(here, &named) != 0 || stat(".", &real) != 0 ||
        named.st_dev != real.st_dev || named.st_ino != real.st_ino)
        here = getcwd(folder, sizeof folder);
    return here != NULL && file_join(path, PATH_MAX, here, run + (strncmp(run, "./", 2) == 0 ? 2 : 0), NULL);
}

static bool identity_find_program(char path[static PATH_MAX], struct error *error)
{
#ifdef __linux__
    const char *run = (const char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
    if (run != NULL && identity_make_absolute(run, path) && access(path, X_OK) == 0)
        return true;
#endif
    // Elsewhere, the program is the one that its name finds.
    char folders[4 * PATH_MAX], candidate[PATH_MAX];
    const char *search = getenv("PATH");
    strlcpy(folders, search != NULL ? search : "", sizeof folders);
    for (char *rest = folders, *folder; (folder = strsep(&rest, ":")) != NULL;)
        if (file_join(candidate, sizeof candidate, folder, PACKAGE_NAME, NULL) && access(candidate, X_OK) == 0 &&
            identity_make_absolute(candidate, path))
            return true;
    return FAIL(error, "cannot find the program itself; put bones in a folder on PATH");
}

const char *identity_account(void)
{
    const struct passwd *account = getpwuid(getuid());
    return account != NULL && text_check_name(account->pw_name, NULL) ? account->pw_name : "host";
}

bool identity_at_host(struct identity *identity, const struct home *host, const char *name, struct error *error)
{
    *identity = (struct identity){.host = *host};
    address_note_config_folder(host);
    if (name[0] == '\0')
        name = identity_account();
    strlcpy(identity->person.name, name, sizeof identity->person.name);
    return text_check_name(name, error) && identity_find_program(identity->program, error);
}

bool identity_of_host(struct identity *identity, const struct home *host, const char *name, struct error *error)
{
    bool found = identity_at_host(identity, host, name, error);
    strlcpy(identity->person.alias, identity_account(), sizeof identity->person.alias);
    return found;
}
