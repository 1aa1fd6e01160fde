//! Every sentence of the command's own, with its Italian and its English side by side.
//!
//! What the game itself says, such as why a word is refused, is worded by the library. The help of the flags is in
//! English, beside each flag.

use std::fmt::Display;
use std::sync::OnceLock;

use batamo::Language;
use clap::ValueEnum;

/// The languages that the command speaks, as `--lang` and a locale name them.
#[derive(Clone, Copy, ValueEnum)]
pub enum Lang {
    #[value(alias = "italian", alias = "italiano")]
    It,
    #[value(alias = "english", alias = "inglese")]
    En,
}

/// One run of the command speaks one language.
static LANG: OnceLock<Lang> = OnceLock::new();

/// Call it before anything is said. With no choice, the locale decides.
pub fn choose(lang: Option<Lang>) {
    LANG.get_or_init(|| lang.unwrap_or_else(lang_of_locale));
}

fn lang() -> Lang {
    *LANG.get_or_init(lang_of_locale)
}

/// The variables decide wherever they are set. Windows and macOS have a setting of their own.
fn lang_of_locale() -> Lang {
    let mut variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locale = variables.find(|value| !value.is_empty()).or_else(sys_locale::get_locale);
    locale.and_then(|locale| Lang::from_str(locale.get(..2)?, false).ok()).unwrap_or(Lang::En)
}

/// The language to ask the library for.
pub fn language() -> Language {
    match lang() {
        Lang::It => Language::Italian,
        Lang::En => Language::English,
    }
}

/// Makes a function of each sentence. Its texts are format strings over its arguments.
macro_rules! sentences {
    ($($name:ident($($argument:ident),*) it: $italian:literal, en: $english:literal;)*) => {$(
        pub fn $name($($argument: impl Display),*) -> String {
            match lang() {
                Lang::It => format!($italian),
                Lang::En => format!($english),
            }
        }
    )*};
}

// `check`, `solve`, `lookup` and `themes`.
sentences! {
    try_all(error)
        it: "{error}; --all cerca una parola con quante lettere vuoi",
        en: "{error}; --all asks for a word with any number of letters";
    by_sound(text) it: "{text}, a orecchio", en: "{text}, by sound";
    did_you_mean(words) it: "Forse intendevi {words}?", en: "Did you mean {words}?";
    either(others, last) it: "{others} o {last}", en: "{others} or {last}";
    one_syllable() it: "1 sillaba", en: "1 syllable";
    syllables(count) it: "{count} sillabe", en: "{count} syllables";
    rare(syllables) it: "{syllables}, rara", en: "{syllables}, rare";
    ordinary_word() it: "parola", en: "word";
    form_of(lemmas) it: "forma di {lemmas}", en: "form of {lemmas}";
    cannot_find(task) it: "non trovo {task}", en: "cannot find {task}";
    cannot_find_with_filters(task)
        it: "non trovo {task} con questi filtri",
        en: "cannot find {task} with these filters";
    answers_of_theme(all, basic)
        it: "risposte: {all:>5}, di base: {basic:>4}",
        en: "answers: {all:>5}, basic: {basic:>4}";
}

