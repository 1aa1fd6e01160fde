import { Game, check } from 'batamo';

export default {
  test() {
    console.log(check('Gatti', 'animali G').word, new Game({ players: 3 }).players);
  },
};
