import type { Rules } from '../rules.ts';
import type { Node, ObjectNode, Row } from '../schema/nodes.ts';
import { insist } from '../schema/t.ts';
import { mixerOf } from '../state/mix.ts';

/** The state at the end of each recent tick, to judge a move by what its player saw. */
export class Past {
  readonly #states: Row[] = [];
  readonly #mostTicks: number;

  constructor(private readonly rules: Rules) {
    this.#mostTicks = rules.game.rewindMs! / rules.periodMs!;
  }

  add(state: Row): void {
    if (this.#states.push(state) > this.#mostTicks + 2) this.#states.shift();
  }

  /** A map of the `live` state as it was drawn this many ticks before the last that was added, within the cap. */
  rewind(live: Row, map: unknown, ticksBack: number): unknown {
    const found = pathTo(this.rules.state, live, map);
    insist(found, 'rewind() needs a map of the state that is not inside a list or another map');
    const states = this.#states;
    const at = states.length - 1 - Math.min(Math.max(ticksBack, 0), this.#mostTicks, states.length - 1);
    const [earlier, later] = [Math.floor(at), Math.ceil(at)].map((index) =>
      found.path.reduce<unknown>((part, name) => (part as Row)[name], states[index]),
    );
    return mixerOf(found.node)(later, later, earlier, Math.ceil(at) - at);
  }
}

function pathTo({ fields }: ObjectNode, row: Row, map: unknown): { path: string[]; node: Node } | undefined {
  for (const [name, field] of Object.entries(fields)) {
    const node = field.kind === 'secret' ? field.of : field;
    if (node.kind === 'map' && row[name] === map) return { path: [name], node };
    const inner = node.kind === 'object' ? pathTo(node, row[name] as Row, map) : undefined;
    if (inner) return { ...inner, path: [name, ...inner.path] };
  }
  return undefined;
}
