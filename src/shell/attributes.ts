import { LitElement } from 'lit';
import type { Difficulty } from '../core/search.ts';
import { ATTRIBUTES, type Attribute, type Mode } from './attribute-names.ts';
import { readAttribute, type Settings } from './settings.ts';

type Switch = 'on' | 'off';
type Unset = null | undefined;

/**
 * A property for each attribute. As on the browser's own elements, the attribute is the one truth:
 * setting the property sets it, and reading the property gives the value in effect.
 */
export class AttributeElement extends LitElement {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  /** Any text; `daily` is the UTC date. Null is a random seed, which `state.seed` shows. */
  get seed(): string | null {
    return this.#read('seed');
  }
  set seed(value: string | number | Unset) {
    this.#write('seed', value);
  }

  /** A whole number from 2, or `none`. Null fits the limit to each level. */
  get moveLimit(): number | 'none' | null {
    return this.#read('move-limit');
  }
  set moveLimit(value: number | string | Unset) {
    this.#write('move-limit', value);
  }

  /** Also tells of the player's mute, which a widget takes up when it starts. */
  get sound(): Switch {
    this.ensureStarted?.();
    return this.#read('sound') ? 'on' : 'off';
  }
  set sound(value: Switch | boolean | Unset) {
    this.#write('sound', value);
  }

  get mode(): Mode {
    return this.#read('mode');
  }
  set mode(value: Mode | Unset) {
    this.#write('mode', value);
  }

  get difficulty(): Difficulty {
    return this.#read('difficulty');
  }
  set difficulty(value: Difficulty | Unset) {
    this.#write('difficulty', value);
  }

  /** The level to start on. The one being played is `state.level`. */
  get level(): number {
    return this.#read('level');
  }
  set level(value: number | string | Unset) {
    this.#write('level', value);
  }

  /** The URL of a level file or pack. */
  get src(): string | null {
    return this.#read('src');
  }
  set src(value: string | URL | Unset) {
    this.#write('src', value);
  }

  /** A replay code to watch. */
  get replay(): string | null {
    return this.#read('replay');
  }
  set replay(value: string | Unset) {
    this.#write('replay', value);
  }

  /** `off` removes undo and hints. */
  get assist(): Switch {
    return this.#read('assist') ? 'on' : 'off';
  }
  set assist(value: Switch | boolean | Unset) {
    this.#write('assist', value);
  }

  /** `off` keeps nothing in the browser. */
  get storage(): Switch {
    return this.#read('storage') ? 'on' : 'off';
  }
  set storage(value: Switch | boolean | Unset) {
    this.#write('storage', value);
  }

  get paused(): boolean {
    return this.#read('paused');
  }
  set paused(value: boolean | Unset) {
    this.#write('paused', value === true ? '' : value === false ? null : value);
  }

  /** Any of `fullscreen share scores`, separated by spaces. */
  get hide(): string {
    return this.#read('hide').join(' ');
  }
  set hide(value: string | Unset) {
    this.#write('hide', value);
  }

  /** The address that shared links lead to. Null is the page's own. */
  get shareUrl(): string | null {
    return this.#read('share-url');
  }
  set shareUrl(value: string | URL | Unset) {
    this.#write('share-url', value);
  }

  protected ensureStarted?(): void;

  /** A page may set properties before the script has loaded. They would hide the accessors. */
  protected adoptEarlyProperties(...others: string[]): void {
    const properties = ATTRIBUTES.map((name) =>
      name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
    );
    for (const name of [...properties, ...others]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  #read<Name extends Attribute>(name: Name): Settings[Name] {
    return readAttribute(name, this.getAttribute(name));
  }

  #write(name: Attribute, value: string | number | boolean | URL | Unset): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }
}