// Lists and themes of one's own.
sentences! {
    no_such_theme(name)
        it: "{name} non è un tema né «parole»: `batamo themes` elenca i temi, --theme ne crea uno",
        en: "{name} is neither a theme nor \"words\": `batamo themes` lists them, and --theme makes one";
    described_theme_has_no_list(name)
        it: "--singular e --proper descrivono un tema di --theme o --themes, e {name} non lo è",
        en: "--singular and --proper describe a theme of --theme or --themes, and {name} is none";
    choose_a_column(error)
        it: "{error}: scegline una con --column NOME o --column NUMERO, o tutte con --column \"*\"",
        en: "{error}: choose one with --column NAME or --column NUMBER, or all with --column \"*\"";
    choose_how_themes_lie(error)
        it: "{error}: usa --column \"*\" per un tema in ogni colonna, o --column NUMERO per quella delle parole",
        en: "{error}: give --column \"*\" for a theme in each column, or --column NUMBER for that of the words";
    summary_of_file(file, words, findings)
        it: "{file}: {words}; {findings}; vedi batamo list",
        en: "{file}: {words}; {findings}; see batamo list";
    one_word() it: "1 parola", en: "1 word";
    so_many_words(count) it: "{count} parole", en: "{count} words";
    new_words(words) it: "nuove: {words}", en: "new: {words}";
    vulgar_words(words) it: "volgari: {words}", en: "vulgar: {words}";
    left_out(rows) it: "lascio fuori: {rows}", en: "left out: {rows}";
    absent_words(words) it: "non c'erano: {words}", en: "not there to remove: {words}";
    leftover_words(words) it: "valgono ancora: {words}", en: "still accepted: {words}";
    accepted_as(typed, word) it: "{typed} (come {word})", en: "{typed} (as {word})";
    and_more(items, more) it: "{items} e ancora {more}", en: "{items} and {more} more";
    nothing_to_list()
        it: "nessun elenco da mostrare: usa --add TEMA=FILE, --remove FILE, --theme NOME=FILE o --themes FILE",
        en: "no list to show: give --add THEME=FILE, --remove FILE, --theme NAME=FILE or --themes FILE";
    adds_to(file, theme) it: "{file} aggiunge a {theme}:", en: "{file} adds to {theme}:";
    removes_from(file, theme) it: "{file} toglie da {theme}:", en: "{file} removes from {theme}:";
    ordinary_words() it: "tutte le parole", en: "the ordinary words";
    removed() it: "tolta", en: "removed";
    nothing_to_remove(status) it: "nulla da togliere ({status})", en: "nothing to remove ({status})";
    still_accepted_as(word) it: "vale ancora, come {word}", en: "still accepted, as {word}";
}

// `build`.
sentences! {
    build_takes_no_index()
        it: "build legge elenchi di parole, non un indice: usa --from o --add al posto di --index",
        en: "build reads word lists, not an index: give --from or --add in place of --index";
    nothing_to_build()
        it: "niente da costruire: usa --from CARTELLA, --add TEMA=FILE, --theme NOME=FILE o --themes FILE",
        en: "nothing to build: give --from FOLDER, --add THEME=FILE, --theme NAME=FILE or --themes FILE";
    folder_has_none_of(folder, files) it: "{folder} non ha nessuno di {files}", en: "{folder} has none of {files}";
    output_is_a_list(file)
        it: "{file} è uno degli elenchi di parole: scegli un altro --output",
        en: "{file} is one of the word lists: choose another --output";
    output_is_no_index(file)
        it: "{file} esiste e non è un indice: scegli un altro --output, o sostituiscilo con --force",
        en: "{file} exists and is not an index: choose another --output, or replace it with --force";
    index_built(file, bytes, fingerprint)
        it: "{file}: {bytes} byte, impronta {fingerprint}",
        en: "{file}: {bytes} bytes, fingerprint {fingerprint}";
}

// The flags that `play` and `simulate` share.
sentences! {
    themes_not_in_deck(theme)
        it: "i tuoi temi non sono nel mazzo: aggiungili, per esempio con --extra-cards \"{theme}, {theme}\"",
        en: "your themes are not in the deck: add them, for example with --extra-cards \"{theme}, {theme}\"";
    bots_do_not_fit(levels, players, seats)
        it: "--bots indica {levels} livelli, ma --players {players} ha posto per {seats}",
        en: "--bots names {levels} levels, but --players {players} has room for {seats}";
}

