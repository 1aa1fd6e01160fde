import { Game, check } from 'batamo';

console.log(check('Gatti', 'animali G').word, new Game({ players: 3 }).players);
