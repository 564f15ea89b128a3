import { download } from '../../src/shell/export-text.ts';
import { loadPicture } from '../../src/shell/skin/pictures.ts';
import { addFile, fetchExample, fetching, openDraft, picturesOf, type Draft } from './skin-draft.ts';

const FILE_NAME = 'skin.json';

/** Runs the builder's panel for a skin. Returns a function that gives the draft's address, if there is a draft. */
export function runSkinMaker(form: HTMLFormElement, game: HTMLElement): () => string | undefined {
  const panel = form.querySelector<HTMLDetailsElement>('.skin-maker')!;
  const all = <Found extends HTMLElement = HTMLInputElement>(selector: string) => [
    ...panel.querySelectorAll<Found>(selector),
  ];
  const field = (part: string) => all(`[data-text="${part}"]`)[0]!;
  const control = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const language = () => control('lang').value || 'en';
  const news = all<HTMLOutputElement>('[data-news]')[0]!;
  const downloadButton = all('[data-download]')[0]!;
  let draft: Draft = {};
  let shown = { json: '{}', address: undefined as string | undefined };

  function tell(sentence: string): void {
    news.value = `${news.value} ${sentence}`.trim();
  }

  async function showSlot(slot: HTMLElement): Promise<void> {
    const sprite = picturesOf(draft)[slot.dataset.sprite!];
    const src = typeof sprite === 'object' ? sprite.src : sprite;
    const image = slot.querySelector('img')!;
    const [clear, toggle] = slot.querySelectorAll('button');
    // The preview says what is wrong with a picture that cannot be loaded.
    const framesOf = (entry: unknown) =>
      loadPicture(entry, fetching).then(
        ({ frames }) => frames,
        () => 1,
      );
    const [found, used] = src ? await Promise.all([framesOf(src), framesOf(sprite)]) : [1, 1];
    if (sprite !== picturesOf(draft)[slot.dataset.sprite!]) return;
    image.dataset.ours ??= image.src;
    image.src = src ?? image.dataset.ours;
    image.className = src ? (used > 1 ? 'own strip' : 'own') : '';
    clear!.hidden = !src;
    toggle!.hidden = found === 1;
    toggle!.textContent = String(used);
    toggle!.title = toggle!.ariaLabel =
      used > 1 ? `${used} frames. Use as one still` : '1 still. Use as a strip of frames';
  }

  function showFields(): void {
    const [one = '', many = one] = [draft.strings?.[language()]?.diamond ?? []].flat();
    const { name = '', emoji = '' } = draft;
    for (const [part, value] of Object.entries({ name, emoji, one, many })) field(part).value = value;
    for (const swatch of all('[data-colour]'))
      swatch.value = draft.colours?.[swatch.dataset.colour!] ?? swatch.defaultValue;
  }

  function noteChange(): void {
    downloadButton.disabled = JSON.stringify(draft) === '{}';
    if (!downloadButton.disabled) control('skin').value ||= FILE_NAME;
    else if (control('skin').value === FILE_NAME) control('skin').value = '';
  }

  /** Shows the draft anew, and has the builder follow. */
  function refresh(): void {
    for (const slot of all('[data-sprite]')) void showSlot(slot);
    showFields();
    noteChange();
    form.dispatchEvent(new Event('input'));
  }

  async function take(files: File[], slot: string | undefined): Promise<void> {
    news.value = '';
    panel.open = true;
    for (const file of files) {
      try {
        if (/\.json$/i.test(file.name)) draft = await openDraft(file);
        else await addFile(draft, file, files.length === 1 ? slot : undefined);
      } catch (error) {
        tell(`${file.name} ${(error as Error).message}.`);
      }
    }
    refresh();
  }

  function readField({ dataset, value }: HTMLInputElement): void {
    if (dataset.colour) draft.colours = { ...draft.colours, [dataset.colour]: value };
    else if (dataset.text === 'name' || dataset.text === 'emoji')
      draft[dataset.text] = value.trim() || undefined;
    else if (dataset.text) {
      const [one, many] = [field('one').value.trim(), field('many').value.trim()];
      const diamond = one ? [one, many || one] : undefined;
      draft.strings = { ...draft.strings, [language()]: { ...draft.strings?.[language()], diamond } };
    } else return;
    news.value = '';
    noteChange();
  }

  async function press(button: HTMLElement): Promise<void> {
    const { does, example } = button.dataset;
    const name = slotOf(button) ?? '';
    const pictures = picturesOf(draft);
    const sprite = pictures[name];
    news.value = '';
    if (does === 'clear') pictures[name] = undefined;
    else if (does) pictures[name] = typeof sprite === 'string' ? { src: sprite, frames: 1 } : sprite?.src;
    else draft = example ? await fetchExample(example) : {};
    refresh();
  }

  const slotOf = (target: EventTarget | null) =>
    (target as Element).closest<HTMLElement>('[data-sprite]')?.dataset.sprite;

  panel.addEventListener('input', ({ target }) => readField(target as HTMLInputElement));
  panel.addEventListener('change', ({ target }) => {
    const input = target as HTMLInputElement;
    if (!input.files) return;
    void take([...input.files], slotOf(input));
    input.value = '';
  });
  downloadButton.addEventListener('click', () =>
    download(FILE_NAME, JSON.stringify(draft, null, 2), 'application/json'),
  );
  for (const button of all('[data-does], [data-example]'))
    button.addEventListener('click', () => void press(button).catch(() => tell('The example did not load.')));
  for (const type of ['dragover', 'drop'] as const) {
    form.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (type === 'drop') void take([...event.dataTransfer.files], slotOf(event.target));
    });
  }
  control('lang').addEventListener('input', showFields);
  control('skin').addEventListener('input', () => (news.value = ''));
  game.addEventListener('maze-dig-error', ({ detail }) => detail.code === 'bad-skin' && tell(detail.message));
  panel.open = location.hash === '#skin';

  return () => {
    const json = JSON.stringify(draft);
    if (json === shown.json) return shown.address;
    if (shown.address) URL.revokeObjectURL(shown.address);
    shown = { json, address: json === '{}' ? undefined : URL.createObjectURL(new Blob([json])) };
    return shown.address;
  };
}
