//! What a player may be called. The cases are model-labelled.

use batamo::game::{Match, MatchSetup, Player};

use crate::support::lexicon;

fn checked(name: &str) -> Result<String, &'static str> {
    Player::check_name(lexicon(), name).map_err(|error| error.code())
}

#[track_caller]
fn assert_allowed(names: &str) {
    let changed: Vec<&str> = names.split(", ").filter(|&name| checked(name).as_deref() != Ok(name)).collect();
    assert!(changed.is_empty(), "{changed:?}");
}

#[track_caller]
fn assert_rude(names: &str) {
    let passed: Vec<&str> = names.split(", ").filter(|name| checked(name) != Err("rude_name")).collect();
    assert!(passed.is_empty(), "{passed:?}");
}

#[test]
fn a_name_is_tidied_and_otherwise_kept_as_text() {
    assert_eq!(checked("  Anna \t Maria\u{2800}\n").unwrap(), "Anna Maria");
    assert_eq!(checked("Nicolo\u{300}").unwrap(), "Nicolò");
    assert_allowed("<b>Ada</b>, Nonna 👵, 李明, Маша, Bot 1, Papà, Gatto Matto, D'Artagnan, Leo2017, 𝐀𝐝𝐚");
    assert_allowed("*Ana*, Ada*Leo*Pia, L*E*O, Ada #1, xXLeoXx, Leooo, Ana1, Mariana1, Hancock");
    let padded = format!("Ada{}", " ".repeat(2_000));
    for name in ["", " ", "...", "a\u{1b}[2J", "Ada\u{202e}", "\u{3164}", "\u{2800}", &"a".repeat(21), &padded] {
        assert_eq!(checked(name), Err("bad_name"), "{name:?}");
    }
}

#[test]
fn a_vulgar_name_is_refused_in_any_disguise() {
    assert_rude("Cazzo, Ada la stronza, Troia, Ada nazista, Stronzo99, Rizzo merda");
    assert_rude("C4ZZ0, cu1o, n4z1st4, kazzo, caxxo, minkione, troya");
    assert_rude("caaazzo, merdaaa, ccculo, pppuuutttaaannnaaa, cretinooo, baggascia");
    assert_rude("c.a.z.z.o, Ada s t r o n z a, ca zzo, cu\u{200d}lo");
    assert_rude("m*rda, c**o, cazz*, p*tt*na, tr#ia, cr*tino");
    assert_rude("𝐦𝐞𝐫𝐝𝐚, ᴍᴇʀᴅᴀ, ⓒⓤⓛⓞ, саzzо, m\u{336}e\u{336}r\u{336}d\u{336}a");
    assert_rude(
        "xXcazzoXx, xXculoXx, AdaTroia, adatroia, laputtana, ilculo, troiax, culorosso, culoman, ilcoglionazzo",
    );
    assert_rude("cane dio, dio vacca, dio bestia, p0rc0 d10, diooocane");
}

#[test]
fn a_surname_may_have_a_rude_word_in_it_or_be_spelled_like_one() {
    assert_allowed(
        "Mastroianni, Bellanova, Zambellini, Cazzaniga, Cazzola, Piscitelli, Montenegro, Succa, Canal, Di Dio",
    );
    assert_allowed("Rizzi, Ada Rizzo, Ficarra, Spinelli, Verga, Busoni, Ciulla");
}

#[test]
fn no_everyday_given_name_is_taken_for_rude() {
    let names = include_str!("../../data/themes/names.txt").lines().filter(|line| !line.starts_with('#'));
    let names: Vec<&str> = names.flat_map(|line| line.split(',')).collect();
    assert!(names.len() > 20);
    let rude: Vec<&&str> = names.iter().filter(|name| checked(&format!("{name} 7")) == Err("rude_name")).collect();
    assert!(rude.is_empty(), "{rude:?}");
}

#[test]
fn names_that_look_the_same_cannot_share_a_match_or_a_lobby() {
    let clash = |one: &str, other: &str| {
        let setup = MatchSetup::new([one, other].map(Player::person), 1);
        let refusal = Match::new(lexicon(), setup, 0).err();
        assert_eq!(Player::check_name_among(lexicon(), other, &[one]).err(), refusal);
        refusal.map(|error| error.code())
    };
    for other in ["ANNA", "Anna\u{2800}", "\u{410}nn\u{430}", "𝐀𝐧𝐧𝐚", "An\u{200d}na", "Anna\u{34f}", "Anna\u{e0020}"]
    {
        assert_eq!(clash("Anna", other), Some("duplicate_name"), "{other:?}");
    }
    assert_eq!(clash("Nicolò", "Nicolo\u{300}"), Some("duplicate_name"));
    let different = [
        ("Nicolò", "Nicolo"),
        ("Ada 🐱", "Ada 🐶"),
        ("Ada", "Ada 2"),
        ("李明", "李娜"),
        ("Маша", "Даша"),
        ("Ida", "Lda"),
    ];
    for (one, other) in different {
        assert_eq!(clash(one, other), None, "{one}, {other}");
    }
}
