import { readFileSync } from 'node:fs';
import type { Page } from '../layout.ts';

export const campaign: Page = {
  file: 'campaign.html',
  label: 'Brand',
  title: 'A sample campaign',
  theme: 'campaign',
  body: readFileSync(new URL('campaign.html', import.meta.url), 'utf8'),
};
