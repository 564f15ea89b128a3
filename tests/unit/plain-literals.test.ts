import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { simplify } from '../../scripts/build/plain-literals.ts';

const resultOf = (script: string) => {
  const global = { out: undefined };
  runInNewContext(script, global);
  return JSON.stringify(global);
};

it.each([
  'out=`a ${true?`true`:`false`} b`',
  'out=`${[1,2].map(n=>`${n}${n} é\\n"${(0,n)}${`, ${n}`}`)}`',
  'out=`${`${1,2}`}`',
  '{const t=(s,...v)=>[s,s.raw,v];out=t`a${t`b\\n${1} c${t`d`}`}`}',
  '{const t=s=>s,u=(_,v)=>v,f=()=>u`${t`x`}`;out=f()===f()}',
  'out=[/a b/,/["\'`/]/,/\\/\\/ \\\\ /u,/\\ \\d/].map(r=>["a b","/","// \\\\ "," 1"].map(s=>r.test(s)))',
])('%s means the same when made plain', (script) => {
  const plain = simplify(script);
  expect(plain).not.toBe(script);
  expect(resultOf(plain)).toBe(resultOf(script));
});
