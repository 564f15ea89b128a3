import type { Painter } from './scene.ts';

/** Wraps a painter, to offset all that it draws by `x`, `y` and multiply its opacity. */
export function shifted(painter: Painter, x: number, y: number, opacity = 1): Painter {
  const { visible, lights } = painter;
  return {
    visible: { ...visible, x: visible.x - x, y: visible.y - y },
    sprite: (name, left, top, style) =>
      painter.sprite(
        name,
        left + x,
        top + y,
        opacity === 1 ? style : { ...style, opacity: (style?.opacity ?? 1) * opacity },
      ),
    fill: (area, colour, own = 1) =>
      painter.fill({ ...area, x: area.x + x, y: area.y + y }, colour, own * opacity),
    lights: lights && {
      level: lights.level,
      fallOn: (ground) =>
        lights.fallOn({ ...ground, origin: { x: ground.origin.x + x, y: ground.origin.y + y } }),
      add: (light) =>
        lights.add({ ...light, x: light.x + x, y: light.y + y, strength: light.strength * opacity }),
    },
  };
}
