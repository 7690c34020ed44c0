import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, request } from "node:http";
import type { AddressInfo } from "node:net";

/** A careless proxy on loopback, which passes plain HTTP but loses one header, in either direction. */
export async function startProxy(target: string, lost: "upgrade" | "set-cookie") {
  const without = ({ [lost]: _, ...headers }: IncomingHttpHeaders) => headers;
  const proxy = createServer((asked, answer) => {
    const onward = request(target + asked.url, { method: asked.method, headers: without(asked.headers) }, (reply) => {
      reply.pipe(answer.writeHead(reply.statusCode ?? 502, without(reply.headers)));
    });
    asked.pipe(onward).on("error", () => answer.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close: () => proxy.close().closeAllConnections(),
  };
}
