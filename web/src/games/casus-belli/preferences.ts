import { stored } from "../../shell";

export const vibration = stored("casus-belli.vibration", true);
export const combatAnimation = stored("casus-belli.combat-animation", true);
export const asksWhenIdle = stored("casus-belli.asks-when-idle", true);
