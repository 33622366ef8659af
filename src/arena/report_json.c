#include "arena/report.h"

#include "arena/contestant.h"
#include "arena/elo_fit.h"
#include "base/json_lines.h"

#include <inttypes.h>

static json_t *report_entrant_json(const struct results *results, uint8_t entrant, struct estimate fitted)
{
    const struct series_terms *terms = &results->terms;
    const struct tally *tally = &results->tally;
    const struct entrant_sums *sums = &tally->entrants[entrant];
    struct rating rating = estimate_rate(tally, terms, entrant);
    json_t *causes = json_object(), *versus = json_array();
    for (int fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++)
        if (sums->forfeits[fault] > 0)
            json_object_set_new(causes, fault_name((enum fault)fault), json_integer(sums->forfeits[fault]));
    for (uint8_t other = 0; other < terms->entrant_count; other++) {
        json_t *cell = json_null();
        if (series_have_met(terms, entrant, other)) {
            struct estimate rate = estimate_versus(tally, terms, entrant, other);
            cell = json_pack("{s:f, s:f}", "win_rate", rate.value, "win_rate_error", rate.error);
        }
        json_array_append_new(versus, cell);
    }
    struct contestant contestant = contestant_of(results, entrant);
    json_t *player = contestant_json(&contestant);
    json_object_update_new(player, json_pack("{s:f, s:f, s:f, s:f, s:f, s:f, s:I, s:o, s:o, s:f, s:f}", "win_rate",
                                             rating.win_rate.value, "win_rate_error", rating.win_rate.error, "margin",
                                             rating.margin.value, "margin_error", rating.margin.error, "elo",
                                             rating.elo.value, "elo_error", rating.elo.error, "forfeits",
                                             (json_int_t)tally_forfeits(sums), "forfeit_causes", causes, "versus",
                                             versus, "rating", fitted.value, "rating_error", fitted.error));
    if (results->timed)
        json_object_set_new(player, "ms_per_move", json_real(entrant_ms_per_move(&results->notes[entrant])));
    return player;
}

static json_t *report_sprt_json(const struct series_terms *terms, const struct tally *tally)
{
    static const char *const verdicts[] = {[SPRT_OPEN] = "open", [SPRT_ELO0] = "H0", [SPRT_ELO1] = "H1"};
    struct sprt sprt = estimate_sprt(tally, terms);
    return json_pack("{s:f, s:f, s:f, s:f, s:s}", "elo0", terms->elo0, "elo1", terms->elo1, "llr", sprt.ratio, "bound",
                     sprt.bound, "verdict", verdicts[sprt.verdict]);
}

void report_print_json(FILE *stream, const struct results *results)
{
    const struct series_terms *terms = &results->terms;
    const struct tally *tally = &results->tally;
    struct estimate fitted[MAX_ENTRANTS];
    elo_fit_run(tally, terms, fitted);
    json_t *players = json_array();
    for (uint8_t entrant = 0; entrant < terms->entrant_count; entrant++)
        json_array_append_new(players, report_entrant_json(results, entrant, fitted[entrant]));
    json_t *run = json_pack("{s:s, s:I, s:I, s:i, s:o, s:b, s:o}", "game", game_infos[terms->rules.game].name, "deals",
                            (json_int_t)tally->deals, "games", (json_int_t)tally->deals * series_games_per_deal(terms),
                            "sides", rules_sides(&terms->rules), "seed", json_sprintf("%" PRIu64, terms->seed),
                            "finished", estimate_is_final(tally, terms), "players", players);
    if (terms->shards > 1)
        json_object_set_new(run, "shard", json_sprintf("%d/%d", terms->shard + 1, terms->shards));
    if (terms->sprt)
        json_object_set_new(run, "sprt", report_sprt_json(terms, tally));
    json_line_print(stream, run, JSON_REAL_PRECISION(12));
}
