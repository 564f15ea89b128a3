// What the editor takes from its page: the address, dropped files, shortcuts and other tabs.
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
    // Left in the address, it would replace the draft again at every reload.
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
    // The dialog has asked already.
    if (bench.hasUnkeptWork && editor.dialog !== 'leave') event.preventDefault();
  });

  addEventListener('keydown', (event) => {
    const action = event.altKey && !event.ctrlKey ? undefined : shortcutFor(editor, event);
    if (!action || event.defaultPrevented || editor.dialog) return;
    event.preventDefault();
    action();
  });
}

function shortcutFor(editor: Editor, event: KeyboardEvent): (() => void) | undefined {
  const { bench, easel, trial } = editor;
  const key = event.key.toLowerCase();
  // Windows reports AltGr, which many keyboards need for # and @, as Ctrl with Alt.
  const command = (event.ctrlKey && !event.altKey) || event.metaKey;
  const [target] = event.composedPath();
  if (command && key === 's') return () => saveFile(bench);
  if (target instanceof Element && target.matches('input, textarea, select')) return undefined;
  // In play, the letters are the game's.
  if (!command && !event.repeat && key === (trial ? 'escape' : 'e')) return () => editor.togglePlay();
  if (trial) return undefined;
  if (command) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) return () => bench.apply((draft) => draft.redo());
    return key === 'z' ? () => bench.apply((draft) => draft.undo()) : undefined;
  }
  const brushFor = (typed: string) => bench.mode.brushes.find((brush) => brush.key === typed);
  const tool = TOOLS.find((each) => each.key.toLowerCase() === event.key);
  const brush = brushFor(event.key) ?? (tool ? undefined : brushFor(event.key.toUpperCase()));
  if (brush) return () => bench.pick(brush);
  if (tool) return () => bench.apply(() => (bench.tool = tool.name));
  if (key === '+' || key === '=') return () => easel?.look((viewport) => viewport.zoomBy(ZOOM_STEP));
  if (key === '-') return () => easel?.look((viewport) => viewport.zoomBy(1 / ZOOM_STEP));
  if (key === '0') return () => easel?.look((viewport) => viewport.fit());
  return key === '?' ? () => editor.showDialog('help') : undefined;
}
