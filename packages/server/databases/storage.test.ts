import { inject } from 'vitest';
import { openStorage } from '../src/engine.ts';
import { newDatabase } from '../test/harness.ts';
import { storageContract } from '../test/storage-contract.ts';

storageContract(new URL(inject('database')).protocol.slice(0, -1), async () => {
  const url = await newDatabase();
  return () => openStorage(url);
});
