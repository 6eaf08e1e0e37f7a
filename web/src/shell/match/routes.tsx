import type { Routes } from "../routes";
import { MatchPage } from "./MatchPage";

export default {
  "match/*": ({ id, watching }) => <MatchPage id={id} watching={watching} />,
} satisfies Routes;
