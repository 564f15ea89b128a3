/**
 * Whether a link may name this skin. A skin sets the pictures and every text, so one from elsewhere would let a
 * stranger put up any message under this site's address. A query could reach a redirect that leads elsewhere.
 */
export function isOwnSkin(address: string, page: string): boolean {
  if (!URL.canParse(address, page)) return false;
  const [skin, own] = [new URL(address, page), new URL(page)];
  return skin.protocol === own.protocol && skin.host === own.host && skin.search === '';
}
