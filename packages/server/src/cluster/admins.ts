import type { NodeAdmin } from '../admin/node-admin.ts';
import type { Cluster } from './cluster.ts';
import { Elsewhere } from './elsewhere.ts';
import { Shared } from './shared.ts';

type Method = Exclude<keyof NodeAdmin, 'name'>;

/** Offers this node's controls to the others. Returns the function that lists every node's, this one's first. */
export function clusterAdmins({ peers, membership }: Cluster, own: NodeAdmin): () => NodeAdmin[] {
  const methods = Object.keys(own).filter((key) => key !== 'name') as Method[];
  const call = peers.procedure('admin', (method: Method, args: never[]) =>
    (own[method] as (...args: never[]) => Promise<unknown>)(...args),
  );
  const names = new Shared<string>(peers, 'names');
  names.set('name', own.name);
  // A ban may have been made while the two could not reach each other. If this fails, the database is away too.
  peers.onJoin.push(() => void own.refreshBans().catch(() => {}));

  const adminOf = (node: number): NodeAdmin => {
    const [peer, name = `node-${node}`] = names.get('name').find(([each]) => each.node === node) ?? [];
    const ask =
      (method: Method) =>
      (...args: never[]) =>
        peer ? call(peer, method, args) : Promise.reject(new Elsewhere(node));
    return { name, ...Object.fromEntries(methods.map((method) => [method, ask(method)])) } as NodeAdmin;
  };
  return () => {
    // A new node is heard before its row is seen, and one that cannot be heard still has its row.
    const nodes = new Set([...membership.members, ...Array.from(peers.others, ({ node }) => node)]);
    nodes.delete(membership.node);
    return [own, ...[...nodes].map(adminOf)];
  };
}
