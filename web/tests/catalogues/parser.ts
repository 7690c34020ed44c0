// By its path, because Vite swaps the package for a stub to keep it out of the pages.
export * from "../../node_modules/@formatjs/icu-messageformat-parser/index.js";
