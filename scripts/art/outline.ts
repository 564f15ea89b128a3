export type Point = readonly [x: number, y: number];

/** Right, down, left, up: each is a quarter turn clockwise from the last, with y pointing down. */
const HEADINGS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** Where a pixel's edge of each heading starts, going clockwise round it. */
const CORNERS: readonly Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/**
 * Merges pixels into closed outlines, given by their corners. Separate squares would show seams when
 * scaled. Shapes run clockwise and holes the other way, which suits both SVG and TrueType.
 */
export function traceOutlines(pixels: readonly Point[]): Point[][] {
  const ink = new Set(pixels.map(String));
  const edges = new Map<string, { from: Point; heading: number }>();
  for (const [x, y] of pixels) {
    CORNERS.forEach(([cornerX, cornerY], heading) => {
      const [outX, outY] = HEADINGS.at(heading - 1)!;
      const from: Point = [x + cornerX, y + cornerY];
      if (!ink.has(String([x + outX, y + outY]))) edges.set(String([from, heading]), { from, heading });
    });
  }

  const outlines: Point[][] = [];
  for (const first of edges.values()) {
    const corners: Point[] = [];
    let edge = first;
    do {
      const { from, heading } = edge;
      const to = [from[0] + HEADINGS[heading]![0], from[1] + HEADINGS[heading]![1]];
      // Trying left first joins pixels that touch at a corner, which makes fewer outlines.
      const key = [3, 0, 1].map((turn) => String([to, (heading + turn) % 4])).find((k) => edges.has(k))!;
      edge = edges.get(key)!;
      edges.delete(key);
      if (edge.heading !== heading) corners.push(edge.from);
    } while (edge !== first);
    outlines.push([corners.pop()!, ...corners]);
  }
  return outlines;
}
