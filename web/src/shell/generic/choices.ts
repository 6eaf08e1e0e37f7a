export interface Choice {
  words: string;
  /** False if more words must follow. */
  isWhole: boolean;
}

const AT_A_GLANCE = 12;

/** The moves that begin with `prefix`. If they are too many to take in, they are grouped by the next word that differs. */
export function nextChoices(legal: readonly string[], prefix: string): Choice[] {
  const moves = prefix ? legal.filter((move) => move === prefix || move.startsWith(`${prefix} `)) : legal;
  if (moves.length <= AT_A_GLANCE) return moves.map((words) => ({ words, isWhole: true }));

  const length = prefix ? prefix.split(" ").length + 1 : 1;
  const groups = new Map<string, string[]>();
  for (const move of moves) {
    const start = move.split(" ").slice(0, length).join(" ");
    groups.set(start, [...(groups.get(start) ?? []), move]);
  }
  const [first] = groups.keys();
  if (groups.size === 1 && first !== undefined && first !== prefix) return nextChoices(moves, first);
  return [...groups].flatMap(([words, group]): Choice[] => {
    if (group.length === 1) return [{ words: group[0] ?? words, isWhole: true }];
    // Where one word has nearly all the moves, as "bid" beside "call", it is opened at once to save a tap.
    const dominates = group.length > AT_A_GLANCE && moves.length - group.length <= 2 && words !== prefix;
    return dominates ? nextChoices(group, words) : [{ words: sharedStart(group), isWhole: false }];
  });
}

function sharedStart(moves: readonly string[]): string {
  const [first = [], ...others] = moves.map((move) => move.split(" "));
  const differs = first.findIndex((word, index) => others.some((other) => other[index] !== word));
  return first.slice(0, differs === -1 ? undefined : differs).join(" ");
}
