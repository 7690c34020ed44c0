import type { Session } from "../protocol.gen";

const LOOPBACK = /^(.+\.localhost|localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** The link that other devices can open, which the address in the host's own browser may not be. */
export function inviteLink(code: string, session: Pick<Session, "public_url" | "lan_url">, origin: string): string {
  const local = LOOPBACK.test(new URL(origin).hostname);
  const base = session.public_url ?? (local ? session.lan_url : null) ?? origin;
  return `${base.replace(/\/+$/, "")}/wild8/play/${code}`;
}
