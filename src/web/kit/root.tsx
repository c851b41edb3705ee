import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
  type ReactElement,
} from 'react';
import type { App } from '../../ui/app.js';
import { AppContext, SettingsContext } from '../../ui/context.js';
import type { KeyRouter } from '../../ui/host/key-router.js';
import { IsOnTopContext, KeyboardContext } from '../../ui/kit/shared/keys.js';
import { ScreensContext, useStack, type Layer } from '../../ui/kit/shared/screens.js';
import type { BrowserSettings } from '../browser-store.js';
import { DepthContext, useHistory } from '../history.js';
import { isKeepOfferDue, KeepOffer } from '../keep-offer.js';
import { applyTheme } from '../theme.js';
import { HeadingContext } from './frame.js';

interface LayerProps extends Layer {
  readonly isShown: boolean;
  readonly onDismiss: () => void;
}

/** A screen of the stack, or a dialog in front of it. */
function StackLayer({ screen, isDialog, isShown, onDismiss }: LayerProps): ReactElement {
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // After every render, since a phone's own Back may close it though the screen stays.
  useLayoutEffect(() => {
    const box = dialog.current;
    if (!box || box.open === isShown) return;
    if (!isShown) return box.close();
    box.showModal();
    box.querySelector<HTMLElement>('.body')?.focus();
  });
  const named = <HeadingContext value={heading}>{screen}</HeadingContext>;
  if (!isDialog)
    return (
      <div className="layer" hidden={!isShown}>
        {named}
      </div>
    );
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onCancel={(event) => {
        event.preventDefault();
        onDismiss();
      }}
      // Only the backdrop is the dialog's own to be pressed.
      onPointerDown={({ target, currentTarget }) => target === currentTarget && onDismiss()}
    >
      {named}
    </dialog>
  );
}

interface RootProps {
  readonly app: App;
  readonly keyboard: KeyRouter;
  readonly store: BrowserSettings;
}

/** The stack of screens. Those below the top stay mounted, and keep their state. */
export function Root({ app, keyboard, store }: RootProps): ReactElement {
  const settings = useSyncExternalStore(store.subscribe, () => store.current());
  const { layers, banner, screens } = useStack(app.first, keyboard, null);
  useLayoutEffect(() => applyTheme(settings.theme), [settings.theme]);
  useLayoutEffect(() => {
    const take = (text: string): boolean => {
      const screen = app.screenForPaste(text);
      if (screen) screens.open(screen);
      return Boolean(screen);
    };
    keyboard.onPaste = (text) => keyboard.partActions.size === 0 && take(text);
  }, [app, keyboard, screens]);
  const goBack = (): void => {
    const action = keyboard.actions.find(({ isBack }) => isBack);
    if (action) action.run('escape', '');
    else screens.back();
  };
  useHistory(layers.length - 1, goBack);

  const isAtHome = layers.length === 1;
  useEffect(() => {
    if (!isAtHome) return;
    const left = new AbortController();
    void isKeepOfferDue().then((isDue) => {
      if (isDue && !left.signal.aborted) screens.openDialog(<KeepOffer />);
    });
    return () => left.abort();
  }, [isAtHome, screens]);

  const backmost = layers.findLastIndex(({ isDialog }) => !isDialog);
  const stack = layers.map((layer, at) => (
    <IsOnTopContext key={layer.id} value={at === layers.length - 1}>
      <DepthContext value={at}>
        <StackLayer {...layer} isShown={at >= backmost} onDismiss={goBack} />
      </DepthContext>
    </IsOnTopContext>
  ));
  return (
    <AppContext value={app.services}>
      <KeyboardContext value={keyboard}>
        <SettingsContext value={settings}>
          <ScreensContext value={screens}>
            <p className="banner" role="status">
              {banner}
            </p>
            {stack}
          </ScreensContext>
        </SettingsContext>
      </KeyboardContext>
    </AppContext>
  );
}
