// The entry of maze-dig-board.js, which holds the element alone and fetches nothing but a `src`.
// The sheet comes first and the texts next, since base64 among code costs a kilobyte more in gzip.
import './games/dig/scene/sheet.ts';
import texts from 'virtual:board-texts';
import './shell/old-browser.ts';
import { digFigure } from './games/dig/figure.ts';
import { defineBoard } from './shell/board/element.ts';

defineBoard({
  game: digFigure,
  english: [texts.en!],
  loadLanguage(lang) {
    const tag = /^[a-z]{2}(?![a-z])/.exec(lang.trim().toLowerCase())?.[0] ?? '';
    return Promise.resolve(texts[tag] ? { tag, strings: texts[tag] } : { tag: 'en', strings: {} });
  },
});
