import { newPlane, type Plane, type Point, valueAt } from "./pixels";

/** The faintest grid line still changes the brightness by this much, and JPEG noise seldom does. */
const LEAST_CONTRAST = 7;
/** A straight edge is at least this many pixels long, which leaves out most of the strokes of small text. */
const LEAST_LENGTH = 7;
/** No steeper lean of a line is tried than this, which is about 8°. */
const MOST_SLOPE = 0.14;
/** Lines may converge by up to this share between the middle of the picture and its edge. */
const MOST_CONVERGENCE = 0.16;
const MOST_POINTS = 2500;

/** These are the straight edges that run one way. `found[position * length + along]` is 1 on an edge. */
export interface Edges {
  /** There are this many positions across the edges. For edges that run down, that is the picture's width. */
  readonly positions: number;
  readonly length: number;
  readonly found: Uint8Array;
}

/** Clears each run of edge pixels that is too short. */
function dropShortRuns(found: Uint8Array): void {
  for (let start = found.indexOf(1); start >= 0; ) {
    const end = found.indexOf(0, start);
    if (end - start < LEAST_LENGTH) found.fill(0, start, end);
    start = found.indexOf(1, end);
  }
}

function findEdges({ width, height, values }: Plane): [down: Edges, across: Edges] {
  const [down, across] = [new Uint8Array(values.length), new Uint8Array(values.length)];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, pixel = y * width + 1; x < width - 1; x++, pixel++) {
      // Each change is the mean over three pixels along the edge, which JPEG noise disturbs less than one.
      const falling = values[pixel + width + 1] - values[pixel - width - 1];
      const rising = values[pixel - width + 1] - values[pixel + width - 1];
      const sideways = Math.abs(falling + rising + values[pixel + 1] - values[pixel - 1]) / 3;
      const downwards = Math.abs(falling - rising + values[pixel + width] - values[pixel - width]) / 3;
      if (sideways >= LEAST_CONTRAST && sideways >= 2 * downwards) down[x * height + y] = 1;
      if (downwards >= LEAST_CONTRAST && downwards >= 2 * sideways) across[pixel] = 1;
    }
  }
  dropShortRuns(down);
  dropShortRuns(across);
  return [
    { positions: width, length: height, found: down },
    { positions: height, length: width, found: across },
  ];
}

/** Measured from the picture's middle, the line through p runs along `p + (slope + convergence * p) * distance`. */
interface Lean {
  readonly slope: number;
  readonly convergence: number;
}

/** Finds the lean under which the edges fall on the fewest lines. */
function findLean({ positions, length, found }: Edges): Lean {
  const all: number[] = [];
  for (let index = found.indexOf(1); index >= 0; index = found.indexOf(1, index + 7)) all.push(index);
  const chosen = all.filter((_, index) => index % Math.ceil(all.length / MOST_POINTS) === 0);
  const asides = Float32Array.from(chosen, (index) => Math.floor(index / length) - positions / 2);
  const aheads = Float32Array.from(chosen, (index) => (index % length) - length / 2);
  const counts = new Float32Array(2 * (positions + length));
  const sharpness = ({ slope, convergence }: Lean, binWidth: number): number => {
    const middle = (counts.length / 2 / binWidth) | 0;
    counts.fill(0, 0, 2 * middle);
    for (let point = 0; point < asides.length; point++) {
      const bin = middle + (asides[point] - slope * aheads[point]) / (1 + convergence * aheads[point]) / binWidth;
      const lower = bin | 0;
      counts[lower] += 1 - (bin - lower);
      counts[lower + 1] += bin - lower;
    }
    let sum = 0;
    for (let bin = 0; bin < 2 * middle; bin++) sum += counts[bin] * counts[bin];
    return sum;
  };

  const upright: Lean = { slope: 0, convergence: 0 };
  let best = upright;
  // Each pass tries a square of leans around the best so far, in steps a third as large as those of the last.
  for (let pass = 0, reach = 9; pass < 4; pass++, reach = 2) {
    const step = 1 / 9 / 3 ** pass;
    const binWidth = Math.max(2, (length * MOST_SLOPE * step) / 3);
    const around = best;
    let most = sharpness(best, binWidth);
    for (let tilt = -reach; tilt <= reach; tilt++) {
      for (let taper = -Math.ceil(reach / 2); taper <= Math.ceil(reach / 2); taper++) {
        const lean = {
          slope: around.slope + tilt * step * MOST_SLOPE,
          convergence: around.convergence + (2 * taper * step * MOST_CONVERGENCE) / (length / 2),
        };
        const value = sharpness(lean, binWidth);
        if (value > most) [best, most] = [lean, value];
      }
    }
  }
  // Most pictures are screenshots, so a lean has to be plainly better than none.
  return sharpness(best, 2) > 1.08 * sharpness(upright, 2) ? best : upright;
}

/** These are the edges of a picture after it has been straightened. */
export interface Straightened {
  readonly edges: readonly [down: Edges, across: Edges];
  /** Returns where a point of the straightened picture lies in the original. */
  toOriginal(point: Point): Point;
}

/** Undoes a slight tilt or perspective, so that a grid's lines follow the rows and columns of pixels. */
export function straighten(plane: Plane): Straightened {
  const { width, height } = plane;
  const edges = findEdges(plane);
  const [columns, rows] = edges.map(findLean);
  // The original point is where the leaning column through x crosses the leaning row through y.
  const toOriginal = (point: Point): Point => {
    // Where the rows converge, the columns stand closer together, and the other way round.
    const x = (point.x - width / 2) / (1 - rows.convergence * (point.x - width / 2));
    const y = (point.y - height / 2) / (1 - columns.convergence * (point.y - height / 2));
    const columnSlope = columns.slope + columns.convergence * x;
    const rowSlope = rows.slope + rows.convergence * y;
    const crossing = (x + columnSlope * y) / (1 - columnSlope * rowSlope);
    return { x: crossing + width / 2, y: y + rowSlope * crossing + height / 2 };
  };
  if ([columns, rows].every(({ slope, convergence }) => slope === 0 && convergence === 0)) return { edges, toOriginal };

  const upright = newPlane(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const original = toOriginal({ x: x + 0.5, y: y + 0.5 });
      upright.values[y * width + x] = valueAt(plane, original.x, original.y);
    }
  }
  return { edges: findEdges(upright), toOriginal };
}
