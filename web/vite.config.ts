import { defineConfig } from "vite";
import { icons } from "./tools/icons.js";

export default defineConfig({
  plugins: [icons()],
  // The content security policy allows no data: fonts, so nothing is inlined.
  build: { outDir: "../src/fogtable/server/static", emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { "/api": { target: process.env.FOGTABLE_URL ?? "http://127.0.0.1:8000", ws: true } } },
});
