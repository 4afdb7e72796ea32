import { connect, type PlayedMatch } from '@game/client';
import { StrictMode, useActionState } from 'react';
import { createRoot } from 'react-dom/client';
import { eights } from './game.ts';
import { Table } from './table.tsx';

type Screen = { match?: PlayedMatch<typeof eights>; problem?: string };

const client = await connect(location.origin);
const resumed = await client.resume(eights, { thisTab: true });

async function go({ match }: Screen, form: FormData): Promise<Screen> {
  await match?.leave();
  try {
    if (form.has('bots')) return { match: await client.createMatch(eights, { bots: 2, autoStart: true }) };
    return form.has('online') ? { match: await client.quickMatch(eights) } : {};
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

function App() {
  const [{ match, problem }, action, waiting] = useActionState(go, { match: resumed });
  return (
    <main>
      <h1>Eights</h1>
      {match ? (
        <Table match={match} />
      ) : (
        <p>Follow the suit or the rank, or play an eight. Be the first with no cards.</p>
      )}
      <form action={action}>
        {match && <button>Leave</button>}
        {!match && !waiting && (
          <>
            <button name="bots">Play bots</button>
            <button name="online">Play online</button>
          </>
        )}
        {!match && <p role="status">{waiting ? 'Waiting for another player…' : problem}</p>}
      </form>
    </main>
  );
}

createRoot(document.querySelector('#root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
