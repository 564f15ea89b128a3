/** Runs in the page before its scripts, and connects a gamepad that tests work through `pad`. */
export function connectGamepad() {
  window.pad = {
    mapping: 'standard',
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    axes: [0, 0, 0, 0],
  };
  navigator.getGamepads = () => [null, pad];
  window.pulse = async (press, release) => {
    for (const act of [press, release]) {
      act();
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }
  };
}

/** Presses buttons together, by their numbers in the standard mapping, and lets go. */
export function push(page, ...numbers) {
  return page.evaluate((numbers) => {
    const set = (pressed) => () => numbers.forEach((number) => (pad.buttons[number].pressed = pressed));
    return pulse(set(true), set(false));
  }, numbers);
}
