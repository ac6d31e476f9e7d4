/* A quick copy of the engine and of the expert's features, for training only.
 * tests/training/test_simulator.py holds it against the originals. */
#pragma once
#include <stdint.h>

enum { SUITS = 4, RANKS = 13, JOKER = 52, CARDS = 53, MOST_CARDS = 108, SEATS = 6, NONE = -1 };
enum { MOST_PLAYS = 32, RIVALS_SHOWN = 3 };
enum { POSITION_SIZE = 126, MOVE_SIZE = 93, RULE_FEATURES = 28, SECRET_SIZE = 24 };
enum { MORE_POSITION = 26, MORE_MOVE = 22, MORE_RULES = 15 }; /* for the extended network */
enum Effect { DRAW, SKIP, WILD, REVERSE, AGAIN, ANYTIME, EFFECTS };
enum Phase { TURN, DEBT, SKIPPING, DRAWN, ADDING, NAMING, OVER };
enum Player { LEARNER, GREEDY, RANDOM, CLASSIC, SEARCH };

/* A choice is the index of its value in the rule's declaration. */
enum { ROTATE, WINNER, LOSER };
enum { PLAIN, ACTS, REPLACE, DEALER };
enum { ADD, DOUBLE, NO_STACKING };
enum { BY_RANK, BY_RANK_OR_SUIT, BY_ANY };
enum { TURN_ENDS, DRAWN_CARD, ANY_CARD };
enum { RESHUFFLE, TURN_OVER, END_ROUND, STAYS_EMPTY };
enum { PENALTY, COLLECT, WINS, PLACES };

typedef uint64_t Set;

/* Filled by training/binding.py, field for field. */
typedef struct {
    Set deck, having[EFFECTS], plain, special, demand, open, clear, cancel, ward, banned_last,
        doubling, nameable, sooner[CARDS], group[CARDS], alike[CARDS];
    double pace, swing;
    float worth[CARDS], features[RULE_FEATURES + MORE_RULES];
    int points[CARDS], copies[CARDS], bonus[CARDS], draws[CARDS];
    int to_next[CARDS], to_previous[CARDS], to_others[CARDS];
    int players, packs, hand_size, starter, first_card, draw_stacking, draw_answer,
        wild_answers_draw, after_penalty, skip_counter, wild_on_wild, wild_must_match, must_play,
        after_draw, draw_until_playable, again_cover, finish_penalty, empty_stock, last_draw,
        wild_finish_doubles, scoring, game_end, point_limit, round_limit;
    int play_on, limit_reset, draw_limit; /* as far as they have an effect */
} Rules;

/* Without a card or a wish it is the draw or the pass. Calls are always made. */
typedef struct { int card, wish, rank, more; } Move;

/* A move, and the last of the `count` cards that it begins to lay. As in players/plays.py. */
typedef struct { Move move; int last, wish, count; } Play;

/* What the next card has to go with. */
typedef struct { int follow, suit, rank; } Lead;

typedef struct { Set set; int size; int8_t copies[CARDS]; } Hand;

typedef struct { Set lacks, doubts; int batch; } Back;

typedef struct {
    Back hands[SEATS][MOST_CARDS];
    int batch_of[CARDS], batches, wishes[SEATS], belied_lack[SEATS], belied_doubt[SEATS];
} Memory;

typedef struct {
    const Rules *rules;
    Memory *memory; /* none while looking ahead */
    uint64_t number;
    Hand hands[SEATS];
    int8_t stock[MOST_CARDS], discard[MOST_CARDS]; /* in both, the top card is the last */
    Lead lead;
    int stock_size, discard_size, last_drawn, turn, phase, owed, direction;
    int demand_turns, draws, covering;
    int place[SEATS], bonus[SEATS], out, moves, empty_draws, reshuffles, stock_ran_out;
    int round_number, starter, totals[SEATS], points[SEATS], held[SEATS];
} Game;

/* For each seat and for the next card of the stock, how many of each card to expect. */
typedef struct { float hands[SEATS][CARDS], next_card[CARDS]; Set hidden; } Belief;

#define BIT(card) ((Set)1 << (card))
#define HAS(set, card) ((int)((set) >> (card) & 1))
#define COUNT(set) __builtin_popcountll(set)
#define FIRST(set) __builtin_ctzll(set)
#define EACH(card, set) \
    for (Set left_ = (set), card; left_ && (card = FIRST(left_), 1); left_ &= left_ - 1)
#define OF_SUIT(suit) ((Set)0x1FFF << RANKS * (suit))
#define OF_RANK(card) ((card) == JOKER ? BIT(JOKER) : (Set)0x8004002001 << (card) % RANKS)
#define SUIT_OF(card) ((card) == JOKER ? NONE : (int)(card) / RANKS)
#define NO_CARD ((Move){NONE, NONE, NONE, 0})
#define TOP(game) ((game)->discard[(game)->discard_size - 1])
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

static inline void add_card(Hand *hand, int card) {
    hand->set |= BIT(card), hand->copies[card]++, hand->size++;
}

static inline void remove_card(Hand *hand, int card) {
    hand->set &= ~((Set)!--hand->copies[card] << card), hand->size--;
}

static inline int held(const Hand *hand, Set cards) {
    int count = 0;
    EACH(card, hand->set & cards) count += hand->copies[card];
    return count;
}

/* legal.c */
Lead lead_after(const Rules *rules, Lead lead, int card, int wish);
Set fitting(const Rules *rules, Lead lead);
Set stacking(const Rules *rules, int top);
Set answering(const Rules *rules, int top, Lead lead);
Set playable(const Game *game);
int ends_round(const Game *game, int card);
int may_add(const Game *game, int card);
int candidates(const Game *game, Play *plays);

/* engine.c */
int below(uint64_t *chance, int bound);
void shuffle(uint64_t *chance, int8_t *cards, int count);
int points_of(const Rules *rules, const Hand *hand, Set cards);
int plays_on(const Rules *rules);
int after(const Game *game, int seat);
void new_game(Game *game, const Rules *rules, Memory *memory, uint64_t number);
void play(Game *game, Move move);
int next_round(Game *game);

/* belief.c */
void note_deal(Game *game);
void note_play(Game *game, Move move);
void note_lack(Game *game, int seat, int backs, Set cards);
void note_card_drawn(Game *game, int seat, int card);
void note_refill(Game *game);
float likelihood(const Memory *memory, int seat, const Back *back, int card);
void believe(const Game *game, Belief *belief);
void peek(const Game *game, Belief *belief);

/* stakes.c */
typedef struct { const Game *game; int seat; double horizon, chance; } Stakes;
Stakes stakes_of(const Game *game, int seat);
double lead_over(const Stakes *stakes, int seat);
double nearness(const Stakes *stakes, int seat);
double payoff(const Stakes *stakes, const double *points);
double payoff_of_round(const Game *game, int seat);
double if_out(const Stakes *stakes, int winner, const double *held, int doubled);
double share_of_win(const Game *game, int seat);

/* features.c */
void describe(const Game *game, const Belief *belief, const Play *plays, int count, int extended,
              float *position, float *rows);

/* reference.c */
Move reference_move(const Game *game, int player, uint64_t *chance);

/* search.c */
Move searched_move(const Game *game, uint64_t *chance);
