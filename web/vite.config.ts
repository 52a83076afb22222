import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** `vite` and `vite preview` pass calls on to this server. */
const server = process.env.CROUPIER_URL ?? "http://127.0.0.1:7400";
const policy = readFileSync(here("content-security-policy.txt"), "utf8").trim();

export default defineConfig({
  resolve: { alias: { "@": here("src") } },
  build: {
    // The policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Libraries say "use client" for server rendering, of which there is none here.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: { host: "127.0.0.1", proxy: { "^/croupier\\.": server } },
  preview: { headers: { "content-security-policy": policy } },
});
