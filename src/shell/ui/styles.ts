import { unsafeCSS, type CSSResult } from 'lit';
import base from './styles/base.css?inline';
import dialogs from './styles/dialogs.css?inline';
import layout from './styles/layout.css?inline';

import watching from './styles/watching.css?inline';

export const styles: CSSResult = unsafeCSS(base + layout + dialogs + watching);
