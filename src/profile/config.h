// The config file: settings, the last table, and house rules under a name.
#pragma once

#include "base/buffer.h"
#include "match/table_setup.h"
#include "profile/home.h"
#include "profile/settings.h"

enum { MOST_HOUSE_RULES = 100, ADDRESS_CHARACTERS = 200, SSH_PORT = 22 };

// How guests reach this machine's SSH server.
struct host_address {
    char name[ADDRESS_CHARACTERS + 1]; // empty until the host has given it
    uint16_t port;
};

// Each takes what a person typed. An address is only ever letters, digits and marks that no shell acts on.
bool host_address_set_name(struct host_address *address, const char *text, struct error *error);
bool host_address_set_port(struct host_address *address, const char *text, struct error *error);

struct house_rules {
    char name[NAME_SIZE];
    struct table_setup table; // its seats are the usual ones unless others were saved
    bool has_seats;
};

struct config {
    struct settings settings;
    struct table_setup last_table; // only people and levels, so no config file can name a command
    char quick_game[NAME_SIZE];    // the table that it is, or empty for the usual one
    struct host_address address;
    struct house_rules *houses;
    size_t house_count, house_capacity;
    struct error first_mistake; // without the file's long path, for a line on screen; empty if there is none
};

// Always gives a usable config. Each mistake adds a line, "FILE:LINE: what is wrong", to `warnings` (may be NULL).
void config_load(struct config *config, const struct home *home, struct buffer *warnings);
void config_parse(struct config *config, const char *file_name, const char *bytes, size_t length,
                  struct buffer *warnings);
void config_free(struct config *config);

// NULL if none have that name.
struct house_rules *config_house(const struct config *config, const char *name);
// Finds house rules, a preset or another name for one, or suggests the nearest.
bool config_find_game(const struct config *config, const char *name, struct rule_choice *choice, struct error *error);

// The tables that Quick game can be, by number: the usual one, the last one, and then the house rules.
enum { QUICK_USUAL, QUICK_LAST, QUICK_HOUSES };
int config_quick_choice(const struct config *config);
struct table_setup config_quick_table(const struct config *config);

// Each of these changes only its own lines of the file as it is now, in one step.
bool config_save_setting(const struct settings *settings, const struct home *home, enum setting setting,
                         struct error *error);
bool config_save_address(const struct config *config, const struct home *home, struct error *error);
bool config_save_table(const struct config *config, const struct home *home, struct error *error);
bool config_save_quick(struct config *config, const struct home *home, int choice, struct error *error);
bool config_save_house(struct config *config, const struct home *home, const char *name,
                       const struct table_setup *table, struct error *error);
