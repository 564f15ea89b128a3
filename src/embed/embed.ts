// The script of embed.html: the game alone on a page, for an iframe.
import { openPage } from './page.ts';

openPage();