// `simulate`.
sentences! {
    simulated(games, players, seed)
        it: "Partite: {games}, giocatori: {players}, seme: {seed}",
        en: "Games: {games}, players: {players}, seed: {seed}";
    rounds_in_a_game() it: "Turni per partita", en: "Rounds in a game";
    spread_of_rounds(median, mean, min, max, p90)
        it: "mediana {median}, media {mean:.1}, da {min} a {max}, 9 partite su 10 entro {p90}",
        en: "median {median}, mean {mean:.1}, from {min} to {max}, 9 games in 10 within {p90}";
    wins() it: "Vittorie", en: "Wins";
    player(number, level) it: "giocatore {number} ({level})", en: "player {number} ({level})";
    ties() it: "pareggi", en: "ties";
    rounds() it: "Turni", en: "Rounds";
    with_a_battle() it: "con una battaglia", en: "with a battle";
    with_no_answer() it: "senza risposta", en: "with no answer";
    games_ended_by() it: "Partite finite per", en: "Games ended by";
    an_empty_hand() it: "una mano vuota", en: "an empty hand";
    a_battle_with_no_card() it: "una battaglia senza carte", en: "a battle with no card";
    no_card_after_a_pass() it: "nessuna carta dopo un turno passato", en: "no card after a pass";
    the_cap_on_rounds() it: "il limite di turni", en: "the cap on rounds";
}

// `bench`.
sentences! {
    bench_title(version, processor, tables, seed)
        it: "batamo {version} su {processor}: {tables} tavoli dal seme {seed}",
        en: "batamo {version} on {processor}: {tables} tables from seed {seed}";
    job() it: "Prova", en: "Job";
    per_table() it: "Un tavolo", en: "A table";
    slowest() it: "Il più lento", en: "The slowest";
    scan() it: "Scansione", en: "Plain scan";
    we_are() it: "batamo è", en: "batamo is";
    times_faster(ratio) it: "{ratio}x più veloce", en: "{ratio}x faster";
    times_slower(ratio) it: "{ratio}x più lento", en: "{ratio}x slower";
    starting()
        it: "Da pagare una volta sola, un passo dopo l'altro:",
        en: "Paid only once, one step after the other:";
    solvers_disagree(job, cards)
        it: "nella prova {job}, batamo e la scansione rispondono in modo diverso a {cards}",
        en: "in the job {job}, batamo and the plain scan give different answers to {cards}";
}

/// What `you` gives in each language.
pub const WORDS_FOR_YOU: [&str; 2] = ["Tu", "You"];

// `play`: the game.
sentences! {
    you() it: "Tu", en: "You";
    bot() it: "Robot", en: "Bot";
    numbered_bot(number) it: "Robot {number}", en: "Bot {number}";
    quoted(word) it: "«{word}»", en: "“{word}”";
    how_to_play()
        it: "Tutti girano una carta. Chi scrive per primo una parola italiana adatta prende le carte. \
             Vince chi ne ha di più quando qualcuno le finisce.",
        en: "Everyone turns a card. The first to type an Italian word that fits takes the cards. \
             Whoever has most when someone runs out wins.";
    what_to_type()
        it: "Scrivi una parola, oppure: ? indizio, - passo, /pausa, /salva, /esci.",
        en: "Type a word, or: ? hint, - pass, /pause, /save, /quit.";
    it_is_spelled(word) it: "Si scrive «{word}».", en: "It is spelled “{word}”.";
    too_late() it: "Troppo tardi!", en: "Too late!";
    no_word_known()
        it: "Non conosco parole per queste carte: passa con «-».",
        en: "I know no word for these cards: pass with “-”.";
    no_bot_has_a_word()
        it: "Nessun robot trova una parola: pensaci con calma, o passa con «-».",
        en: "No bot has a word: take your time, or pass with “-”.";
    how_to_count_a_word()
        it: "Se la parola è giusta, falla valere con «!».",
        en: "If the word is right, “!” makes it count.";
    pass_if_wrong() it: "Se non è giusta, passa con «-».", en: "If it is not right, pass with “-”.";
    paused() it: "In pausa. Premi Invio per continuare.", en: "Paused. Press Enter to go on.";
    enter_to_go_on() it: "Premi Invio per continuare.", en: "Press Enter to go on.";
    enter_to_turn_cards() it: "Premi Invio per girare le carte.", en: "Press Enter to turn the cards.";
    enter_to_leave() it: "Partita finita. Premi Invio per uscire.", en: "Game over. Press Enter to leave.";
    scores(scores) it: "Carte: {scores}.", en: "Cards: {scores}.";
    for_the_same_cards(seed) it: "Per le stesse carte: --seed {seed}", en: "For the same cards: --seed {seed}";
}

