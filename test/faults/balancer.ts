import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

export interface Balancer {
  readonly url: string;
  close(): void;
}

/** Hands requests to the replicas in turn. One that dies takes its requests down with it. */
export async function startBalancer(replicaUrls: () => readonly string[]): Promise<Balancer> {
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    const urls = replicaUrls();
    const replica = urls[turn++ % urls.length];
    const hangUp = (error?: unknown) => void (error && outgoing.destroy());
    if (!replica) return void outgoing.destroy();
    const { method, headers, url: path } = incoming;
    const forwarded = request(replica, { method, headers, path }, (answer) => {
      pipeline(answer, outgoing.writeHead(answer.statusCode!, answer.headers), hangUp);
    });
    pipeline(incoming, forwarded.on('error', hangUp), hangUp);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
