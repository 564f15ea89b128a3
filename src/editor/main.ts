// The script of editor.html. It exports nothing, so that it adds no global.
import { MazeDigEditor } from './element.ts';
import { fetchGame } from './game-script.ts';

customElements.define('maze-dig-editor', MazeDigEditor);
// Styled from here, since a security policy may forbid inline styles.
document.body.style.cssText = 'margin: 0; background: #1a1730';
void fetchGame();
