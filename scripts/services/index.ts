// Real servers from Debian's packages, for tests and benchmarks: each in a temporary folder, on a free loopback port.
export { startMariaDb, startPostgres, startRedis } from './databases.ts';
export { startNginx } from './nginx.ts';
export { freePort, type Service } from './program.ts';
