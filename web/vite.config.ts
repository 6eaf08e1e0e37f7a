import { defineConfig } from "vite";

export default defineConfig({
  build: { outDir: "../src/fogtable/server/static", emptyOutDir: true },
});
