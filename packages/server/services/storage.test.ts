import { afterAll } from 'vitest';
import { startMariaDb, startPostgres } from '../../../scripts/services/index.ts';
import { openStorage } from '../src/index.ts';
import { storageContract } from '../test/storage-contract.ts';

const [postgres, mariadb] = await Promise.all([startPostgres(), startMariaDb()]);
afterAll(() => Promise.all([postgres.stop(), mariadb.stop()]));

for (const [name, service] of Object.entries({ PostgreSQL: postgres, MariaDB: mariadb })) {
  storageContract(name, async () => {
    const url = await service.freshDatabase();
    return () => openStorage(url);
  });
}
