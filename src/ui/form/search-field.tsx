import { useEffect, useState, type ReactNode } from 'react';
import { LIMITS } from '#domain/limits.ts';
import { TextField } from './fields.tsx';

const PAUSE = 250;

interface Props {
  label: string;
  placeholder: string;
  /** Called when typing pauses. It must keep its identity, as a state's setter does. */
  onSearch: (search: string | undefined) => void;
}

export function SearchField({ onSearch, ...field }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => onSearch(typed.trim() || undefined), PAUSE);
    return () => clearTimeout(timer);
  }, [typed, onSearch]);
  return (
    <TextField
      {...field}
      name="search"
      type="search"
      autoComplete="off"
      maxLength={LIMITS.email}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}
