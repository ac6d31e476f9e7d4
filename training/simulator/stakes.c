/* maumau_qt/players/stakes.py */
#include <math.h>

#include "simulator.h"

static const double EDGE = 0.15, STEEPNESS = 1.4, PRIDE = 0.1;

static int sign_of(const Rules *rules) {
    return rules->scoring == PENALTY || rules->scoring == PLACES ? -1 : 1;
}

static double rounds_left(const Rules *rules, double highest, int played) {
    if (rules->game_end) return MAX(0, rules->round_limit - played);
    if (highest >= rules->point_limit) return 0;
    return MIN(50, (rules->point_limit - highest) / rules->pace + 0.5);
}

static double chance_after(const Game *game, int seat, const double *points, int played) {
    const Rules *rules = game->rules;
    double scores[SEATS], highest = -1e9, best = -1e9, whole = 0, own = 0;
    for (int each = 0; each < rules->players; each++) {
        double total = game->totals[each] + points[each];
        if (rules->limit_reset && total == rules->point_limit) total = 0;
        highest = MAX(highest, total), scores[each] = sign_of(rules) * total / rules->swing;
    }
    double left = rounds_left(rules, highest, played), slope = left ? STEEPNESS / sqrt(left) : 0;
    scores[seat] += EDGE * left;
    for (int each = 0; each < rules->players; each++) best = MAX(best, scores[each]);
    for (int each = 0; each < rules->players; each++) {
        double odds = left ? expf(slope * (scores[each] - best)) : scores[each] == best;
        whole += odds, own += each == seat ? odds : 0;
    }
    return own / whole;
}

Stakes stakes_of(const Game *game, int seat) {
    int highest = game->totals[0], played = game->round_number - 1;
    for (int each = 0; each < game->rules->players; each++) highest = MAX(highest, game->totals[each]);
    return (Stakes){game, seat, sqrt(rounds_left(game->rules, highest, played)),
                    chance_after(game, seat, (double[SEATS]){0}, played)};
}

double lead_over(const Stakes *stakes, int seat) {
    const Game *game = stakes->game;
    int ahead = sign_of(game->rules) * (game->totals[stakes->seat] - game->totals[seat]);
    return ahead / game->rules->swing / stakes->horizon;
}

double nearness(const Stakes *stakes, int seat) {
    const Game *game = stakes->game;
    return 0.5 / rounds_left(game->rules, game->totals[seat], game->round_number - 1);
}

double payoff(const Stakes *stakes, const double *points) {
    const Game *game = stakes->game;
    const Rules *rules = game->rules;
    double own = points[stakes->seat], others = -own;
    for (int seat = 0; seat < rules->players; seat++) others += points[seat];
    double margin = sign_of(rules) * (own - others / (rules->players - 1));
    double gain = chance_after(game, stakes->seat, points, game->round_number) - stakes->chance;
    return 2 * stakes->horizon * gain + PRIDE * margin / rules->swing;
}

double payoff_of_round(const Game *game, int seat) {
    Stakes stakes = stakes_of(game, seat);
    double points[SEATS];
    for (int each = 0; each < SEATS; each++) points[each] = game->points[each];
    return payoff(&stakes, points);
}

double if_out(const Stakes *stakes, int winner, const double *held, int doubled) {
    const Game *game = stakes->game;
    const Rules *rules = game->rules;
    double points[SEATS] = {0}, lost = 0, factor = doubled && rules->wild_finish_doubles ? 2 : 1;
    if (rules->play_on) factor /= rules->players - game->out - 1;
    for (int seat = 0; seat < rules->players; seat++) {
        if (seat == winner) continue;
        lost += held[seat];
        if (rules->scoring == PENALTY) points[seat] = factor * held[seat];
        if (rules->scoring == PLACES)
            points[seat] = game->hands[seat].size ? (game->out + rules->players) / 2.0 : game->place[seat];
    }
    points[winner] = (double[]){0, factor * lost, factor, game->out}[rules->scoring];
    return payoff(stakes, points);
}

double share_of_win(const Game *game, int seat) {
    int equals = 0;
    for (int other = 0; other < game->rules->players; other++) {
        int ahead = sign_of(game->rules) * (game->totals[seat] - game->totals[other]);
        if (ahead < 0) return 0;
        equals += ahead == 0;
    }
    return 1.0 / equals;
}
