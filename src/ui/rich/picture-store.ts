import { createContext, type ReactNode } from 'react';

/** Where an editor's pictures are kept. */
export interface PictureStore {
  /** Keeps a picture, and hands `place` the address by which the text can show it. */
  add: (picture: Blob, place: (src: string) => void) => Promise<void>;
  show: (src: string, className: string) => ReactNode;
}

export const PictureStoreContext = createContext<PictureStore | undefined>(undefined);
