import { useContext, type ComponentProps, type ReactElement } from 'react';
import { KeyboardContext } from '../../ui/kit/shared/keys.js';

interface ButtonProps extends ComponentProps<'button'> {
  readonly onPress: () => unknown;
  /** A quick second press is meant, and is no double tap. */
  readonly repeats?: boolean | undefined;
}

/** Every button of the kit. */
export function Button({ onPress, repeats, ...props }: ButtonProps): ReactElement {
  const keyboard = useContext(KeyboardContext);
  return (
    <button
      type="button"
      data-repeats={repeats || undefined}
      {...props}
      onClick={({ detail, currentTarget }) => {
        // After a click, Enter is to take the screen's main action, and not this one again.
        if (detail > 0) currentTarget.blur();
        keyboard.tap(onPress);
      }}
    />
  );
}
