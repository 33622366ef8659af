// Shows a run's games as they are played, all hands face up. Play goes at the pace of the screen.
#pragma once

#include "arena/series.h"
#include "profile/settings.h"

struct spectator;

// Takes the terminal. `settings` must outlive the spectator.
struct spectator *spectator_new(const struct settings *settings, struct error *error);

// Only after the series is closed. Takes NULL.
void spectator_free(struct spectator *spectator);

// For series_start.
struct observer *spectator_observer(struct spectator *spectator);

// Runs the series until it is over or the screen is left, and gives the terminal back. Returns false if the person
// asked to stop the run.
bool spectator_watch(struct spectator *spectator, struct series *series);
