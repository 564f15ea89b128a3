// Defines the element in the game's script and in the package, where it shares the game's texts.
import { digFigure } from '../../games/dig/figure.ts';
import { strings } from '../../games/dig/strings.ts';
import { loadLanguage } from '../language.ts';
import { shellStrings } from '../strings.ts';
import { defineBoard } from './element.ts';

defineBoard({ game: digFigure, english: [strings, shellStrings], loadLanguage });
