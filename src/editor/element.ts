import { LitElement, unsafeCSS } from 'lit';
import { loadFont } from '../shell/ui/pictures.ts';
import base from '../shell/ui/styles/base.css?inline';
import shared from '../shell/ui/styles/controls.css?inline';
import { askedMode, DEFAULT_MODE, EDITOR_MODES, editorLink } from './registry.ts';
import { Easel } from './board/easel.ts';
import { listenToBoardKeys } from './board/keys.ts';
import { listenToPointers } from './board/pointers.ts';
import { dropDoublePresses } from './double-press.ts';
import { fetchGame, GAME_SCRIPT } from './game-script.ts';
import type { EditableLevel } from '../stage/editor-mode.ts';
import { listenToPage } from './page.ts';
import { Trial } from './trial.ts';
import controls from './ui/controls.css?inline';
import type { DialogName, Editor } from './ui/editor.ts';
import layout from './ui/layout.css?inline';
import { editorLayout } from './ui/layout.ts';
import { Workbench } from './workbench.ts';

/** The editor's element. It owns its page and is never removed, so it cleans nothing up. */
export class MazeDigEditor extends LitElement implements Editor {
  static override styles = unsafeCSS(base + shared + controls + layout);

  readonly bench = this.#createBench();
  easel: Easel | undefined;
  trial: Trial | undefined;
  dialog: DialogName | undefined;
  nextMode = DEFAULT_MODE;
  /** The level that the trial plays. */
  #tried: EditableLevel | undefined;

  showDialog(name: DialogName | undefined): void {
    this.dialog = name;
    this.bench.endEntry();
    if (name === 'share') void this.bench.settlePars();
    this.requestUpdate();
    this.performUpdate();
    const dialog = this.renderRoot.querySelector('dialog')!;
    if (name) dialog.showModal();
    else dialog.close();
  }

  switchMode(name: string): void {
    this.nextMode = name;
    this.bench.sync();
    // Ask with our own dialog, since Safari on iOS never shows the `beforeunload` prompt.
    if (this.bench.hasUnkeptWork) this.showDialog('leave');
    else location.assign(editorLink(name));
  }

  togglePlay(): void {
    const { bench, trial } = this;
    if (trial) {
      trial.stop();
      this.#showTrial(undefined);
      this.#board.focus({ preventScroll: true });
    } else if (bench.textError) bench.tell('To play, first mend the mistake in the text.', true);
    else if (bench.lacks.length > 0) bench.tell(`To play, first add ${bench.lacks.join(' and ')}.`, true);
    else this.#play(bench.draft.level.moveLimit);
  }

  watch(): void {
    const { kind, win } = this.bench.verdict ?? {};
    if (win) this.#play(kind === 'winnable' ? this.bench.draft.level.moveLimit : null, win.actions);
  }

  protected override firstUpdated(): void {
    loadFont();
    this.easel = new Easel(this.#board, this.bench);
    listenToPointers(this.#board, this.easel);
    listenToBoardKeys(this.#board, this.easel);
    listenToPage(this);
    dropDoublePresses(() => this.dialog);
  }

  protected override willUpdate(): void {
    // Another tab or the generator can replace the level in mid-play.
    if (this.trial && (this.bench.textError || this.bench.draft.level !== this.#tried)) {
      this.trial.stop();
      this.trial = undefined;
    }
  }

  protected override updated(): void {
    this.easel?.refresh();
  }

  protected override render(): unknown {
    return editorLayout(this);
  }

  get #board(): HTMLElement {
    return this.renderRoot.querySelector('.board')!;
  }

  #play(moveLimit: number | null, actions?: string): void {
    const { modeName, mode, draft, pars } = this.bench;
    const trial = new Trial(modeName, mode.write([{ ...pars.fill(draft.level), moveLimit }]));
    this.#tried = draft.level;
    this.#showTrial(trial);
    void fetchGame().then((isHere) => {
      if (this.trial !== trial) return;
      if (isHere) return trial.begin(actions);
      this.togglePlay();
      this.bench.tell(
        `To play, the editor needs ${GAME_SCRIPT} beside it, which could not be fetched.`,
        true,
      );
    });
  }

  #showTrial(trial: Trial | undefined): void {
    this.trial = trial;
    this.requestUpdate();
    this.performUpdate();
  }

  #createBench(): Workbench {
    const asked = askedMode();
    const name = EDITOR_MODES.has(asked) ? asked : DEFAULT_MODE;
    const bench = new Workbench(name, EDITOR_MODES.get(name)!, () => this.requestUpdate());
    if (name !== asked)
      bench.tell(`There is no editor for "${asked.slice(0, 20)}". This one is for ${name}.`, true);
    return bench;
  }
}
