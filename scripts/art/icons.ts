/** Makes a map from names to SVG path data from a file of icons. */
import { traceOutlines, type Point } from './outline.ts';
import { readStencils } from './stencils.ts';

const SIZE = 12;

/** Relative steps repeat from icon to icon, so they compress well. */
function formatOutline(corners: readonly Point[]): string {
  const steps = corners.map(([x, y], i) => {
    const previous = corners[i - 1];
    if (!previous) return `M${x} ${y}`;
    return y === previous[1] ? `h${x - previous[0]}` : `v${y - previous[1]}`;
  });
  return `${steps.join('')}z`;
}

export function buildIcons(file = 'sprites/icons.txt'): Record<string, string> {
  const icons: Record<string, string> = {};
  for (const [name, { width, height, pixels }] of readStencils(file)) {
    if (width !== SIZE || height !== SIZE) {
      throw new Error(`${file}: "${name}" is ${width} x ${height}, not ${SIZE} x ${SIZE}`);
    }
    icons[name] = traceOutlines(pixels).map(formatOutline).join('');
  }
  return icons;
}
