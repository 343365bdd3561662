import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const built = (path: string) => fileURLToPath(new URL(`../../build/web/${path}`, import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { physim: built("physim/index.js") } },
  build: {
    outDir: built("site"),
    emptyOutDir: true,
    target: "es2022",
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
  },
});
