import attack from "icon:broadsword";
import defence from "icon:checked-shield";
import steal from "icon:domino-mask";
import pass from "icon:meditation";
import give from "icon:present";
import defend from "icon:shield-reflect";
import spy from "icon:spyglass";
import bank from "icon:two-coins";

export { default as betrayal } from "icon:backstab";
export { default as stop } from "icon:halt";
export { default as waiting } from "icon:hourglass";
export { default as alliance } from "icon:shaking-hands";
export { default as out } from "icon:tombstone";
export { default as seal } from "icon:wax-seal";

export const part = { attack, defence, bank };
export const action = { steal, spy, defend, give, pass };
