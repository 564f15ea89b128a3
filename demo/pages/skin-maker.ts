import { SPRITES } from '../../src/shell/skin/names.ts';

/** The sprite of ours that shows in an empty slot, where it has another name. */
const OURS: Partial<Record<string, string>> = { dead: 'dead-moves' };

const COLOURS = {
  background: '#1a1730',
  accent: '#ffdc3d',
  rock: '#72432f',
  soil: '#c98c4c',
  wall: '#142a24',
};

const slot = (name: string) => `<li data-sprite="${name}">
  <label>
    <img src="art/${OURS[name] ?? name}.png" alt="" />${name}
    <input type="file" accept="image/png" aria-label="Picture for ${name}" />
  </label>
  <button type="button" data-does="clear" aria-label="Remove the picture for ${name}" hidden>×</button>
  <button type="button" data-does="frames" hidden></button>
</li>`;

const text = (label: string, part: string, example: string, longest: number) =>
  `<label class="field">${label}<input data-text="${part}" placeholder="${example}" maxlength="${longest}" /></label>`;

const colour = ([name, ours]: [string, string]) =>
  `<label class="field">${name}<input type="color" data-colour="${name}" value="${ours}" /></label>`;

/** The builder's panel for making a skin. */
export const skinMaker = `<details class="panel skin-maker" id="skin">
  <summary>Give it your own pictures, name and colours</summary>
  <p>Drop a PNG on a slot, or click one. Files with names like <code>diamond.png</code> or
    <code>win.mp3</code>, and a skin that you made here, can be dropped anywhere. A number on a slot counts a strip's frames. Nothing leaves your browser.</p>
  <ul class="slots">${SPRITES.map(slot).join('')}</ul>
  <output data-news aria-live="polite"></output>
  <div class="words">
    ${text('Name of the game', 'name', 'Maze Dig', 60)} ${text('Emoji in posts', 'emoji', '💎', 16)}
    ${text('One diamond is a…', 'one', 'diamond', 40)} ${text('Many are…', 'many', 'diamonds', 40)}
  </div>
  <div class="swatches">${Object.entries(COLOURS).map(colour).join('')}</div>
  <p class="starts">Start from
    <button type="button" data-example="coffee">coffee</button>
    <button type="button" data-example="polar">polar</button>
    <button type="button" data-example="">nothing</button>
    or paint over the <a href="skins/template/sheet.png" download>template sheet</a>.
  </p>
  <p class="keep"><button class="button" type="button" data-download disabled>Download the skin</button></p>
  <label class="field">The skin's address on your site, for the snippet
    <input name="skin" inputmode="url" placeholder="none" autocapitalize="off" spellcheck="false" />
  </label>
</details>`;
