const places = await (await fetch('/sprites/sheets/dig.json')).json();
const sheet = await createImageBitmap(await (await fetch('/sprites/sheets/dig.png')).blob());

function pixelsOf(source, { x = 0, y = 0, width, height }, shrink = 1) {
  const context = new OffscreenCanvas(width / shrink, height / shrink).getContext('2d');
  context.imageSmoothingEnabled = false;
  context.drawImage(source, x, y, width, height, 0, 0, width / shrink, height / shrink);
  return context.getImageData(0, 0, width / shrink, height / shrink);
}

/** The board's picture in art pixels. The tests give the widget a width that it scales to by whole pixels. */
export function picture(game) {
  const canvas = game.shadowRoot.querySelector('.board canvas');
  return pixelsOf(canvas, canvas);
}

function matchesAt(board, sprite, left, top, flipped) {
  let [solid, wrong] = [0, 0];
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      const from = (y * sprite.width + (flipped ? sprite.width - 1 - x : x)) * 4;
      if (sprite.data[from + 3] < 255) continue;
      const to = ((top + y) * board.width + left + x) * 4;
      solid++;
      if ([0, 1, 2].some((channel) => Math.abs(sprite.data[from + channel] - board.data[to + channel]) > 8))
        wrong++;
      if (wrong > 12) return false;
    }
  }
  return wrong <= solid / 10;
}

/** Whether some frame of a sprite, or its mirror image, is on the board. */
export function shows(game, name) {
  const board = picture(game);
  const place = places[name];
  for (let frame = 0; frame < place.frames; frame++) {
    const sprite = pixelsOf(sheet, { ...place, x: place.x + frame * place.width });
    for (let top = 0; top <= board.height - sprite.height; top++) {
      for (let left = 0; left <= board.width - sprite.width; left++) {
        if (matchesAt(board, sprite, left, top, false) || matchesAt(board, sprite, left, top, true))
          return true;
      }
    }
  }
  return false;
}
