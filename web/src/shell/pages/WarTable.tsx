import galleon from "icon:galleon";
import castle from "icon:locked-fortress";
import knight from "icon:mounted-knight";
import soldier from "icon:pikeman";
import banner from "icon:tower-flag";

/** Back to front. The far pieces are the ones lost in the fog. */
const PIECES = [
  { path: banner, x: 372, y: 92, size: 60, hidden: true },
  { path: galleon, x: 432, y: 122, size: 64, hidden: true },
  { path: soldier, x: 318, y: 126, size: 56, hidden: true },
  { path: castle, x: 150, y: 122, size: 88, hidden: false },
  { path: knight, x: 240, y: 160, size: 92, hidden: false },
  { path: soldier, x: 96, y: 166, size: 66, hidden: false },
];

const FILES = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((file) => `M${260 + file * 34} 70L${260 + file * 78} 200`);
const RANKS = [84, 102, 126, 156].map((y) => `M0 ${y}H520`);

/** The front page's picture: brass pieces on a chart, facing an army that cannot quite be seen. */
export function WarTable() {
  return (
    <svg class="war-table" viewBox="0 0 520 200" aria-hidden="true">
      <defs>
        <radialGradient id="war-fade">
          <stop offset="0.45" stop-color="#fff" />
          <stop offset="1" stop-color="#000" />
        </radialGradient>
        <mask id="war-edge">
          <ellipse cx="260" cy="134" rx="260" ry="66" fill="url(#war-fade)" />
        </mask>
        <radialGradient id="war-fog">
          <stop stop-color="var(--fog)" stop-opacity="0.5" />
          <stop offset="1" stop-color="var(--fog)" stop-opacity="0" />
        </radialGradient>
      </defs>
      <g mask="url(#war-edge)">
        <rect width="520" height="200" fill="var(--felt)" />
        <path d={[...FILES, ...RANKS].join("")} stroke="var(--brass)" stroke-opacity="0.3" />
      </g>
      {PIECES.map(({ path, x, y, size, hidden }) => (
        <g key={x}>
          <ellipse cx={x} cy={y - 2} rx={size * 0.48} ry={size * 0.08} opacity="0.22" />
          <path
            d={path}
            transform={`translate(${x - size / 2} ${y - size}) scale(${size / 512})`}
            fill={hidden ? "var(--fog)" : "var(--brass)"}
            opacity={hidden ? 0.6 : 1}
          />
        </g>
      ))}
      <g fill="url(#war-fog)">
        <ellipse class="war-fog" cx="370" cy="104" rx="125" ry="42" />
        <ellipse class="war-fog" cx="410" cy="76" rx="85" ry="34" />
        <ellipse class="war-fog" cx="340" cy="132" rx="130" ry="22" />
      </g>
    </svg>
  );
}
