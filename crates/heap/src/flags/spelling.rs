//! How a flag is written: its name, its value and the numbers in it.

/// One argument of the `java` command.
#[derive(Clone, Copy, Debug)]
pub struct Flag<'a> {
    pub index: usize,
    pub text: &'a str,
    /// `NewRatio` for `-XX:NewRatio=2`. Outside `-XX:` no mark ends a name, so it is all the text.
    pub name: &'a str,
    pub form: Form<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form<'a> {
    /// `-Xmx20m`, `-ea`: anything but `-XX:`.
    Plain,
    /// `-XX:+Name` or `-XX:-Name`.
    Switched(bool),
    /// `-XX:Name=value`.
    Assigned(&'a str),
    /// `-XX:Name` or `-XX:+Name=value`, which suit no option.
    Malformed,
}

impl<'a> Flag<'a> {
    pub fn split(index: usize, text: &'a str) -> Flag<'a> {
        let Some(body) = text.strip_prefix("-XX:") else {
            return Flag { index, text, name: text, form: Form::Plain };
        };
        let unsigned = body.strip_prefix(['+', '-']);
        let (name, form) = match (unsigned, unsigned.unwrap_or(body).split_once('=')) {
            (Some(name), None) => (name, Form::Switched(body.starts_with('+'))),
            (None, Some((name, value))) => (name, Form::Assigned(value)),
            (Some(_), Some((name, _))) => (name, Form::Malformed),
            (None, None) => (body, Form::Malformed),
        };
        Flag { index, text, name, form }
    }

    /// The part that HotSpot quotes in its messages: what follows `-XX:` and the sign.
    pub fn quoted(&self) -> &'a str {
        let body = self.text.strip_prefix("-XX:").unwrap_or(self.text);
        body.strip_prefix(['+', '-']).unwrap_or(body)
    }

    pub fn is_signed(&self) -> bool {
        self.text.starts_with("-XX:+") || self.text.starts_with("-XX:-")
    }
}

/// Undoes what word processors do to a hyphen, and drops the quotes that a shell would.
pub fn tidy(text: &str) -> String {
    text.trim().replace(['\'', '"'], "").replace(['‐', '‑', '–', '—', '−', '－'], "-")
}

/// Reads `15`, `0x100`, `256k` or `20m`; and `20MB`, which HotSpot would not.
pub fn number(text: &str) -> Option<u64> {
    let text = text.to_ascii_lowercase();
    let (text, radix) = text.strip_prefix("0x").map_or((&*text, 10), |digits| (digits, 16));
    let (digits, unit) =
        text.split_at(text.find(|c: char| !c.is_digit(radix)).unwrap_or(text.len()));
    let shift = match unit {
        "" => 0,
        "k" | "kb" => 10,
        "m" | "mb" => 20,
        "g" | "gb" => 30,
        "t" | "tb" => 40,
        _ => return None,
    };
    u64::from_str_radix(digits, radix).ok()?.checked_mul(1 << shift)
}
