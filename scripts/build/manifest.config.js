/** Describes the element for editors and documentation tools, as the package exports it. */
const asPackaged = {
  name: 'as-packaged',
  /** @param {{ customElementsManifest: { modules: { path: string, declarations: Declaration[], exports: object[] }[] } }} found */
  packageLinkPhase({ customElementsManifest: manifest }) {
    const element = manifest.modules.flatMap((module) => module.declarations).find(({ tagName }) => tagName);
    if (!element) throw new Error('The element was not found in the source.');
    const path = 'dist/lib/index.js';
    const declaration = { name: 'MazeDigGame', module: path };
    const members = element.members
      .filter(
        ({ name, privacy = 'public', static: isStatic }) =>
          privacy === 'public' && !isStatic && name[0] !== '#',
      )
      .map((member) => ({ ...member, inheritedFrom: undefined }));
    manifest.modules = [
      {
        ...{ kind: 'javascript-module', path },
        declarations: [{ ...element, members, superclass: { name: 'LitElement', package: 'lit' } }],
        exports: [
          { kind: 'js', name: 'MazeDigGame', declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ],
      },
    ];
  },
};

/** @typedef {{ tagName?: string, superclass?: object, members: { name: string, privacy?: string, static?: boolean }[] }} Declaration */

export default {
  globs: ['src/shell/element.ts', 'src/shell/attributes.ts'],
  packagejson: false,
  plugins: [asPackaged],
};
