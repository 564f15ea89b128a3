import { iframeSnippet, tagSnippet, type Embedding } from '../../src/embed/snippets.ts';
import { ATTRIBUTES, type Attribute } from '../../src/shell/attributes.ts';
import { copyText } from '../../src/shell/clipboard.ts';

/** Long enough that typing a seed makes one maze, not one for each letter. */
const PREVIEW_DELAY_MS = 250;

/** The choices that would do nothing in a mode. */
const IGNORED: Readonly<Record<string, readonly Attribute[]>> = {
  classic: ['seed', 'difficulty'],
  dodge: ['move-limit', 'assist'],
  quest: ['move-limit', 'assist'],
};

type Attributes = Embedding['attributes'];

function inputsOf(form: HTMLFormElement, selector: string): HTMLInputElement[] {
  return Array.from(form.querySelectorAll<HTMLInputElement>(selector));
}

function chosenAttributes(form: HTMLFormElement): Attributes {
  const entries = ATTRIBUTES.map((name) => {
    const given = inputsOf(form, `[name="${name}"]:valid:is(:checked, :not([type="checkbox"]))`);
    return [name, given.map(({ value }) => value.trim()).join(' ')] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** CSS declarations for the colours that were changed. */
function chosenColours(form: HTMLFormElement): string {
  return inputsOf(form, '[type="color"]:enabled')
    .filter(({ value, defaultValue }) => value !== defaultValue)
    .map(({ name, value }) => `${name}: ${value};`)
    .join(' ');
}

function showPreview(game: HTMLElement, attributes: Attributes): void {
  // A preview neither resumes nor overwrites the visitor's own games.
  const shown: Attributes = { ...attributes, storage: 'off' };
  for (const name of ATTRIBUTES) {
    const value = shown[name];
    if (value === undefined) game.removeAttribute(name);
    else if (value !== game.getAttribute(name)) game.setAttribute(name, value);
  }
}

/** Turns the form's choices into a live game and a snippet. */
export function runBuilder(form: HTMLFormElement): void {
  const control = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const game = document.createElement('maze-dig-game');
  let timer = 0;

  function writeSnippet(): void {
    const framed = control('kind').value === 'iframe';
    control('colours').disabled = framed;
    const colours = chosenColours(form);
    game.style.cssText = colours;
    const folder = control('folder').value.trim().replace(/[^/]$/, '$&/');
    const embedding = { folder, attributes: chosenAttributes(form) };
    const style = colours && `\n<style>maze-dig-game { ${colours} }</style>`;
    control('snippet').value = framed ? iframeSnippet(embedding) : tagSnippet(embedding) + style;
    control('notice').value = '';
  }

  function offerChoices(): void {
    const ignored = IGNORED[control('mode').value] ?? [];
    for (const name of Object.values(IGNORED).flat()) control(name).disabled = ignored.includes(name);
  }

  function explainFaults(): void {
    for (const input of inputsOf(form, '[pattern]')) {
      const faulty = input.matches(':invalid');
      input.ariaInvalid = String(faulty);
      if (!faulty) input.nextElementSibling?.remove();
      if (!faulty || input.nextElementSibling) continue;
      input.after(
        Object.assign(document.createElement('small'), { role: 'alert', textContent: input.title }),
      );
    }
  }

  async function copy(): Promise<void> {
    control('snippet').select();
    const copied = await copyText(control('snippet').value);
    control('notice').value = copied ? 'Copied.' : 'Selected: now copy it yourself.';
  }

  form.addEventListener('input', () => {
    offerChoices();
    explainFaults();
    writeSnippet();
    clearTimeout(timer);
    timer = window.setTimeout(() => showPreview(game, chosenAttributes(form)), PREVIEW_DELAY_MS);
  });
  control('copy').addEventListener('click', () => void copy());

  control('folder').value = new URL('.', location.href).href;
  for (const name of ['seed', 'mode'])
    control(name).value = new URLSearchParams(location.search).get(name) ?? '';
  // A list that is given none of its values shows a blank.
  control('mode').value ||= '';
  offerChoices();
  writeSnippet();
  showPreview(game, chosenAttributes(form));
  form.querySelector('.preview')!.append(game);
}
