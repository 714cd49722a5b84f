//! Short programs that show what the compiler makes of Java. Their code is in `www/java`.

use heaplab_picture::Language;

#[derive(PartialEq, Eq)]
pub struct Example {
    pub file: &'static str,
    pub title: &'static str,
    lesson: &'static str,
    code: &'static str,
}

macro_rules! examples {
    ($($class:literal $title:literal)*) => {
        /// The first is what a first visit shows.
        pub static EXAMPLES: &[Example] = &[$(Example {
            file: concat!($class, ".java"),
            title: $title,
            lesson: concat!($title, ".lesson"),
            code: include_str!(concat!("../../www/java/", $class, ".java")),
        }),*];
    };
}

examples! {
    "Hello" "tab.example.hello"
    "Pool" "tab.example.pool"
    "Folding" "tab.example.folding"
    "Outer" "tab.example.outer"
    "Bridge" "tab.example.bridge"
    "Finally" "tab.example.finally"
    "Lambda" "tab.example.lambda"
    "Sugar" "tab.example.sugar"
}

impl Example {
    /// The code, under its lesson as a comment.
    pub fn text(&self, language: Language) -> String {
        let lesson = language.word(self.lesson);
        lesson.lines().flat_map(|line| ["// ", line, "\n"]).chain(["\n", self.code]).collect()
    }
}
