/* The sparring partners of maumau_qt/players/reference.py. They differ in their dice only. */
#include "simulator.h"

static int card_liking(const Rules *rules, int player, const Hand *hand, int card) {
    static const int classic_weights[RANKS] = {0, 0, 0, 0, 0, 6, 1, 2, 0, 3, 4, 5, 0};
    if (player == GREEDY) return 1000 * !HAS(rules->having[WILD], card) + rules->points[card];
    if (player == RANDOM) return 0;
    if (card == JOKER) return -100000;
    return -classic_weights[card % RANKS] * points_of(rules, hand, OF_SUIT(card / RANKS));
}

static int suit_liking(const Rules *rules, int player, const Hand *rest, int suit) {
    static const int classic_order[SUITS] = {1, 3, 2, 0};
    Set plain = OF_SUIT(suit) & rules->plain;
    if (player == GREEDY) return 10000 * held(rest, plain) + points_of(rules, rest, plain);
    return player == RANDOM ? 0 : SUITS * points_of(rules, rest, OF_SUIT(suit)) + classic_order[suit];
}

typedef struct { int option, liking, equals; } Best;

static void consider(Best *best, int option, int liking, uint64_t *chance) {
    if (!best->equals || liking > best->liking)
        *best = (Best){option, liking, 1};
    else if (liking == best->liking && !below(chance, ++best->equals))
        best->option = option;
}

Move reference_move(const Game *game, int player, uint64_t *chance) {
    const Rules *rules = game->rules;
    Hand hand = game->hands[game->turn];
    Best best = {NONE, 0, 0}, wish = best, rank = best;
    EACH(each, playable(game)) consider(&best, each, card_liking(rules, player, &hand, each), chance);
    int card = best.option, names = card != NONE && !ends_round(game, card);
    if (card != NONE && may_add(game, card)) return (Move){card, NONE, NONE, 1};
    if (card != NONE) remove_card(&hand, card);
    if (game->phase == NAMING || (names && HAS(rules->having[WILD], card)))
        for (int suit = 0; suit < SUITS; suit++)
            consider(&wish, suit, suit_liking(rules, player, &hand, suit), chance);
    for (int each = 0; names && HAS(rules->demand, card) && each < RANKS; each++)
        if (hand.set & rules->nameable & OF_RANK(each))
            consider(&rank, each, held(&hand, OF_RANK(each)), chance);
    return (Move){card, wish.option, rank.option, 0};
}
