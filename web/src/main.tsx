import "./shell/theme/index.css";
