import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SeatColours, SeatName } from "./SeatBadge";
import { roundTicks } from "./scale";
import { SEAT_INK, seatShape } from "./seats";

export interface Series {
  name: string;
  /** One value for each x, from `firstX`. A null leaves a gap. */
  values: readonly (number | null)[];
  /** Gives the line that seat's colour and shape, and a place in the legend. */
  seat?: number;
}

interface LineChartProps {
  title: string;
  series: readonly Series[];
  xLabel: string;
  firstX?: number;
  /** The least and greatest y. By default it fits the values and zero. */
  range?: readonly [number, number];
  height?: number;
  /** An x to draw a cursor at. */
  current?: number;
  marks?: readonly { x: number; label: string }[];
  /** Called with the x nearest to a click. Offer another way for the keyboard. */
  onPick?(x: number): void;
}

const MARGIN = { left: 40, right: 14, top: 16, bottom: 22 };
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Four figures stay whole, so that a rating reads as one. */
function short(value: number): string {
  return Number.isInteger(value) && Math.abs(value) < 10_000 ? String(value) : compact.format(value);
}

export function LineChart(props: LineChartProps) {
  const { title, series, xLabel, firstX = 0, height = 180, current, marks = [], onPick } = props;
  const [frame, width] = useWidth();
  const lastX = firstX + Math.max(1, ...series.map((line) => line.values.length - 1));
  const yTicks = roundTicks(...(props.range ?? extent(series)));
  const xTicks = roundTicks(firstX, lastX).filter((tick) => Number.isInteger(tick) && tick >= firstX && tick <= lastX);
  const [low, high] = [Math.min(...yTicks), Math.max(...yTicks)];
  const [across, bottom] = [width - MARGIN.left - MARGIN.right, height - MARGIN.bottom];
  const x = (value: number) => MARGIN.left + ((value - firstX) / (lastX - firstX)) * across;
  const y = (value: number) => bottom - ((value - low) / (high - low)) * (bottom - MARGIN.top);

  function pick(event: MouseEvent) {
    const share = (event.clientX - (frame.current?.getBoundingClientRect().left ?? 0) - MARGIN.left) / across;
    onPick?.(Math.round(firstX + Math.min(1, Math.max(0, share)) * (lastX - firstX)));
  }

  return (
    <figure class="chart" ref={frame}>
      <figcaption>
        {title} <span class="muted">by {xLabel.toLowerCase()}</span>
      </figcaption>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={summary(title, series)} onPointerUp={pick}>
        {yTicks.map((tick) => (
          <g key={tick}>
            <path class={tick === 0 ? "chart-zero" : "chart-grid"} d={`M${MARGIN.left} ${y(tick)}h${across}`} />
            <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">
              {short(tick)}
            </text>
          </g>
        ))}
        {xTicks.map((tick) => (
          <text key={tick} x={x(tick)} y={height - 5} text-anchor="middle">
            {tick}
          </text>
        ))}
        {marks.map((mark) => (
          <g key={mark.x} class="chart-mark">
            <path d={`M${x(mark.x)} ${MARGIN.top}V${bottom}`} />
            <text x={x(mark.x)} y="11" text-anchor={x(mark.x) > width / 2 ? "end" : "start"}>
              {mark.label}
            </text>
          </g>
        ))}
        {current !== undefined && <path class="chart-cursor" d={`M${x(current)} ${MARGIN.top}V${bottom}`} />}
        {series.map((line, index) => (
          <Line key={index} line={line} place={(step, value) => [x(firstX + step), y(value)]} />
        ))}
      </svg>
      <div class="row small">
        {series.map(({ seat, name }) => seat !== undefined && <SeatName key={seat} seat={seat} name={name} />)}
      </div>
    </figure>
  );
}

function Line({ line, place }: { line: Series; place(step: number, value: number): [number, number] }) {
  const colourOf = useContext(SeatColours);
  const colour = line.seat ? colourOf(line.seat) : "var(--brass)";
  const points = line.values.map((value, step) => (value === null ? null : place(step, value)));
  const path = points.map((point, step) => (point ? `${points[step - 1] ? "L" : "M"}${point.join(" ")}h0` : ""));
  const end = points.findLast((point) => point !== null);
  return (
    <g>
      <path class="chart-line" d={path.join("")} style={{ "--colour": colour }} />
      {end && line.seat !== undefined && (
        <path
          d={seatShape(line.seat)}
          transform={`translate(${end[0] - 6} ${end[1] - 6}) scale(0.5)`}
          fill={colour}
          stroke={SEAT_INK}
        />
      )}
    </g>
  );
}

/** The chart is drawn at its real width, so that its text is the same size on a phone. */
function useWidth() {
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(frame.current?.clientWidth || 320));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return [frame, width] as const;
}

function extent(series: readonly Series[]): [number, number] {
  const values = series.flatMap((line) => line.values).filter((value) => value !== null);
  return [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 0)];
}

function summary(title: string, series: readonly Series[]): string {
  const lines = series.map(({ name, values }) => {
    const known = values.filter((value) => value !== null);
    return `${name} goes from ${short(known[0] ?? 0)} to ${short(known.at(-1) ?? 0)}`;
  });
  return `${title}. ${lines.join("; ")}.`;
}
