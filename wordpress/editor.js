// The block in the editor: its settings, and the game itself as the preview.
/* global wp, mazeDigGame */
(() => {
  const { InspectorControls, useBlockProps } = wp.blockEditor;
  const { CheckboxControl, PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } =
    wp.components;
  const { createElement: h, useEffect, useState } = wp.element;
  const { __ } = wp.i18n;

  const PREVIEW_DELAY_MS = 400;

  // kses strips what looks like a tag from an Author's settings, a bracket could start a shortcode,
  // and WordPress cannot read back a value that ends in a backslash. So values are stored as HTML text.
  const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '[': '&#091;', '\\': '&#092;', ']': '&#093;' };
  const CHARACTERS = Object.fromEntries(Object.entries(ENTITIES).map((pair) => pair.reverse()));
  const encode = (value) => value.replace(/[&<>[\\\]]/g, (character) => ENTITIES[character]);
  const decode = (stored) => stored.replace(/&#?\w+;/g, (entity) => CHARACTERS[entity] ?? entity);

  /** The controls for a block's settings, where '' always stands for the game's default. */
  function controlsFor(settings, set) {
    const bind = (name) => ({ value: settings[name] ?? '', onChange: (value) => set(name, value) });
    const hidden = settings.hide?.match(/[a-z]+/g) ?? [];
    return {
      text: (name, label, help, more) => h(TextControl, { ...bind(name), label, help, ...more }),
      lines: (name, label, help) =>
        h(TextareaControl, {
          ...bind(name),
          label,
          help,
          rows: 10,
          wrap: 'off',
          spellCheck: false,
          style: { fontFamily: 'monospace' },
        }),
      choice: (name, label, labels) =>
        h(SelectControl, {
          ...bind(name),
          label,
          options: Object.entries(labels).map(([value, label]) => ({ value, label })),
        }),
      toggle: (name, label, { on = '', off = '' }) =>
        h(ToggleControl, {
          label,
          checked: on ? settings[name] === on : settings[name] !== off,
          onChange: (checked) => set(name, checked ? on : off),
        }),
      button: (name, label) =>
        h(CheckboxControl, {
          label,
          checked: !hidden.includes(name),
          onChange: (shown) =>
            set('hide', (shown ? hidden.filter((other) => other !== name) : [...hidden, name]).join(' ')),
        }),
    };
  }

  function Settings({ settings, set }) {
    const { text, lines, choice, toggle, button } = controlsFor(settings, set);
    const panel = (title, initialOpen, ...controls) => h(PanelBody, { title, initialOpen }, ...controls);
    const isDaily = settings.seed === 'daily';
    return h(
      InspectorControls,
      null,
      panel(
        __('Game', 'maze-dig-game'),
        true,
        choice('mode', __('Mode', 'maze-dig-game'), {
          '': __('Dig', 'maze-dig-game'),
          slide: __('Slide', 'maze-dig-game'),
          classic: __('Classic', 'maze-dig-game'),
          dodge: __('Dodge', 'maze-dig-game'),
          quest: __('Quest', 'maze-dig-game'),
        }),
        toggle('seed', __('One maze a day', 'maze-dig-game'), { on: 'daily' }),
        text(
          'seed',
          __('Seed', 'maze-dig-game'),
          __('Any text gives everyone the same mazes. Empty is random.', 'maze-dig-game'),
        ),
        isDaily &&
          text('date', __('Day', 'maze-dig-game'), __('Empty is today.', 'maze-dig-game'), { type: 'date' }),
        isDaily &&
          text(
            'first-day',
            __('First day', 'maze-dig-game'),
            __('Maze number 1, and where the calendar begins.', 'maze-dig-game'),
            { type: 'date' },
          ),
        isDaily &&
          text(
            'time-zone',
            __('Time zone', 'maze-dig-game'),
            __('Such as Europe/Madrid. Empty is the visitor’s.', 'maze-dig-game'),
          ),
        choice('difficulty', __('Difficulty', 'maze-dig-game'), {
          '': __('Automatic', 'maze-dig-game'),
          easy: __('Easy', 'maze-dig-game'),
          normal: __('Normal', 'maze-dig-game'),
          hard: __('Hard', 'maze-dig-game'),
        }),
        !isDaily && text('level', __('First level', 'maze-dig-game'), undefined, { type: 'number', min: 1 }),
        text(
          'move-limit',
          __('Move limit', 'maze-dig-game'),
          __('A number, or “none”. Empty fits each level.', 'maze-dig-game'),
        ),
        toggle('assist', __('Undo and hints', 'maze-dig-game'), { off: 'off' }),
      ),
      panel(
        __('Your own level', 'maze-dig-game'),
        Boolean(settings.text || settings.src || settings.replay),
        lines(
          'text',
          __('Level text', 'maze-dig-game'),
          __(
            '@ player, X exit, * diamond, # rock, : soil, O boulder, < > arrows, / \\ logs, ! bomb',
            'maze-dig-game',
          ),
        ),
        text(
          'src',
          __('Level file address', 'maze-dig-game'),
          __('Used when there is no level text.', 'maze-dig-game'),
        ),
        text('replay', __('Replay code', 'maze-dig-game'), __('Shows a recorded game.', 'maze-dig-game')),
      ),
      panel(
        __('Look and sound', 'maze-dig-game'),
        false,
        text(
          'skin',
          __('Skin address', 'maze-dig-game'),
          __(
            'A JSON file with your own pictures and colours. The preview shows only one on this site.',
            'maze-dig-game',
          ),
        ),
        choice('theme', __('Theme', 'maze-dig-game'), {
          '': __('Dark', 'maze-dig-game'),
          light: __('Light', 'maze-dig-game'),
          auto: __('As the page', 'maze-dig-game'),
        }),
        choice('effects', __('Lighting', 'maze-dig-game'), {
          '': __('Where it runs smoothly', 'maze-dig-game'),
          on: __('Always', 'maze-dig-game'),
          off: __('Never', 'maze-dig-game'),
        }),
        text(
          'lang',
          __('Language', 'maze-dig-game'),
          __('A code such as es. Empty is the site’s.', 'maze-dig-game'),
        ),
        toggle('sound', __('Sound', 'maze-dig-game'), { off: 'off' }),
        toggle('music', __('Music', 'maze-dig-game'), { on: 'on' }),
        button('fullscreen', __('Full screen button', 'maze-dig-game')),
        button('hints', __('Hints', 'maze-dig-game')),
        button('share', __('Share button', 'maze-dig-game')),
        button('scores', __('High scores', 'maze-dig-game')),
        button('time', __('Time taken for a daily', 'maze-dig-game')),
      ),
      panel(
        __('In the page', 'maze-dig-game'),
        false,
        toggle('storage', __('Keep progress in the browser', 'maze-dig-game'), { off: 'off' }),
        text(
          'player',
          __('Player', 'maze-dig-game'),
          __('Each name keeps its own progress. Empty is the browser’s one player.', 'maze-dig-game'),
        ),
        toggle('loading', __('Start only when in view', 'maze-dig-game'), { on: 'lazy' }),
        text(
          'share-url',
          __('Address for shared links', 'maze-dig-game'),
          __('Empty is this page, and “none” shares no link.', 'maze-dig-game'),
        ),
      ),
    );
  }

  function previewUrl({ src = '', ...settings }) {
    const values = { lang: mazeDigGame.lang, ...settings, storage: 'off', loading: 'eager' };
    if (src && !settings.text?.trim()) Object.assign(values, { src, text: '' });
    // A relative address starts from the post, not from the preview's frame.
    const post = wp.data.select('core/editor')?.getPermalink() ?? location.href;
    for (const name of ['src', 'skin']) {
      if (values[name]?.trim() && URL.canParse(values[name], post))
        values[name] = new URL(values[name], post).href;
    }
    const given = Object.entries(values).filter(([, value]) => value.trim());
    return `${mazeDigGame.folder}embed.html#${new URLSearchParams(given)}`;
  }

  /** In a frame of its own, the game's keys never reach the editor. */
  function Preview({ settings, isSelected }) {
    const wanted = previewUrl(settings);
    const [url, setUrl] = useState(wanted);
    useEffect(() => {
      const timer = setTimeout(() => setUrl(wanted), PREVIEW_DELAY_MS);
      return () => clearTimeout(timer);
    }, [wanted]);
    return h('iframe', {
      // Changing a frame's address would add a step to the browser's history.
      key: url,
      src: url,
      title: __('Maze Dig preview', 'maze-dig-game'),
      style: {
        display: 'block',
        width: '100%',
        aspectRatio: '700 / 590',
        minHeight: 420,
        maxHeight: '80vh',
        border: 0,
        // The first click selects the block.
        pointerEvents: isSelected ? 'auto' : 'none',
      },
    });
  }

  function Edit({ attributes, setAttributes, isSelected }) {
    const settings = Object.fromEntries(
      Object.entries(attributes)
        .filter(([, stored]) => typeof stored === 'string')
        .map(([name, stored]) => [name, decode(stored)]),
    );
    const set = (name, value) => setAttributes({ [name]: encode(value) || undefined });
    return h('div', useBlockProps(), h(Settings, { settings, set }), h(Preview, { settings, isSelected }));
  }

  wp.blocks.registerBlockType('maze-dig-game/game', { edit: Edit, save: () => null });
})();
