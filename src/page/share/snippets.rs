//! The text that an author pastes into a post. Whatever a scene holds stays text in each.
//!
//! `package` is the address of the loader's folder, with its last slash.

use heaplab_picture::link::Link;

const HEADER: &str = "# heaplab";
const LONGEST_TITLE: usize = 120;

/// The comment that a scene opens with.
pub fn title(scene: &str) -> Option<&str> {
    let first = scene.lines().find(|line| !is_header(line))?;
    let title = first.strip_prefix("# ")?.trim();
    (1..=LONGEST_TITLE).contains(&title.chars().count()).then_some(title)
}

pub fn script(package: &str) -> String {
    format!(r#"<script type="module" src="{}heaplab.js"></script>"#, escape(package))
}

/// Some generators drop a block's language, so its first line says what it is too.
pub fn fenced_block(link: &Link) -> String {
    let longest_run = link.text.split(|character| character != '`').map(str::len).max();
    let fence = "`".repeat((longest_run.unwrap_or_default() + 1).max(3));
    format!("{fence}heaplab\n{}\n{fence}\n", with_header(link))
}

pub fn html(package: &str, link: &Link) -> String {
    // Here the header is needed only to carry an option.
    let scene = if link.predict { with_header(link) } else { link.text.trim_end().to_owned() };
    let block = format!(r#"<pre><code class="language-heaplab">{}</code></pre>"#, escape(&scene));
    format!("{}\n{block}\n", script(package))
}

pub fn iframe(package: &str, link: &Link, title: &str) -> String {
    let (source, title) =
        (escape(&format!("{package}embed.html#{}", link.encode())), escape(title));
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="740" frameborder="0" loading="lazy"></iframe>"#
    )
}

/// Markdown for the picture in `file`, linked to `address`.
pub fn linked_picture(file: &str, title: &str, address: &str) -> String {
    let mut alternative = String::new();
    for character in title.chars() {
        alternative.extend(r"\`*_[]<>&{}|~$".contains(character).then_some('\\'));
        alternative.push(character);
    }
    let address = address.replace('(', "%28").replace(')', "%29");
    format!("[![{alternative}]({file})]({address})")
}

fn with_header(link: &Link) -> String {
    let scene = link.text.trim_end();
    let (first, rest) = scene.split_once('\n').unwrap_or((scene, ""));
    let (header, body) = if is_header(first) { (first, rest) } else { (HEADER, scene) };
    let lacks_predict = link.predict && !header.split_whitespace().any(|word| word == "predict");
    format!("{header}{}\n{body}", if lacks_predict { " predict" } else { "" })
}

fn is_header(line: &str) -> bool {
    line.split_whitespace().take(2).eq(HEADER.split(' '))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(text: &str, predict: bool) -> Link {
        Link { text: text.into(), predict, ..Link::default() }
    }

    #[test]
    fn a_fence_is_longer_than_any_run_of_backticks() {
        let block = fenced_block(&link("say ```` `a`\n", false));
        assert_eq!(block, "`````heaplab\n# heaplab\nsay ```` `a`\n`````\n");
    }

    #[test]
    fn the_header_and_its_option_come_once() {
        for text in ["new A", "# heaplab\nnew A", "# heaplab predict\nnew A\n"] {
            assert_eq!(with_header(&link(text, true)), "# heaplab predict\nnew A");
        }
        assert_eq!(with_header(&link("# heaplabs\n", false)), "# heaplab\n# heaplabs");
    }

    #[test]
    fn a_title_is_the_first_comment_after_any_header() {
        assert_eq!(title("# heaplab predict\n# A leak\nnew A"), Some("A leak"));
        assert_eq!(title("new A\n# later"), None);
    }

    #[test]
    fn a_title_cannot_leave_its_brackets() {
        let markdown = linked_picture("heap.png", "a](x) <b>", "/a(1)/#v1");
        assert_eq!(markdown, r"[![a\](x) \<b\>](heap.png)](/a%281%29/#v1)");
    }
}
