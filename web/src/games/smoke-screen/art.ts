import bandit from "icon:bandit";
import barbute from "icon:barbute";
import battleAxe from "icon:battle-axe";
import bear from "icon:bear-head";
import bowman from "icon:bowman";
import catapult from "icon:catapult";
import centurion from "icon:centurion-helmet";
import crested from "icon:crested-helmet";
import wall from "icon:defensive-wall";
import dragon from "icon:dragon-head";
import elephant from "icon:elephant";
import farmer from "icon:farmer";
import net from "icon:fishing-net";
import giant from "icon:giant";
import goblin from "icon:goblin-head";
import guards from "icon:guards";
import miner from "icon:miner";
import knight from "icon:mounted-knight";
import orc from "icon:orc-head";
import ram from "icon:siege-ram";
import spartan from "icon:spartan";
import pike from "icon:spears";
import swordman from "icon:swordman";
import swordwoman from "icon:swordwoman";
import shield from "icon:templar-shield";
import visor from "icon:visored-helm";
import wizard from "icon:wizard-face";
import wolf from "icon:wolf-head";

export const CAPTURED = "captured ";

/** The units that ship, and some that people are likely to invent. */
const PORTRAITS = new Map(
  Object.entries({
    peasant: farmer,
    swordsman: swordman,
    knight,
    pikeman: pike,
    shieldman: shield,
    captor: net,
    ram,
    catapult,
    raider: bandit,
    sapper: miner,
    wall,
    captain: centurion,
    archer: bowman,
    guard: guards,
    ...{ bear, dragon, elephant, giant, goblin, orc, wizard, wolf },
  }),
);
const STRANGERS = [barbute, battleAxe, crested, spartan, swordwoman, visor];

/** A unit's picture, by any word of its name. An unknown name always gets the same one. */
export function portrait(name: string): string {
  const own = name.replace(CAPTURED, "");
  const known = own.split(/[ -]/).find((word) => PORTRAITS.has(word));
  const sum = [...own].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return PORTRAITS.get(known ?? "") ?? STRANGERS[sum % STRANGERS.length] ?? barbute;
}
