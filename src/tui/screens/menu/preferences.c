#include "tui/screens/menu/preferences.h"

#include "base/memory.h"
#include "profile/config.h"
#include "tui/draw/banner.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/list.h"

#include <string.h>
#include <sys/param.h>

static void preferences_draw(struct canvas *canvas, struct list *list, const struct settings *settings,
                             const char *problem)
{
    static const struct key_hint hints[] = {
        {"↑↓", "move", 0, 1}, {"←→", "change", 0, 0}, {"?", "help", '?', 0}, {"Esc", "back", K_ESCAPE, 0}};
    struct list_row rows[SETTING_COUNT];
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const char *value = settings_text(settings, setting);
        struct list_row *row = list_set(&rows[setting], setting_infos[setting].label, *value ? value : "You");
        row->adjustable = setting != SETTING_NAME;
        row->apart = setting == SETTING_MARK_PLAYABLE;
    }
    int spare = MIN(list_area(canvas, 1).height - SETTING_COUNT, 15), sample_rows = spare >= 5 ? spare : 0;
    widget_title(canvas, "Settings", NULL);
    if (sample_rows > 0)
        banner_draw(canvas, (struct rect){0, 1, canvas->cols, sample_rows}, settings->digits);
    list_draw(list, canvas, list_area(canvas, 1 + sample_rows), rows, SETTING_COUNT);
    list_explain(canvas, setting_infos[list->at].help, problem);
    widget_keys(canvas, hints, COUNT_OF(hints));
}

static bool preferences_ask_name(struct terminal *terminal, struct settings *settings)
{
    struct field field = {.most_characters = NAME_CHARACTERS};
    struct error error = {""};
    strlcpy(field.text, settings->name, sizeof field.text);
    while (dialog_ask(terminal, "What should other players call you?", error.text, &field))
        if (settings_set(settings, SETTING_NAME, field.text, &error))
            return true;
    return false;
}

void preferences_run(struct terminal *terminal, const struct home *home, struct settings *settings)
{
    struct list list = {0};
    struct error problem = {""};
    for (;;) {
        preferences_draw(terminal_begin(terminal), &list, settings, problem.text);
        enum list_action action = list_input(&list, dialog_wait(terminal));
        enum setting setting = (enum setting)list.at;
        if (action == LIST_LEAVE)
            return;
        if (action == LIST_HELP)
            dialog_help(terminal, "Help: settings",
                        "A change takes effect at once, and is kept in your config file. The last five rows are aids: "
                        "switch them off to play as you would at a real table.\n");
        if (action == LIST_NOTHING || action == LIST_HELP)
            continue;
        if (setting == SETTING_NAME && (action != LIST_CHOOSE || !preferences_ask_name(terminal, settings)))
            continue;
        settings_step(settings, setting, action == LIST_LESS ? -1 : 1);
        problem.text[0] = '\0';
        if (!config_save_setting(settings, home, setting, &problem))
            error_prefix(&problem, "Changed for now, but not saved: ");
    }
}
