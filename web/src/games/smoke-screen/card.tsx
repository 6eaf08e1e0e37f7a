import farmer from "icon:farmer";
import knight from "icon:mounted-knight";
import pine from "icon:pine-tree";
import pike from "icon:spears";
import swordman from "icon:swordman";

const ROADS = [64, 160, 256];
const TREES = [
  [2, 14],
  [0, 126],
  [98, 24],
  [96, 134],
  [194, 6],
  [196, 122],
  [290, 28],
  [292, 138],
] as const;
const PUFFS = [
  [-13, -9, 22],
  [12, -11, 24],
  [-25, 8, 18],
  [25, 7, 19],
  [0, 2, 26],
  [-9, 14, 18],
  [13, 15, 17],
] as const;

function Medallion({ x, y, path, fill }: { x: number; y: number; path: string; fill: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="27" cy="3" fill="#000" opacity="0.35" />
      <circle r="26" fill={fill} stroke="#dcb567" stroke-width="2" />
      <path d={path} fill="#fff6e0" transform="translate(-18 -19) scale(0.07)" />
    </g>
  );
}

function Cloud({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      {PUFFS.map(([across, down, radius]) => (
        <circle key={`${across} ${down}`} cx={across} cy={down} r={radius} fill="url(#ss-card-puff)" />
      ))}
      <text y="11" text-anchor="middle" font-family="Cinzel, serif" font-size="28" font-weight="800" fill="#2c3a41">
        ?
      </text>
    </g>
  );
}

export default function Card() {
  return (
    <svg viewBox="0 0 320 180" aria-hidden="true">
      <radialGradient id="ss-card-puff">
        <stop offset="0.3" stop-color="#dbe3e6" />
        <stop offset="0.68" stop-color="#b4c1c6" stop-opacity="0.9" />
        <stop offset="1" stop-color="#8c9ca3" stop-opacity="0" />
      </radialGradient>
      <rect width="320" height="180" fill="#1c3a2f" />
      {TREES.map(([x, y]) => (
        <path key={`${x} ${y}`} d={pine} fill="#0c1f19" transform={`translate(${x} ${y}) scale(0.06)`} />
      ))}
      {ROADS.map((x) => (
        <rect key={x} x={x - 28} width="56" height="180" fill="#443f30" />
      ))}
      <path d="M0 82q40-7 80-1t80-1 80 1 80-2v21q-40 6-80 0t-80 1-80-1-80 2z" fill="#1d4658" />
      {ROADS.map((x) => (
        <g key={x} transform={`translate(${x - 26} 77)`} stroke="#33240f">
          <rect width="52" height="27" rx="2" fill="#6b4d2e" stroke-width="2" />
          <path d="M0 7h52M0 14h52M0 21h52" />
        </g>
      ))}
      <Medallion x={64} y={42} path={swordman} fill="#8a4a2c" />
      <Cloud x={160} y={42} />
      <Medallion x={256} y={42} path={farmer} fill="#8a4a2c" />
      <Medallion x={64} y={138} path={pike} fill="#2f638a" />
      <Medallion x={160} y={138} path={knight} fill="#2f638a" />
      <Cloud x={256} y={138} />
    </svg>
  );
}
