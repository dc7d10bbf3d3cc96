// Each side holds seven cards that the other cannot see. Follow the suit that was led if you can. The higher card
// of that suit takes the trick and leads the next, and the first side to take four tricks wins.
import { defineGame, z } from 'duelog/game-kit';

const RANKS = [...'789TJQKA'];
const DECK = [...'CDHS'].flatMap((suit) => RANKS.map((rank) => rank + suit));
const HAND_SIZE = 7;
const TRICKS_TO_WIN = 4;

const follows = (card, led) => card[1] === led[1];
const strength = (card) => RANKS.indexOf(card[0]);
const beats = (card, led) => follows(card, led) && strength(card) > strength(led);

function playable({ hand, led }) {
  const following = hand.filter((card) => led && follows(card, led));
  return following.length > 0 ? following : hand;
}

export default defineGame({
  id: 'seven-tricks',
  name: 'Seven Tricks',
  draws: false,
  pools: [{ id: 'standard', clock: { perMoveSeconds: 20 } }],
  turns: {
    setup(_fighters, random) {
      const dealt = random.sample(DECK, 2 * HAND_SIZE);
      const hands = { 1: dealt.slice(0, HAND_SIZE), 2: dealt.slice(HAND_SIZE) };
      return { hands, next: random.int(1, 2), led: null, lastTrick: null, tricks: { 1: 0, 2: 0 } };
    },
    toMove: ({ next }) => [next],
    move: z.enum(DECK),
    legalMoves: playable,
    play(state, moves) {
      const { next: side, led } = state;
      const card = moves[side];
      state.hands[side] = state.hands[side].filter((held) => held !== card);
      if (!led) return { ...state, led: card, next: 3 - side };
      const taker = beats(card, led) ? side : 3 - side;
      state.tricks[taker] += 1;
      return { ...state, led: null, next: taker, lastTrick: { cards: [led, card], taker } };
    },
    result: ({ tricks }) => [1, 2].find((side) => tricks[side] === TRICKS_TO_WIN) ?? null,
    // It names what may be seen, so a field that is added to the state later stays secret.
    view: ({ hands, led, lastTrick, tricks }, viewer) => ({
      hand: viewer ? hands[viewer] : null,
      led,
      lastTrick,
      tricks,
    }),
    bot(view) {
      const cards = playable(view).toSorted((one, other) => strength(one) - strength(other));
      return view.led ? (cards.find((card) => beats(card, view.led)) ?? cards[0]) : cards.at(-1);
    },
  },
  rewards: (_fighters, result) => [{ side: result, cents: 500 }],
});
