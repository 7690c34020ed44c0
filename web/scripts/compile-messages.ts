import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@formatjs/icu-messageformat-parser";
import type { Plugin } from "vite";
import { LANGUAGES, ON_DEMAND } from "../src/i18n/languages.ts";

const FOLDERS = fileURLToPath(new URL("../src/i18n", import.meta.url));
const CATALOGUE_FILE = /\/src\/i18n\/[^/]+\/[^/]+\.json$/;
const MODULE = "virtual:catalogues";
const PARTS = ["main", ...ON_DEMAND];

type Texts = Record<string, string>;

/** A language's messages as they are written, by the name of their file. */
export function readCatalogue(tag: string): Map<string, Texts> {
  const folder = join(FOLDERS, tag);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
  return new Map(
    files.sort().map((file) => {
      try {
        return [file.replace(".json", ""), JSON.parse(readFileSync(join(folder, file), "utf8"))];
      } catch (error) {
        throw new Error(`${tag}/${file} is not JSON: ${error}`);
      }
    }),
  );
}

/** The languages that have a folder of messages. */
export const writtenTags = (): string[] =>
  LANGUAGES.map(({ tag }) => tag).filter(
    (tag) => existsSync(join(FOLDERS, tag)) && readdirSync(join(FOLDERS, tag)).some((file) => file.endsWith(".json")),
  );

function compile(texts: Texts, source: string): string {
  const compiled = Object.entries(texts).map(([id, text]) => {
    try {
      return [id, parse(text)];
    } catch (error) {
      throw new Error(`${id} in ${source} is not an ICU message: ${error}`);
    }
  });
  return JSON.stringify(Object.fromEntries(compiled));
}

/** A message that has yet to be translated is said in English. */
function compilePart(tag: string, part: string): string {
  const translated = readCatalogue(tag);
  const texts = [...readCatalogue("en")]
    .filter(([file]) => (ON_DEMAND.find((name) => name === file) ?? "main") === part)
    .flatMap(([file, english]) =>
      Object.entries(english).map(([id, text]) => [id, translated.get(file)?.[id] ?? text]),
    );
  return compile(Object.fromEntries(texts), tag);
}

/**
 * Parses the ICU messages at build time, so that a malformed one stops the build and no parser is shipped. Each part
 * of each language becomes a file for `i18n/download.ts`, and `virtual:catalogues` exports their versions.
 */
export function compileMessages(): Plugin {
  function emit(tag: string, emitFile: (fileName: string, source: string) => void): string {
    const sources = new Map(PARTS.map((part) => [part, compilePart(tag, part)]));
    const version = createHash("sha256")
      .update([...sources.values()].join())
      .digest("hex")
      .slice(0, 8);
    for (const [part, source] of sources) emitFile(`assets/words-${tag}-${part}-${version}.json`, source);
    return version;
  }

  return {
    name: "compile-messages",
    enforce: "pre",
    config: () => ({
      resolve: {
        alias: [
          {
            find: /^@formatjs\/icu-messageformat-parser$/,
            replacement: "@formatjs/icu-messageformat-parser/no-parser.js",
          },
        ],
      },
    }),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const ships = this.environment.mode === "build" && this.environment.name === "client";
      const versions = writtenTags().map((tag) => [
        tag,
        ships ? emit(tag, (fileName, source) => this.emitFile({ type: "asset", fileName, source })) : "live",
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(versions))};`;
    },
    transform: (source, path) =>
      CATALOGUE_FILE.test(path) ? { code: compile(JSON.parse(source), path), map: null } : null,
    configureServer({ middlewares, watcher, ws }) {
      middlewares.use((request, response, next) => {
        const [, tag, part] = /^\/assets\/words-(\w+)-(\w+)-live\.json$/.exec(request.url ?? "") ?? [];
        if (tag && part) response.setHeader("content-type", "application/json").end(compilePart(tag, part));
        else next();
      });
      watcher.on("change", (path) => CATALOGUE_FILE.test(path) && ws.send({ type: "full-reload" }));
    },
  };
}
