import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { compileMessages } from "./scripts/compile-messages.ts";
import { drawFaces } from "./scripts/draw-faces.ts";

const server = process.env.WILD8_SERVER ?? "http://127.0.0.1:8080";

/**
 * Left alone, the bundler makes some twenty small files for a table, which compress badly and queue on a slow link.
 * Each chunk here takes the modules named, and whatever they import that an earlier one has not taken.
 */
const CHUNKS = [
  { name: "early", test: /src.early\.ts$/ },
  { name: "site", test: /src.(main|ui.SiteLayout|cards.CardFan|room.door.(JoinForm|tables))\.tsx?$/ },
  { name: "table", test: /src.(game.game|hud.useTableKeys|views.flat.FlatView)\.tsx?$/ },
  { name: "room", test: /src.pages.play.PlayPage\.tsx$/ },
];

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [compileMessages(), drawFaces(), react(), tailwindcss()],
  build: {
    // Safari 15 cannot play, but it must parse the script that says so.
    target: ["chrome111", "firefox128", "safari15"],
    cssTarget: ["chrome111", "firefox128", "safari16.4"],
    // The content security policy allows fonts from our own origin only, so none may become a data: URL.
    assetsInlineLimit: 0,
    // three.js is one large chunk, and only the 3D view loads it.
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: isSsrBuild ? [] : CHUNKS } } },
  },
  // The Host header passes through unchanged, so the server's origin check sees one origin.
  server: { proxy: { "/api": { target: server, ws: true } } },
  test: { include: ["src/**/*.test.{ts,tsx}", "tests/**/*.test.ts"], setupFiles: "src/i18n/install-english.ts" },
}));
