import { Refusal } from '@game/core';
import { createStore, getMany, promisifyRequest, set } from 'idb-keyval';
import type { SaveSlot } from './keeper.ts';

const CLAIM_KEY = 'claim';

/** A slot in IndexedDB, for the `save` option of `playOffline`. Of two tabs that open one, the later has it. */
export function browserSave(name: string): SaveSlot {
  const store = createStore(`@game/save ${name}`, 'entries');
  const claim = crypto.getRandomValues(new Uint32Array(4)).join();
  return {
    claim: () => set(CLAIM_KEY, claim, store),
    read: (keys) => getMany([...keys], store),
    write: (entries, clear) =>
      store('readwrite', async (objects) => {
        if ((await promisifyRequest(objects.get(CLAIM_KEY))) !== claim)
          throw new Refusal('taken-over', 'This saved match has been opened in another tab.');
        if (clear) objects.clear();
        for (const [key, value] of [[CLAIM_KEY, claim] as const, ...entries]) {
          if (value === undefined) objects.delete(key);
          else objects.put(value, key);
        }
        await promisifyRequest(objects.transaction);
      }),
  };
}
