/* The sparring partners of maumau_qt/players/reference.py. They differ in their dice only. */
#include "simulator.h"

static int card_liking(const Rules *rules, int player, Set hand, int card) {
    static const int classic_weights[RANKS] = {0, 0, 0, 0, 0, 6, 1, 2, 0, 3, 4, 5, 0};
    if (player == GREEDY) return HAS(rules->plain, card) * rules->points[card];
    if (player == RANDOM) return 0;
    return -classic_weights[card % RANKS] * points_of(rules, hand & OF_SUIT(card / RANKS));
}

static int suit_liking(const Rules *rules, int player, Set rest, int suit) {
    static const int classic_order[SUITS] = {1, 3, 2, 0};
    Set held = rest & OF_SUIT(suit), plain = held & rules->plain;
    if (player == GREEDY) return 1000 * COUNT(plain) + points_of(rules, plain);
    return player == RANDOM ? 0 : SUITS * points_of(rules, held) + classic_order[suit];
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
    Set hand = game->hands[game->turn];
    Best card = {NONE, 0, 0}, wish = {NONE, 0, 0};
    EACH(each, playable(game)) consider(&card, each, card_liking(rules, player, hand, each), chance);
    if (card.option != NONE && names_suit(game, card.option))
        for (int suit = 0; suit < SUITS; suit++)
            consider(&wish, suit, suit_liking(rules, player, hand & ~BIT(card.option), suit), chance);
    return (Move){card.option, wish.option};
}
