import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';
import { KABOOM_MEMBERS } from '../../src/stage/kaboom/api.ts';

/*
 * Kaboom is one function that returns all its members, so a bundler can drop none of it. This cuts the
 * threads that keep the unused parts alive, and the minifier does the rest. Nothing here depends on a
 * minified name, and the build fails if a new version no longer matches.
 */

/** Object literals that list members, by their first key, with the members to keep. */
const MEMBER_LISTS: Readonly<Record<string, readonly string[]>> = {
  VERSION: KABOOM_MEMBERS,
  // Its inner application object: the loop, without the input.
  dt: ['run', 'canvas'],
};

/** No minifier drops a method. Drawing a quad calls none of these, and api.ts keeps them out of our reach. */
const UNUSED_METHODS = new Set(
  `fromAngle dist sdist len slen unit normal reflect project reject dot cross angle angleBetween lerp slerp isZero
  toFixed transform eq bbox toString fromHSL lighten darken invert toHSL toHex pos rotateX rotateY rotateZ
  getTranslation getScale getRotation getSkew toImageData toDataURL join addOnce onOnce next numListeners mult rotate remove free`.split(
    /\s+/,
  ),
);

/** Kaboom collects its listeners in tables under these names. The shell does all the listening. */
const DOM_EVENT =
  /^(mouse|key|touch|gamepad)(down|up|move|start|end|cancel|(dis)?connected)$|^(wheel|contextmenu)$/;

