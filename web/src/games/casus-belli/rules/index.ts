/** The rules that the board repeats. tests/browser/test_casus_belli_rules.py holds them against the server's. */
export * from "./economy";
export * from "./grid";
export * from "./odds";
export * from "./routes";
export * from "./steps";
export * from "./strikes";
export * from "./tables";
