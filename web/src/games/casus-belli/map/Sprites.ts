import type { Site } from "../types";
import { drawArtifact, drawCity, drawCityName, drawFallout, drawSite, drawUnit } from "./figures";
import { blankCanvas, type Pen } from "./layout";
import type { Token, Town } from "./scene";

export type Sprite = HTMLCanvasElement;

/** Pieces at one scale. Each look is drawn once, and then only copied. */
export class Sprites {
  private readonly drawn = new Map<string, Sprite>();

  /** `scale` is in device pixels a cell. */
  constructor(
    readonly scale: number,
    private readonly colourOf: (seat: number) => string,
  ) {}

  unit(token: Token): Sprite {
    const { owner, type, attack, defence, state, passengers, nukes, order } = token;
    const look = `${owner} ${type} ${attack} ${defence} ${state} ${passengers} ${nukes} ${order}`;
    return this.sprite(look, (pen) => drawUnit(pen, token, this.colourOf(owner)));
  }

  city(town: Town): Sprite {
    const look = `city ${town.owner} ${town.level} ${town.population} ${town.order} ${town.wantsOrders}`;
    return this.sprite(look, (pen) => drawCity(pen, town, this.colourOf(town.owner)));
  }

  name(name: string): Sprite {
    return this.sprite(`name ${name}`, (pen) => drawCityName(pen, name), 0.36);
  }

  site(site: Site): Sprite {
    return this.sprite(`${site.type} ${site.owner} ${site.output}`, (pen) =>
      drawSite(pen, site, this.colourOf(site.owner)),
    );
  }

  artifact(): Sprite {
    return this.sprite("artifact", drawArtifact);
  }

  fallout(): Sprite {
    return this.sprite("fallout", drawFallout);
  }

  private sprite(look: string, draw: (pen: Pen) => void, height = 1.12): Sprite {
    const known = this.drawn.get(look);
    if (known) return known;
    const pen = blankCanvas(Math.ceil(this.scale * 1.16), Math.ceil(this.scale * height));
    pen.setTransform(this.scale / 100, 0, 0, this.scale / 100, pen.canvas.width / 2, pen.canvas.height / 2);
    draw(pen);
    this.drawn.set(look, pen.canvas);
    return pen.canvas;
  }
}
