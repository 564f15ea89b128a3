import type { MazeDigGame } from '../../src/index.ts';
import { enter, loadTable, saveTable, type Table } from './news-table.ts';

function verdictOn(moves: number, wins: Table['wins'], par: number | null | undefined): string {
  const beaten = wins.filter((win) => win.moves > moves).length;
  if (beaten > 0)
    return `You did better than ${Math.floor((100 * beaten) / (wins.length - 1))}% of players here.`;
  const over = moves - (par ?? 0);
  if (over <= 0) return 'Nobody can do it in fewer moves.';
  return `You were ${over} ${over === 1 ? 'move' : 'moves'} off the shortest win.`;
}

function showDates(paper: Element): void {
  const now = new Date();
  paper.querySelector('.dateline time')!.textContent = now.toLocaleDateString('en-GB', { dateStyle: 'full' });
  for (const time of paper.querySelectorAll<HTMLTimeElement>('.picks time'))
    time.closest('li')!.hidden = time.dateTime > now.toLocaleDateString('sv');
}

/** Fills the result with the day's ranking, and lets several people take turns. */
export function runNews(paper: Element, game: MazeDigGame): void {
  const table = loadTable();
  const picker = paper.querySelector('select')!;
  const nameField = paper.querySelector('input')!;
  const nameOf = (player: number) => table.names[player]?.trim() || `Player ${player + 1}`;

  function showResult(): void {
    const { status, daily, moves, par } = game.state;
    if (status !== 'won' || !daily) return;
    const wins = enter(table, daily.date, moves!);
    const own = wins.find(({ player }) => player === table.player)!;
    game.querySelector('h2')!.textContent = verdictOn(own.moves, wins, par);
    const body = game.querySelector('tbody')!;
    const addRow = (className: string, ...cells: unknown[]) => {
      const row = Object.assign(body.insertRow(), { className });
      for (const cell of cells) row.insertCell().textContent = String(cell);
    };
    body.replaceChildren();
    addRow('yardstick', 'Par', 'The shortest win', par);
    for (const win of wins.slice(0, 10)) {
      const rank = 1 + wins.findIndex((other) => other.moves === win.moves);
      addRow(win === own ? 'own' : '', rank, nameOf(win.player), win.moves);
    }
    saveTable(table);
  }

  function showPlayers(): void {
    picker.replaceChildren(...table.names.map((_, player) => new Option(nameOf(player))));
    picker.selectedIndex = table.player;
  }

  function playAs(player: number): void {
    table.player = player;
    nameField.value = table.names[player] ??= '';
    game.player = `news-${player + 1}`;
    showPlayers();
  }

  picker.addEventListener('change', () => {
    playAs(picker.selectedIndex);
    saveTable(table);
  });
  game.querySelector('button')!.addEventListener('click', () => {
    const hasWon = (player: number) =>
      table.wins.some((win) => win.date === game.state.daily?.date && win.player === player);
    playAs([...table.names.keys()].find((player) => !hasWon(player)) ?? table.names.length);
    saveTable(table);
    game.focus();
  });
  nameField.addEventListener('input', () => {
    table.names[table.player] = nameField.value;
    showPlayers();
    showResult();
  });
  nameField.form!.addEventListener('submit', (event) => event.preventDefault());
  game.addEventListener('maze-dig-level-complete', showResult);
  game.addEventListener('maze-dig-ready', showResult);
  showDates(paper);
  playAs(table.player);
  showResult();
}
