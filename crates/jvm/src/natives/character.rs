//! `Character`, by one recent version of Unicode for every JDK.

use unicode_general_category::get_general_category;

use super::{Arguments, Native, int};
use crate::trap::Result;

/// Unicode's general categories, in the order of Java's constants, which skip 17.
const CATEGORIES: [&str; 31] = [
    "Cn", "Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Me", "Mc", "Nd", "Nl", "No", "Zs", "Zl", "Zp", "Cc",
    "Cf", "", "Co", "Cs", "Pd", "Ps", "Pe", "Pc", "Po", "Sm", "Sc", "Sk", "So", "Pi", "Pf",
];

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("Character", "getType") => |_, a| Ok(category(a.int(0) as u32)),
        ("Character", "toUpperCase") => |_, a| map(a, upper_case),
        ("Character", "toLowerCase") => |_, a| map(a, |it| it.to_lowercase().next()),
        ("Character", "isUpperCase") => |_, a| test(a, char::is_uppercase),
        ("Character", "isLowerCase") => |_, a| test(a, char::is_lowercase),
        ("Character", "isAlphabetic") => |_, a| test(a, char::is_alphabetic),
        _ => return None,
    })
}

fn category(code_point: u32) -> u64 {
    let name = match char::from_u32(code_point) {
        Some(character) => get_general_category(character).abbreviation(),
        None if (0xD800..0xE000).contains(&code_point) => "Cs",
        None => "Cn",
    };
    CATEGORIES.iter().position(|&it| it == name).unwrap_or_default() as u64
}

/// Rust gives the full mapping, such as "SS" for 'ß', and Java wants one character or no change.
fn upper_case(character: char) -> Option<char> {
    let mut full = character.to_uppercase();
    // A Greek letter with an iota below has a capital a little further on.
    let is_capital = |it: &char| it.to_lowercase().eq([character]);
    if full.len() == 1 { full.next() } else { (character..).skip(8).take(2).find(is_capital) }
}

fn map(arguments: Arguments, mapping: fn(char) -> Option<char>) -> Result<u64> {
    let mapped = char::from_u32(arguments.int(0) as u32).and_then(mapping);
    Ok(mapped.map_or(int(arguments.int(0)), u64::from))
}

fn test(arguments: Arguments, property: fn(char) -> bool) -> Result<u64> {
    Ok(char::from_u32(arguments.int(0) as u32).is_some_and(property).into())
}
