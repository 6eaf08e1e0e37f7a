import mech from "icon:battle-mech";
import tank from "icon:battle-tank";
import fleet from "icon:battleship";
import sentry from "icon:binoculars";
import infantry from "icon:brodie-helmet";
import explore from "icon:compass";
import artifact from "icon:floating-crystal";
import goto from "icon:footsteps";
import steel from "icon:i-beam";
import city from "icon:modern-city";
import nuke from "icon:nuclear-bomb";
import oil from "icon:oil-drum";
import uranium from "icon:radioactive";
import lab from "icon:round-bottom-flask";
import money from "icon:two-coins";
import village from "icon:village";

/** The icon of each thing in the game, by the name that views use for it. */
export const ART = {
  infantry,
  tank,
  mech,
  fleet,
  nuke,
  lab,
  nothing: money,
  money,
  oil,
  steel,
  uranium,
  goto,
  explore,
  sentry,
  city,
  village,
  artifact,
};
