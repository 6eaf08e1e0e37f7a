/** Reads the JSON schema of a game's options as a list of controls. */
import { spelled } from "../words";

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  properties?: Record<string, Schema>;
  anyOf?: Schema[];
  enum?: unknown[];
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
}

export interface Control {
  key: string;
  label: string;
  hint?: string;
  usual: unknown;
  /** "typed" is for anything richer, which is typed as JSON. */
  kind: "switch" | "choice" | "number" | "text" | "typed";
  schema: Schema;
}

const KINDS: Record<string, Control["kind"]> = {
  boolean: "switch",
  integer: "number",
  number: "number",
  string: "text",
};

export function controlsOf(root: Schema): Control[] {
  function resolved(schema: Schema): Schema {
    const { $ref, ...own } = schema;
    return $ref ? { ...root.$defs?.[$ref.split("/").at(-1) ?? ""], title: undefined, ...own } : schema;
  }

  return Object.entries(resolved(root).properties ?? {}).map(([key, property]) => {
    const field = resolved(property);
    const kinds = (field.anyOf ?? [field]).map(resolved).filter((kind) => kind.type !== "null");
    const listed = kinds.every((kind) => kind.enum);
    const schema = listed ? { enum: kinds.flatMap((kind) => kind.enum) } : kinds.length === 1 ? (kinds[0] ?? {}) : {};
    const kind = listed ? "choice" : (KINDS[schema.type ?? ""] ?? "typed");
    return { key, label: field.title ?? spelled(key), hint: field.description, usual: field.default, kind, schema };
  });
}

/** What is not JSON goes as text, so that a bare word works and the server can name any other fault. */
export function readTyped(text: string): unknown {
  if (text.trim() === "") return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function writeTyped(value: unknown): string {
  if (value === undefined || value === null) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}
