import { type IncomingMessage, request as httpRequest, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Network } from '../inspect/api.ts';
import { LOOPBACK } from '../inspect/front.ts';

/** Passes requests and sockets on to the game's server. They wait while it restarts, and sockets can be slowed. */
export class Relay {
  readonly network: Network = { lagMs: 0, jitterMs: 0 };

  /** `port` resolves when the server is up, and rejects if it cannot start. */
  constructor(private readonly port: () => Promise<number>) {}

  request(request: IncomingMessage, response: ServerResponse): void {
    const fail = ({ message }: Error): void => {
      if (response.headersSent) response.destroy();
      else
        response
          .writeHead(502, { 'content-type': 'application/json' })
          .end(JSON.stringify({ code: 'unreachable', message }));
    };
    this.port().then((port) => {
      const { method, url: path, headers } = request;
      const onward = httpRequest({ host: LOOPBACK, port, method, path, headers, agent: false }, (answer) =>
        answer.on('error', fail).pipe(response.writeHead(answer.statusCode!, answer.headers)),
      );
      request.pipe(onward.on('error', fail));
    }, fail);
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.port().then(
      (port) => {
        if (stream.destroyed) return;
        const onward = connect({ host: LOOPBACK, port, noDelay: true }).on('error', () => onward.destroy());
        const headers = request.rawHeaders.map((text, index) => text + (index % 2 ? '\r\n' : ': ')).join('');
        onward.write(`GET ${request.url} HTTP/1.1\r\n${headers}\r\n`, 'latin1');
        onward.write(head);
        this.#carry(stream, onward);
        this.#carry(onward, stream);
      },
      () => stream.destroy(),
    );
  }

  /** Delays each piece, and keeps the order, as TCP would. */
  #carry(from: Duplex, to: Duplex): void {
    const waiting: (() => unknown)[] = [];
    const later = (deliver: () => unknown): void => {
      const { lagMs, jitterMs } = this.network;
      if (!lagMs && !jitterMs && !waiting.length) return void deliver();
      waiting.push(deliver);
      setTimeout(() => waiting.shift()!(), (lagMs + Math.random() * jitterMs) / 2);
    };
    const end = (): void => later(() => to.end(() => to.destroy()));
    from.on('data', (data) => later(() => to.writable && to.write(data)));
    from.once('end', end).once('close', end);
  }
}
