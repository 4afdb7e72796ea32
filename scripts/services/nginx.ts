import { writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { find, freePort, HOST, type Service, startProgram, temporaryFolder } from './program.ts';

/** Runs nginx on what `site` returns, which goes in its `http` block and must listen on `port`. */
export async function startNginxWith(site: (port: number) => string): Promise<Service> {
  const nginx = find('nginx', 'nginx');
  const [folder, port] = [temporaryFolder('nginx'), await freePort()];
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off;
    ${userInfo().uid === 0 ? 'user root;' : ''}
    pid nginx.pid;
    events { worker_connections 16384; }
    http {
      access_log off;
      ${paths.join('\n')}
      ${site(port)}
    }`,
  );
  const command = [nginx, '-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return startProgram({ url: `http://${HOST}:${port}`, port, folder, command });
}

/** A plain round-robin balancer over loopback ports. A port that refuses is passed over, and tried again next time. */
export function startNginx(ports: readonly number[]): Promise<Service> {
  return startNginxWith(
    (port) => `
    map $http_upgrade $connection_upgrade { default upgrade; '' close; }
    upstream nodes { ${ports.map((node) => `server ${HOST}:${node} max_fails=0;`).join(' ')} }
    server {
      listen ${HOST}:${port} backlog=4096;
      location / {
        proxy_pass http://nodes;
        proxy_http_version 1.1;
        proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $connection_upgrade;
        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        proxy_set_header X-Forwarded-Proto $scheme;
      }
    }`,
  );
}
