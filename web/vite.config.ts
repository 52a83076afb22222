import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** `vite` and `vite preview` pass calls on to this server. */
const server = process.env.CROUPIER_URL ?? "http://127.0.0.1:7400";
const policy = readFileSync(here("content-security-policy.txt"), "utf8").trim();

/** The server sends these copies to a browser that takes gzip. */
const gzipCopies: Plugin = {
  name: "gzip-copies",
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))) {
      writeFileSync(`${dir}/${name}.gz`, gzipSync(readFileSync(`${dir}/${name}`)));
    }
  },
};

export default defineConfig({
  plugins: [gzipCopies],
  resolve: { alias: { "@": here("src") } },
  build: {
    // The policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // Libraries say "use client" for server rendering, of which there is none here.
      checks: { moduleLevelDirective: false },
      // React changes less often than the pages, and so stays in a browser's cache.
      output: { codeSplitting: { groups: [{ name: "react", test: /node_modules.react/ }] } },
    },
  },
  server: { host: "127.0.0.1", proxy: { "^/(croupier\\.|hooks/)": server } },
  preview: { headers: { "content-security-policy": policy } },
});
