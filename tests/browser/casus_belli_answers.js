// Reads views and fights from standard input, and prints what the board's rules make of them.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const rules = await import(pathToFileURL(process.argv[2]));
const { spell } = rules;

function unitMoves(view, source) {
  const from = spell(source);
  const unloads = (_, berth) => rules.landings(view, source, berth).map((to) => `unload ${from} ${berth + 1} ${spell(to)}`);
  return [
    ...rules.stepsFrom(view, source).map((to) => `move ${from} ${spell(to)}`),
    ...view.units[source].cargo.flatMap(unloads),
    ...rules.nukeStores(view, source).map((city) => `load ${spell(city)} ${from}`),
  ];
}

function cityMoves(view, source) {
  const from = spell(source);
  return [
    ...rules.ORDERS.filter((order) => !rules.whyNotBuild(view, source, order)).map((order) => `build ${from} ${order}`),
    ...(rules.whyNotFortify(view, view.cities[source]) ? [] : [`fortify ${from}`]),
    ...rules.relayTargets(view, source).map((to) => `relay ${from} ${spell(to)}`),
  ];
}

function strikes(view, source) {
  return ["bomb", "bombard", "nuke"].flatMap((strike) =>
    rules.strikeTargets(view, source, strike).map((to) => `${strike} ${spell(source)} ${spell(to)}`),
  );
}

function reach(view, source) {
  const legs = rules.reachOf(rules.routesFrom(view, source));
  return Object.fromEntries(legs.map((leg) => [leg.square, rules.legsTo(leg).map((step) => step.square)]));
}

function answer(view) {
  const [units, cities] = [view.units, view.cities].map((table) => Object.keys(table).map(Number));
  return {
    moves: [
      ...units.flatMap((source) => unitMoves(view, source)),
      ...cities.flatMap((source) => cityMoves(view, source)),
      ...[...units, ...cities].flatMap((source) => strikes(view, source)),
    ],
    research: rules.mostResearch(view),
    reach: Object.fromEntries(units.map((source) => [source, reach(view, source)])),
  };
}

const { views = [], fights = [], volleys = [] } = JSON.parse(readFileSync(0, "utf8"));
const strength = (values) => (values ? { attack: values[0], defence: values[1] } : undefined);
console.log(
  JSON.stringify({
    views: views.map(answer),
    fights: fights.map(([attacker, defender, level]) => rules.odds(strength(attacker), strength(defender), level)),
    volleys: volleys.map(([dice, defender, level]) => rules.oddsOfVolley(dice, strength(defender), level)),
  }),
);
