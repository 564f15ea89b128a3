import type { Translate } from '../stage/game.ts';
import { keysAt } from './input/layout.ts';

export type Strings = Readonly<Record<string, string>>;

/** Numbers below 10,000 are not grouped, which saves room in the HUD and keeps slow `Intl` setup out of startup. */
export const formatNumber = (value: number, language: string): string =>
  value < 1e4 ? String(value) : value.toLocaleString(language);

/**
 * Looks a key up in the first of the `tables` that has it; they may change during play. A key can have plural
 * variants for `count` or `moves`, such as `KEY.few`, or a variant for a mode, such as `KEY.quest`.
 * `{KeyW}` becomes the label of the key that is where QWERTY has W.
 */
export function createTranslate(
  tables: () => readonly Strings[],
  language = () => 'en',
  mode = () => '',
): Translate {
  return (key, values = {}) => {
    const table = tables().find((each) => key in each || `${key}.${mode()}` in each) ?? {};
    const hasPlurals = `${key}.one` in table || `${key}.few` in table;
    const form = hasPlurals
      ? new Intl.PluralRules(language()).select(Number(values.count ?? values.moves))
      : mode();
    return (table[`${key}.${form}`] ?? table[key] ?? key).replace(
      /\{(Key)?(\w+)\}/g,
      (placeholder, isKey, name: string) => {
        const value = isKey ? keysAt(name) : (values[name] ?? placeholder);
        return typeof value === 'number' ? formatNumber(value, language()) : value;
      },
    );
  };
}
