import { html, nothing } from 'lit';
import type { Host } from '../driver.ts';
import type { Page } from '../panel.ts';
import { claim, isClaimable, nameField } from '../ui/name-field.ts';
import { icon } from '../ui/pictures.ts';
import { pageButton } from '../ui/page-parts.ts';

export function scoresPage(host: Host, inPlay: boolean): Page {
  const { scores, text } = host;
  const list = scores.list();
  const rows = list.map(
    (entry, index) =>
      html`<tr class=${entry.run === scores.run ? 'own' : nothing}>
        <td class="player">${index + 1}. <bdi>${entry.name || text('scores.anonymous')}</bdi></td>
        <td>
          ${entry.assisted ? html`<span role="img" aria-label=${text('assisted')}>${icon('hint')}</span>` : ''}
        </td>
        <td>${entry.level}</td>
        <td>${entry.score}</td>
      </tr>`,
  );
  const table = html`<table>
      <tr>
        <th scope="col" colspan="2" class="player">${text('scores.name')}</th>
        <th scope="col">${text('level')}</th>
        <th scope="col">${text('score')}</th>
      </tr>
      ${rows}
    </table>
    ${list.some((entry) => entry.assisted) ? html`<p class="note">${icon('hint')} ${text('scores.assisted')}</p>` : ''}`;
  const take = ({ currentTarget }: Event) => {
    // The button is about to be removed, so move the focus first.
    (currentTarget as Element).closest<HTMLElement>('.content')!.focus();
    claim(scores);
    host.changed();
  };
  const claimButton = html`<div class="menu">${pageButton('trophy', text('scores.claim'), take)}</div>`;
  const content = html`
    ${nameField(scores, inPlay, text)} ${isClaimable(scores) ? claimButton : nothing}
    ${list.length > 0 ? table : html`<p class="note">${text('scores.none')}</p>`}
  `;
  return { title: text('scores'), content };
}
