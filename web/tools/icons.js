import { createRequire } from "node:module";

const PREFIX = "icon:";

/** Resolves `import sword from "icon:broadsword"` to that game-icons path, so that only what is used gets bundled. */
export function icons() {
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      const icon = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons[name];
      if (!icon) this.error(`game-icons has no icon named "${name}".`);
      return `export default ${JSON.stringify(icon.body.match(/ d="([^"]*)"/)[1])};`;
    },
  };
}
