import { weekdayOf } from '../../core/daily.ts';

/**
 * The regions whose week does not begin on Monday, by `weekdayOf` its first day. This is Unicode's CLDR data,
 * which not every browser gives through `Intl`.
 */
const FIRST_WEEKDAYS = [
  [4, 'MV'],
  [5, 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY'],
  [
    6,
    `AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE
    PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW`,
  ],
] as const;

/** The browser's locale, unless it is the American English of one that was never set, or that hides its setting. */
function visitorsLocale(): string | undefined {
  // Only its well-formed part, since Linux may report such as `C` or `de-DE@euro`.
  const [locale] = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?\b/i.exec(navigator.language) ?? [];
  return locale === 'en' || locale === 'en-US' ? undefined : locale;
}

/** The column of a date in a row of seven days that begins as the visitor's week does. */
export function columnOf(date: string, pageLanguage: string): number {
  const { region = 'none' } = new Intl.Locale(visitorsLocale() ?? pageLanguage).maximize();
  const [first = 0] = FIRST_WEEKDAYS.find(([, regions]) => regions.includes(region)) ?? [];
  return (weekdayOf(date) - first + 7) % 7;
}
