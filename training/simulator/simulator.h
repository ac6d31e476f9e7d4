/* A quick copy of the engine and of the expert's features, for training only.
 * tests/training/test_simulator.py holds it against the originals. */
#pragma once
#include <stdint.h>

enum { SUITS = 4, RANKS = 13, CARDS = 52, SEATS = 4, MOST_MOVES = 32, NONE = -1 };
enum { POSITION_SIZE = 126, MOVE_SIZE = 93, RULE_FEATURES = 28, SECRET_SIZE = 24 };
enum { CRITIC_SIZE = POSITION_SIZE + MOVE_SIZE + SECRET_SIZE };
enum Effect { DRAW, SKIP, WILD, REVERSE, AGAIN, ANYTIME, EFFECTS };
enum Phase { TURN, DEBT, SKIPPING, DRAWN, OVER };
enum Player { LEARNER, GREEDY, RANDOM, CLASSIC, SEARCH };

/* A choice is the index of its value in the rule's declaration. */
enum { ROTATE, WINNER, LOSER };
enum { PLAIN, ACTS, REPLACE };
enum { ADD, DOUBLE };
enum { TURN_ENDS, DRAWN_CARD, ANY_CARD };
enum { RESHUFFLE, TURN_OVER, END_ROUND };
enum { PENALTY, COLLECT, WINS, PLACES };

typedef uint64_t Set;

/* Filled by training/binding.py, field for field. */
typedef struct {
    Set deck, having[EFFECTS], plain, answers, banned_last, sooner[CARDS];
    double pace, swing;
    float worth[CARDS], features[RULE_FEATURES];
    int points[CARDS];
    int players, hand_size, starter, first_card, draw_count, draw_stacking, after_penalty,
        skip_counter, wild_on_wild, wild_must_match, must_play, after_draw, draw_until_playable,
        empty_stock, last_draw, wild_finish_doubles, scoring, game_end, point_limit, round_limit;
} Rules;

/* Without a card it is the draw or the pass. Calls are always made, so they need no field. */
typedef struct { int card, wish; } Move;

typedef struct { Set lacks, doubts; int batch; } Back;

typedef struct {
    Back hands[SEATS][CARDS];
    int batch_of[CARDS], batches, wishes[SEATS], belied_lack[SEATS], belied_doubt[SEATS];
} Memory;

typedef struct {
    const Rules *rules;
    Memory *memory; /* none while looking ahead */
    uint64_t number;
    Set hands[SEATS];
    int8_t stock[CARDS], discard[CARDS]; /* in both, the top card is the last */
    int stock_size, discard_size, last_drawn, turn, suit, phase, owed, direction;
    int place[SEATS], out, moves, empty_draws, reshuffles, stock_ran_out;
    int round_number, starter, totals[SEATS], points[SEATS], held[SEATS];
} Game;

/* For each seat and for the next card of the stock, the chance of each card. */
typedef struct { float hands[SEATS][CARDS], next_card[CARDS]; Set hidden; } Belief;

#define BIT(card) ((Set)1 << (card))
#define HAS(set, card) ((int)((set) >> (card) & 1))
#define COUNT(set) __builtin_popcountll(set)
#define FIRST(set) __builtin_ctzll(set)
#define EACH(card, set) \
    for (Set left_ = (set), card; left_ && (card = FIRST(left_), 1); left_ &= left_ - 1)
#define OF_SUIT(suit) ((Set)0x1FFF << RANKS * (suit))
#define OF_RANK(card) ((Set)0x8004002001 << (card) % RANKS)
#define TOP(game) ((game)->discard[(game)->discard_size - 1])
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* engine.c */
int below(uint64_t *chance, int bound);
void shuffle(uint64_t *chance, int8_t *cards, int count);
Set fitting(const Rules *rules, int top, int suit);
int effect_of(const Rules *rules, int card);
int points_of(const Rules *rules, Set cards);
int after(const Game *game, int seat);
Set playable(const Game *game);
int names_suit(const Game *game, int card);
int candidates(const Game *game, Move *moves);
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
void describe(const Game *game, const Belief *belief, const Move *moves, int count,
              float *position, float *rows);

/* reference.c */
Move reference_move(const Game *game, int player, uint64_t *chance);

/* search.c */
Move searched_move(const Game *game, uint64_t *chance);
