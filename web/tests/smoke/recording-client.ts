import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLIENT_DIR } from "../support/server";

declare global {
  interface Window {
    problems: string[];
  }
}

function recordProblems(): void {
  window.problems = [];
  const record = (problem: unknown) => window.problems.push(String(problem));
  addEventListener("error", (event) => record(event.message ?? `Failed to load ${event.target}`), true);
  addEventListener("unhandledrejection", (event) => record(event.reason));
  addEventListener("securitypolicyviolation", (event) => record(`Blocked ${event.blockedURI}`));
  console.error = (...words) => record(words.join(" "));
}

/** WebKit's driver reports no page errors, so the tests are served a copy of the client that records its own. */
export default function serveRecordingClient(): () => void {
  const copy = mkdtempSync(join(tmpdir(), "wild8-smoke-"));
  cpSync(CLIENT_DIR, copy, { recursive: true });
  writeFileSync(join(copy, "assets/problems.js"), `(${recordProblems})();`);
  for (const page of readdirSync(copy).filter((name) => name.endsWith(".html"))) {
    const html = readFileSync(join(copy, page), "utf8");
    writeFileSync(join(copy, page), html.replace("<script", '<script src="/assets/problems.js"></script><script'));
  }
  process.env.WILD8_CLIENT_OUT = copy;
  return () => rmSync(copy, { recursive: true });
}
