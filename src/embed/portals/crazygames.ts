// The page's script in the zip for CrazyGames.
import { openPage, type GamePage } from '../page.ts';
import { report, sdkGlobal, type Portal } from './adapter.ts';

interface CrazySdk {
  init(): Promise<void>;
  readonly environment: 'crazygames' | 'local' | 'disabled';
  readonly game: {
    readonly settings: { readonly muteAudio: boolean };
    addSettingsChangeListener(listener: (settings: { muteAudio: boolean }) => void): void;
    loadingStart(): void;
    loadingStop(): void;
    gameplayStart(): void;
    gameplayStop(): void;
  };
  readonly user?: { readonly systemInfo?: { readonly locale?: string } };
  readonly ad: {
    requestAd(type: 'midgame', callbacks: Record<'adStarted' | 'adFinished' | 'adError', () => void>): void;
  };
}

/** The site's mute outranks the game's own button. */
function followMute({ game, mute }: GamePage, sdk: CrazySdk): void {
  let muted = sdk.game.settings.muteAudio;
  mute('settings', muted);
  sdk.game.addSettingsChangeListener(({ muteAudio }) => mute('settings', (muted = muteAudio)));
  game.addController({ hostUpdate: () => muted && game.sound === 'on' && mute('settings', true) });
}

async function connect(page: GamePage): Promise<Portal | undefined> {
  const { SDK: sdk } = await sdkGlobal<{ SDK: CrazySdk }>('CrazyGames');
  await sdk.init();
  // On any other site, every call throws.
  if (sdk.environment === 'disabled') return undefined;
  sdk.game.loadingStart();
  followMute(page, sdk);
  // A zip that was made with `--lang` keeps its language.
  page.game.lang ||= sdk.user?.systemInfo?.locale ?? 'en';
  return {
    stopsOnBlur: false,
    loaded: () => sdk.game.loadingStop(),
    start: () => sdk.game.gameplayStart(),
    stop: () => sdk.game.gameplayStop(),
    adverts: {
      mutesOnRequest: false,
      request: (adStarted) =>
        new Promise((resolve) => {
          const over = () => resolve();
          sdk.ad.requestAd('midgame', { adStarted, adFinished: over, adError: over });
        }),
    },
  };
}

const page = openPage();
report(page, connect(page));
