import type { Answer, PlayedMatch } from '@game/client';
import { type ComponentProps, useState, useSyncExternalStore } from 'react';
import { type Card, type eights, fits } from './game.ts';

const PIPS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };

function Face({ card: { rank, suit }, ...rest }: { card: Card } & ComponentProps<'button'>) {
  return (
    <button className={`card ${suit}`} aria-label={`${rank} of ${suit}`} {...rest}>
      {rank}
      <span>{PIPS[suit]}</span>
    </button>
  );
}

export function Table({ match }: { match: PlayedMatch<typeof eights> }) {
  // Each of these is the same object until it changes, which is all that React asks of a store.
  const { top, stock, hands } = useSyncExternalStore(match.subscribe, () => match.view);
  const turn = useSyncExternalStore(match.subscribe, () => match.turn);
  const seats = useSyncExternalStore(match.subscribe, () => match.seats);
  const result = useSyncExternalStore(match.subscribe, () => match.result);
  const connection = useSyncExternalStore(match.subscribe, () => match.connection);
  const [refusal, setRefusal] = useState('');

  const mine = !result && turn.seat === match.seat;
  const tell = (answer: Answer) => setRefusal(answer.ok ? '' : answer.message);
  const status = result
    ? result.winners.includes(match.seat)
      ? 'You win!'
      : 'You lose.'
    : mine
      ? 'Your turn'
      : 'Wait…';

  return (
    <>
      <ul className="row">
        {[...hands]
          .filter(([seat]) => seat !== match.seat)
          .map(([seat, hand]) => (
            <li key={seat} aria-current={turn.seat === seat}>
              {seats.get(seat)?.name} holds {hand.length}
            </li>
          ))}
      </ul>
      <div className="row" id="piles">
        <button className="card back" disabled={!mine} onClick={() => match.moves.draw().then(tell)}>
          Draw <small>{stock.length} left</small>
        </button>
        <Face card={top} disabled />
      </div>
      <p role="status">{connection === 'reconnecting' ? 'Reconnecting…' : refusal || status}</p>
      <div className="row" id="hand">
        {hands.get(match.seat)?.map((card, index) => (
          <Face
            key={`${card!.rank} ${card!.suit}`}
            card={card!}
            disabled={!mine || !fits(card!, top)}
            onClick={() => match.moves.play({ index }).then(tell)}
          />
        ))}
      </div>
    </>
  );
}
