import { createContext, useContext } from 'react';
import type { Size } from '../../game/cell.js';

export const TerminalSizeContext = createContext<Size>(null!);

export function useTerminalSize(): Size {
  return useContext(TerminalSizeContext);
}
