// What the editor takes from its page: the address, dropped files, shortcuts and other tabs.
import { nameOf } from '../shell/input/keys.ts';
import { ZOOM_STEP } from './board/easel.ts';
import { saveFile } from './files.ts';
import type { Editor } from './ui/editor.ts';
import { TOOLS } from './ui/tools.ts';

export function listenToPage(editor: Editor): void {
  const { bench } = editor;
  const leavePlay = () => editor.trial && editor.togglePlay();
  const openLink = () => {
    const text = new URLSearchParams(location.hash.slice(1)).get('text');
    if (text === null) return;
    leavePlay();
    bench.open(text, 'the link');
    // Remove the level from the URL, or every reload would replace the draft again.
    history.replaceState(null, '', location.pathname + location.search);
  };
  openLink();
  addEventListener('hashchange', openLink);

  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    leavePlay();
    void bench.openFile(file);
  });

  addEventListener('storage', () => bench.sync());
  addEventListener('pagehide', () => bench.sync());
  document.addEventListener('visibilitychange', () => bench.sync());
  addEventListener('beforeunload', (event) => {
    bench.sync();
    // Do not prompt again if the `leave` dialog is already asking.
    if (bench.hasUnkeptWork && editor.dialog !== 'leave') event.preventDefault();
  });

  // Handled in the capture phase, since the game would otherwise take Escape for its own dialogs.
  const leaveOnEscape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || !editor.trial || editor.dialog) return;
    event.stopPropagation();
    leavePlay();
  };
  addEventListener('keydown', leaveOnEscape, true);
  addEventListener('keydown', (event) => {
    const action = event.altKey && !event.ctrlKey ? undefined : shortcutFor(editor, event);
    if (!action || event.defaultPrevented || editor.dialog) return;
    event.preventDefault();
    action();
  });
}

function shortcutFor(editor: Editor, event: KeyboardEvent): (() => void) | undefined {
  const { bench, easel, trial } = editor;
  const key = nameOf(event);
  // The key as a Latin letter, even on a non-Latin layout, in the case in which it was typed.
  const typed = event.key === event.key.toLowerCase() ? key : key.toUpperCase();
  // Windows reports AltGr, which many keyboards need for # and @, as Ctrl with Alt.
  const command = (event.ctrlKey && !event.altKey) || event.metaKey;
  const [target] = event.composedPath();
  if (command && key === 's') return () => void saveFile(bench);
  if (target instanceof Element && target.matches('input, textarea, select')) return undefined;
  // During a test play, keys go to the game.
  if (trial) return undefined;
  if (!command && !event.repeat && key === 'e') return () => editor.togglePlay();
  if (command) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) return () => bench.apply((draft) => draft.redo());
    return key === 'z' ? () => bench.apply((draft) => draft.undo()) : undefined;
  }
  const brushFor = (name: string) => bench.mode.brushes.find((brush) => brush.key === name);
  const tool = TOOLS.find((each) => each.key.toLowerCase() === typed);
  const brush = brushFor(typed) ?? (tool ? undefined : brushFor(typed.toUpperCase()));
  if (brush) return () => bench.pick(brush);
  if (tool) return () => bench.apply(() => (bench.tool = tool.name));
  if (key === '+' || key === '=') return () => easel?.look((viewport) => viewport.zoomBy(ZOOM_STEP));
  if (key === '-') return () => easel?.look((viewport) => viewport.zoomBy(1 / ZOOM_STEP));
  // On AZERTY a digit needs Shift.
  if (key === '0' || event.code === 'Digit0') return () => easel?.look((viewport) => viewport.fit());
  return key === '?' ? () => editor.showDialog('help') : undefined;
}
