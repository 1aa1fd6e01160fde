'use client';

import { check } from 'batamo';
import { useEffect } from 'react';

export default function Page() {
  // The effect runs in the browser alone, while the markup is rendered on the server too.
  useEffect(() => console.log(check('Giraffe', 'animali G').word), []);
  return <output>{check('Gufi', 'animali G').word}</output>;
}
