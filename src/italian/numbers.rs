//! Numbers as the words that they are read as.

const UNITS: [&str; 20] = [
    "zero",
    "uno",
    "due",
    "tre",
    "quattro",
    "cinque",
    "sei",
    "sette",
    "otto",
    "nove",
    "dieci",
    "undici",
    "dodici",
    "tredici",
    "quattordici",
    "quindici",
    "sedici",
    "diciassette",
    "diciotto",
    "diciannove",
];
const TENS: [&str; 8] = ["venti", "trenta", "quaranta", "cinquanta", "sessanta", "settanta", "ottanta", "novanta"];
const ORDINALS: [&str; 10] =
    ["primo", "secondo", "terzo", "quarto", "quinto", "sesto", "settimo", "ottavo", "nono", "decimo"];

/// *Ventitré* for 23, or `None` for a number that takes several words.
pub(crate) fn cardinal(number: usize) -> Option<String> {
    let word = match number {
        0..1_000_000 => unaccented(number),
        1_000_000 => "milione".into(),
        1_000_000_000 => "miliardo".into(),
        _ => return None,
    };
    Some(match word.strip_suffix("tre") {
        Some(start) if !start.is_empty() => format!("{start}tré"),
        _ => word,
    })
}

/// *Terzo* for 3, *ventesimo* for 20.
pub(crate) fn ordinal(number: usize) -> Option<String> {
    if number <= ORDINALS.len() {
        return Some(ORDINALS[number.checked_sub(1)?].into());
    }
    let mut stem = (number <= 1000).then(|| unaccented(number))?;
    if !stem.ends_with("tre") && !stem.ends_with("sei") {
        stem.pop();
    }
    Some(stem + "esimo")
}

/// Tells the numerals among the grammar words. *Uno* is left to the articles.
pub(crate) fn starts_like_a_number(word: &str) -> bool {
    let tens = TENS.iter().map(|ten| &ten[..ten.len() - 1]);
    UNITS.into_iter().chain(tens).chain(["cent", "mil"]).any(|start| start != "uno" && word.starts_with(start))
}

fn unaccented(number: usize) -> String {
    let (mut word, rest) = match number {
        0..20 => return UNITS[number].into(),
        20..100 => (TENS[number / 10 - 2].into(), number % 10),
        100..200 => ("cento".into(), number % 100),
        200..1000 => (unaccented(number / 100) + "cento", number % 100),
        1000..2000 => ("mille".into(), number % 1000),
        _ => (unaccented(number / 1000) + "mila", number % 1000),
    };
    // Ventuno, trentotto, centottanta.
    if matches!((number, rest), (..100, 1 | 8) | (100..1000, 80..90)) {
        word.pop();
    }
    if rest > 0 { word + &unaccented(rest) } else { word }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_spelled_as_one_word() {
        let spelled = [0, 3, 21, 23, 38, 100, 108, 180, 1000, 2024].map(|number| cardinal(number).unwrap());
        let expected = "zero tre ventuno ventitré trentotto cento centootto centottanta mille duemilaventiquattro";
        assert_eq!(spelled.join(" "), expected);
        assert_eq!(cardinal(2_000_000), None);

        let spelled = [1, 10, 11, 23, 26, 100].map(|number| ordinal(number).unwrap());
        assert_eq!(spelled.join(" "), "primo decimo undicesimo ventitreesimo ventiseiesimo centesimo");
        assert_eq!(ordinal(0), None);
    }
}
