/* A strong rival that the learner never meets. It deals the hidden cards anew many times, tries
 * each move on them, and lets greedy players finish the round. */
#include "simulator.h"

enum { DEALS = 300, SWAPS_A_CARD = 6, FINE = 1 << 20 };

/* Where a hidden card lies. Without a back, that is the stock, and `at` is its depth there. */
typedef struct { int card, at; const Back *back; } Place;

static int hidden_places(const Game *game, Place *places) {
    const Memory *memory = game->memory;
    int count = 0;
    for (int seat = 0; seat < game->rules->players; seat++) {
        const Back *back = memory->hands[seat];
        for (Hand left = game->hands[seat]; left.size && seat != game->turn; back++)
            EACH(card, left.set) if (memory->batch_of[card] == back->batch) {
                places[count++] = (Place){card, seat, back}, remove_card(&left, card);
                break;
            }
    }
    for (int i = 0; i < game->stock_size; i++) places[count++] = (Place){game->stock[i], i, 0};
    return count;
}

static float fit(const Memory *memory, const Place *place, int card) {
    return place->back ? likelihood(memory, place->at, place->back, card) : 1;
}

static void swap(Place *one, Place *other) {
    int card = one->card;
    one->card = other->card, other->card = card;
}

/* A full shuffle within each batch, so that nothing of the true hands is left. */
static void forget(const Memory *memory, Place *places, int count, uint64_t *chance) {
    for (int last = count - 1; last > 0; last--) {
        int other, batch = memory->batch_of[places[last].card];
        do other = below(chance, last + 1);
        while (memory->batch_of[places[other].card] != batch);
        swap(places + last, places + other);
    }
}

static void heed_clues(const Memory *memory, Place *places, int count, int swaps, uint64_t *chance) {
    while (swaps--) {
        Place *one = places + below(chance, count), *other = places + below(chance, count);
        if (memory->batch_of[one->card] != memory->batch_of[other->card]) continue;
        float now = fit(memory, one, one->card) * fit(memory, other, other->card);
        float swapped = fit(memory, one, other->card) * fit(memory, other, one->card);
        if (below(chance, FINE) * now < swapped * FINE) swap(one, other);
    }
}

static Game imagined(const Game *game, const Place *places, int count, uint64_t number) {
    Game other = *game;
    other.memory = 0, other.number = number;
    for (int seat = 0; seat < SEATS; seat++)
        if (seat != game->turn) other.hands[seat] = (Hand){0};
    for (const Place *place = places; place < places + count; place++)
        if (place->back)
            add_card(other.hands + place->at, place->card);
        else
            other.stock[place->at] = place->card;
    return other;
}

Move searched_move(const Game *game, uint64_t *chance) {
    Play plays[MOST_PLAYS];
    Place places[MOST_CARDS];
    double payoffs[MOST_PLAYS] = {0};
    int options = candidates(game, plays), count = hidden_places(game, places), best = 0;
    if (options == 1) return plays[0].move;
    forget(game->memory, places, count, chance);
    heed_clues(game->memory, places, count, SWAPS_A_CARD * count, chance);
    for (int deal = 0; deal < DEALS; deal++) {
        heed_clues(game->memory, places, count, 2 * count, chance);
        Game start = imagined(game, places, count, *chance);
        for (int option = 0; option < options; option++) {
            Game trial = start;
            uint64_t dice = *chance;
            play(&trial, plays[option].move);
            while (trial.phase != OVER) play(&trial, reference_move(&trial, GREEDY, &dice));
            payoffs[option] += payoff_of_round(&trial, game->turn);
        }
    }
    for (int option = 1; option < options; option++)
        if (payoffs[option] > payoffs[best]) best = option;
    return plays[best].move;
}
