/** Draws each kind of piece round the pen's origin, in a cell 100 wide. */
import wagon from "icon:mine-wagon";
import { seatShape } from "../../../shell";
import { ART } from "../art";
import { TOP_LEVEL } from "../rules";
import type { Site } from "../types";
import type { Pen } from "./layout";
import { ALERT, FRIENDLY, GOLD, INK, PAPER } from "./palette";
import type { Token, Town } from "./scene";
import { oval } from "./scenery";

const SHADOW = "rgb(0 0 0 / 30%)";
/** By seat: the size of its shape, and of the icon inside, and how far down the icon sits. */
const FITS = [
  [82, 54, -1],
  [92, 48, -1],
  [80, 54, -1],
  [92, 44, 8],
] as const;

export function drawUnit(pen: Pen, token: Token, colour: string): void {
  const [size, iconSize, drop] = FITS[token.owner - 1] ?? FITS[0];
  const isSpent = token.state === "spent";
  oval(pen, SHADOW, 0, 30, 36, 12);
  drawShape(pen, token.owner, colour, 0, -7, size);
  drawIcon(pen, ART[token.type], INK, 0, drop - 9, iconSize);
  if (isSpent) drawShape(pen, token.owner, "rgb(52 60 66 / 45%)", 0, -7, size);
  drawLabel(pen, `${token.attack}/${token.defence}`, 0, 34, 26, INK, isSpent ? "#aab3b6" : PAPER);
  if (token.passengers) drawLabel(pen, `+${token.passengers}`, -30, -36, 23, PAPER, INK);
  if (token.nukes) drawBadge(pen, ART.uranium, GOLD, -36, 6);
  if (token.order === "paused") drawLabel(pen, "!", 32, -36, 26, ALERT, INK);
  else if (token.order) drawBadge(pen, ART[token.order], PAPER, 32, -35);
  else if (token.state && !isSpent) drawReadiness(pen, token.state === "fresh" ? 1 : 0.5);
}

/** A full lamp for a unit that has not moved, and half of one while it has moves left. */
function drawReadiness(pen: Pen, share: number): void {
  oval(pen, INK, 30, -34, 12, 12);
  pen.fillStyle = FRIENDLY;
  pen.beginPath();
  pen.arc(30, -34, 8.5, 0, 2 * Math.PI * share);
  pen.fill();
}

export function drawCity(pen: Pen, town: Town, colour: string): void {
  oval(pen, INK, 0, 16, 50, 29);
  oval(pen, colour, 0, 15, 47, 26);
  drawIcon(pen, town.level > 2 ? ART.city : ART.village, PAPER, 0, -12, 72, INK);
  drawWall(pen, town.level);
  if (town.owner) drawShape(pen, town.owner, colour, -36, -30, 36);
  if (town.population)
    drawText(pen, String(town.population), town.owner ? -36 : -38, -28, 20, town.owner ? INK : PAPER);
  if (town.wantsOrders) drawLabel(pen, "?", 36, -32, 26, GOLD, INK);
  else if (town.order && town.order !== "nothing" && town.owner) drawBadge(pen, ART[town.order], PAPER, 36, -32);
}

/** One lit stone for each level. */
function drawWall(pen: Pen, level: number): void {
  pen.fillStyle = INK;
  pen.beginPath();
  pen.roundRect(-33, 22, 66, 16, 4);
  pen.fill();
  for (let stone = 0; stone < TOP_LEVEL; stone++) {
    pen.fillStyle = stone < level ? GOLD : "#46535a";
    pen.fillRect(-29 + stone * 12, 25, 10, 10);
  }
}

export function drawCityName(pen: Pen, name: string): void {
  pen.font = "700 22px Figtree, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = 7;
  pen.strokeStyle = INK;
  pen.strokeText(name, 0, 0);
  drawText(pen, name, 0, 0, 22, PAPER);
}

export function drawSite(pen: Pen, site: Site, colour: string): void {
  oval(pen, SHADOW, 0, 22, 28, 10);
  // The sign for radiation is kept for ground that cannot be entered.
  if (site.type === "uranium") drawIcon(pen, wagon, "#d6f55e", 0, -3, 56, INK);
  else drawIcon(pen, ART[site.type], "#e9edf0", 0, -3, 52, INK);
  if (site.owner > 0) drawShape(pen, site.owner, colour, 26, 24, 34);
  else oval(pen, site.owner < 0 ? ALERT : colour, 26, 24, 13, 13);
  drawText(pen, String(site.output), 26, 26, 20, INK);
}

export function drawArtifact(pen: Pen): void {
  oval(pen, "rgb(240 205 255 / 35%)", 0, 0, 33, 33);
  drawIcon(pen, ART.artifact, "#e7b3ff", 0, 0, 58, "#34164a");
}

export function drawFallout(pen: Pen): void {
  oval(pen, "rgb(190 240 60 / 45%)", 0, 0, 50, 50);
  oval(pen, "rgb(30 36 20 / 80%)", 0, 0, 40, 40);
  drawIcon(pen, ART.uranium, "#d6f55e", 0, 0, 60);
}

function drawShape(pen: Pen, seat: number, colour: string, x: number, y: number, size: number): void {
  const path = new Path2D(seatShape(seat));
  pen.save();
  pen.transform(size / 24, 0, 0, size / 24, x - size / 2, y - size / 2);
  pen.fillStyle = colour;
  pen.fill(path);
  pen.lineJoin = "round";
  pen.lineWidth = (3.5 * 24) / size;
  pen.strokeStyle = INK;
  pen.stroke(path);
  pen.restore();
}

function drawIcon(pen: Pen, icon: string, colour: string, x: number, y: number, size: number, outline?: string) {
  const path = new Path2D(icon);
  pen.save();
  pen.transform(size / 512, 0, 0, size / 512, x - size / 2, y - size / 2);
  if (outline) {
    pen.lineJoin = "round";
    pen.lineWidth = (8 * 512) / size;
    pen.strokeStyle = outline;
    pen.stroke(path);
  }
  pen.fillStyle = colour;
  pen.fill(path);
  pen.restore();
}

function drawBadge(pen: Pen, icon: string, colour: string, x: number, y: number): void {
  oval(pen, INK, x, y, 17, 17);
  drawIcon(pen, icon, colour, x, y, 25);
}

/** Text on a rounded plate. */
export function drawLabel(pen: Pen, text: string, x: number, y: number, size: number, plate: string, ink: string) {
  pen.font = `700 ${size}px Figtree, sans-serif`;
  const [width, height] = [Math.max(size * 1.1, pen.measureText(text).width + size * 0.5), size * 1.1];
  pen.fillStyle = plate;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, height / 2.4);
  pen.fill();
  drawText(pen, text, x, y + size * 0.04, size, ink);
}

function drawText(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  pen.font = `700 ${size}px Figtree, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
