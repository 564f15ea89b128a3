// The page's script in the zip for Poki.
import { openPage } from '../page.ts';
import { report, sdkGlobal, type Portal } from './adapter.ts';

interface PokiSdk {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(started: () => void): Promise<void>;
}

async function connect(): Promise<Portal> {
  const sdk = await sdkGlobal<PokiSdk>('PokiSDK');
  // `init` may reject behind an ad blocker, but the other calls should still be made.
  await sdk.init().catch(() => undefined);
  return {
    stopsOnBlur: true,
    loaded: () => sdk.gameLoadingFinished(),
    start: () => sdk.gameplayStart(),
    stop: () => sdk.gameplayStop(),
    adverts: { mutesOnRequest: true, request: (started) => sdk.commercialBreak(started) },
  };
}

report(openPage(), connect());
