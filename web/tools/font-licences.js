import { readFileSync } from "node:fs";

/** The Open Font License must travel with the fonts, and Vite's own list of licences covers only scripts. */
export function fontLicences(fonts) {
  const licenceOf = (font) => new URL(`../node_modules/@fontsource-variable/${font}/LICENSE`, import.meta.url);
  return {
    name: "font-licences",
    generateBundle() {
      const source = fonts.map((font) => readFileSync(licenceOf(font), "utf8")).join("\n\n");
      this.emitFile({ type: "asset", fileName: "font-licences.txt", source });
    },
  };
}
