import { completed, type Rules } from '../rules.ts';
import type { Row } from '../schema/nodes.ts';
import type { Info } from './ledger.ts';

export interface RematchPlan {
  readonly options: Row;
  /** The new role of those who had each role. */
  readonly roles: Readonly<Record<string, string>>;
}

/** How the rematch differs for one of the game's `rematches`, or for none. There is no plan if it is not on offer. */
export function planRematch(
  rules: Rules,
  { options, result }: Pick<Info, 'options' | 'result'>,
  view: Row,
  choice?: string,
): RematchPlan | undefined {
  const { rematches = {} } = rules.game;
  if (choice === undefined) return { options, roles: {} };
  const change = Object.hasOwn(rematches, choice) ? rematches[choice](view, { options, result }) : undefined;
  return (
    change && {
      options: completed(rules.options, `rematches.${choice}().options`, options, change.options),
      roles: change.roles ?? {},
    }
  );
}