const CUTS: readonly [what: string, pattern: RegExp, replacement: string][] = [
  ['the sample pictures', /"data:image\/png;base64,[^"]+"/g, '""'],
  ['their loading', /let (\w+)=(\w+)\(null,[\w$]+\),(\w+)=\2\(null,[\w$]+\);/, 'let $1,$3;'],
  ['the sprite atlas', /packer:new \w+\([\w,]+\),/, ''],
  ['the sample sound', /\w+\("SUQz[A-Za-z0-9+/=]+"\)/, 'null'],
  ['the audio context', /\(\(\)=>\{let \w+=new\(window\.AudioContext.+?burpSnd:\w+\}\}\)\(\)/, 'null'],
  ['the key that plays the sample', /\w+\.burp&&/, '!1&&'],
  ['the debugging overlay', /\w+\.debug!==!1&&/g, '!1&&'],
  ['the error screen', /(trigger\("frameEnd"\)\}catch\((\w+)\)\{)\w+\(\w+\)/, '$1throw $2'],
  ['the polling of input', /(\w+\.numFrames\+\+,)\w+\(\),(\w+\(\)),\w+\(\)/, '$1$2'],
  ['updates and collisions of game objects', /\w+\.paused\|\|\w+\(\),\w+\(\),/, ''],
  ['their input', /for\(let (\w+) of \w+\)\w+\[\1\]=\(\.\.\.\w+\)=>\{.+?\};(?=for)/, ''],
  ['the wait for assets', /\w+\.loaded\|\|\w*\$?\(\)===1&&.+?trigger\("load"\)\),/, ''],
  [
    'shaders by name',
    /if\(typeof \w+=="string"\)\{let \w+=\w+\(\w+\);if\(\w+\)return \w+\.data\?\?\w+;if\([\w$]+\(\)<1\)return null;throw new Error\(`Shader not found[^`]+`\)\}else /,
    '',
  ],
  ['the stores of assets', /sprites:new \w+,fonts:.+?custom:new \w+,/, ''],
  [
    'their collision records',
    /class \w+\{static\{\(this\)\}source;target;.+?preventResolution\(\)\{.+?\}\}/,
    '',
  ],
  ['the edges of tiles', /\(\w+=>\(\w+\[\w+\.None=0\].+?\|\|=\{\}\);/, ''],
  ['timers and tweens', /\w+\.root\.use\(\w+\(\)\);/, ''],
  ['the shortcuts to them', /=\w+\.root\.(wait|loop|tween)\.bind\(\w+\.root\)/g, ''],
  ['the loading screen', /!\w+\.loaded&&\w+\.loadingScreen!==!1\|\|\w+\?\([\w(),]+?\):/, ''],
  [
    'the camera, which no fixed drawing follows',
    /let (\w+)=\w+\.cam,\w+=\w+\.fromAngle.+?(?=\w+\.root\.draw\(\))/,
    '',
  ],
  ['the random numbers that shake it', /new \w+\(Date\.now\(\)\)/, 'null'],
  ['what follows the page: hiding and resizing', /\w+\.onHide\(\(\)=>.+?\}\),(?=!1&&)/, ''],
  ['the watch on its size', /let (\w+)=new ResizeObserver\(.+?\}\);return \1\.observe\([\w.]+\),/, 'return'],
  ['the state of input', /mousePos:new \w+\(0\),mouseDeltaPos:.+?isMouseMoved:!1,/, ''],
  ['the root of all game objects', /root:\w+\(\[\]\),/, ''],
  ['the shortcuts to it', /=\w+\.root\.\w+\.bind\(\w+\.root\)/g, ''],
  // With no game objects to hang them on, `onDraw` callbacks are listeners of Kaboom's own events.
  [
    'the drawing of game objects',
    /(\w+)=\w+\(\w+=>\{let \w+=\w+\(\[\{draw:.+?\("draw",\w+,\w+\)\)(.+?(\w+))\.root\.draw\(\)/,
    '$1=draw=>$3.events.on("draw",draw)$2.events.trigger("draw")',
  ],
  ['the tools of the debugger', /\{inspect:!1,timeScale:1,.+?\.resume\(\)\}\}/, 'null'],
  ['the easing curves', /\{linear:\w+=>\w+,easeInSine:.+?easeInOutBounce:.+?\/2\}/, 'null'],
  [
    'sprites and sounds from files',
    /class \w+\{static\{\(this\)\}tex;frames=.+?fromArrayBuffer\(\w+\)\)\}\}/,
    '',
  ],
  [
    'the loading of assets',
    /=class \w+\{static\{\(this\)\}loaded=!1;.+?finally\(\w+\)\{return this\.onFinish\(\w+\)\}\}/,
    '=class{}',
  ],
  ['its Base64 decoder', /\(\(\)=>\{for\(var \w+=new Uint8Array\(128\).+?\}\)\(\)/, 'null'],
  ['named colours and directions', /static [A-Z]+=new \w+\([-\d,]+\);/g, ''],
  ['its table of combining letters', /Object\.freeze\(\[776,[\d,]+\]\)/, 'null'],
  [
    'letterboxing',
    /if\((\w+)\.letterbox\)\{if\(!\1\.width.+?"Stretching requires width and height defined\."\);/,
    '',
  ],
  ['tiled textures', /if\((\w+)\.tiled\)\{let .+?anchor:"topleft"\}\)\)\}else /, ''],
  ['the chequered background', /,\w+\.bgColor\|\|\w+\(\(\)=>\{.+?fixed:!0\}\)\}\)/, ''],
  ['its picture', /\w+\.fromImage\(\w+,new ImageData\(new Uint8ClampedArray\(\[128,.+?"nearest"\}\)/, 'null'],
  ['the styling of a page', /(\w+)===document\.body&&\(.+?"100%"\);/, ''],
  ['the styling of its canvas', /let (\w+)=\["outline: none".+?\1\.join\(";"\);/, ''],
  [
    'the wording of faults in shaders',
    /catch\((\w+)\)\{let [^{}]+SHADER ERROR.+?`\)\}/,
    'catch($1){throw $1}',
  ],
  ['anchors but the top left', /case"top":return new .+?(?=default:)/, ''],
  ['the count of frames a second', /,\w+\.fpsCounter\.tick\(\w+\.dt\)|fpsCounter:new \w+,/g, ''],
  [
    'uniforms, which no shader of ours has',
    /send\(\w+\)\{let \w+=this\.ctx\.gl;for\(.+?\.x,\w+\.y\)\}\}/,
    'send(){}',
  ],
  [
    'its listeners, of which none is left',
    /for\(let (\w+) in (\w+)\)[\w.]+\.addEventListener\(\1,\2\[\1\]\);/g,
    '',
  ],
  ['the camera in drawing', /\w+\.fixed\|\|\w+\?(\w+\.transform):\w+\.cam\.transform\.mult\(\1\)/, '$1'],
  ['its state', /,gravity:0,scenes:\{\},logs:\[\],cam:\{[^{}]+\}/, ''],
  ['rotation', /\w+\((\w+)\.angle\),(?=\w+\(\1\.scale\))/g, ''],
  ['the watch on a hidden page', /\w+\.visibilitychange=\(\)=>\{.+?"hide"\)\}/, '0'],
  [
    'the cache of fonts',
    /let (\w+)=document\.createElement\("canvas"\);\1\.width=\w+,\1\.height=\w+;let (\w+)=\1\.getContext\("2d",\{willReadFrequently:!0\}\)/,
    'let $2',
  ],
  [
    'a canvas of its own making',
    /(\w+\.canvas)\?\?\(\(\)=>\{let \w+=document\.createElement.+?\}\)\(\)/,
    '$1',
  ],
  ['the comparing of uniforms', /\|\|!\w+\(this\.curUniform,\w+\)/, ''],
  [
    'and of vertex formats, of which there is one',
    /if\(\w+\(([\w$]+),(\w+)\)\)return;\2=\1;/,
    'if($1===$2)return;$2=$1;',
  ],
  [
    'the complaints about wrong calls',
    /throw new Error\(['"](drawUVQuad|drawTexture|Please provide|Invalid hex)[^']*?['"]\)/g,
    'throw new TypeError',
  ],
  [
    'its clock, since frames are asked for one by one',
    /if\((\w+)\.stopped\)return;.+?\1\.numFrames\+\+,(\w+\(\))\),/,
    '$2,',
  ],
  ['options of textures', /\{linear:\w+\.LINEAR,.+?\?\?(?=\w+\.NEAREST)|\{repeat:\w+\.REPEAT,.+?\?\?/g, ''],
  ['the logs of shaders', /,!\w+\.getProgramParameter\(.+?"FRAGMENT SHADER "\+\w+\)\}/, ');'],
  ['the state of that clock', /stopped:!1,dt:0,.+?offsetHeight,events:new \w+/, ''],
  ['the layout of shaders', /\n[\n\t]+/g, '\n'],
  ['sizes taken from a page', /\((\w+)\.width=\1\.parentElement\.offsetWidth,[^()]+\)/, '0'],
  ['freeing, which losing the context does', /\w+\.onDestroy\(\(\)=>this\.free\(\)\)/g, '0'],
  ['the options that it gives its input', /,touchToMouse:\w+\.touchToMouse,.+?maxFPS:\w+\.maxFPS/, ''],
  ['plugins and globals', /if\(\w+\.plugins&&.+?;(?=return)/, ''],
];

export function missing(what: string): never {
  throw new Error(`Kaboom has changed: the build cannot find ${what} in it.`);
}

export function trimKaboom(source: string): string {
  return CUTS.reduce(
    (text, [what, pattern, replacement]) =>
      text.search(pattern) < 0 ? missing(what) : text.replace(pattern, replacement),
    unlist(source),
  );
}

/** Removes what only mentions a function: member lists, listener tables, unused methods, and names for debuggers. */
function unlist(source: string): string {
  const namer = /var (\w+)=\(\w+,\w+\)=>\w+\(\w+,"name",/.exec(source)?.[1] ?? missing('the naming helper');
  const edited = new MagicString(source);
  const listsLeft = new Map(Object.entries(MEMBER_LISTS));
  new Visitor({
    CallExpression({ callee, arguments: [named, name], start, end }) {
      if (callee.type !== 'Identifier' || callee.name !== namer || !named || name?.type !== 'Literal') return;
      edited.update(start, named.start, '(').update(named.end, end, ')');
    },
    'MethodDefinition:exit'({ key, start, end }) {
      if (key.type === 'Identifier' && UNUSED_METHODS.has(key.name)) edited.remove(start, end);
    },
    'AssignmentExpression:exit'({ left, start, end }) {
      if (left.type !== 'MemberExpression' || left.property.type !== 'Identifier') return;
      if (DOM_EVENT.test(left.property.name)) edited.overwrite(start, end, '0');
    },
    ObjectExpression({ properties, start, end }) {
      const entries = properties.map((property) => source.slice(property.start, property.end));
      const firstKey = entries[0]?.split(':')[0] ?? '';
      const members = listsLeft.get(firstKey);
      if (!members) return;
      const kept = members.map(
        (member) => entries.find((entry) => entry.startsWith(`${member}:`)) ?? missing(member),
      );
      edited.update(start, end, `{${kept.join()}}`);
      listsLeft.delete(firstKey);
    },
  }).visit(parseSync('kaboom.mjs', source).program);
  return listsLeft.size === 0 ? edited.toString() : missing('a list of members');
}
