// Builds the client into dist/, or $WILD8_CLIENT_OUT: bundle, prerender each page, precompress.
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { build } from "vite";

// An inherited NODE_ENV would ship React's development build.
process.env.NODE_ENV = "production";

const root = fileURLToPath(new URL("..", import.meta.url));
const out = resolve(root, process.env.WILD8_CLIENT_OUT || "dist");
const COMPRESSIBLE = /\.(js|json|css|svg|webmanifest|txt)$/;

async function bundle() {
  const { output } = await build({ root, logLevel: "warn", build: { outDir: out, emptyOutDir: true } });
  return output;
}

async function prerender() {
  const outDir = await mkdtemp(join(tmpdir(), "wild8-prerender-"));
  try {
    await build({
      root,
      logLevel: "warn",
      ssr: { noExternal: true },
      build: {
        ssr: "src/prerender.tsx",
        outDir,
        emptyOutDir: true,
        copyPublicDir: false,
        rolldownOptions: { output: { entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" } },
      },
    });
    const { renderPages } = await import(pathToFileURL(join(outDir, "prerender.mjs")).href);
    return await renderPages();
  } finally {
    await rm(outDir, { recursive: true, force: true });
  }
}

/** Tags that fetch a page's own code, styles and font alongside the entry script instead of after it. */
function preloads(output, { module, hurried }, template) {
  const chunks = output.filter((file) => file.type === "chunk");
  const needed = new Set(chunks.filter((chunk) => module && chunk.moduleIds.some((id) => id.endsWith(module))));
  for (const chunk of needed) {
    for (const other of chunks) if (chunk.imports.includes(other.fileName)) needed.add(other);
  }
  const font = output.find((file) => /-latin-wght-normal.*\.woff2$/.test(file.fileName));
  const early = chunks.find((chunk) => chunk.name === "early");
  const fresh = (names) => names.filter((name) => !template.includes(name));
  const scripts = fresh([...needed].map((chunk) => chunk.fileName));
  const styles = fresh([...needed].flatMap((chunk) => [...chunk.viteMetadata.importedCss]));
  return [
    `<script type="module" async crossorigin src="/${early.fileName}"></script>`,
    hurried ? "" : `<link rel="preload" as="font" type="font/woff2" crossorigin href="/${font.fileName}">`,
    ...scripts.map((name) => `<link rel="modulepreload" crossorigin href="/${name}">`),
    ...styles.map((name) => `<link rel="stylesheet" crossorigin href="/${name}">`),
  ].join("");
}

async function writePages(output, pages) {
  const template = await readFile(join(out, "index.html"), "utf8");
  for (const page of pages) {
    const html = template
      .replace(/<title>.*<\/title>/, () => page.head)
      .replace("</head>", () => `${preloads(output, page, template)}</head>`)
      .replace("<!--page-->", () => page.body);
    await writeFile(join(out, page.file), html);
  }
}

async function precompress() {
  const names = (await readdir(out, { recursive: true })).filter((name) => COMPRESSIBLE.test(name));
  await Promise.all(
    names.map(async (name) => {
      const path = join(out, name);
      const bytes = await readFile(path);
      await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
      await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
    }),
  );
}

await writePages(await bundle(), await prerender());
await precompress();
console.log(`Built the client in ${out}`);
