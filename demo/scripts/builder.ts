import { iframeSnippet, tagSnippet, type Embedding } from '../../src/embed/snippets.ts';
import { ATTRIBUTES, type Attribute } from '../../src/shell/attributes.ts';
import { copyText } from '../../src/shell/export-text.ts';
import { downloadOneFile, ONE_FILE } from './one-file.ts';
import { runSkinMaker } from './skin-maker.ts';

/** Long enough that typing a seed makes one maze, not one for each letter. */
const PREVIEW_DELAY_MS = 250;

/** The choices that would do nothing in a mode. */
const IGNORED: Readonly<Record<string, readonly (Attribute | 'daily')[]>> = {
  classic: ['seed', 'daily', 'difficulty'],
  dodge: ['move-limit', 'assist', 'first-day'],
  quest: ['move-limit', 'assist', 'first-day'],
};

const FRAMED_LANGUAGE =
  "An iframe can follow your page's language only if the game's files are on the same site. Otherwise it is in English, unless you choose a language.";

const FRAMED_SKIN =
  "An iframe takes only a skin that is on the same site as the game's files, and a relative address starts from their folder.";
const ONE_LANGUAGE = 'The file holds English. If your page is in another language, choose it under Language.';

const NAMES = [...ATTRIBUTES, 'lang'] as const;

type Attributes = Embedding['attributes'];

function inputsOf(form: HTMLFormElement, selector: string): HTMLInputElement[] {
  return Array.from(form.querySelectorAll<HTMLInputElement>(selector));
}

function chosenAttributes(form: HTMLFormElement): Attributes {
  const entries = NAMES.map((name) => {
    const given = inputsOf(form, `[name="${name}"]:valid:is(:checked, :not([type="checkbox"]))`);
    return [name, given.map(({ value }) => value.trim()).join(' ')] as const;
  });
  const daily = inputsOf(form, '[name=daily]:checked:enabled').length > 0;
  return { ...Object.fromEntries(entries.filter(([, value]) => value)), ...(daily && { seed: 'daily' }) };
}

/** CSS declarations for the colours that were changed. */
function chosenColours(form: HTMLFormElement): string {
  return inputsOf(form, '[type="color"][name]:enabled')
    .filter(({ value, defaultValue }) => value !== defaultValue)
    .map(({ name, value }) => `${name}: ${value};`)
    .join(' ');
}

/** Why visitors could not load the game from this folder, or nothing. */
function faultOfFolder(folder: string, isOneFile: boolean): string {
  const remedy = isOneFile
    ? 'Upload the file to your site, and give its folder.'
    : 'Copy dist/ to your site, and give its address.';
  if (/^(file:|[a-z]:\\|(https?:\/\/)?(localhost|127\.|\[::1\]))/i.test(folder))
    return `That folder is on this computer, where no visitor can reach it. ${remedy}`;
  if (/\.(js|html)$/i.test(folder)) return 'Give the folder, not the file in it.';
  if (/^http:/i.test(folder)) return 'A page on https cannot load a script from http.';
  if (/^[\w-]+(\.[\w-]+)+(\/|$)/.test(folder))
    return 'Begin the address with https://, or it is taken for a folder of the page.';
  return '';
}

function showPreview(game: HTMLElement, attributes: Attributes, draftSkin?: string): void {
  // A preview neither resumes nor overwrites the visitor's own games.
  const shown: Attributes = {
    ...attributes,
    skin: draftSkin ?? attributes.skin,
    storage: 'off',
    loading: 'eager',
  };
  for (const name of NAMES) {
    const value = shown[name];
    if (value === undefined) game.removeAttribute(name);
    else if (value !== game.getAttribute(name)) game.setAttribute(name, value);
  }
}

/** Turns the form's choices into a live game and a snippet. */
export function runBuilder(form: HTMLFormElement): void {
  const control = (name: string) => form.elements.namedItem(name) as HTMLInputElement;
  const game = document.createElement('maze-dig-game');
  const draftSkin = runSkinMaker(form, game);
  let timer = 0;

  function writeSnippet(): void {
    const framed = control('kind').value === 'iframe';
    control('colours').disabled = framed;
    const isOneFile = control('kind').value === 'file';
    const caveat = framed ? FRAMED_LANGUAGE : isOneFile ? ONE_LANGUAGE : '';
    control('caveat').value = [
      !control('lang').value && caveat,
      framed && control('skin').value && FRAMED_SKIN,
    ]
      .filter(Boolean)
      .join(' ');
    control('download').hidden = !isOneFile;
    const colours = chosenColours(form);
    game.style.cssText = colours;
    control('warning').value = faultOfFolder(control('folder').value.trim(), isOneFile);
    const folder = control('folder').value.trim().replace(/[^/]$/, '$&/');
    const embedding = { folder, attributes: chosenAttributes(form) };
    const script = isOneFile ? ONE_FILE : 'maze-dig-game-loader.js';
    control('snippet').value = framed
      ? iframeSnippet(embedding)
      : tagSnippet(embedding, { script, style: colours });
    control('notice').value = '';
  }

  function offerChoices(): void {
    const ignored = IGNORED[control('mode').value] ?? [];
    for (const name of Object.values(IGNORED).flat()) control(name).disabled = ignored.includes(name);
    const daily = control('daily').checked && !control('daily').disabled;
    // The tick now stands for this seed, which must go when the tick does.
    if (control('daily').checked && control('seed').value.trim() === 'daily') control('seed').value = '';
    control('seed').disabled ||= daily;
    control('level').disabled = daily;
    control('first-day').disabled ||= !daily;
    for (const swatch of inputsOf(form, '[type="color"][name]')) {
      const untouched = swatch.value === swatch.defaultValue;
      swatch.defaultValue = swatch.dataset[control('theme').value === 'light' ? 'light' : 'dark']!;
      if (untouched) swatch.value = swatch.defaultValue;
    }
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
    timer = window.setTimeout(() => showPreview(game, chosenAttributes(form), draftSkin()), PREVIEW_DELAY_MS);
  });
  control('copy').addEventListener('click', () => void copy());
  control('download').addEventListener('click', () => {
    void downloadOneFile(chosenAttributes(form)).then((news) => (control('notice').value = news));
  });

  control('folder').value = new URL('.', location.href).href;
  for (const name of ['seed', 'mode'])
    control(name).value = new URLSearchParams(location.search).get(name) ?? '';
  control('daily').checked = control('seed').value === 'daily';
  // A list that is given none of its values shows a blank.
  control('mode').value ||= '';
  offerChoices();
  writeSnippet();
  showPreview(game, chosenAttributes(form));
  form.querySelector('.preview')!.append(game);
}