// `play`: the summary.
sentences! {
    rounds_won(won, played) it: "Turni vinti: {won} su {played}.", en: "Rounds won: {won} of {played}.";
    your_fastest_word(word, time)
        it: "La tua parola più veloce: «{word}», in {time}.",
        en: "Your fastest word: “{word}”, in {time}.";
    your_median_time(time) it: "Per vincere un turno, di solito ci hai messo {time}.", en: "You usually won in {time}.";
    your_longest_word(word) it: "La tua parola più lunga: «{word}».", en: "Your longest word: “{word}”.";
    hints_taken(count) it: "Indizi chiesti: {count}.", en: "Hints taken: {count}.";
    slip(text, meant)
        it: "Hai scritto «{text}»: si scrive «{meant}».",
        en: "You wrote “{text}”: it is spelled “{meant}”.";
    seconds_and_tenths(seconds, tenths) it: "{seconds},{tenths} s", en: "{seconds}.{tenths} s";
}

// `play`: the full screen. The no-break spaces keep each key on the line of its meaning.
sentences! {
    round(number) it: "turno {number}", en: "round {number}";
    almost() it: "Quasi…", en: "Almost…";
    no_idea() it: "Boh!", en: "No idea!";
    cards_below(count) it: "+{count} sotto", en: "+{count} below";
    cards_in_hand(count) it: "{count} in mano", en: "{count} in hand";
    cards_won(count) it: "{count} vinte", en: "{count} won";
    keys_in_a_round()
        it: "?\u{a0}indizio   -\u{a0}passo   Esc\u{a0}pausa   Ctrl+S\u{a0}salva   Ctrl+C\u{a0}esci",
        en: "?\u{a0}hint   -\u{a0}pass   Esc\u{a0}pause   Ctrl+S\u{a0}save   Ctrl+C\u{a0}leave";
    keys_between_rounds()
        it: "Ctrl+S\u{a0}salva   Ctrl+C\u{a0}esci",
        en: "Ctrl+S\u{a0}save   Ctrl+C\u{a0}leave";
}

// `play`: saving and resuming.
sentences! {
    saved(file) it: "Partita salvata in {file}.", en: "Saved to {file}.";
    saved_beside(taken, file)
        it: "Intanto {taken} è cambiato: questa partita è salvata in {file}.",
        en: "{taken} has changed meanwhile: this game is saved to {file}.";
    save_overtaken(taken)
        it: "Intanto {taken} è cambiato, e qui non c'è niente di nuovo: lo lascio com'è.",
        en: "{taken} has changed meanwhile, and nothing is new here: it is left as it is.";
    cannot_save(file, error) it: "non riesco a salvare in {file}: {error}", en: "cannot save to {file}: {error}";
    no_free_name() it: "qui non c'è un nome libero per salvare", en: "no name is free for a save here";
    will_not_overwrite(file, error) it: "non sovrascrivo {file}: {error}", en: "will not overwrite {file}: {error}";
    holds_an_unfinished_game(file)
        it: "{file} contiene una partita non finita: riprendila con --resume, o scegli un altro file",
        en: "{file} holds an unfinished game: go on with --resume, or name another file";
    not_a_regular_file() it: "non è un file normale", en: "not a regular file";
    not_a_match_against_bots()
        it: "non è la partita di una persona contro i robot",
        en: "not a match of one person against bots";
    how_to_resume(file)
        it: "Per riprendere: batamo play --resume {file}",
        en: "To go on: batamo play --resume {file}";
    game_goes_on() it: "La partita riprende da dove era rimasta.", en: "The game goes on where it was left.";
    dictionary_changed()
        it: "Il dizionario è cambiato: i turni già giocati restano validi.",
        en: "The dictionary has changed: the rounds already played stand.";
}
