import type { Action, Panel } from '../panel.ts';
import { actionsIn } from '../ui/actions.ts';
import { cardOf } from './cards.ts';
import { countersOf, items, meters, scoreBoard, stick } from './gauges.ts';
import { isAtStake } from './stakes.ts';
import { wordsFor, type TickView } from './view.ts';

export function tickPanel(view: TickView): Panel {
  const { game, host, run, phase, device } = view;
  const { text } = host;
  const arcade = game.style === 'arcade';
  const inPlay = phase !== 'title' && phase !== 'resting';
  const hud = run && inPlay ? game.hud(run.state) : undefined;
  const gauges = arcade
    ? scoreBoard(host.scores, text)
    : [meters(hud?.meters, text), items(game, hud?.buttons, device, text)];
  return {
    look: `live ${game.style} at-${phase}`,
    counters: run ? countersOf(game, text, run.state, run.level) : [],
    tools: toolsOf(view),
    deck: [gauges, stick('move', text), game.aims ? stick('aim', text) : ''],
    menu: menuOf(view),
    keys: { P: 'pause' },
    caption: !run ? text('loading') : view.seeded ? text('seed', { seed: run.identity.seed }) : '',
    message: hud?.message && phase !== 'over' ? wordsFor(view, hud.message) : undefined,
    card: cardOf(view),
  };
}

function toolsOf({ game, host: { text, settings }, phase }: TickView): Action[] {
  const act = actionsIn(text);
  const pause = act('hold', 'pause', 'pause', phase !== 'running');
  // The page's own pause comes off first.
  const resume = act(
    settings.paused ? 'pause' : 'resume',
    'play',
    'resume',
    phase !== 'paused' && !settings.paused,
  );
  if (game.style === 'adventure') return [phase === 'paused' ? resume : pause];
  // The first screen has one way to begin, on its card.
  if (phase === 'title') return [];
  return [
    act('reset', 'restart', 'start', phase !== 'over'),
    pause,
    resume,
    act('quit', 'close', 'quit'),
    act('give-up', 'new', 'newGameButton'),
  ];
}

function menuOf({ game, host, run, options, phase }: TickView): Action[] {
  const { text, soundOn } = host;
  const act = actionsIn(text);
  const switched = (label: string, on: boolean) => text(on ? 'on' : 'off', { option: text(label) });
  return [
    // The first has the focus, so it must not be one that ends the run.
    act('resume', 'play', 'resume', phase !== 'paused' || host.settings.paused),
    act('reset', 'restart', 'reset'),
    act('quit', 'close', 'quit', phase === 'resting'),
    { command: 'sound', icon: soundOn ? 'sound-on' : 'sound-off', label: switched('soundEffects', soundOn) },
    ...game.options.map(({ name, input }): Action => {
      const on = options.has(name);
      const label = switched(`${game.mode}.option.${name}`, on);
      const kind = !input && isAtStake(run) ? 'costly-option' : 'option';
      return { command: `${kind}:${name}`, icon: on ? 'on' : 'off', label };
    }),
  ];
}
