import { parse } from "@formatjs/icu-messageformat-parser";
import type { Plugin } from "vite";

const CATALOGUE_FILE = /\/src\/i18n\/[^/]+\/[^/]+\.json$/;

/** Parses the ICU messages at build time, so that a malformed one stops the build and no parser is shipped. */
export function compileMessages(): Plugin {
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
    transform(source, path) {
      if (!CATALOGUE_FILE.test(path)) return null;
      const compiled = Object.entries<string>(JSON.parse(source)).map(([id, message]) => {
        try {
          return [id, parse(message)];
        } catch (error) {
          return this.error(`${id} is not an ICU message: ${error}`);
        }
      });
      return { code: JSON.stringify(Object.fromEntries(compiled)), map: null };
    },
  };
}
