//! Times on the virtual clock, as the log writes them. Integers keep floats out of the wasm.

const SECOND: u64 = 1_000_000_000;
pub const MILLISECOND: u64 = 1_000_000;

pub fn seconds(nanos: u64, decimals: u32) -> String {
    decimal(nanos, SECOND, decimals)
}

pub fn milliseconds(nanos: u64) -> String {
    decimal(nanos, MILLISECOND, 3)
}

fn decimal(nanos: u64, unit: u64, decimals: u32) -> String {
    let scale = 10u64.pow(decimals);
    let step = unit / scale;
    let steps = nanos.saturating_add(step / 2) / step;
    format!("{}.{:0width$}", steps / scale, steps % scale, width = decimals as usize)
}

/// The virtual clock starts at the Unix epoch, so that every run prints the same dates.
pub fn date(nanos: u64) -> String {
    let (millis, seconds) = (nanos / MILLISECOND % 1000, nanos / SECOND);
    let (mut year, mut month, mut day) = (1970, 1, seconds / 86_400 + 1);
    while day > days_in(year, month) {
        day -= days_in(year, month);
        (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
    }
    let (hour, minute, second) = (seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}.{millis:03}+0000")
}

fn days_in(year: u64, month: u64) -> u64 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u64::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_carries_into_the_whole_part() {
        assert_eq!(seconds(1_999_600_000, 3), "2.000");
        assert_eq!(milliseconds(77_499), "0.077");
    }

    #[test]
    fn dates_count_leap_days() {
        assert_eq!(date(1_798_917_181_397 * MILLISECOND), "2027-01-02T19:13:01.397+0000");
    }
}
