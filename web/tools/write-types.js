// Turns each OpenAPI document that scripts/client_types.py left in src/generated into declarations.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const folder = new URL("../src/generated/", import.meta.url);

for (const name of readdirSync(folder).filter((file) => file.endsWith(".json"))) {
  const source = new URL(name, folder);
  const description = JSON.parse(readFileSync(source, "utf8"));
  const declarations = astToString(await openapiTS(description, { emptyObjectsUnknown: true }));
  const aliases = Object.keys(description.components.schemas).map(
    (schema) => `export type ${schema.replace(/\W/g, "_")} = components["schemas"]["${schema}"];\n`,
  );
  writeFileSync(new URL(name.replace(/json$/, "d.ts"), folder), declarations + aliases.join(""));
  rmSync(source);
}
