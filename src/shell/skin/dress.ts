// Puts a skin on a game. All that shows or draws the game that comes out has the skin, without knowing of it.
import { COLOURS } from '../../stage/palette.ts';
import type { Painter, Scene, SceneListener, SpriteSheet } from '../../stage/scene.ts';
import { BEAT_MS } from '../../stage/tiles/board-scene.ts';
import type { WorldArt } from '../../stage/worlds.ts';
import type { Game } from '../registry.ts';
import type { Colours } from './ground.ts';
import type { Pictures } from './pictures.ts';
import { skinSheet } from './sheet.ts';

/** Sheets and art are compared by identity, so each must be dressed only once. */
function once<Plain extends object, Dressed>(make: (plain: Plain) => Dressed): (plain: Plain) => Dressed {
  const made = new WeakMap<Plain, Dressed>();
  return (plain) => made.get(plain) ?? made.set(plain, make(plain)).get(plain)!;
}

export function dresser(colours: Colours, pictures: Pictures, emoji?: string): (game: Game) => Game {
  const sheetOf = once((plain: SpriteSheet) => skinSheet(plain, colours, pictures));
  const glow = colours.glow ?? (pictures.diamond ? COLOURS.cream : COLOURS.cyan);
  const glowing = (colour: string) => (colour === COLOURS.cyan ? glow : colour);
  // Each world tints its ground, which would hide the skin's.
  const keepsGround = ['rock', 'wall'].some((name) => name in colours || name in pictures);

  function restyle(painter: Painter, plain: SpriteSheet, beat: number): Painter {
    const { visible, lights } = painter;
    const sheet = sheetOf(plain);
    const hasDiamonds = 'diamond' in plain.sprites;
    return {
      visible,
      sprite: (name, x, y, style) =>
        painter.sprite(name, x, y, { ...style, frame: sheet.frameFor(name, style?.frame ?? 0, beat) }),
      fill(area, colour, opacity = 1) {
        const isTint = opacity < 1 && area.width === visible.width && area.height === visible.height;
        if (!hasDiamonds) painter.fill(area, colour, opacity);
        else if (!isTint || !keepsGround) painter.fill(area, glowing(colour), opacity);
      },
      lights: lights && {
        level: lights.level,
        add: (light) => lights.add(hasDiamonds ? { ...light, colour: glowing(light.colour) } : light),
        fallOn: (ground) =>
          lights.fallOn(keepsGround ? { ...ground, ambience: { ...ground.ambience, grade: 0 } } : ground),
      },
    };
  }

  function dressScene<Plain extends Scene>(scene: Plain): Plain {
    let [nowMs, beat] = [0, 0];
    const own: Pick<Scene, 'sheet' | 'update' | 'draw'> = {
      get sheet() {
        return sheetOf(scene.sheet);
      },
      update(elapsedMs, mood) {
        nowMs += elapsedMs;
        beat = mood.reducedMotion || mood.dormant ? 0 : Math.floor(nowMs / BEAT_MS);
        return scene.update(elapsedMs, mood);
      },
      draw: (painter) => scene.draw(restyle(painter, scene.sheet, beat)),
    };
    // Each mode's scene has further members, which must reach its private fields.
    return new Proxy(scene, {
      get(_, key) {
        const member: unknown = Reflect.get(Object.hasOwn(own, key) ? own : scene, key);
        return typeof member === 'function' ? (member.bind(scene) as unknown) : member;
      },
    });
  }

  const dressArt = once((art: WorldArt): WorldArt => ({
    sheet: sheetOf(art.sheet),
    drawMap: (painter, journey) => art.drawMap(restyle(painter, art.sheet, 0), journey),
    ending: () => dressScene(art.ending()),
  }));

  return once((game: Game): Game => {
    const sheet = sheetOf(game.sheet);
    if (game.pace === 'tick') return { ...game, sheet, mount: () => dressScene(game.mount()) };
    const { loadWorlds } = game;
    return {
      ...game,
      sheet,
      prize: emoji ?? game.prize,
      loadWorlds: loadWorlds && (() => loadWorlds().then(dressArt)),
      mount(listener: SceneListener<unknown>) {
        const { scene, controls } = game.mount(listener);
        return { scene: dressScene(scene), controls };
      },
    };
  });
}
