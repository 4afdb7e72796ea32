import type { ReactiveController } from 'lit';

const BLINK_MS = 1000;

const waiting = new Set<object>();
let signal: { title: string; blinking: ReturnType<typeof setInterval> } | undefined;

/** Marks the page's title while any element with one of these says that it is the player's turn. In a background tab the mark blinks. */
export function turnSignal(yourTurn: () => boolean): ReactiveController {
  return {
    hostUpdated: () => signalTurn(yourTurn, yourTurn()),
    hostDisconnected: () => signalTurn(yourTurn, false),
  };
}

function signalTurn(source: object, yourTurn: boolean): void {
  if (yourTurn) waiting.add(source);
  else waiting.delete(source);
  if (waiting.size && !signal) {
    const { title } = document;
    const mark = (): void => {
      document.title = `${document.hidden && document.title.startsWith('●') ? '○' : '●'} Your turn · ${title}`;
    };
    signal = { title, blinking: setInterval(mark, BLINK_MS) };
    mark();
  } else if (!waiting.size && signal) {
    clearInterval(signal.blinking);
    document.title = signal.title;
    signal = undefined;
  }
}
