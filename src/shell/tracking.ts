/** Patterns of names, by who adds them. */
const NAMES = [
  // Campaigns and analytics
  '([imsu]tm|pk|piwik|matomo|ga|wt|guce)[_.].*|at_(medium|campaign|custom|link).*|_g[al]|_branch.*|_openstat',
  '[eino]cid|s_(kw)?cid|cmpid|ef_id|xtor|guccounter|ref(_src|_url)?',
  // Adverts and social sites
  '.*cl(k|ick)?_?id|(fb|gad|hsa)_.*|[gw]braid|gclsrc|srsltid|igsh(id)?|mibextid|sfnsn|xmt|__(cft|tn)__.*',
  'si|li_fat_id|trk|rdt_cid|epik|wickedid',
  // Newsletters
  '(mc|ml|ck|vero|oly|bsft|sfmc)_.*|_+(hs|bh).*|hsCtaTracking|mkt_tok|_k[ex]|__s|omnisendContactID|elqTrackId',
];

/** The parameters that are added to a link to count its clicks. None changes which page it opens. */
export const TRACKING = new RegExp(`^(${NAMES.join('|')})$`, 'i');
