// Fragment shaders, in Kaboom's form. Colours that come as uniforms run from 0 to 255.
import { PATCH } from '../draw-list.ts';
import { TINT_SHARE, type Air } from '../light.ts';

/** Art pixels along one side of a light map's pixel. Light is smooth, so a coarse map loses nothing. */
export const COARSE = 2;

/** The light map holds up to this many times full light, so that lights add up without losing their hue. */
export const HEADROOM = 2;

const frag = (declarations: string, body: string) => `
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#endif
${declarations}
vec4 frag(vec2 pos, vec2 uv, vec4 color, sampler2D tex) {${body}}`;

/** `u_size` is the canvas's size in art pixels. WebGL counts rows from the bottom, and the view from the top. */
const IN_VIEW = `
uniform vec2 u_size, u_camera;
vec2 inView(float scale) { return vec2(gl_FragCoord.x * scale, u_size.y - gl_FragCoord.y * scale); }`;

export const TINT = frag(
  '',
  `vec4 own = texture2D(tex, uv);
  return vec4(mix(own.rgb, color.rgb, ${TINT_SHARE}), own.a * color.a);`,
);

/** For each air, how much light it gives the point `p` of the scene at the beat `t`. */
const AIRS: Readonly<Record<Air, string>> = {
  still: 'float glow = 0.;',
  sunbeams: `
    float across = p.x + .5 * p.y;
    float shafts = sin(across * .075 + .5 * sin(t * .11)) + .6 * sin(across * .17 - t * .07);
    float glow = .45 * smoothstep(.35, 1.1, shafts) * clamp(1. - p.y / 170., .3, 1.);`,
  dust: `
    float cloud = sin(p.x * .045 - t * .16 + 1.6 * sin(p.y * .06)) * sin(p.y * .085 + sin(p.x * .03 - t * .09));
    float glow = .3 * smoothstep(.15, .8, cloud);`,
  water: `
    vec2 q = p * vec2(.13, .2);
    float web = sin(q.x + 1.3 * sin(q.y * .8 + t * .35)) + sin(q.y + 1.3 * sin(q.x * .7 - t * .3));
    float glow = .5 * (1. - smoothstep(.1, .5, abs(web))) * (.7 + .3 * sin(p.x * .03 + p.y * .02 + t * .2));`,
  heat: `
    float tongues = sin(p.x * .11 + 1.5 * sin(p.y * .09 + t * .6)) + sin(p.x * .047 - t * .2);
    float glow = .75 * smoothstep(.42, 1.15, view.y / u_height + .06 * tongues);`,
  prisms: `
    float across = p.x - .7 * p.y;
    float glow = .42 * smoothstep(.55, .9, sin(across * .05 - t * .13));
    colour = mix(colour, colour.gbr * vec3(.6, .9, 1.), smoothstep(-.3, .3, cos(across * .05 - t * .13)));`,
  mist: `
    float bank = sin(p.y * .09 + 1.1 * sin(p.x * .035 + t * .1) + .5 * sin(p.x * .09 - t * .16));
    float glow = .42 * smoothstep(.2, 1., bank) * (.35 + .65 * view.y / u_height);`,
};

/** The airs that bend the view of the ground: how fast their waves climb, in radians a beat. */
export const SWAY: Partial<Record<Air, number>> = { water: 0.5, heat: 1.3 };

/** Begins the light map with the moving air. */
export const airShader = (air: Air): string =>
  frag(
    `${IN_VIEW} uniform vec3 u_colour; uniform float u_beat, u_height;`,
    `vec2 view = inView(${COARSE}.), p = view + u_camera;
    vec3 colour = u_colour / 255.;
    float t = u_beat;
    ${AIRS[air]}
    return vec4(colour * glow / ${HEADROOM}., 1.);`,
  );

/** Adds a light to the map. `uv` runs from -1 to 1 across it. */
export const GLOW = frag(
  '',
  `float glow = max(0., 1. - length(uv));
  return vec4(color.rgb * color.a * glow * sqrt(glow), 1.);`,
);

/**
 * The same with shadows. A row of `tex` has the reach of its rays, as shadows.ts spreads them. It goes on a few
 * pixels into a wall, so that it catches the wall's face.
 */
export const LAMP = frag(
  'uniform float u_row, u_radius;',
  `float away = length(uv), across = uv.x / (abs(uv.x) + abs(uv.y) + .0001);
  float reach = texture2D(tex, vec2(uv.y > 0. ? .25 - .25 * across : .75 + .25 * across, u_row)).r;
  float glow = clamp(1.25 * (1. - away), 0., 1.) * (1. - smoothstep(2., 12., (away - reach) * u_radius));
  return vec4(color.rgb * color.a * glow, 1.);`,
);

/** Grades the ground in `tex`, and lays the light map on it in bands with dithered edges. */
export const LIT_GROUND = frag(
  `${IN_VIEW}
  uniform sampler2D u_light;
  uniform vec3 u_tone;
  uniform float u_level, u_grade, u_brightness, u_sway, u_wave;
  const vec3 LUMA = vec3(.3, .59, .11);
  const float BANDS = 5.;`,
  `vec2 at = gl_FragCoord.xy, p = floor(inView(1.) + u_camera);
  vec3 light = texture2D(u_light, at / u_size).rgb * ${HEADROOM}.;

  // Rows sway by a pixel, within their own patch: the ground beyond it may not have been drawn.
  float left = floor(at.x / ${PATCH}.) * ${PATCH}.;
  at.x = clamp(at.x + u_sway * floor(.62 * sin(p.y * .4 + u_wave) + .5), left + .5, left + ${PATCH - 0.5});
  vec3 own = texture2D(tex, at / u_size).rgb;

  float peak = max(max(light.r, light.g), max(light.b, .001));
  float band = floor(peak * BANDS + .35 + .22 * mod(p.x + p.y, 2.)) / BANDS;
  vec3 hue = light / peak;

  // The brightest things are flames and crystals, which keep their colour.
  float luma = dot(own, LUMA), shine = smoothstep(.68, .85, max(own.r, max(own.g, own.b)));
  vec3 toned = u_tone * luma / dot(u_tone, LUMA);
  vec3 ground = mix(mix(own, toned, u_grade) * u_brightness, own, shine);
  // Light scales with what it falls on, so outlines stay dark and rock stays brighter than the space beside it.
  float gain = min(band, 1.2) * min(1.7 * max(luma - .03, 0.), .27);
  // A bright light's colour wins over the ground's, where the two would add up to grey.
  float taken = mix(.8, .35, smoothstep(.16, .26, luma)) * min(band * band, 1.) * (1. - shine);
  vec3 lit = mix(ground, hue * luma * 1.15, taken) + hue * gain;
  // The grade gives rock and open space one hue, so only their brightness tells a player where the walls are.
  lit *= mix(.62, 1.15, smoothstep(.15, .25, luma));
  return vec4(mix(own, lit, u_level), 1.);`,
);
