import MagicString from 'magic-string';
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';
import { toAscii } from './ascii-plugin.ts';

/** Holds the texts of the tagged templates that were nested. */
const TEXTS = '$texts';

/**
 * A site's optimiser may minify a script again without parsing it, as WP Rocket's does. It takes a template to end
 * at the next backtick, and can take a regular expression for code, and then mangles both. So this leaves no
 * template nested in another, and no space, quote, slash, `true` or `false` in a regular expression.
 */
export function plainLiterals(): Plugin {
  return {
    name: 'plain-literals',
    applyToEnvironment: ({ name }) => name !== 'library',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) if (file.type === 'chunk') file.code = simplify(file.code);
      },
    },
  };
}

const plainPattern = (pattern: string) =>
  pattern.replace(/\\?([ '"`/]|(?<=tru|fals)e)|\\./g, (all, mark?: string) =>
    mark ? `\\x${mark.charCodeAt(0).toString(16)}` : all,
  );

export function simplify(script: string): string {
  const { program } = parseSync('script.js', script);
  const edited = new MagicString(script);
  const tagged = new Set<ESTree.TemplateLiteral>();
  const hoisted: string[] = [];
  let depth = 0;

  /** Makes a template into arguments: `open`, each expression and whatever `after` it, and a closing bracket. */
  function toCall(template: ESTree.TemplateLiteral, open: string, after: (index: number) => string): void {
    let [from, text] = [template.start, open];
    for (const [index, { type, start, end }] of template.expressions.entries()) {
      const isList = type === 'SequenceExpression';
      edited.update(from, start, `${text}${text.endsWith('(') ? '' : ','}${isList ? '(' : ''}`);
      [from, text] = [end, `${isList ? ')' : ''}${after(index)}`];
    }
    edited.update(from, template.end, `${text})`);
  }

  function unnest(template: ESTree.TemplateLiteral): void {
    const { quasis, start, end } = template;
    const quoted = quasis.map(({ value }) => toAscii(JSON.stringify(value.cooked)));
    if (tagged.has(template)) {
      // Lit knows a template by the identity of its texts, so they are made once.
      const index = hoisted.push(`_\`${quasis.map(({ value }) => value.raw).join('${0}')}\``) - 1;
      toCall(template, `(${TEXTS}[${index}]`, () => '');
    } else if (quasis.length === 1) edited.update(start, end, quoted[0]!);
    else
      toCall(template, `${quoted[0]!}.concat(`, (at) =>
        quoted[at + 1] === '""' ? '' : `,${quoted[at + 1]!}`,
      );
  }

  new Visitor({
    Literal(literal) {
      if (!('regex' in literal)) return;
      const { pattern, flags } = literal.regex;
      edited.update(literal.start, literal.end, `/${plainPattern(pattern)}/${flags}`);
    },
    TaggedTemplateExpression: ({ quasi }) => void tagged.add(quasi),
    TemplateLiteral(template) {
      if (depth++ > 0) unnest(template);
    },
    'TemplateLiteral:exit'() {
      depth--;
    },
  }).visit(program);

  // A block keeps the texts from being a global.
  if (hoisted.length > 0) {
    const { start } = program.body.find((statement) => !('directive' in statement && statement.directive))!;
    edited.appendLeft(start, `{const ${TEXTS}=(_=>[${hoisted.join()}])(texts=>texts);`).append('}\n');
  }
  return edited.toString();
}
