import type { LitElement, ReactiveController } from 'lit';
import type { Source } from './element.ts';

/** Keeps a list or a chat open for an element, and opens another when what it was opened for changes. */
export class Opened<Feed extends Source & { close(): void }> implements ReactiveController {
  value: Feed | undefined;
  problem: string | undefined;
  #inputs: unknown[] = [];
  #current: AbortController | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly inputs: () => unknown[],
    private readonly open: (signal: AbortSignal) => Promise<Feed> | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const inputs = this.inputs();
    if (!this.host.isConnected || inputs.every((input, index) => input === this.#inputs[index])) return;
    this.hostDisconnected();
    this.#inputs = inputs;
    const { signal } = (this.#current = new AbortController());
    const update = (): void => this.host.requestUpdate();
    void this.open(signal)
      ?.then(
        (feed) => (signal.aborted ? feed.close() : void (this.value = feed).subscribe(update)),
        (error: Error) => void (signal.aborted || (this.problem = error.message)),
      )
      .then(update);
  }

  hostDisconnected(): void {
    this.#current?.abort();
    this.value?.close();
    this.value = this.problem = undefined;
    this.#inputs = [];
  }
}
