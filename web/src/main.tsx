import { effect } from "@preact/signals";
import { render } from "preact";
import "./shell/theme/index.css";
import { App } from "./shell/App";
import { theme } from "./shell/device/appearance";
import { followLinks } from "./shell/router";

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
followLinks();
render(<App />, document.getElementById("app") ?? document.body);
