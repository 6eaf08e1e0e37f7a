import pine from "icon:pine-tree";

/** Per cent across and down the field, and size. They stand between the roads and off the river. */
const TREES = [
  [0.5, 9, 1],
  [1.5, 30, 0.75],
  [0.5, 72, 0.9],
  [2, 91, 1.1],
  [33, 14, 0.85],
  [34.2, 29, 1.05],
  [32.6, 74, 1],
  [34, 89, 0.75],
  [66.2, 10, 1.05],
  [67.4, 31, 0.75],
  [67, 70, 0.8],
  [65.8, 87, 1.1],
  [98.5, 13, 0.8],
  [99.3, 32, 1.05],
  [98, 71, 1.1],
  [99.5, 90, 0.8],
] as const;

const BANKS = "M0 14Q50 2 100 10T200 9T300 12T400 8T500 11T600 7V51Q550 60 500 52T400 53T300 50T200 54T100 51T0 55z";
const RIPPLES =
  "M8 27q9-5 18 0t18 0M168 38q9-5 18 0t18 0M205 23q9-5 18 0M372 26q9-5 18 0t18 0M404 40q9-5 18 0M560 34q9-5 18 0t18 0";

export function Scenery() {
  return (
    <div class="ss-scenery" aria-hidden="true">
      <svg class="ss-river" viewBox="0 0 600 60" preserveAspectRatio="none" aria-hidden="true">
        <path d={BANKS} />
        <path d={RIPPLES} class="ss-ripples" />
      </svg>
      {TREES.map(([across, down, size]) => (
        <svg
          key={`${across} ${down}`}
          class="ss-tree"
          viewBox="0 0 512 512"
          style={{ left: `${across}%`, top: `${down}%`, scale: `${size}` }}
          aria-hidden="true"
        >
          <path d={pine} />
        </svg>
      ))}
    </div>
  );
}
