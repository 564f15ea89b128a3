import { copyText } from '../../src/shell/export-text.ts';

export function runCoupon(coupon: Element): void {
  const [code, button] = [coupon.querySelector('code')!, coupon.querySelector('button')!];
  button.addEventListener('click', () => {
    getSelection()?.selectAllChildren(code);
    void copyText(code.textContent).then((copied) => (button.textContent = copied ? 'Copied' : 'Selected'));
  });
}
