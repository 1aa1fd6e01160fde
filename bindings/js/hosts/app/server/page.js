import { check } from 'batamo';

export default async function Page({ searchParams }) {
  const { word } = await searchParams;
  return <output>{check(word, 'animali G').word}</output>;
}
